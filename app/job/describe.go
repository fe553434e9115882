package job

import (
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// Describe reads the source's files and says what they hold.
var Describe = Job[DescribeRequest, Description]{Name: "describe"}

// DescribeRequest holds the settings to fit to the data.
type DescribeRequest struct {
	Spec core.Spec
	// From, unless empty, lists the columns that Spec names, as last read from some of the same files.
	From []Column
	// SameFiles is true if only the way of reading has changed since.
	SameFiles bool
	// People names some people of the list that these files replace.
	People []string
}

// Answers lists the different cells of the column with a ref, in their order; nil if there are too many.
var Answers = Job[string, []string]{Name: "answers", Brief: true}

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
	// Spec is the request's, as far as it fits, and Plan its plan.
	Spec core.Spec `json:"spec"`
	Plan Planned   `json:"plan"`
	// Refs gives the new ref of each of the request's columns that is still there.
	Refs map[string]string `json:"refs"`
	// SamePeople is true if at least half of the request's People are here, by name or ID.
	SamePeople bool `json:"same_people"`
}

// Preview is as much of a Dataset as the page shows before a run.
type Preview struct {
	Rows    int           `json:"rows"`
	Sources []data.Source `json:"sources"`
	// Columns lists the Dataset's columns in order, and then its blocks.
	Columns []Column `json:"columns"`
	// Media is empty unless the rows are files, which the first Source then stands for.
	Media data.MediaKind `json:"media,omitempty"`
	// Kept is nil unless a filter was applied. Rows counts only those that it kept.
	Kept *data.Selection `json:"kept,omitempty"`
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
	// Label is the question's text, if the file has one beside the name.
	Label string `json:"label,omitempty"`
	// Prose marks a column of free text that is not read as words.
	Prose bool `json:"prose,omitempty"`
	// Cells holds the first rows, with long texts cut short.
	Cells []string `json:"cells"`
}
