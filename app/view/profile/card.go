package profile

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/app/view/words"
)

// Cards lays out the results of Card, styled by profiles.css.
func Cards(cards ...g.Node) g.Node { return h.Div(h.Class("profiles"), g.Group(cards)) }

// Card shows the profile. name, unless nil, stands in for the name, as a field
// to edit it would; more follows the traits.
func (c Cluster) Card(name g.Node, more ...g.Node) g.Node {
	number := "Cluster " + words.Int(c.Number)
	if name == nil && c.Name != "" {
		name = h.H3(g.Text(c.Name))
	}
	return h.Article(h.Class("card profile"), h.Aria("label", c.Title()),
		h.Div(h.Class("profile-head"),
			h.P(h.Class("profile-number"), h.Strong(chart.Swatch(chart.ClusterColor(c.Number-1)), g.Text(number)), h.Span(g.Text(c.Size))), name),
		g.If(len(c.MakeUp) > 0, h.Dl(h.Class("profile-make-up"), g.Map(c.MakeUp, func(m MakeUp) g.Node {
			return g.Group{h.Dt(g.Text(m.Attribute)), h.Dd(g.Text(m.Shares))}
		}))),
		c.Figures(), g.Group(more))
}

// Figures shows the traits and the telling words.
func (c Cluster) Figures() g.Node {
	return g.Group{
		g.If(c.Note != "", h.P(h.Class("hint"), g.Text(c.Note))),
		g.If(len(c.Traits)+len(c.Described) > 0, h.Table(h.Class("table profile-traits"),
			c.traitRows(traitsTitle, c.Traits), c.traitRows(describedTitle, c.Described))),
		g.If(c.Words != "", h.P(h.Class("profile-words"), h.Strong(g.Text(wordsTitle)), g.Text(" "+c.Words))),
	}
}

func (c Cluster) traitRows(title string, traits []Trait) g.Node {
	if len(traits) == 0 {
		return nil
	}
	base := func(text string) g.Node { return g.If(text != "", h.Small(g.Text(text))) }
	heading := func(text, rows string) g.Node {
		return h.Th(h.Scope("col"), h.Class("number"), g.Text(text), g.If(rows != "", base("of "+rows)))
	}
	return h.TBody(
		h.Tr(h.Th(h.Scope("col"), g.Text(title)), heading(hereTitle, c.Rows), heading(overallTitle, c.AllRows)),
		g.Map(traits, func(t Trait) g.Node {
			return h.Tr(h.Th(h.Scope("row"), g.If(t.Label != t.Question, h.Title(t.Question)), g.Text(strings.TrimSuffix(t.Text(), t.Answer)), g.If(t.Answer != "", h.B(g.Text(t.Answer)))),
				h.Td(h.Class("number"), arrows(t), h.Strong(g.Text(t.Value)), base(t.ownBase(t.Base, c.Rows))),
				h.Td(h.Class("number muted"), g.Text(t.Overall), base(t.ownBase(t.OverallBase, c.AllRows))))
		}))
}

// arrows keep one colour, since higher is not better here.
func arrows(t Trait) g.Node {
	if t.Strength == 0 {
		return nil
	}
	marks := strings.Repeat("▲", max(t.Strength, 0)) + strings.Repeat("▼", max(-t.Strength, 0))
	return h.Span(h.Class("profile-arrows"), h.Role("img"), h.Aria("label", t.Comparison()), h.Title(t.Comparison()), g.Text(marks))
}
