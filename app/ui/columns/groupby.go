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
	describeID  = "describe"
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
	"filter-columns": func(s *state.State, e state.Event) { listingOf(s).filter = e.Value },
	"describe-by":    func(s *state.State, e state.Event) { setRoleOf(s, e.Value, core.RoleDescribe) },
	"stop-describing": func(s *state.State, e state.Event) {
		setRoleOf(s, e.Arg, core.RoleFeature)
		s.Do(state.Focus{ID: describeID})
	},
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
	s.SetRole(to, state.Without(matching(s, roles), func(i int) bool {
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

// matching returns the indices of the optional columns that match the search.
func matching(s *state.State, roles []core.Role) []int {
	var found []int
	sought := strings.ToLower(strings.TrimSpace(listingOf(s).filter))
	for i, c := range s.Data.Preview.Columns {
		if optional(roles[i]) && strings.Contains(strings.ToLower(c.Ref), sought) {
			found = append(found, i)
		}
	}
	return found
}

func groupByCard(s *state.State) g.Node {
	roles := tickable(s)
	found := matching(s, roles)
	ticked := len(state.Without(roles, func(r core.Role) bool { return r != core.RoleFeature }))
	offered := len(state.Without(roles, func(r core.Role) bool { return !optional(r) }))
	var chips g.Group
	for _, i := range found[:min(len(found), chipsAtMost)] {
		chips = append(chips, chip(s, i, roles[i]))
	}
	all, none := "All", "None"
	if len(found) < offered {
		all, none = "All of these", "None of these"
	}
	title, hint := "Group by what?", "Clusters gather rows that are alike in the ticked columns. They are not mixed teams."
	if s.Teaming() {
		title, hint = "Even out what?", "The teams are made alike in the ticked columns."
	}
	if s.Auditing() {
		title, hint = "Search by what?", "The audit looks for a harmed set of rows that are alike in the ticked columns. Untick any that only restate the grouping, such as its score."
	}
	return h.Section(h.ID("group-by"), h.Class("card stack"),
		control.CardHead(title, hint),
		h.Div(h.Class("row"),
			g.If(len(roles) > chipsToScan, h.Input(h.ID("column-filter"), h.Type("search"), h.Aria("label", "Find columns"),
				h.Placeholder("Find columns"), h.Value(listingOf(s).filter), control.On("input", "filter-columns"))),
			control.Button("small", control.On("click", "group-by-all"), h.Aria("label", "Tick "+strings.ToLower(all)), g.Text(all)),
			control.Button("small", control.On("click", "group-by-none"), h.Aria("label", "Tick "+strings.ToLower(none)), g.Text(none)),
			h.Span(h.ID("ticked"), h.Class("hint"), g.Text(words.Int(ticked)+" of "+words.Int(offered)+" ticked"))),
		h.Div(h.ID("chips"), h.Role("group"), h.Aria("label", "Columns to group by"), chips,
			g.If(len(found) == 0, h.P(h.Class("hint"), g.Text("No column found."))),
			g.If(len(found) > len(chips), h.P(h.Class("hint"), g.Text("and "+words.Int(len(found)-len(chips))+" more: search to see them.")))),
		g.If(s.Clustering(), g.Group{proxyNotice(s), describeField(s, roles, found)}))
}

func chip(s *state.State, i int, role core.Role) g.Node {
	column := s.Data.Preview.Columns[i]
	ref := column.Ref
	proxy := slices.ContainsFunc(s.Data.Plan.Proxies, func(p core.Proxy) bool { return p.Feature == ref })
	return h.Label(h.Class("chip"), g.If(role == core.RoleLeftOut, h.Title("Left out because "+s.PlanOf(i).Why)),
		h.Input(h.Type("checkbox"), h.Aria("label", "Group by "+ref), g.If(role == core.RoleFeature, h.Checked()), control.On("input", "group-by", strconv.Itoa(i))),
		h.Span(g.Text(ref)), g.If(column.Block, h.Small(g.Text(blockSize(column)))), g.If(proxy, h.Span(h.Class("badge"), g.Text("proxy"))))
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

func describeField(s *state.State, roles []core.Role, found []int) g.Node {
	columns := s.Data.Preview.Columns
	options := g.Group{control.Option("", "Add a column…", "")}
	for _, i := range found[:min(len(found), chipsAtMost)] {
		if !columns[i].Block {
			options = append(options, control.Option(strconv.Itoa(i), columns[i].Ref, ""))
		}
	}
	var tags g.Group
	for i, c := range columns {
		if roles[i] == core.RoleDescribe {
			tags = append(tags, control.Tag(c.Ref, "Stop describing by "+c.Ref, control.On("click", "stop-describing", strconv.Itoa(i))))
		}
	}
	return h.Div(h.ID("describe-field"), h.Class("field"),
		h.Div(h.Class("row"), h.Label(h.For(describeID), g.Text("Describe only")),
			h.Select(h.ID(describeID), h.Aria("describedby", "describe-hint"), control.On("input", "describe-by"), options), tags),
		h.P(h.ID("describe-hint"), h.Class("hint"), g.Text("An outcome, such as a diagnosis or a final grade, belongs here: it does not shape the clusters, so you can compare them by it.")))
}
