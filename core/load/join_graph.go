package load

import (
	"context"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/links"
	"github.com/fmsc-go/fmsc/core/notice"
)

// leadFirst moves the file that sets the rows to the front. That is no edge
// list, if another will do: it has no order, and omits the rows without links.
func leadFirst(parts []*data.Dataset) []*data.Dataset {
	lead := max(0, slices.IndexFunc(parts, func(p *data.Dataset) bool { return !links.FromEdges(p) }))
	return slices.Concat(parts[lead:lead+1], parts[:lead], parts[lead+1:])
}

// graphIDs returns the columns on which to join, if one side is a graph that
// names its rows and the other has those names.
func graphIDs(ctx context.Context, all, part *data.Dataset, id string) (ours, theirs *data.Column) {
	if theirs = links.Names(part); theirs != nil {
		if ours = partnerOf(ctx, theirs, all, id); ours == nil && links.FromEdges(part) {
			ours = rowNumbers(theirs, all, part)
		}
		return ours, theirs
	}
	if ours = links.Names(all); ours != nil {
		if theirs = partnerOf(ctx, ours, part, id); theirs != nil {
			ours.Name = theirs.Name // which the join drops
		}
	}
	return ours, theirs
}

// partnerOf returns the column of d that is the ID, or else the one that holds
// the most of a graph's names, if that is half of them or of its rows.
func partnerOf(ctx context.Context, names *data.Column, d *data.Dataset, id string) (best *data.Column) {
	if column := findID(d, id); column != nil {
		return column
	}
	most := (min(names.Len(), d.Rows) - 1) / 2
	for _, column := range d.Columns {
		// A measurement or a vector of labels may hit numbered nodes by chance.
		if column.Numeric() && (column.Aside == "" || column.Cells.Len() == 0) {
			continue
		}
		if m, err := matchIDs(ctx, names, column); err == nil && names.Len()-len(m.missing) > most {
			best, most = column, names.Len()-len(m.missing)
		}
	}
	return best
}

// rowNumbers numbers the rows of all, if an edge list's nodes are plainly those
// numbers: they start at 0, or end at the last row counted from 1.
func rowNumbers(nodes *data.Column, all, part *data.Dataset) *data.Column {
	if !nodes.Numeric() || slices.ContainsFunc(nodes.Numbers, func(v float64) bool { return v != math.Trunc(v) }) {
		return nil
	}
	least, greatest, first := slices.Min(nodes.Numbers), slices.Max(nodes.Numbers), 0
	switch {
	case least >= 1 && greatest == float64(all.Rows):
		first = 1
	case least != 0 || greatest >= float64(all.Rows):
		return nil
	}
	numbers := data.NumberColumn("row", make([]float64, all.Rows))
	for row := range numbers.Numbers {
		numbers.Numbers[row] = float64(first + row)
	}
	numbers.File = all.Sources[0].Name
	part.Note(notice.New(say.NodesAsRows, numbers.File, first).In(nodes.File))
	return numbers
}

func unplacedNodes(all, edges *data.Dataset) error {
	return fault.In(edges.Sources[0].Name, fault.New(say.NodesUnplaced, all.Sources[0].Name, links.Names(edges).Text(0)))
}
