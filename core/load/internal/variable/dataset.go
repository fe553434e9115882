package variable

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/internal/unique"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/load/internal/links"
	"github.com/fmsc-go/fmsc/core/notice"
)

const vectorAside = "it is a lone vector, and those usually hold labels"

// File is the variables of one file.
type File struct {
	Format string
	Arrays []*Array
	// Unread names the variables of a kind that cannot be clustered.
	Unread []string
}

// countRows returns the number of samples: the length that most matrices and
// label vectors share. A tie goes to samples in rows, then to the longer.
func countRows(arrays []*Array, inColumns *bool) int {
	type support struct{ shared, inRows int }
	votes := map[int]support{}
	vote := func(n, shared, inRows int) { votes[n] = support{votes[n].shared + shared, votes[n].inRows + inRows} }
	var lengths []int // of matrices: any other would leave nothing to cluster
	for _, a := range arrays {
		switch first, last := a.ends(); {
		case a.isMatrix() && inColumns != nil:
			if *inColumns {
				first = last
			}
			lengths = append(lengths, first)
			vote(first, 2, 0)
		case a.isMatrix():
			lengths = append(lengths, first, last)
			vote(first, 2, 1)
			if last != first {
				vote(last, 2, 0)
			}
		case a.repeats():
			vote(first, 3, 0)
		default: // as likely one value per feature, such as names or means
			vote(first, 0, 0)
		}
	}
	if len(lengths) == 0 {
		lengths = slices.Collect(maps.Keys(votes))
	}
	return slices.MaxFunc(lengths, func(a, b int) int {
		return cmp.Or(cmp.Compare(votes[a].shared, votes[b].shared), cmp.Compare(votes[a].inRows, votes[b].inRows), cmp.Compare(a, b))
	})
}

// Dataset makes blocks of the matrices and columns of the vectors.
func (f File) Dataset(ctx context.Context, opts data.FileOptions) (*data.Dataset, error) {
	arrays := slices.DeleteFunc(f.Arrays, func(a *Array) bool { return Size(a.Shape) <= 1 })
	if len(arrays) == 0 {
		if len(f.Unread) > 0 {
			return nil, fault.New(say.OnlyObjects, f.Unread)
		}
		return nil, fault.New(say.NoMatrix)
	}
	b := builder{opts: opts, names: unique.Names{}}
	b.Rows, b.Sources = countRows(arrays, opts.Transpose), []data.Source{{Format: f.Format, Transposed: new(false)}}
	if err := limit.Shape(b.Rows, 1); err != nil {
		return nil, err
	}
	for _, a := range arrays {
		if err := b.add(ctx, a); err != nil {
			return nil, err
		}
	}
	isGraph := func(block *data.Block) bool { return block.Links != nil }
	if (opts.As == data.AsSimilarity || opts.As == data.AsDistance) && !slices.ContainsFunc(b.Blocks, isGraph) {
		return nil, fault.New(say.NoSquareMatrix, b.Rows, b.Rows)
	}
	b.note(say.VariablesTurned, b.turned, b.Rows)
	b.note(say.VariablesFlattened, b.flattened, b.Rows)
	b.note(say.VariablesMisfit, b.misfits, b.Rows)
	b.note(say.IntegersRounded, b.rounded)
	b.note(say.VariablesUnread, f.Unread)
	return &b.Dataset, nil
}

// builder is a Dataset in the making.
type builder struct {
	data.Dataset
	opts                                data.FileOptions
	names                               unique.Names
	values                              int
	misfits, turned, flattened, rounded []string
}

func (b *builder) note(code string, names []string, rest ...any) {
	if len(names) > 0 {
		b.Note(notice.New(code, append([]any{names}, rest...)...))
	}
}

func (b *builder) add(ctx context.Context, a *Array) error {
	first, last := a.ends()
	if first != b.Rows && last != b.Rows {
		b.misfits = append(b.misfits, a.Name)
		return nil
	}
	name := b.names.Take(a.Name)
	if added, err := b.addGraph(ctx, a, name); added || err != nil {
		return err
	}
	transposed := b.opts.Transpose != nil && *b.opts.Transpose
	inRows := last != b.Rows || first == b.Rows && !transposed
	if first != b.Rows && !transposed {
		b.turned = append(b.turned, name)
	}
	if len(a.dims()) > 2 {
		b.flattened = append(b.flattened, name)
	}
	if !inRows && a.Texts == nil && (a.isMatrix() || a.View) {
		*b.Sources[0].Transposed = true
	}
	if added, err := b.addSparse(ctx, a, name, inRows); added || err != nil {
		return err
	}
	b.values += Size(a.Shape)
	if err := cmp.Or(limit.Values(b.values), limit.Shape(b.Rows, b.values/b.Rows)); err != nil {
		return err
	}
	column := data.CategoryColumn(name, a.Texts)
	if a.Texts == nil {
		m, err := a.matrix(ctx, b.Rows, inRows)
		if err != nil {
			return err
		}
		if a.isMatrix() || a.View {
			if a.rounds(m.Values) {
				b.rounded = append(b.rounded, name)
			}
			b.Blocks = append(b.Blocks, &data.Block{Name: name, Matrix: m})
			return nil
		}
		if column, err = a.column(ctx, name, m.Values); err != nil {
			return err
		}
	}
	column.Aside = vectorAside
	b.Columns = append(b.Columns, column)
	return nil
}

// addSparse adds a sparse matrix as it is, if it can.
func (b *builder) addSparse(ctx context.Context, a *Array, name string, inRows bool) (added bool, err error) {
	if a.Entries == nil || !a.isMatrix() {
		return false, nil
	}
	first, cols := a.ends()
	if !inRows {
		cols = first
	}
	if err := limit.Shape(1, cols); err != nil {
		return false, err
	}
	cells, err := a.sparse(ctx, b.Rows, cols, inRows)
	if cells == nil || err != nil {
		return false, err
	}
	b.Blocks, b.values = append(b.Blocks, &data.Block{Name: name, Matrix: data.Matrix{Rows: b.Rows, Cols: cols}, Sparse: cells}), b.values+len(cells.Values)
	return true, limit.Values(b.values)
}

// addGraph adds a square matrix as a graph, if it is said or seen to be one.
func (b *builder) addGraph(ctx context.Context, a *Array, name string) (added bool, err error) {
	// Sparse features are hardly ever square, but neighbour graphs are, and are often asymmetric.
	const fewestSparse = 20
	m, square := a.square(b.Rows)
	if !square || b.opts.As == data.AsFeatures {
		return false, nil
	}
	if b.opts.As == "" && (a.Entries == nil || b.Rows < fewestSparse) {
		if sure, err := links.Unmistakable(ctx, m); !sure {
			return false, err
		}
	}
	g, err := links.Read(ctx, m, b.opts.As)
	if err != nil {
		return false, err
	}
	b.Blocks = append(b.Blocks, g.Block(name))
	b.Note(g.Notice(name))
	b.Sources[0].As = g.Reading()
	return true, nil
}
