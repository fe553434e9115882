package crosstab

import (
	"math"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// Sheet lays the table out for package save. Marks have columns of their own, so that figures stay numbers.
func Sheet(r *core.Result, table *core.Crosstab, names []string) *data.Dataset {
	question, answer := &data.Column{Name: "Question", Kind: data.Text}, &data.Column{Name: "Answer", Kind: data.Text}
	columns := []*data.Column{question, answer, {Name: "All rows", Kind: data.Number}}
	for s, name := range names {
		number := strconv.Itoa(s + 1)
		columns = append(columns, &data.Column{Name: "Cluster " + number + ": " + name, Kind: data.Number}, &data.Column{Name: "Mark " + number, Kind: data.Text})
	}
	add := func(title string, row Row) {
		question.Cells.Append(title)
		answer.Cells.Append(row.Label)
		appendFigure(columns[2], row.Cells[0].Text)
		for s, c := range row.Cells[1:] {
			appendFigure(columns[3+2*s], c.Text)
			columns[4+2*s].Cells.Append(c.arrow())
		}
	}
	for _, q := range append([]Question{sizes(r)}, Questions(table)...) {
		b := q.Block()
		for _, row := range b.Rows {
			add(b.Title, row)
		}
	}
	add(Key(r, table), Row{Cells: make([]Cell, len(names)+1)})
	return &data.Dataset{Rows: question.Len(), Columns: columns}
}

func sizes(r *core.Result) Question {
	line := core.Line{Column: "Size", Kind: data.Category, Level: "Share of all rows", Overall: 1, Known: r.Sizes}
	for s := range r.Sizes {
		line.Values = append(line.Values, words.ClusterShare(r, s))
	}
	return Question{line}
}

var plainFigure = strings.NewReplacer(",", "", "−", "-")

func appendFigure(c *data.Column, text string) {
	digits, percent := strings.CutSuffix(plainFigure.Replace(text), "%")
	value, err := strconv.ParseFloat(digits, 64)
	if err != nil {
		value = math.NaN()
	} else if text = plainFigure.Replace(text); percent {
		value /= 100
	}
	c.Cells.Append(text)
	c.Numbers = append(c.Numbers, value)
}
