package load

import (
	"cmp"
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/load/internal/links"
	"github.com/fmsc-go/fmsc/core/notice"
)

// combine puts the files side by side, in the row order of the first.
func combine(ctx context.Context, parts []*data.Dataset, id string) (*data.Dataset, error) {
	parts = leadFirst(parts)
	all := parts[0]
	for _, part := range parts[1:] {
		if err := lineUp(ctx, all, part, id); err != nil {
			return nil, err
		}
		absorb(all, part)
	}
	qualifyBlocks(all.Blocks)
	for _, block := range all.Blocks {
		if block.Links != nil && links.Unlinked(block.Links) > 0 {
			all.Note(notice.New(say.RowsUnlinked, links.Unlinked(block.Links), block.Name).In(block.File))
		}
	}
	return all, nil
}

// absorb adds a part whose rows are lined up.
func absorb(all, part *data.Dataset) {
	all.Columns = append(all.Columns, part.Columns...)
	all.Blocks = append(all.Blocks, part.Blocks...)
	all.Sources = append(all.Sources, part.Sources...)
	all.Note(part.Notes...)
}

// lineUp makes part's rows those of all.
func lineUp(ctx context.Context, all, part *data.Dataset, id string) error {
	ours := findID(all, id)
	if ours != nil {
		id = ours.Name // without any FILE: before it
	}
	theirs := findID(part, id)
	if ours == nil || theirs == nil {
		ours, theirs = graphIDs(ctx, all, part, id)
	}
	if ours != nil && theirs != nil {
		// A join can repeat rows, so its result may be larger than the files.
		if err := limit.Values(countValues(all) + countValues(part)/part.Rows*all.Rows); err != nil {
			return err
		}
		match, err := matchIDs(ctx, ours, theirs)
		if err != nil {
			return err
		}
		return match.apply(ctx, part)
	}
	if links.FromEdges(part) {
		return cmp.Or(ctx.Err(), unplacedNodes(all, part))
	}
	ours, theirs = sharedID(all, part)
	if part.Rows != all.Rows {
		file, first := part.Sources[0].Name, all.Sources[0].Name
		if ours != nil {
			return fault.In(file, fault.New(say.RowsNeedID, part.Rows, first, all.Rows, ours.Name))
		}
		return fault.In(file, fault.New(say.RowsDiffer, part.Rows, first, all.Rows))
	}
	if ours == nil {
		return nil
	}
	// Row order would pair the wrong rows if a shared ID says otherwise.
	match, err := matchIDs(ctx, ours, theirs)
	switch {
	case err == nil && slices.IsSorted(match.rows) && match.complete(), inStep(ours, theirs):
	case err == nil && match.complete():
		part.Note(notice.New(say.RowsMatched, ours.File, theirs.Name).In(theirs.File))
		return match.apply(ctx, part)
	default:
		part.Note(notice.New(say.RowsPairedInOrder, ours.File, theirs.Name).In(theirs.File))
	}
	return ctx.Err()
}

func findID(d *data.Dataset, id string) *data.Column {
	if id == "" {
		return nil
	}
	column, _ := d.Find(id) // a file need not have it
	return column
}

// sharedID returns columns of one name that both sides take for more than a feature.
func sharedID(all, part *data.Dataset) (ours, theirs *data.Column) {
	for _, theirs := range part.Columns {
		if theirs.Aside == "" || theirs.Cells.Len() == 0 {
			continue
		}
		if ours := findID(all, theirs.Name); ours != nil && ours.Aside != "" {
			return ours, theirs
		}
	}
	return nil, nil
}

func inStep(a, b *data.Column) bool {
	for row := range a.Len() {
		if a.Text(row) != b.Text(row) {
			return false
		}
	}
	return true
}

// qualifyBlocks renames blocks of one name to FILE:NAME.
func qualifyBlocks(blocks []*data.Block) {
	uses := map[string]int{}
	for _, block := range blocks {
		uses[block.Name]++
	}
	for _, block := range blocks {
		if uses[block.Name] > 1 {
			block.Name = block.File + ":" + block.Name
		}
	}
}
