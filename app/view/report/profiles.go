package report

import (
	"cmp"
	"math"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/profile"
	"github.com/fmsc-go/fmsc/app/view/results"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

const (
	maxProfiles = 60
	// Typical rows show at most so many rows of each cluster, and columns.
	typicalRows, typicalColumns = 3, 7
	// copyStrength is the strength from which a proxy stands for its attribute.
	copyStrength = 0.8
)

func (d *document) profiles() g.Node {
	clusters, key := d.clusters(), profile.Key+" More arrows mean a larger difference."
	if len(clusters) > maxProfiles {
		clusters, key = clusters[:maxProfiles], key+" Only the first "+words.Int(maxProfiles)+" clusters are shown."
	}
	return h.Section(h.Class("stack"),
		h.Div(h.Class("results-title report-heading"), h.H2(g.Text("The clusters")), hint(key)),
		profile.Cards(g.Map(clusters, func(c profile.Cluster) g.Node { return c.Card(nil) })))
}

// clusters returns the profiles, less what they may not tell.
func (d *document) clusters() []profile.Cluster {
	safe := make([]core.Profile, len(d.Profiles))
	for s, p := range d.Profiles {
		pooled := slices.Contains(d.smallClusters, s)
		withheld := func(t core.Trait) bool { return pooled || d.withholds(t) }
		safe[s] = core.Profile{
			Name: p.Name, Traits: slices.DeleteFunc(slices.Clone(p.Traits), withheld), Described: slices.DeleteFunc(slices.Clone(p.Described), withheld),
			Words: slices.DeleteFunc(slices.Clone(p.Words), withheld),
		}
		suggested := d.Result.Spec.Method != core.MethodGiven
		if pooled || suggested && slices.ContainsFunc(slices.Concat(p.Traits, p.Words), func(t core.Trait) bool {
			return withheld(t) && (t.Named || strings.Contains(p.Name, t.Column))
		}) {
			safe[s].Name = ""
		}
	}
	clusters := profile.ClustersWith(d.Result, safe, d.Names, d.trait)
	for s := range clusters {
		c := &clusters[s]
		if d.floor > 0 { // every figure gives its own, rounded
			c.Rows, c.AllRows = "", ""
		}
		if c.MakeUp = d.makeUp(s, c.MakeUp); slices.Contains(d.smallClusters, s) {
			c.Size, c.Note = "", clusterList(d.smallClusters)+" are counted only together, and not described, so as to hide a small count."
		} else if c.Note != "" && len(safe[s].Traits) < len(d.Profiles[s].Traits) {
			c.Note = "What sets it apart rests on too few rows to show."
		}
	}
	return clusters
}

func (d *document) makeUp(cluster int, whole []profile.MakeUp) (shown []profile.MakeUp) {
	for a, b := range d.breakdowns {
		if !b.hidesAfter {
			shown = append(shown, whole[a])
		} else if b.shown() && !slices.Contains(b.after.pooled, cluster) {
			shown = append(shown, profile.MakeUpOf(whole[a].Attribute, b.groups, b.after.counts[cluster]))
		}
	}
	return shown
}

func (d *document) withholds(t core.Trait) bool {
	if d.rows == nil && (ofOneRow(t) || slices.Contains(d.personal, t.Column)) || d.floor.restsOnFew(t) {
		return true
	}
	return d.hidesAfter() && (d.isProtected(t.Column) ||
		slices.ContainsFunc(d.Result.Proxies, func(p core.Proxy) bool { return p.Feature == t.Column && p.Strength >= copyStrength }))
}

// ofOneRow is for traits that show a row, since the mean of one row is that row.
func ofOneRow(t core.Trait) bool { return t.Known == 1 }

func (f floor) restsOnFew(t core.Trait) bool {
	return f.small(t.Known) || t.Kind == data.Category && f.small(rowsIn(t))
}

func (d *document) isProtected(column string) bool {
	return slices.ContainsFunc(d.Columns, func(c core.ColumnPlan) bool { return c.Ref == column && c.Role == core.RoleProtected })
}

// rowsIn allows for the first release, which had no Rows, and no weights either.
func rowsIn(category core.Trait) int {
	return cmp.Or(category.Rows, int(math.Round(category.Value*float64(category.Known))))
}

// trait blurs a category's share of all rows, from which and the clusters shown
// the count in the other clusters would follow.
func (d *document) trait(t core.Trait) profile.Trait {
	trait := profile.TraitOf(t)
	if step := int(d.floor); step > 0 { // or the few rows with no answer could be counted
		trait.Base, trait.OverallBase = words.Int(t.Known/step*step)+"+", ""
	}
	if d.floor > 0 && t.Known > 0 && t.Kind != data.Category && d.mayBeTwoValued(t.Column) {
		trait.Value, trait.Overall = "hidden", "hidden"
		return trait
	}
	if d.floor == 0 || t.Kind != data.Category || t.Known == 0 {
		return trait
	}
	if d.floor.small(t.Known - rowsIn(t)) {
		trait.Value = "most"
	}
	trait.Overall = ""
	for _, step := range []int{25, 10, 5, 2, 1} {
		if step*d.Result.Rows >= 200*int(d.floor) {
			low := min(int(100*t.Overall)/step*step, 100-step)
			trait.Overall = words.Int(low) + "–" + words.Int(low+step) + "%"
		}
	}
	return trait
}

// mayBeTwoValued reports whether a feature's mean may be a count in disguise. Of a
// matrix's features, a project does not know.
func (d *document) mayBeTwoValued(feature string) bool {
	return !slices.ContainsFunc(d.Columns, func(c core.ColumnPlan) bool { return c.Ref == feature && c.Distinct > 2 })
}

// typical shows the rows nearest each cluster's centre, on the columns of its profile.
func (d *document) typical() g.Node {
	if d.rows == nil {
		return nil
	}
	var tables g.Group
	for s, c := range d.clusters()[:min(len(d.Profiles), maxProfiles)] {
		columns := d.typicalColumns(s)
		head := g.Group{h.Th(h.Scope("col"), g.Text("Row"))}
		for _, column := range columns {
			head = append(head, h.Th(h.Scope("col"), g.Text(column.Name)))
		}
		rows := d.Result.Typical[s]
		tables = append(tables, h.Div(h.Class("scroll"), h.TabIndex("0"), h.Role("region"), h.Aria("label", "Typical rows of "+c.Title()),
			h.Table(h.Class("table chart-table report-rows"), h.Caption(g.Text(c.Title())), h.THead(h.Tr(head)),
				h.TBody(g.Map(rows[:min(len(rows), typicalRows)], func(row int32) g.Node {
					return h.Tr(h.Th(h.Scope("row"), g.Text(words.Int(d.Kept.InputRow(int(row))+1))),
						g.Map(columns, func(column *data.Column) g.Node { return h.Td(g.Text(column.Text(int(row)))) }))
				})))))
	}
	return results.Card("Typical rows", "The real rows nearest each cluster’s centre. Take care with whom you share them.", tables)
}

func (d *document) typicalColumns(cluster int) (columns []*data.Column) {
	refs := []string{d.Result.Spec.ID}
	if d.Media != "" && len(d.rows.Columns) > 0 {
		columns = append(columns, d.rows.Columns[0]) // the files' names
	}
	for _, t := range slices.Concat(d.Profiles[cluster].Traits, d.Profiles[cluster].Described) {
		refs = append(refs, t.Column)
	}
	for _, ref := range refs {
		if column, err := d.rows.Find(ref); err == nil && !slices.Contains(columns, column) {
			columns = append(columns, column)
		}
	}
	return columns[:min(len(columns), typicalColumns)]
}
