// Package fault makes the errors that package say words. It is not API.
package fault

import (
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// New returns the error with a code. The values fill its cause, and then its remedy.
func New(code string, values ...any) *data.Error { return At("", code, values...) }

// At is New for a place in a file, such as "line 7".
func At(place, code string, values ...any) *data.Error {
	cause, remedy := say.Find(code).Word(values...)
	return &data.Error{Code: code, Place: place, Cause: cause, Remedy: remedy}
}

// In returns a copy of problem that names its file.
func In(file string, problem *data.Error) *data.Error {
	named := *problem
	named.File = file
	return &named
}
