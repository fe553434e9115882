package job

import "github.com/fmsc-go/fmsc/core/data"

// Survey reads each of the source's tables on its own, to learn what can be set
// for files that would not open.
var Survey = Job[struct{}, Findings]{Name: "survey"}

// Findings is what a Survey learned.
type Findings struct {
	// Sources lists the tables and matrices. One that could not be read has only its Name.
	Sources []data.Source `json:"sources"`
}
