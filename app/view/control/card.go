package control

import (
	"strings"
	"unicode"
	"unicode/utf8"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/core/data"
)

func CardHead(title, hint string, actions ...g.Node) g.Node {
	return h.Div(h.Class("card-head"),
		h.Div(h.H2(g.Text(title)), h.P(h.Class("hint"), g.Text(hint))),
		h.Div(h.Class("row"), g.Group(actions)))
}

// EmptyStage fills a tab that has nothing to show yet.
func EmptyStage(id, title, advice string, ways ...g.Node) g.Node {
	return h.Section(h.ID(id), h.Class("card stage empty"), Logo(), h.H2(g.Text(title)), h.P(h.Class("muted"), g.Text(advice)), g.Group(ways))
}

// Card is a titled box.
func Card(id, title, hint string, children ...g.Node) g.Node {
	return h.Section(h.ID(id), h.Class("card stack"), h.Div(h.H2(g.Text(title)), h.P(h.Class("hint"), g.Text(hint))), g.Group(children))
}

func ProblemText(problem *data.Error) g.Node { return g.Text(ProblemSentence(problem)) }

// ProblemSentence gives the cause and the remedy as sentences.
func ProblemSentence(problem *data.Error) string {
	cause := data.Error{File: problem.File, Place: problem.Place, Cause: problem.Cause}
	text := cause.Error()
	if text == problem.Cause {
		text = Capitalised(text)
	}
	text = ended(text)
	if problem.Remedy != "" {
		text += " " + Capitalised(ended(problem.Remedy))
	}
	return text
}

// ended gives a sentence its full stop, unless it is a question.
func ended(text string) string {
	if strings.HasSuffix(text, "?") {
		return text
	}
	return strings.TrimSuffix(text, ".") + "."
}

func Capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if first > unicode.MaxASCII { // λ is not Λ
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
