package links

import (
	"cmp"
	"context"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/notice"
)

// Patterns for folded column names.
var (
	endNames   = regexp.MustCompile(`^(from.?(id|node|nodeid)?,to|(source|src).?(id|node)?,(target|dst|dest)).?(id|node|nodeid)?$|^(node|vertex|id).?(1|a),(node|vertex|id).?(2|b)$`)
	weightName = regexp.MustCompile(`^(w|weights?|value|similarity|strength|count|score)$`)
)

// isEdgeList reports whether a table is to be read as links: because as says
// so, or because its only columns are named like from, to and weight.
func isEdgeList(table *data.Dataset, as data.Reading) bool {
	c := table.Columns
	if as != "" || len(c) < 2 || len(c) > 3 {
		return as == data.AsEdges
	}
	return endNames.MatchString(data.FoldText(c[0].Name)+","+data.FoldText(c[1].Name)) && c[0].Kind != data.Date &&
		(len(c) == 2 || c[2].Kind == data.Number && weightName.MatchString(data.FoldText(c[2].Name)))
}

// weightsOf returns the column named like a weight, or else a lone third column of numbers.
func weightsOf(others []*data.Column) *data.Column {
	for _, column := range others {
		if column.Kind == data.Number && (len(others) == 1 || weightName.MatchString(data.FoldText(column.Name))) {
			return column
		}
	}
	return nil
}

func readEdges(ctx context.Context, table *data.Dataset, guessed bool) (*data.Dataset, error) {
	if len(table.Columns) < 2 {
		return nil, fault.New(say.EdgesNeedTwoColumns)
	}
	from, to, weights := table.Columns[0], table.Columns[1], weightsOf(table.Columns[2:])
	nodes, rowOf, err := nodesOf(ctx, from, to)
	if err != nil {
		return nil, err
	}
	// The values are known to be similarities; a Matrix without At is never taken for distances.
	m := Matrix{N: nodes.Len(), Entries: func(visit func(i, j int, value float64) bool) {
		for row := range table.Rows {
			i, j, weight := int(rowOf[0][row]), int(rowOf[1][row]), 1.0
			if weights != nil {
				weight = weights.Numbers[row]
			}
			if i >= 0 && j >= 0 && !visit(i, j, weight) {
				return
			}
		}
	}}
	g, err := Read(ctx, m, data.AsEdges)
	if err != nil {
		return nil, err
	}
	incomplete := 0
	for row := range table.Rows {
		if rowOf[0][row] < 0 || rowOf[1][row] < 0 || weights != nil && math.IsNaN(weights.Numbers[row]) {
			incomplete++
		}
	}
	if incomplete > 0 {
		g.Remarks = append(g.Remarks, notice.New(say.IncompleteLinks, incomplete))
	}
	table.Sources[0].As = data.AsEdges
	d := &data.Dataset{Rows: m.N, Columns: []*data.Column{nodes}, Blocks: []*data.Block{g.Block("")}, Sources: table.Sources}
	d.Note(table.Notes...)
	if guessed || len(g.Remarks) > 0 || len(table.Columns) > 2 {
		how := notice.New(say.EqualWeights)
		if weights != nil {
			how = notice.New(say.WeightedBy, weights.Name)
		}
		d.Note(notice.New(say.EdgesRead, table.Rows, m.N, how, g.Remarks))
	}
	return d, nil
}

// nodesOf returns the distinct names in the columns, sorted, and each cell's
// place among them, -1 for a gap.
func nodesOf(ctx context.Context, columns ...*data.Column) (nodes *data.Column, places [][]int32, err error) {
	const rowsPerCheck = 1 << 13
	numeric := !slices.ContainsFunc(columns, func(c *data.Column) bool { return c.Kind != data.Number })
	type node struct {
		text   string
		number float64
		seenAs int32
	}
	seen := map[string]node{}
	for _, column := range columns {
		own := make([]int32, column.Len())
		for row := range own {
			if row%rowsPerCheck == 0 && ctx.Err() != nil {
				return nil, nil, ctx.Err()
			}
			key := Key(column, row, numeric)
			n, known := seen[key]
			if key == "" {
				n.seenAs = -1
			} else if !known {
				n = node{text: strings.TrimSpace(column.Text(row)), seenAs: int32(len(seen))}
				if numeric {
					n.number = column.Numbers[row]
				}
				seen[key] = n
			}
			own[row] = n.seenAs
		}
		places = append(places, own)
	}
	nodes = &data.Column{Name: "node", Kind: data.Text, Aside: nodesAside}
	placeOf := make([]int32, len(seen))
	for place, n := range slices.SortedFunc(maps.Values(seen), func(a, b node) int {
		return cmp.Or(cmp.Compare(a.number, b.number), cmp.Compare(a.text, b.text), cmp.Compare(a.seenAs, b.seenAs))
	}) {
		placeOf[n.seenAs] = int32(place)
		if nodes.Cells.Append(n.text); numeric {
			nodes.Kind, nodes.Numbers = data.Number, append(nodes.Numbers, n.number)
		}
	}
	for _, own := range places {
		for row, seenAs := range own {
			if seenAs >= 0 {
				own[row] = placeOf[seenAs]
			}
		}
	}
	return nodes, places, ctx.Err()
}

// Key spells the IDs 007, 7 and 7.0 alike if numeric, and returns "" for a gap.
// Long IDs stay text, since a float64 would merge neighbours.
func Key(column *data.Column, row int, numeric bool) string {
	if numeric && math.Abs(column.Numbers[row]) < 1<<53 {
		return strconv.FormatFloat(column.Numbers[row], 'f', -1, 64)
	}
	if text := strings.TrimSpace(column.Text(row)); !data.IsGap(text) {
		return text
	}
	return ""
}
