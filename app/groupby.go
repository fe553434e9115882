package app

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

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

var groupByEvents = events{
	"group-by": func(s *State, e Event) {
		role := core.RoleIgnored
		if e.Value == "true" {
			role = core.RoleFeature
		}
		s.setRoleOf(e.Arg, role)
	},
	"group-by-all":   func(s *State, _ Event) { s.swapRoles(core.RoleIgnored, core.RoleFeature) },
	"group-by-none":  func(s *State, _ Event) { s.swapRoles(core.RoleFeature, core.RoleIgnored) },
	"filter-columns": func(s *State, e Event) { s.columnFilter = e.Value },
	"describe-by":    func(s *State, e Event) { s.setRoleOf(e.Value, core.RoleDescribe) },
	"stop-describing": func(s *State, e Event) {
		s.setRoleOf(e.Arg, core.RoleFeature)
		s.do(Focus{describeID})
	},
}

// setRoleOf gives a role to the column whose index an event holds.
func (s *State) setRoleOf(column string, role core.Role) {
	if s.data == nil {
		return
	}
	if i, ok := index(column, len(s.data.preview.Columns)); ok {
		s.setRole(role, i)
	}
}

// swapRoles changes one role for another in the columns that the search finds.
func (s *State) swapRoles(from, to core.Role) {
	if s.data == nil {
		return
	}
	roles := s.roles()
	s.setRole(to, without(s.found(roles), func(i int) bool {
		return roles[i] != from || s.data.preview.Columns[i].Aside && s.ownViews() && to == core.RoleFeature
	})...)
}

// optional reports whether a column with this role is there to be ticked or not.
func optional(role core.Role) bool {
	return role == core.RoleFeature || role == core.RoleIgnored || role == core.RoleLeftOut
}

// found returns the indices of the optional columns that match the search.
func (s *State) found(roles []core.Role) []int {
	var found []int
	sought := strings.ToLower(strings.TrimSpace(s.columnFilter))
	for i, c := range s.data.preview.Columns {
		if optional(roles[i]) && strings.Contains(strings.ToLower(c.Ref), sought) {
			found = append(found, i)
		}
	}
	return found
}

func (s *State) groupByCard() g.Node {
	roles := s.roles()
	found := s.found(roles)
	ticked := len(without(roles, func(r core.Role) bool { return r != core.RoleFeature }))
	offered := len(without(roles, func(r core.Role) bool { return !optional(r) }))
	var chips g.Group
	for _, i := range found[:min(len(found), chipsAtMost)] {
		chips = append(chips, s.chip(i, roles[i]))
	}
	all, none := "All", "None"
	if len(found) < offered {
		all, none = "All of these", "None of these"
	}
	return h.Section(h.ID("group-by"), h.Class("card stack"),
		cardHead("Group by what?", "Clusters gather rows that are alike in the ticked columns. They are not mixed teams."),
		h.Div(h.Class("row"),
			g.If(len(roles) > chipsToScan, h.Input(h.ID("column-filter"), h.Type("search"), h.Aria("label", "Find columns"),
				h.Placeholder("Find columns"), h.Value(s.columnFilter), on("input", "filter-columns"))),
			button("small", on("click", "group-by-all"), h.Aria("label", "Tick "+strings.ToLower(all)), g.Text(all)),
			button("small", on("click", "group-by-none"), h.Aria("label", "Tick "+strings.ToLower(none)), g.Text(none)),
			h.Span(h.ID("ticked"), h.Class("hint"), g.Text(words.Int(ticked)+" of "+words.Int(offered)+" ticked"))),
		h.Div(h.ID("chips"), h.Role("group"), h.Aria("label", "Columns to group by"), chips,
			g.If(len(found) == 0, h.P(h.Class("hint"), g.Text("No column found."))),
			g.If(len(found) > len(chips), h.P(h.Class("hint"), g.Text("and "+words.Int(len(found)-len(chips))+" more: search to see them.")))),
		s.proxyNotice(),
		s.describeField(roles, found))
}

func (s *State) chip(i int, role core.Role) g.Node {
	column := s.data.preview.Columns[i]
	ref := column.Ref
	proxy := slices.ContainsFunc(s.data.plan.Proxies, func(p core.Proxy) bool { return p.Feature == ref })
	return h.Label(h.Class("chip"), g.If(role == core.RoleLeftOut, h.Title("Left out because "+s.planOf(i).Why)),
		h.Input(h.Type("checkbox"), h.Aria("label", "Group by "+ref), g.If(role == core.RoleFeature, h.Checked()), on("input", "group-by", strconv.Itoa(i))),
		h.Span(g.Text(ref)), g.If(column.Block, h.Small(g.Text(blockSize(column)))), g.If(proxy, h.Span(h.Class("badge"), g.Text("proxy"))))
}

func (s *State) proxyNotice() g.Node {
	var proxies []string
	for _, p := range s.data.plan.Proxies {
		proxies = append(proxies, p.Feature+" for "+p.Attribute+" ("+words.Fixed(p.Strength, 2)+")")
	}
	return g.If(len(proxies) > 0, h.P(h.ID("proxies"), h.Class("notice warn"),
		h.Strong(g.Text(words.Plural(len(proxies), "Proxy: ", "Proxies: "))),
		g.Text(data.List(proxies, 6)+". A proxy gives the attribute away, from 0 (not at all) to 1 (a copy). Consider unticking it.")))
}

func (s *State) describeField(roles []core.Role, found []int) g.Node {
	columns := s.data.preview.Columns
	options := g.Group{option("", "Add a column…", "")}
	for _, i := range found[:min(len(found), chipsAtMost)] {
		if !columns[i].Block {
			options = append(options, option(strconv.Itoa(i), columns[i].Ref, ""))
		}
	}
	var tags g.Group
	for i, c := range columns {
		if roles[i] == core.RoleDescribe {
			tags = append(tags, tag(c.Ref, "Stop describing by "+c.Ref, on("click", "stop-describing", strconv.Itoa(i))))
		}
	}
	return h.Div(h.ID("describe-field"), h.Class("field"),
		h.Div(h.Class("row"), h.Label(h.For(describeID), g.Text("Describe only")),
			h.Select(h.ID(describeID), h.Aria("describedby", "describe-hint"), on("input", "describe-by"), options), tags),
		h.P(h.ID("describe-hint"), h.Class("hint"), g.Text("An outcome, such as a diagnosis or a final grade, belongs here: it does not shape the clusters, so you can compare them by it.")))
}
