// Package crosstab words the table of questions by clusters, for pages and
// spreadsheets. It is not part of the library API.
package crosstab

import (
	"cmp"
	"slices"

	"github.com/fmsc-go/fmsc/app/view/profile"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// Title heads the table.
const Title = "Every column, cluster by cluster"

// Key explains the table of a result.
func Key(r *core.Result, table *core.Crosstab) string {
	key := "Shares are of the base: the rows that have an answer. ▲ and ▼ mark a figure that stands out from all rows, by more than its base would give by chance."
	if r.Spec.Weight != "" {
		key += " Figures are " + words.WeightedBy(r) + "; bases are not."
	}
	if table.Omitted > 0 {
		key += " There was no room for the last " + words.Count(table.Omitted, "column") + "."
	}
	return key
}

// Question is the lines of a column, or of a run of tick boxes.
type Question []core.Line

// Questions groups a table's lines.
func Questions(table *core.Crosstab) (questions []Question) {
	for i, line := range table.Lines {
		if i == 0 || titleOf(line) != titleOf(table.Lines[i-1]) {
			questions = append(questions, nil)
		}
		questions[len(questions)-1] = append(questions[len(questions)-1], line)
	}
	return questions
}

func titleOf(l core.Line) string { return cmp.Or(l.Question, l.Column) }

// Block is a question, ready to show.
type Block struct {
	Title string
	Rows  []Row
}

// Row has a cell for all rows, and then one for each cluster.
type Row struct {
	Label string
	Cells []Cell
	Base  bool
}

// Cell is a figure, and its core.Line.Mark.
type Cell struct {
	Text string
	Mark int
}

func (c Cell) arrow() string { return [...]string{"▼", "", "▲"}[c.Mark+1] }

// Block words the question. Lines are followed by their base.
func (q Question) Block() Block {
	b := Block{Title: titleOf(q[0])}
	for i := range q {
		line := &q[i]
		b.Rows = append(b.Rows, figures(line))
		if i+1 == len(q) || !slices.Equal(line.Known, q[i+1].Known) {
			base := Row{Label: "Base (rows)", Cells: []Cell{{Text: words.Int(line.Base())}}, Base: true}
			for _, known := range line.Known {
				base.Cells = append(base.Cells, Cell{Text: words.Int(known)})
			}
			b.Rows = append(b.Rows, base)
		}
	}
	return b
}

func figures(line *core.Line) Row {
	row, write := Row{Label: line.Level}, words.Percent
	if line.Kind != data.Category {
		row.Label, write = "Average", profile.Writer(line.Kind, line.Overall, line.Spread/10)
	}
	row.Cells = []Cell{{Text: write(line.Overall)}}
	for s, value := range line.Values {
		if row.Cells = append(row.Cells, Cell{write(value), line.Mark(s)}); line.Known[s] == 0 {
			row.Cells[s+1].Text = ""
		}
	}
	return row
}
