package columns

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

const (
	// Beyond chipsToScan columns there is a search box, and beyond chipsAtMost
	// only the first matches are drawn.
	chipsToScan = 24
	chipsAtMost = 600
)

var groupByEvents = state.Events{
	"group-by": func(s *state.State, e state.Event) {
		role := core.RoleIgnored
		if e.Ticked() {
			role = core.RoleFeature
		}
		setRoleOf(s, e.Arg, role)
	},
	"group-by-all":   func(s *state.State, _ state.Event) { swapRoles(s, core.RoleIgnored, core.RoleFeature) },
	"group-by-none":  func(s *state.State, _ state.Event) { swapRoles(s, core.RoleFeature, core.RoleIgnored) },
	"filter-columns": func(s *state.State, e state.Event) { *listingOf(s) = listing{filter: e.Value} },
}

// setRoleOf gives a role to the column whose index an event holds.
func setRoleOf(s *state.State, column string, role core.Role) {
	if i, ok := state.Index(column, len(s.Data.Preview.Columns)); ok {
		s.SetRole(role, i)
	}
}

// swapRoles changes one role for another in the columns that the search finds.
func swapRoles(s *state.State, from, to core.Role) {
	roles := tickable(s)
	s.SetRole(to, state.Without(matching(s), func(i int) bool {
		return roles[i] != from || s.Data.Preview.Columns[i].Aside && s.OwnViews() && to == core.RoleFeature
	})...)
}

// tickable returns the columns' roles, with none for those that the job on screen has taken.
func tickable(s *state.State) []core.Role {
	roles := s.Roles()
	for i, c := range s.Data.Preview.Columns {
		if s.Auditing() && s.Audits(c.Ref) || holdsRule(s, i) {
			roles[i] = ""
		}
	}
	return roles
}

// holdsRule reports whether a column says who goes with whom in the job on screen.
func holdsRule(s *state.State, i int) bool {
	return s.Teaming() && s.Data.Teams.Takes(s.Data.Preview.Columns[i].Ref) || s.Clustering() && s.PlanOf(i).Role == core.RoleRule
}

// optional reports whether a column with this role is there to be ticked or not.
func optional(role core.Role) bool {
	return role == core.RoleFeature || role == core.RoleIgnored || role == core.RoleLeftOut
}

// matching returns the indices of the columns that match the search.
func matching(s *state.State) []int {
	var found []int
	sought := strings.ToLower(strings.TrimSpace(listingOf(s).filter))
	for i, c := range s.Data.Preview.Columns {
		if strings.Contains(strings.ToLower(c.Ref), sought) {
			found = append(found, i)
		}
	}
	return found
}

func groupByHead(s *state.State, roles []core.Role, found []int, pager g.Node) g.Node {
	ticked := len(state.Without(roles, func(r core.Role) bool { return r != core.RoleFeature }))
	offered := len(state.Without(roles, func(r core.Role) bool { return !optional(r) }))
	all, none := "All", "None"
	if len(found) < len(roles) {
		all, none = "All of these", "None of these"
	}
	title, hint := "Group by what?", "Clusters gather rows that are alike in the ticked columns. Give an outcome, such as a final grade, the role Describe only."
	if s.Teaming() {
		title, hint = "Even out what?", "The teams are made alike in the ticked columns."
	}
	if s.Auditing() {
		title, hint = "Search by what?", "The audit looks for a harmed set of rows that are alike in the ticked columns. Untick any that only restate the grouping, such as its score."
	}
	return g.Group{
		control.CardHead(title, hint),
		h.Div(h.Class("row"),
			g.If(len(roles) > chipsToScan, h.Input(h.ID("column-filter"), h.Type("search"), h.Aria("label", "Find columns"),
				h.Placeholder("Find columns"), h.Value(listingOf(s).filter), control.On("input", "filter-columns"))),
			control.Button("small", control.On("click", "group-by-all"), h.Aria("label", "Tick "+strings.ToLower(all)), g.Text(all)),
			control.Button("small", control.On("click", "group-by-none"), h.Aria("label", "Tick "+strings.ToLower(none)), g.Text(none)),
			h.Span(h.ID("ticked"), h.Class("hint"), g.Text(words.Int(ticked)+" of "+words.Int(offered)+" ticked")), pager),
	}
}

// otherColumns keeps the ticks of the columns on other pages within reach.
func otherColumns(s *state.State, roles []core.Role, others []int) g.Node {
	others = state.Without(others, func(i int) bool { return !optional(roles[i]) })
	shown := others[:min(len(others), chipsAtMost)]
	return g.If(len(others) > 0, h.Div(h.ID("chips"), h.Role("group"), h.Aria("label", "Other columns"), h.P(h.Class("hint"), g.Text("On other pages:")),
		g.Map(shown, func(i int) g.Node { return columnTick(s, i, roles[i], "chip") }),
		g.If(len(others) > len(shown), h.P(h.Class("hint"), g.Text("and "+words.Int(len(others)-len(shown))+" more: search to see them.")))))
}

// columnTick names a column, with a tick box unless it has some other role.
func columnTick(s *state.State, i int, role core.Role, class string) g.Node {
	ref := s.Data.Preview.Columns[i].Ref
	proxy := s.Clustering() && slices.ContainsFunc(s.Data.Plan.Proxies, func(p core.Proxy) bool { return p.Feature == ref })
	return h.Label(h.Class(class), g.If(role == core.RoleLeftOut, h.Title("Left out because "+s.PlanOf(i).Why)),
		g.If(optional(role), h.Input(h.Type("checkbox"), h.Aria("label", "Group by "+ref), g.If(role == core.RoleFeature, h.Checked()), control.On("input", "group-by", strconv.Itoa(i)))),
		h.Span(g.Text(ref)), g.If(proxy, h.Span(h.Class("badge"), g.Text("proxy"))))
}

func proxyNotice(s *state.State) g.Node {
	var proxies []string
	for _, p := range s.Data.Plan.Proxies {
		proxies = append(proxies, p.Feature+" for "+p.Attribute+" ("+words.Fixed(p.Strength, 2)+")")
	}
	return g.If(len(proxies) > 0, h.P(h.ID("proxies"), h.Class("notice warn"),
		h.Strong(g.Text(words.Plural(len(proxies), "Proxy: ", "Proxies: "))),
		g.Text(data.List(proxies, 6)+". A proxy gives the attribute away, from 0 (not at all) to 1 (a copy). Consider unticking it.")))
}
