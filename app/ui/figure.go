package ui

import (
	"strings"
	"unicode"

	"github.com/fmsc-go/fmsc/app/ui/lesson"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/chart"
)

var figureEvents = state.Events{
	chart.ActionSave: func(s *state.State, e state.Event) {
		format, title, _ := strings.Cut(e.Arg, " ")
		name := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		if s.Data != nil && !lesson.IsOpen(s) {
			name = append([]string{s.BaseName()}, name...)
		}
		s.Do(state.SaveFigure{Title: title, Name: strings.Join(name, "-") + "." + format, PNG: format == "png"})
	},
}
