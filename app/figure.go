package app

import (
	"strings"
	"unicode"

	"github.com/fmsc-go/fmsc/app/view/chart"
)

var figureEvents = events{
	chart.ActionSave: func(s *State, e Event) {
		format, title, _ := strings.Cut(e.Arg, " ")
		name := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		if s.data != nil && s.lesson == nil {
			name = append([]string{s.baseName()}, name...)
		}
		s.do(SaveFigure{Title: title, Name: strings.Join(name, "-") + "." + format, PNG: format == "png"})
	},
}
