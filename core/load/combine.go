package load

import (
	"context"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/links"
	"github.com/fmsc-go/fmsc/core/notice"
)

// combine puts the files side by side, in the row order of the first.
func combine(ctx context.Context, parts []*data.Dataset, opts Options) (*data.Dataset, error) {
	parts = leadFirst(parts)
	all := parts[0]
	key, err := keyOf(all, opts)
	if err != nil {
		return nil, err
	}
	for _, part := range parts[1:] {
		if err := (lineup{all, part, opts, key}).run(ctx); err != nil {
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

func findID(d *data.Dataset, id string) *data.Column {
	if id == "" {
		return nil
	}
	column, _ := d.Find(id) // a file need not have it
	return column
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
