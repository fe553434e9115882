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
	Title  string
	Groups []string
	Totals []int // by group, over all rows
	// Weights, unless nil, has the groups' sampling weights, of which shares are then taken.
	Weights  []float64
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
	// Weights is as in Mix.
	Weights []float64
}

func (c Cluster) amounts() []float64 { return words.Amounts(c.Counts, c.Weights) }

// whole is all rows, as one cluster.
func (m Mix) whole() Cluster { return Cluster{Label: allRows, Counts: m.Totals, Weights: m.Weights} }

// Name is what charts call the cluster.
func (c Cluster) Name() string { return cmp.Or(c.Label, "Cluster "+words.Int(c.Number)) }

func (c Cluster) shortName() string { return cmp.Or(c.Label, words.Int(c.Number)) }

const allRows = "All rows"

// Table is the text equivalent of Shares and Bubbles.
func (m Mix) Table() g.Node {
	row := func(c Cluster) g.Node {
		cells, shares := make(g.Group, len(c.Counts)), words.Percents(c.amounts())
		for group, count := range c.Counts {
			cells[group] = h.Td(h.Class("number"), g.Text(words.Int(count)+" "),
				h.Span(h.Class("muted"), g.Text("("+shares[group]+")")))
		}
		return h.Tr(h.Th(h.Scope("row"), g.Text(c.shortName())), cells)
	}
	return h.Div(h.Class("scroll"), h.TabIndex("0"), h.Role("region"), h.Aria("label", m.Title+": rows by cluster and group"),
		h.Table(h.Class("table chart-table"),
			h.Caption(g.Text(m.Title), g.If(m.Weights != nil, g.Text(": rows, and weighted shares"))),
			h.THead(h.Tr(h.Th(h.Scope("col"), g.Text("Cluster")), g.Map(m.Groups, func(name string) g.Node {
				return h.Th(h.Scope("col"), h.Class("number"), g.Text(name))
			}))),
			h.TBody(g.Map(m.Clusters, row), row(m.whole())),
		))
}

func (m Mix) cellTooltip(name string, group, count int, share string) g.Node {
	return tooltip(name + ", " + m.Groups[group] + ": " + words.RowsAndShare(count, share, m.Weights != nil))
}

func sum(counts []int) int {
	total := 0
	for _, count := range counts {
		total += count
	}
	return total
}
