// Package data holds what loaders produce and the engine reads: columns,
// matrices, and the error type for bad input.
package data

import (
	"fmt"
	"path"
	"strings"

	"github.com/fmsc-go/fmsc/core/graph"
	"github.com/fmsc-go/fmsc/core/notice"
)

// Dataset is one or more files with their rows lined up. The engine never
// changes it, and callers must not once an engine holds it.
type Dataset struct {
	Rows    int
	Columns []*Column
	// Blocks are ready-made views, such as the matrices of a MAT file.
	Blocks []*Block
	// Sources describes the files read, in the order given.
	Sources []Source
	// Notices says what loading guessed, repaired or left out. A text that a program
	// adds here reaches the result as a notice with no code.
	Notices []string
	// Notes holds the same as values. Note adds to both.
	Notes []notice.Notice
	// Media is nil unless the rows are recordings or pictures.
	Media *Media
	// Whole and Kept are nil unless a filter was applied. Whole then has every row
	// of the input, and Kept says which of them these are.
	Whole *Dataset
	Kept  *Selection
}

// Note adds notices to Notes, and their texts to Notices.
func (d *Dataset) Note(notices ...notice.Notice) {
	d.Notes, d.Notices = append(d.Notes, notices...), append(d.Notices, notice.Texts(notices)...)
}

// Block is a ready-made view with one matrix row per row of the Dataset.
// NaN marks a gap.
type Block struct {
	Name string
	File string
	Matrix
	// Sparse, unless nil, holds the values, and Matrix only the shape. Only
	// load.FilesSparse makes such blocks.
	Sparse *Sparse
	// Features, unless nil, names the matrix's columns.
	Features []string
	// Standardise is true if the features come in different units, so that
	// automatic scaling should standardise them.
	Standardise bool
	// Links, unless nil, is a ready graph of the rows' similarities, which stands
	// in for the neighbour search. Matrix then has rows but no columns.
	Links *graph.Sparse
}

// Bytes returns the memory that the columns and blocks take.
func (d *Dataset) Bytes() (total int64) {
	if d.Whole != nil {
		total = d.Whole.Bytes()
	}
	for _, c := range d.Columns {
		total += 8*int64(cap(c.Numbers)) + c.Cells.bytes()
	}
	for _, b := range d.Blocks {
		if total += 8 * int64(cap(b.Values)); b.Links != nil {
			total += 12 * int64(cap(b.Links.To))
		} else if b.Sparse != nil {
			total += 12 * int64(cap(b.Sparse.Row))
		}
	}
	return total
}

// Refs returns, for each column, the shortest text by which Find finds it.
func (d *Dataset) Refs() map[*Column]string {
	uses := make(map[string]int, 2*len(d.Columns))
	for _, c := range d.Columns {
		uses[c.Name]++
		uses[baseName(c.File)+":"+c.Name]++
	}
	refs := make(map[*Column]string, len(d.Columns))
	for _, c := range d.Columns {
		switch short := baseName(c.File) + ":" + c.Name; {
		case uses[c.Name] == 1:
			refs[c] = c.Name
		case uses[short] == 1:
			refs[c] = short
		default:
			refs[c] = c.File + ":" + c.Name
		}
	}
	return refs
}

func baseName(file string) string {
	return path.Base(strings.ReplaceAll(file, `\`, "/"))
}

// List joins at most limit names with commas, and counts the rest.
func List(names []string, limit int) string {
	return andMore(names[:min(len(names), limit)], len(names)-limit)
}

func andMore(names []string, more int) string {
	if more <= 0 {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), more)
}
