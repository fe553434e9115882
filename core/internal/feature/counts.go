package feature

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/dense"
)

const (
	// MaxTopics is the number of directions that stand for a view of counts.
	MaxTopics = 32
	// maxTerms bounds the size of a saved project.
	maxTerms = 20_000
)

// Topics turns counts into directions, as latent semantic analysis does: log
// counts weighed by rarity, in unit rows, on their leading singular vectors.
type Topics struct {
	// Terms lists the features that count, by their place among all the inputs'.
	Terms  []int32   `json:"terms"`
	Rarity []float32 `json:"rarity"`
	// Axes holds Rank numbers for each term.
	Rank int       `json:"rank"`
	Axes []float32 `json:"axes"`
}

// weighted is a sparse matrix of rows by terms.
type weighted struct {
	rows, terms int
	cells       []cell
}

type cell struct {
	row, term int32
	value     float64
}

func fromCounts(ctx context.Context, rows int, inputs []Input) (*View, error) {
	view, width := &View{Topics: &Topics{}}, 0
	offsets := make([]int, len(inputs))
	for i, input := range inputs {
		offsets[i], width = width, width+input.width()
		view.Parts = append(view.Parts, Part{Input: input})
	}
	users := make([]int, width)
	for i, input := range inputs {
		input.eachCell(func(_, col int, _ float64) bool { users[offsets[i]+col]++; return true })
	}
	t := view.Topics
	t.chooseTerms(rows, users)
	counts := t.weigh(rows, inputs, offsets)
	if err := t.fitAxes(ctx, counts); err != nil {
		return nil, err
	}
	view.Matrix = t.project(counts)
	return view, ctx.Err()
}

// chooseTerms keeps the commonest. One that a single row has links it to no other.
func (t *Topics) chooseTerms(rows int, users []int) {
	least := min(2, slices.Max(users))
	for term, count := range users {
		if count >= least {
			t.Terms = append(t.Terms, int32(term))
		}
	}
	slices.SortStableFunc(t.Terms, func(a, b int32) int { return cmp.Compare(users[b], users[a]) })
	t.Terms = t.Terms[:min(len(t.Terms), maxTerms)]
	for _, term := range t.Terms {
		t.Rarity = append(t.Rarity, float32(1+math.Log(float64(1+rows)/float64(1+users[term]))))
	}
}

func (t *Topics) weigh(rows int, inputs []Input, offsets []int) weighted {
	place := make([]int32, slices.Max(t.Terms)+1) // from 1
	for i, term := range t.Terms {
		place[term] = int32(i + 1)
	}
	w, squares := weighted{rows: rows, terms: len(t.Terms)}, make([]float64, rows)
	for i, input := range inputs {
		input.eachCell(func(row, col int, v float64) bool {
			if col += offsets[i]; col < len(place) && place[col] > 0 && v > 0 {
				v = math.Log(1+v) * float64(t.Rarity[place[col]-1])
				w.cells = append(w.cells, cell{int32(row), place[col] - 1, v})
				squares[row] += v * v
			}
			return true
		})
	}
	for i, c := range w.cells {
		w.cells[i].value /= math.Sqrt(max(squares[c.row], math.SmallestNonzeroFloat64))
	}
	return w
}

// fitAxes runs a few rounds of subspace iteration, with spare columns.
func (t *Topics) fitAxes(ctx context.Context, w weighted) error {
	const rounds, spare = 5, 8
	rng := dense.FixedRand()
	basis := dense.Random(w.terms, min(MaxTopics+spare, w.terms), rng)
	for range rounds {
		basis = w.transposeTimes(w.times(basis))
		if err := dense.Orthonormalise(ctx, basis, rng); err != nil {
			return err
		}
	}
	rotation, _, err := dense.Axes(ctx, w.times(basis))
	if err != nil {
		return err
	}
	t.Rank = min(MaxTopics, w.terms)
	axes, err := dense.Product(ctx, basis, dense.FirstCols(rotation, t.Rank))
	t.Axes = convert[float32](axes.Values)
	return err
}

func (t *Topics) project(w weighted) data.Matrix {
	m := w.times(data.Matrix{Rows: w.terms, Cols: t.Rank, Values: convert[float64](t.Axes)})
	dense.UnitRows(m, 1e-6)
	return m
}

func (t *Topics) sound(width int) bool {
	return len(t.Terms) > 0 && t.Rank > 0 && t.Rank <= MaxTopics && len(t.Rarity) == len(t.Terms) && len(t.Axes) == t.Rank*len(t.Terms) &&
		slices.Min(t.Terms) >= 0 && int(slices.Max(t.Terms)) < min(width, maxCells)
}

func (w weighted) times(byTerm data.Matrix) data.Matrix {
	out := data.NewMatrix(w.rows, byTerm.Cols)
	for _, c := range w.cells {
		dense.AddScaled(out.Row(int(c.row)), c.value, byTerm.Row(int(c.term)))
	}
	return out
}

func (w weighted) transposeTimes(byRow data.Matrix) data.Matrix {
	out := data.NewMatrix(w.terms, byRow.Cols)
	for _, c := range w.cells {
		dense.AddScaled(out.Row(int(c.term)), c.value, byRow.Row(int(c.row)))
	}
	return out
}

func convert[To, From float32 | float64](values []From) []To {
	out := make([]To, len(values))
	for i, v := range values {
		out[i] = To(v)
	}
	return out
}
