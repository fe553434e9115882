package feature

import (
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/graph"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/parallel"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/notice"
)

// Scaling says how a view's inputs are brought to a common scale.
type Scaling string

// The ways to scale a view.
const (
	// Balanced gives columns a like voice, and leaves a block alone unless one of
	// its features would rule by its units.
	Balanced Scaling = "balanced"
	Standard Scaling = "standard"
	None     Scaling = "none"
	// Counts and Shares need inputs of numbers; see Recognise.
	Counts Scaling = "counts"
	Shares Scaling = "shares"
)

// View is a matrix of features, and where they came from.
type View struct {
	data.Matrix
	Parts   []Part
	Reshape Reshape
	// Topics, unless nil, made the features in place of the parts' encoders.
	Topics *Topics
	// Words, unless nil, counts the words of the parts, which are free text.
	Words *data.Block
	// Links, unless nil, is the view's ready graph.
	Links *graph.Sparse
	// Notices says what had to be repaired.
	Notices []notice.Notice
}

// Part is the run of a view's features that one input became.
type Part struct {
	Input
	// Encoders has one entry for a column, and one per feature for a block.
	Encoders     []Encoder
	Standardised bool
	First, Last  int // features First…Last−1
}

// Spans returns the widths of the runs of features that came from one column.
func (v *View) Spans() (spans []int) {
	for _, part := range v.Parts {
		for _, e := range part.Encoders {
			spans = append(spans, e.Width())
		}
	}
	if spans == nil {
		return slices.Repeat([]int{1}, v.Cols)
	}
	return spans
}

// fitted is a part with what fitting it found out.
type fitted struct {
	Part
	levels  data.Levels  // of a category
	choices data.Choices // of several in a cell
	columns []strided    // of numbers
	repairs tally
	// Of a balanced column of numbers: its plain encoder, and its shape.
	standard  Encoder
	kurtosis  float64
	twoValued bool
}

// maxCells bounds a view's matrix, so that it is refused before it is allocated.
const maxCells = 400_000_000

func checkSize(rows, width int) error {
	if rows*width <= maxCells {
		return nil
	}
	return fault.New(say.ViewTooLarge, rows, width, maxCells)
}

// Build encodes the inputs side by side. A ready graph must be the only input,
// and free text can go only with other free text.
func Build(ctx context.Context, rows int, inputs []Input, scaling Scaling, reshape Reshape) (view *View, err error) {
	switch {
	case inputs[0].IsGraph():
		return fromLinks(ctx, inputs[0])
	case inputs[0].IsWords():
		view, err = fromWords(ctx, rows, inputs)
	case scaling == Counts:
		view, err = fromCounts(ctx, rows, inputs)
	default:
		view, err = encode(ctx, rows, inputs, scaling)
	}
	if err != nil {
		return nil, err
	}
	reshape.Root = scaling == Shares
	view.Reshape = reshape
	view.Reshape.fit(view.Matrix)
	view.Reshape.apply(view.Matrix)
	return view, ctx.Err()
}

func encode(ctx context.Context, rows int, inputs []Input, scaling Scaling) (*View, error) {
	for _, input := range inputs {
		if err := checkSize(rows, input.width()); err != nil {
			return nil, err
		}
	}
	fits := make([]fitted, len(inputs))
	err := parallel.For(ctx, len(inputs), 16*rows, func(lo, hi int) {
		for i := lo; i < hi; i++ {
			fits[i] = fitPart(ctx, inputs[i], scaling)
		}
	})
	if err != nil {
		return nil, err
	}
	view, width := &View{}, 0
	weighQuestions(fits, scaling)
	if scaling == Balanced {
		noteAny(view, say.UnitShared, shareUnit(fits))
		noteAny(view, say.StraysHushed, hushStrays(rows, fits))
	}
	for i := range fits {
		fits[i].First, fits[i].Last = width, width+widthOf(fits[i].Encoders)
		view.Parts, width = append(view.Parts, fits[i].Part), fits[i].Last
	}
	if err := checkSize(rows, width); err != nil {
		return nil, err
	}
	view.noteRepairs(fits, scaling)
	view.Matrix = data.NewMatrix(rows, width)
	return view, view.write(ctx, fits)
}

// noteAny gives a notice about a list, unless that is empty.
func noteAny[T any](v *View, code string, items []T) {
	if len(items) > 0 {
		v.Notices = append(v.Notices, notice.New(code, items))
	}
}

func (v *View) noteRepairs(fits []fitted, scaling Scaling) {
	var gaps, held []notice.Notice
	var clashing []string
	for _, f := range fits {
		if len(f.levels.Names) > MaxLevels {
			v.Notices = append(v.Notices, notice.New(say.ManyCategories, f.Ref, len(f.levels.Names), MaxLevels))
		}
		if f.Standardised && f.Block != nil && !f.Block.Standardise && scaling == Balanced {
			clashing = append(clashing, f.Ref)
		}
		gaps, held = appendCount(gaps, f.Ref, f.repairs.gaps), appendCount(held, f.Ref, f.repairs.held)
	}
	noteAny(v, say.BlockStandardised, clashing)
	noteAny(v, say.GapsFilled, gaps)
	noteAny(v, say.ExtremesHeld, held)
}

func appendCount(list []notice.Notice, name string, count int) []notice.Notice {
	if count == 0 {
		return list
	}
	return append(list, notice.New(say.ColumnCount, name, count))
}

func (v *View) write(ctx context.Context, fits []fitted) error {
	type numeric struct {
		*Encoder
		strided
		feature int
	}
	var numbers []numeric
	for _, part := range fits {
		if part.Encoders[0].Several {
			part.Encoders[0].writeChoices(v.Matrix, part.First, part.choices)
			continue
		}
		if part.Encoders[0].Levels != nil {
			part.Encoders[0].writeLevels(v.Matrix, part.First, part.levels)
			continue
		}
		for j, column := range part.columns {
			numbers = append(numbers, numeric{&part.Encoders[j], column, part.First + j})
		}
	}
	// A few rows at a time stay in cache from one column to the next.
	return parallel.For(ctx, v.Rows, 16*len(numbers), func(lo, hi int) {
		for _, n := range numbers {
			n.writeNumbers(dense.Rows(v.Matrix, lo, hi), n.feature, strided{values: n.values[lo*n.step:], count: hi - lo, step: n.step})
		}
	})
}

// fitPart stops short if ctx is cancelled.
func fitPart(ctx context.Context, input Input, scaling Scaling) fitted {
	f := fitted{Part: Part{Input: input}}
	if input.Column != nil && input.Column.Kind == data.Multi {
		f.choices, f.Encoders, f.Standardised = input.Column.Choices(), make([]Encoder, 1), scaling != None
		f.Encoders[0], f.repairs = fitChoices(f.choices, scaling)
		return f
	}
	if !input.IsNumbers() {
		f.levels, f.Encoders, f.Standardised = input.Column.Levels(), make([]Encoder, 1), scaling != None
		f.Encoders[0], f.repairs = fitLevels(f.levels, scaling)
		return f
	}
	f.columns = input.numbers()
	spreads := make([]moments, len(f.columns))
	if parallel.For(ctx, len(f.columns), 8*f.columns[0].count, func(lo, hi int) {
		for j := lo; j < hi; j++ {
			spreads[j] = (&Encoder{Low: -vast, High: vast}).measure(f.columns[j])
		}
	}) != nil {
		return f
	}
	f.Standardised = scaling == Standard || scaling == Balanced && (input.Block == nil || input.Block.Standardise || unitsClash(spreads))
	for j := 0; j < len(f.columns) && ctx.Err() == nil; j++ {
		e, repairs := fitNumbers(f.columns[j], spreads[j], f.Standardised)
		if scaling == Balanced && f.Standardised {
			f.standard, f.twoValued = e, input.Block == nil && f.columns[j].twoValued()
			f.kurtosis = e.balance(f.columns[j])
		}
		f.Encoders = append(f.Encoders, e)
		f.repairs.gaps += repairs.gaps
		f.repairs.held += repairs.held
	}
	return f
}

// unitsClash reports whether one of a block's features outweighs all the others
// together and dwarfs the typical one, as an income does beside an age.
func unitsClash(spreads []moments) bool {
	var deviations []float64
	var variance float64
	for _, spread := range spreads {
		if d := spread.deviation; d > 0 {
			deviations, variance = append(deviations, d), variance+d*d
		}
	}
	if len(deviations) == 0 {
		return false
	}
	slices.Sort(deviations)
	widest, typical := deviations[len(deviations)-1], deviations[(len(deviations)-1)/2]
	return widest > largest/1e3 || widest*widest > variance/2 && widest > 30*typical
}
