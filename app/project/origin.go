package project

import (
	"fmt"
	"slices"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// Origin is what a project of any kind knows of its data and its making.
type Origin struct {
	Format int `json:"format"`
	// Version is that of the program which made the result.
	Version string `json:"version,omitempty"`

	// Files identifies the data files, in order. Write fills it in.
	Files []Fingerprint `json:"files"`
	// Paths names the data as a command would, if Files do not: by its folder, say.
	Paths   []string         `json:"paths,omitempty"`
	Options data.LoadOptions `json:"options"`
	Sources []data.Source    `json:"sources"`
	// Media is empty unless each row is a file.
	Media data.MediaKind `json:"media,omitempty"`
	// Kept is nil unless a filter was applied. The rest counts only the rows that it kept.
	Kept *data.Selection `json:"kept,omitempty"`

	// Inputs reads the data files. It is nil if a project was saved without
	// them, until Attach.
	Inputs []data.File `json:"-"`
}

func (job Job) origin(format int, version string) Origin {
	o := Origin{Format: format, Version: version, Inputs: job.Inputs, Options: job.Options, Sources: job.Data.Sources, Kept: job.Data.Kept}
	if !slices.Equal(job.Paths, o.FileNames()) {
		o.Paths = job.Paths
	}
	if job.Data.Media != nil {
		o.Media = job.Data.Media.Kind
	}
	return o
}

// From gives the Origin of whichever project holds it.
func (o *Origin) From() *Origin { return o }

// FileNames lists the data files in order.
func (o *Origin) FileNames() []string {
	var names []string
	for _, input := range o.Inputs {
		names = append(names, input.Name)
	}
	for _, file := range o.Files[min(len(names), len(o.Files)):] {
		names = append(names, file.Name)
	}
	return names
}

// DataNames names the data as a command would.
func (o *Origin) DataNames() []string {
	if o.Paths != nil {
		return o.Paths
	}
	return o.FileNames()
}

func (o *Origin) fits(d *core.Dataset, rows int, remedy string) error {
	problem := &data.Error{Remedy: remedy}
	switch {
	case d.Rows != rows:
		problem.Cause = fmt.Sprintf("the project's result has %d rows, but its data now reads as %d", rows, d.Rows)
	case !d.Kept.Equal(o.Kept):
		problem.Cause = "the project's filter now keeps other rows of its data"
	default:
		return nil
	}
	return problem
}
