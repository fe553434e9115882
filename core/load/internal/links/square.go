package links

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/notice"
)

// Why the column of a graph's row names is no feature.
const (
	namesAside = "it names the rows of a graph"
	nodesAside = "it names the nodes of an edge list"
)

// Names returns the column that names the rows of d, if d began as a graph that has one.
func Names(d *data.Dataset) *data.Column {
	if len(d.Columns) > 0 && (d.Columns[0].Aside == namesAside || d.Columns[0].Aside == nodesAside) {
		return d.Columns[0]
	}
	return nil
}

// FromEdges reports whether d began as an edge list.
func FromEdges(d *data.Dataset) bool { return len(d.Columns) > 0 && d.Columns[0].Aside == nodesAside }

// FromTable returns the graph that a table holds, as a Dataset with one block
// and, if the rows have names, one column of those. It returns nil if as is
// empty and the table may be an ordinary one.
func FromTable(ctx context.Context, table *data.Dataset, as data.Reading) (*data.Dataset, error) {
	if isEdgeList(table, as) {
		return readEdges(ctx, table, as == "")
	}
	m, names, labelled := squareOf(table)
	switch {
	case m.At == nil && as == "":
		return nil, nil
	case m.At == nil:
		return nil, fault.New(say.NotSquare, table.Rows, len(table.Columns))
	case as == "" && !labelled:
		if sure, err := Unmistakable(ctx, m); !sure {
			return nil, err
		}
	}
	g, err := Read(ctx, m, as)
	if err != nil {
		return nil, err
	}
	table.Sources[0].As = g.Reading()
	d := &data.Dataset{Rows: m.N, Blocks: []*data.Block{g.Block("")}, Sources: table.Sources}
	if names != nil {
		names.Aside = namesAside
		d.Columns = []*data.Column{names}
	}
	d.Note(append(table.Notes, g.Notice("the table"))...)
	return d, nil
}

// Notice says how the matrix called name was read.
func (g *Graph) Notice(name string) notice.Notice {
	return notice.New(say.GraphRead, name, g.meaning(), g.Remarks)
}

// squareOf finds a square of numbers in a table, or returns a zero Matrix.
// Labelled is true if the same names run down the side and along the top.
func squareOf(table *data.Dataset) (m Matrix, names *data.Column, labelled bool) {
	columns, n, skipped := table.Columns, table.Rows, 0
	layout := table.Sources[0].Layout
	hasHeader := layout == nil || layout.HeaderLine > 0
	switch {
	case len(columns) == n+1:
		names, columns = columns[0], columns[1:]
	case len(columns) != n || n < 2:
		return Matrix{}, nil, false
	case !hasHeader && numberedSides(columns):
		names = data.NumberColumn("node", columns[0].Numbers[1:])
		columns, n, skipped = columns[1:], n-1, 1
	case hasHeader:
		names = &data.Column{Name: "node", Kind: data.Text}
		for _, column := range columns {
			names.Cells.Append(column.Name)
		}
	}
	if slices.ContainsFunc(columns, func(c *data.Column) bool { return c.Kind != data.Number && !blank(c) }) {
		return Matrix{}, nil, false
	}
	if len(columns) < len(table.Columns) && hasHeader {
		if ordered := inOrderOf(names, columns); ordered != nil {
			columns, labelled = ordered, n >= fewestRows && !names.Numeric()
		}
	}
	return Matrix{N: n, At: func(i, j int) float64 {
		if columns[j].Numbers == nil {
			return math.NaN()
		}
		return columns[j].Numbers[i+skipped]
	}}, names, labelled
}

func blank(c *data.Column) bool {
	for row := range c.Len() {
		if !data.IsGap(c.Text(row)) {
			return false
		}
	}
	return true
}

// numberedSides reports whether the first row and column are the same distinct
// whole numbers around an empty corner: IDs that were taken for data.
func numberedSides(columns []*data.Column) bool {
	side := columns[0].Numbers
	if side == nil || !math.IsNaN(side[0]) || len(columns) < 3 {
		return false
	}
	seen := map[float64]bool{}
	for i := 1; i < len(columns); i++ {
		if own := columns[i].Numbers; own == nil || own[0] != side[i] || side[i] != math.Trunc(side[i]) || seen[side[i]] || math.IsNaN(own[i]) {
			return false
		}
		seen[side[i]] = true
	}
	return true
}

// inOrderOf returns the column that each row names, or nil if some row names none.
func inOrderOf(names *data.Column, columns []*data.Column) []*data.Column {
	byName := make(map[string]*data.Column, len(columns))
	for _, column := range columns {
		byName[column.Name] = column
	}
	ordered := make([]*data.Column, len(columns))
	for row := range ordered {
		name := strings.TrimSpace(names.Text(row))
		if ordered[row] = byName[name]; ordered[row] == nil {
			return nil
		}
		delete(byName, name)
	}
	return ordered
}
