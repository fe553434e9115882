package results

import (
	"math"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

func scoresCard(r *core.Result, attribute int) g.Node {
	return Scores(r, func(p *core.Partition) []words.Score { return words.Scores(r, p, attribute) })
}

// Scores sets side by side what list gives for the baseline and for the result.
// A score whose Value is NaN shows no trend.
func Scores(r *core.Result, list func(*core.Partition) []words.Score) g.Node {
	head := g.Group{h.Th(h.Scope("col"), h.Span(h.Class("visually-hidden"), g.Text("Score")))}
	var columns [][]words.Score
	for _, s := range sides(r) {
		head = append(head, h.Th(h.Scope("col"), h.Class("number"), g.Text(s.title)))
		columns = append(columns, list(s.Partition))
	}
	scores := columns[0]
	var topics, rows g.Group
	for i, score := range scores {
		rows = append(rows, scoreRows(columns, i))
		if i == len(scores)-1 || scores[i+1].Topic != score.Topic {
			topic := h.Th(h.Scope("rowgroup"), h.ColSpan(strconv.Itoa(len(head))), g.Text(string(score.Topic)))
			topics, rows = append(topics, h.TBody(h.Tr(topic), rows)), nil
		}
	}
	return Card("Scores", "Higher is better for every score.",
		h.Table(h.Class("table results-scores"), h.THead(h.Tr(head)), topics),
		g.If(r.TruthFairness != nil, hint(words.TruthFairness(r))))
}

// scoreRows gives the meaning a row of its own, so that a phone has room for it.
func scoreRows(columns [][]words.Score, i int) g.Node {
	first := columns[0][i]
	return g.Group{
		h.Tr(h.Class("results-score"), h.Th(h.Scope("row"), g.Text(first.Name)),
			g.Map(columns, func(column []words.Score) g.Node {
				score := column[i]
				return h.Td(h.Class("number"), trend(first, score), g.Text(score.Text),
					g.If(score.Ceiling != "", h.Span(h.Class("results-ceiling"), g.Text(" "+score.Ceiling))))
			})),
		h.Tr(h.Class("results-meaning"), h.Td(h.ColSpan(strconv.Itoa(1+len(columns))), g.Text(first.Meaning))),
	}
}

// trend marks a change that is large enough to show in the written values.
func trend(before, after words.Score) g.Node {
	if before.Text == after.Text || math.IsNaN(before.Value+after.Value) {
		return nil
	}
	direction, arrow := "up", "▲"
	if after.Value < before.Value {
		direction, arrow = "down", "▼"
	}
	return h.Span(h.Class("results-trend "+direction), h.Role("img"), h.Aria("label", direction+" to"), g.Text(arrow))
}
