package job

import (
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
)

// Export writes the input rows with their clusters.
var Export = Job[*Work, Document]{Name: "export"}

// Report writes the report.
var Report = Job[*Work, Document]{Name: "report"}

// Crosstab gives the table of questions by clusters, and CrosstabFile writes it.
var (
	Crosstab     = Job[*Work, *core.Crosstab]{Name: "crosstab"}
	CrosstabFile = Job[*Work, Document]{Name: "crosstab-file"}
)

// Save writes the project.
var Save = Job[*Work, Document]{Name: "save"}

// Model is Save under another name, for placing new rows, so that neither aborts the other.
var Model = Job[*Work, Document]{Name: "model"}

// Command gives the command line that repeats a result.
var Command = Job[*Work, string]{Name: "command", Brief: true}

// Work is some work, and how to write it. Each job reads its own part.
type Work struct {
	work.Work
	Format   work.Format
	WithData bool
}

func (w *Work) arrays() []array { return arraysIn(w.Result) }

// Document is the content of a file to save.
type Document struct{ Content []byte }

func (d *Document) arrays() []array { return []array{arrayAt(&d.Content)} }
