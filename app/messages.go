package app

import (
	"strings"
	"unicode"
	"unicode/utf8"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core/data"
)

const messagesID = "messages"

// messages shows what is being read, what went wrong, or a passing remark.
func (s *State) messages() g.Node {
	var message g.Node
	switch {
	case s.reading():
		message = s.readingNotice()
	case s.failure != nil:
		message = g.Group{h.Div(h.ID("failure"), h.Class("notice bad message"), h.Role("alert"), icon(iconAlert),
			h.Div(h.Strong(g.Text(s.failure.title)), h.P(problemText(s.failure.problem)))), s.failure.retryCard()}
	case s.notice != "":
		message = h.Div(h.Class("notice message"), icon(iconInfo), h.P(g.Text(s.notice)))
	}
	return h.Div(h.ID(messagesID), message, s.unsavedNotice(), s.bareCard(), s.pasteCard())
}

// announcement is what a screen reader hears as the state changes.
func (s *State) announcement() string {
	switch {
	case s.reading():
		return "Reading " + s.opening
	case s.updating():
		return "Updating the result"
	case s.sweeping():
		return sweepingText
	case s.suggesting():
		return suggestingText
	case s.running():
		stages, current := s.stages()
		return words.Stage(stages[current])
	case s.outcome != nil && missed(s.outcome.Result):
		return "Finished, but the target was not met."
	case s.outcome != nil:
		return "Finished. The results are ready."
	}
	return s.notice
}

func problemText(problem *data.Error) g.Node {
	cause := data.Error{File: problem.File, Place: problem.Place, Cause: problem.Cause}
	text := cause.Error()
	if text == problem.Cause {
		text = capitalised(text)
	}
	text = strings.TrimSuffix(text, ".") + "."
	if problem.Remedy != "" {
		text += " " + capitalised(strings.TrimSuffix(problem.Remedy, ".")) + "."
	}
	return g.Text(text)
}

func capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if first > unicode.MaxASCII { // λ is not Λ
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
