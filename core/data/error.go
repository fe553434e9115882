package data

import (
	"strings"

	"github.com/fmsc-go/fmsc/core/internal/say"
)

// Error reports input or settings that the user can mend. Any other error
// from this module is a cancellation, an I/O failure or a bug.
type Error struct {
	// Code is stable, unlike the wording. It is empty if the error is not this module's own.
	Code   string `json:"code,omitempty"`
	File   string `json:"file,omitempty"`
	Place  string `json:"place,omitempty"` // such as `line 7, column "Age"`
	Cause  string `json:"cause"`
	Remedy string `json:"remedy"`
}

// newError does the work of package fault, which imports this one.
func newError(code string, values ...any) *Error {
	cause, remedy := say.Find(code).Word(values...)
	return &Error{Code: code, Cause: cause, Remedy: remedy}
}

func (e *Error) Error() string {
	var text strings.Builder
	for _, where := range []string{e.File, e.Place} {
		if where != "" {
			text.WriteString(where + ": ")
		}
	}
	text.WriteString(e.Cause)
	if e.Remedy != "" {
		text.WriteString("; " + e.Remedy)
	}
	return text.String()
}
