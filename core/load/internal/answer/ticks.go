package answer

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
)

// mostBoxes is more than a question has. A longer run is a matrix of features.
const mostBoxes = 60

var (
	ticked   = []string{"1", "1.0", "yes", "y", "true", "x", "checked", "selected", "mentioned"}
	unticked = []string{"0", "0.0", "-1", "no", "n", "false", "unchecked", "not checked", "not selected", "unselected", "not mentioned"}
	// optionMark parts a question from an option: "Pets? - Cat", "Pets [Cat]", "Q5_2", "pets/cat".
	optionMark = regexp.MustCompile(`^(.+?[?.:]|.+)\s+[-–]\s+(.+)$|^(.+?)\s*\[(.+)\]$|^(.+?) \(choice=(.+)\)$|^(.+?)_+(\d+)$|^(\S+)/(\S+)$`)
)

func among(words []string, cell string) bool { return slices.Contains(words, data.FoldText(cell)) }

// splitOption returns the question and the option that a column's name holds, if it has both.
func splitOption(name string) (question, option string) {
	parts := slices.DeleteFunc(optionMark.FindStringSubmatch(name), func(part string) bool { return part == "" })
	if len(parts) != 3 {
		return "", ""
	}
	return strings.TrimSpace(parts[1]), parts[2]
}

// box is a column that could be one of a question's tick boxes.
type box struct {
	*column
	// mark is the one cell that it holds among blanks; empty if it also says no.
	mark string
}

// ownQuestion is the question of a run whose names hold none.
func ownQuestion(first *column) string { return first.Name + " …" }

// isFlag reports whether a run is one box that belongs to no question, such as a column of yes and blanks.
func isFlag(question string, run []box) bool {
	return len(run) == 1 && question == ownQuestion(run[0].column)
}

func (r *reader) asBox(c *column) (b box, ok bool) {
	if c.kind != data.Tick && (!r.guess || c.kind != "" || c.Aside != "" || c.Kind == data.Date || c.Kind == data.Multi || c.Kind == data.Scale) {
		return b, false
	}
	b, answers := box{column: c}, c.answers(2)
	switch len(answers) {
	case 1:
		if ok = among(unticked, answers[0]); !ok {
			for row := 0; row < c.Len() && !ok; row++ {
				ok = c.Lacks(row)
			}
			b.mark = answers[0]
		}
	case 2:
		ok = among(ticked, answers[0]) && among(unticked, answers[1]) || among(ticked, answers[1]) && among(unticked, answers[0])
	}
	return b, ok || c.kind == data.Tick
}

// readTicks finds the runs of boxes: those that share a question in their names,
// and neighbours that hold only a mark or a blank.
func (r *reader) readTicks() {
	var questions []string
	runs, last := map[string][]box{}, ""
	for _, c := range r.columns {
		b, ok := r.asBox(c)
		named, _ := splitOption(c.Name)
		question := cmp.Or(c.question, named)
		if question == "" && (b.mark != "" || c.kind == data.Tick) {
			question = cmp.Or(last, ownQuestion(c))
		}
		if last = ""; !ok || question == "" {
			continue
		}
		if named == "" {
			last = question
		}
		if runs[question] == nil {
			questions = append(questions, question)
		}
		runs[question] = append(runs[question], b)
	}
	for _, question := range questions {
		run := runs[question]
		declared := slices.ContainsFunc(run, func(b box) bool { return b.kind == data.Tick })
		if declared || r.isQuestion(run) {
			switch r.tick(question, run); {
			case declared:
			case isFlag(question, run):
				r.flags = append(r.flags, run[0].Name)
			default:
				r.questions = append(r.questions, question)
			}
		}
	}
}

func (r *reader) isQuestion(run []box) bool {
	const fewestRows = 6 // in fewer, any column may hold one value and a gap
	first := run[0]
	_, option := splitOption(first.Name)
	switch {
	case r.table.Rows < fewestRows:
		return false
	case len(run) == 1:
		saysYes := among(ticked, first.mark) && math.IsNaN(plainNumber(first.mark)) // a 1 may be a constant with gaps
		return first.mark != "" && (saysYes || data.ContainsText([]string{option, first.Name}, first.mark))
	case slices.ContainsFunc(run, func(b box) bool { return b.mark != "" }):
		return len(run) <= mostBoxes
	}
	// Boxes that are the whole table are its features, and no one question.
	return len(run) >= 3 && len(run) <= mostBoxes && 4*len(run) <= 3*len(r.columns) && !isGrid(run)
}

// isGrid reports whether columns of yes and no are questions in their own right: each can be skipped alone.
func isGrid(run []box) bool {
	for row := range run[0].Len() {
		if slices.ContainsFunc(run, func(b box) bool { return b.Lacks(row) != run[0].Lacks(row) }) {
			return true
		}
	}
	return false
}

// tick reads a run. A blank is an unticked box, unless the whole question is blank.
func (r *reader) tick(question string, run []box) {
	for _, b := range run {
		_, option := splitOption(b.Name)
		if _, labelled := splitOption(b.Label); labelled != "" {
			option = labelled
		} else if b.Label != "" {
			option = b.Label
		} else if b.mark != "" && !among(ticked, b.mark) && math.IsNaN(plainNumber(b.mark)) {
			option = b.mark
		} else if !math.IsNaN(plainNumber(option)) {
			option = ""
		}
		b.number(func(cell string) float64 {
			if b.MeansNothing(cell) {
				return math.NaN()
			} else if among(unticked, cell) {
				return 0
			}
			return 1
		})
		b.Kind, b.Question, b.Label, b.Aside = data.Tick, question, cmp.Or(option, b.Name), ""
	}
	// One box has no others to show that it was seen, so the questions beside it do. A flag is never skipped.
	witnesses, flag := run, isFlag(question, run)
	if at := slices.Index(r.columns, run[0].column); len(run) == 1 {
		witnesses = nil
		for _, c := range r.columns[max(0, at-1):min(len(r.columns), at+2)] {
			witnesses = append(witnesses, box{column: c})
		}
	}
	for row := range r.table.Rows {
		seen := flag || slices.ContainsFunc(witnesses, func(b box) bool { return !b.Lacks(row) })
		for _, b := range run {
			if seen && data.IsGap(b.Text(row)) {
				b.Numbers[row] = 0
			}
		}
	}
}
