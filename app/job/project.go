package job

import (
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// Open reads the project that is the source's first file, and then its data,
// from within it or from among the other files. The request is how many of
// those the user gave with it; the rest were open already.
var Open = Job[int, *Opened]{Name: "open"}

// Assign places the rows of the source's other files in the project that is its first.
var Assign = Job[Placing, *Placed]{Name: "assign"}

// Opened is a project as the page resumes it.
type Opened struct {
	// Lacks names the data files, if they were not found. Only About, Clusters and Limits are then set.
	Lacks string
	About string
	// Clusters is true if the project has some, in which new rows could be placed.
	Clusters bool
	// Limits names what new rows could be held to, if anything.
	Limits string

	// Files and Options make the source that the worker now holds, under the
	// request's ID. Each file's content is that of the request's file at its Place.
	Files   []File
	Places  []int
	Options data.LoadOptions
	// Work has its Result in Outcome.
	Work     work.Work
	Outcome  Outcome
	WithData bool
	// Run is the result before rows were moved by hand; nil if none was.
	Run *Outcome

	// An audit has these in place of an Outcome. The settings that it shares are in Work.
	AuditSpec core.AuditSpec
	Audit     *Rendered
	// So have teams.
	TeamSpec core.TeamSpec
	Board    *Board
	Dealt    []int32
}

func (o *Opened) arrays() []array {
	if o.Board != nil {
		return append(o.Board.arrays(), arrayAt(&o.Dealt))
	}
	if o.Lacks != "" || o.Audit != nil {
		return nil
	}
	if o.Run == nil {
		return o.Outcome.arrays()
	}
	return append(o.Outcome.arrays(), o.Run.arrays()...)
}

// Placing says how to place new rows.
type Placing struct {
	core.AssignOptions
	// Format, unless empty, asks for the rows too.
	Format work.Format
}

// Placed is new rows in their clusters.
type Placed struct {
	HTML string
	Document
}
