package job

import (
	"slices"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// Describe reads the source's files and says what they hold.
var Describe = Job[core.Spec, Description]{Name: "describe"}

// Plan says what a Spec would do with the data.
var Plan = Job[core.Spec, Planned]{Name: "plan", Brief: true}

// Planned is a plan, and what the page needs if it is too large.
type Planned struct {
	core.Plan
	// TabMemory is about the most bytes that the whole tab would hold.
	TabMemory int64
	// Command does the same job outside the browser.
	Command string
}

// Description is a first look at new data.
type Description struct {
	Preview Preview `json:"preview"`
	// Plan is for the request's Spec, less what Preview.Fit takes from it.
	Plan Planned `json:"plan"`
}

// Preview is as much of a Dataset as the page shows before a run.
type Preview struct {
	Rows    int           `json:"rows"`
	Sources []data.Source `json:"sources"`
	// Columns lists the Dataset's columns in order, and then its blocks.
	Columns []Column `json:"columns"`
	// Media is empty unless the rows are files, which the first Source then stands for.
	Media data.MediaKind `json:"media,omitempty"`
	// Methods comes from the worker, so that the interface need not link the engine.
	Methods []core.MethodInfo `json:"methods"`
}

// Column is the head of a column or of a block.
type Column struct {
	Ref   string `json:"ref"`
	Name  string `json:"name"`
	File  string `json:"file"`
	Block bool   `json:"block,omitempty"`
	// Width is a block's number of columns; 0 for a graph or a plain column.
	Width int `json:"width,omitempty"`
	// Fixed marks a column whose kind is no guess, such as a vector or the names of pictures.
	Fixed bool `json:"fixed,omitempty"`
	// Aside marks a column, such as an ID, that is a feature only if a view names it.
	Aside bool `json:"aside,omitempty"`
	// YesNo marks a column whose numbers are written as yes and no, or the like.
	YesNo bool `json:"yes_no,omitempty"`
	// Cells holds the first rows, with long texts cut short.
	Cells []string `json:"cells"`
}

// Fit returns spec without its references to columns that the data lacks.
// Views stay only if they are all whole, and pins, which name rows, never.
func (p Preview) Fit(spec core.Spec) core.Spec {
	known := make(map[string]bool, len(p.Columns))
	for _, c := range p.Columns {
		known[c.Ref] = true
	}
	unknown := func(ref string) bool { return !known[ref] }
	spec.Protected = slices.DeleteFunc(slices.Clone(spec.Protected), func(a core.Attribute) bool { return unknown(a.Column) })
	if len(spec.Protected) == 0 {
		spec.Fairness, spec.Lambda, spec.MeasureOnly = nil, nil, false
	}
	spec.Crossed = spec.Crossed && len(spec.Protected) > 1
	spec.Ignore = slices.DeleteFunc(slices.Clone(spec.Ignore), unknown)
	spec.Describe = slices.DeleteFunc(slices.Clone(spec.Describe), unknown)
	spec.Pins = nil
	if unknown(spec.Truth) {
		spec.Truth = ""
	}
	if unknown(spec.OrderBy) {
		spec.OrderBy = ""
	}
	if unknown(spec.Init) {
		spec.Init = ""
	}
	if spec.Init == "" && spec.Method == core.MethodGiven {
		spec.Method = ""
	}
	if unknown(spec.ID) {
		spec.ID = ""
	}
	if slices.ContainsFunc(spec.Views, func(v core.View) bool { return slices.ContainsFunc(v.Columns, unknown) }) {
		spec.Views = nil
	}
	return spec
}
