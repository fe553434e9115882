package report

import (
	"slices"

	g "maragu.dev/gomponents"

	"github.com/fmsc-go/fmsc/app/view/crosstab"
	"github.com/fmsc-go/fmsc/app/view/results"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// crosstab shows the questions by clusters. One blanked figure would follow from
// its neighbours and the total, so a cluster loses the whole question, and the total goes too.
func (d *document) crosstab() g.Node {
	if d.Crosstab == nil {
		return nil
	}
	var blocks []crosstab.Block
	key, hidesAny := crosstab.Key(d.Result, d.Crosstab), false
	for _, q := range crosstab.Questions(d.Crosstab) {
		hidden := d.hiddenIn(q)
		if q = slices.DeleteFunc(q, func(l core.Line) bool { return onlyIn(l, hidden) }); len(hidden) == len(d.Profiles) || len(q) == 0 {
			continue
		}
		block := q.Block()
		for _, row := range block.Rows {
			for _, s := range hidden {
				row.Cells[0], row.Cells[s+1], hidesAny = crosstab.Cell{Text: "·"}, crosstab.Cell{Text: "·"}, true
			}
		}
		blocks = append(blocks, block)
	}
	if hidesAny {
		key += " A dot stands where a figure could give a small count away; a column with nothing else is left out."
	}
	var names []string
	for _, c := range d.clusters() {
		names = append(names, c.Name)
	}
	return g.If(blocks != nil, results.Card(crosstab.Title, key, crosstab.Table(blocks, names)))
}

// hiddenIn lists the clusters whose figures for a question may not be told.
func (d *document) hiddenIn(q crosstab.Question) (clusters []int) {
	for s, size := range d.Result.Sizes {
		if slices.Contains(d.smallClusters, s) || slices.ContainsFunc(q, func(l core.Line) bool {
			t := core.Trait{Column: l.Column, Kind: l.Kind, Known: l.Known[s]}
			if l.Kind == data.Category {
				t.Rows = l.Rows[s]
			}
			return d.withholds(t) || d.floor.splits(t.Known, size) || d.floor.splits(t.Rows, t.Known) ||
				d.floor > 0 && (d.isProtected(l.Column) || l.Kind != data.Category && d.mayBeTwoValued(l.Column))
		}) {
			clusters = append(clusters, s)
		}
	}
	return clusters
}

// onlyIn reports whether no other cluster gave a line's answer, so that its mere name would tell of these.
func onlyIn(l core.Line, clusters []int) bool {
	for s, rows := range l.Rows {
		if rows > 0 && !slices.Contains(clusters, s) {
			return false
		}
	}
	return l.Rows != nil && clusters != nil
}
