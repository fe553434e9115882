package feature

import (
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/notice"
)

// Recipe is how a view was made, in a form that can be saved.
type Recipe struct {
	Steps   []Step  `json:"steps"`
	Reshape Reshape `json:"reshape"`
	Topics  *Topics `json:"topics,omitempty"`
	// Words, unless empty, is what the Topics count in the steps' free text.
	Words []string `json:"words,omitempty"`
	// Graph is true for a ready graph, which new rows cannot join.
	Graph bool `json:"graph,omitempty"`
}

// Step is how one input was encoded.
type Step struct {
	Ref      string    `json:"ref"`
	Encoders []Encoder `json:"encoders"`
	// Features is the input's width, where Topics stand in for the encoders.
	Features int `json:"features,omitempty"`
}

// Recipe returns how the view was made.
func (v *View) Recipe() Recipe {
	recipe := Recipe{Reshape: v.Reshape, Topics: v.Topics, Graph: v.Links != nil}
	if v.Words != nil {
		recipe.Words = v.Words.Features
	}
	for _, part := range v.Parts {
		step := Step{Ref: part.Ref, Encoders: part.Encoders}
		if v.Topics != nil {
			step.Features = part.width()
		}
		recipe.Steps = append(recipe.Steps, step)
	}
	return recipe
}

// Width returns the number of features.
func (r Recipe) Width() (width int) {
	if r.Topics != nil {
		return r.Topics.Rank
	}
	for _, step := range r.Steps {
		width += widthOf(step.Encoders)
	}
	return width
}

func widthOf(encoders []Encoder) (width int) {
	for _, e := range encoders {
		width += e.Width()
	}
	return width
}

// Sound reports whether a recipe read from a file can be followed.
func (r Recipe) Sound() bool {
	counted := 0
	for _, step := range r.Steps {
		if counted += step.Features; step.Features < 0 || (len(step.Encoders) == 0) != (r.Topics != nil) || slices.ContainsFunc(step.Encoders, func(e Encoder) bool {
			return len(e.Levels) != len(e.Shares) || len(e.Levels) > 0 && len(step.Encoders) > 1
		}) {
			return false
		}
	}
	if r.Topics != nil && !r.Topics.sound(max(counted, len(r.Words))) {
		return false
	}
	return r.Reshape.Curve == "" || len(r.Reshape.Least) == r.Width() && len(r.Reshape.Most) == r.Width()
}

// Encode follows the recipe on new rows. An input that find lacks, or that is
// not what it was, counts as all gaps. The notices name the latter, and any gaps.
func (r Recipe) Encode(rows int, find func(ref string) (Input, bool)) (m data.Matrix, notices []notice.Notice) {
	if r.Topics != nil {
		m, notices = r.encodeCounts(rows, find)
	} else {
		m, notices = r.encodeSteps(rows, find)
	}
	r.Reshape.apply(m)
	return m, notices
}

func (r Recipe) encodeCounts(rows int, find func(ref string) (Input, bool)) (m data.Matrix, notices []notice.Notice) {
	var inputs []Input
	var offsets []int
	first, text := 0, len(r.Words) > 0
	for _, step := range r.Steps {
		if input, found := find(step.Ref); found && (text && input.Column != nil || !text && input.IsNumbers() && input.width() == step.Features) {
			inputs, offsets = append(inputs, input), append(offsets, first)
		} else if found {
			notices = append(notices, notice.New(say.ColumnChanged, step.Ref))
		}
		first += step.Features
	}
	if text {
		inputs, offsets = []Input{{Block: countWords(inputs, rows, r.Words)}}, []int{0}
	}
	return r.Topics.project(r.Topics.weigh(rows, inputs, offsets)), notices
}

func (r Recipe) encodeSteps(rows int, find func(ref string) (Input, bool)) (m data.Matrix, notices []notice.Notice) {
	m = data.NewMatrix(rows, r.Width())
	first := 0
	var gaps []notice.Notice
	for _, step := range r.Steps {
		input, found := find(step.Ref)
		if found {
			gaps = appendCount(gaps, step.Ref, input.rowsWithGaps(rows))
		}
		switch e := step.Encoders[0]; {
		case len(e.Levels) > 0 && input.Column != nil:
			if unseen := e.unseen(e.writeAnswers(m, first, input.Column)); len(unseen) > 0 {
				notices = append(notices, notice.New(say.NewCategories, step.Ref, unseen))
			}
		case len(e.Levels) == 0:
			var columns []strided
			if found && input.IsNumbers() && input.width() == len(step.Encoders) {
				columns = input.numbers()
			}
			if len(columns) != len(step.Encoders) {
				if columns = slices.Repeat([]strided{{values: []float64{math.NaN()}, count: rows}}, len(step.Encoders)); found {
					notices = append(notices, notice.New(say.ColumnChanged, step.Ref))
				}
			}
			for j, column := range columns {
				step.Encoders[j].writeNumbers(m, first+j, column)
			}
		}
		first += widthOf(step.Encoders)
	}
	if gaps != nil {
		notices = append(notices, notice.New(say.GapsFilled, gaps))
	}
	return m, notices
}

// writeAnswers encodes a column of categories or choices, and returns those that it has.
func (e *Encoder) writeAnswers(dst data.Matrix, col int, c *data.Column) []string {
	if e.Several {
		choices := c.Choices()
		e.writeChoices(dst, col, choices)
		return choices.Options
	}
	levels := c.Levels()
	e.writeLevels(dst, col, levels)
	return levels.Names
}

func (e *Encoder) unseen(answers []string) (names []string) {
	for _, name := range answers {
		if e.feature(name) < 0 && !data.SameText(name, e.Mirror) {
			names = append(names, name)
		}
	}
	return names
}
