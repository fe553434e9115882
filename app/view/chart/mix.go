package chart

import (
	"cmp"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/words"
)

// Mix is the make-up of some clusters by group.
type Mix struct {
	// Title says which clustering this is.
	Title    string
	Groups   []string
	Totals   []int // by group, over all rows
	Clusters []Cluster
	// Target is the fairness target to hold the clusters against; 0 for none.
	Target float64
}

// Cluster is one cluster of a Mix.
type Cluster struct {
	Number int
	// Label, unless empty, is its value in a column that was scored.
	Label string
	// Size also counts the rows that are in no group.
	Size   int
	Counts []int // by group
}

// Name is what charts call the cluster.
func (c Cluster) Name() string { return cmp.Or(c.Label, "Cluster "+words.Int(c.Number)) }

func (c Cluster) shortName() string { return cmp.Or(c.Label, words.Int(c.Number)) }

const allRows = "All rows"

// Table is the text equivalent of Shares and Bubbles.
func (m Mix) Table() g.Node {
	row := func(name string, counts []int) g.Node {
		cells, shares := make(g.Group, len(counts)), words.Percents(counts)
		for group, count := range counts {
			cells[group] = h.Td(h.Class("number"), g.Text(words.Int(count)+" "),
				h.Span(h.Class("muted"), g.Text("("+shares[group]+")")))
		}
		return h.Tr(h.Th(h.Scope("row"), g.Text(name)), cells)
	}
	return h.Div(h.Class("scroll"), h.TabIndex("0"), h.Role("region"), h.Aria("label", m.Title+": rows by cluster and group"),
		h.Table(h.Class("table chart-table"),
			h.Caption(g.Text(m.Title)),
			h.THead(h.Tr(h.Th(h.Scope("col"), g.Text("Cluster")), g.Map(m.Groups, func(name string) g.Node {
				return h.Th(h.Scope("col"), h.Class("number"), g.Text(name))
			}))),
			h.TBody(g.Map(m.Clusters, func(c Cluster) g.Node { return row(c.shortName(), c.Counts) }), row(allRows, m.Totals)),
		))
}

func (m Mix) cellTooltip(name string, group, count int, share string) g.Node {
	return tooltip(name + ", " + m.Groups[group] + ": " + words.Count(count, "row") + " (" + share + ")")
}

func sum(counts []int) int {
	total := 0
	for _, count := range counts {
		total += count
	}
	return total
}
