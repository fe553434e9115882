// Package project saves a finished job as one file, and opens it again. The
// format is described in docs/projects.md. It is not part of the library API.
package project

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/fmsc-go/fmsc/app/command"
	"github.com/fmsc-go/fmsc/app/view/profile"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// Format is the version of the project file.
const Format = 2

// Extension ends the name of a project file.
const Extension = ".fmsc"

// Project is all that is known of a finished job, short of its data. It is
// enough for a summary, a report and placing new rows.
type Project struct {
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
	Media   data.MediaKind    `json:"media,omitempty"`
	Columns []core.ColumnPlan `json:"columns"`
	// Kept is nil unless a filter was applied. The rest counts only the rows that it kept.
	Kept *data.Selection `json:"kept,omitempty"`

	work.Work
	Profiles []core.Profile `json:"profiles"`
	// Crosstab is nil in a project of the first release.
	Crosstab *core.Crosstab `json:"crosstab,omitempty"`
	// Model is nil until AddModel.
	Model *core.Model `json:"model,omitempty"`

	// Inputs reads the data files. It is nil if a project was saved without
	// them, until Attach.
	Inputs []data.File `json:"-"`
}

// Job is what a result was made from.
type Job struct {
	Inputs  []data.File
	Options data.LoadOptions
	Data    *core.Dataset
	// Engine holds Data.
	Engine *core.Engine
	Spec   core.Spec
}

// New describes the result of a job. The caller adds names, stability and the rest.
func New(ctx context.Context, job Job, r *core.Result) (*Project, error) {
	profiles, err := job.Engine.Profiles(ctx, r)
	if err != nil {
		return nil, err
	}
	p := &Project{
		Format: Format, Version: cmp.Or(r.Release, "the first release"), Inputs: job.Inputs, Options: job.Options, Sources: job.Data.Sources,
		Work: work.Work{Spec: job.Spec, Result: r}, Profiles: profiles, Kept: job.Data.Kept,
	}
	p.Spec.Format, p.Spec.Pins = p.Spec.LeastFormat(), r.Spec.Pins
	p.Columns = job.Engine.Plan(p.Spec).Columns
	if job.Data.Media != nil {
		p.Media = job.Data.Media.Kind
	}
	p.Crosstab, err = job.Engine.Crosstab(ctx, r)
	return p, err
}

// AddModel adds what placing new rows needs. Only a project to be saved is worth that work.
func (p *Project) AddModel(ctx context.Context, engine *core.Engine) (err error) {
	p.Model, err = engine.Model(ctx, p.Result)
	return err
}

// FileNames lists the data files in order.
func (p *Project) FileNames() []string {
	var names []string
	for _, input := range p.Inputs {
		names = append(names, input.Name)
	}
	for _, file := range p.Files[min(len(names), len(p.Files)):] {
		names = append(names, file.Name)
	}
	return names
}

// DataNames names the data as a command would.
func (p *Project) DataNames() []string {
	if p.Paths != nil {
		return p.Paths
	}
	return p.FileNames()
}

// ClusterNames returns each cluster's name: the user's, or else the suggestion.
func (p *Project) ClusterNames() []string { return profile.Names(p.Profiles, p.Names) }

// Command returns the command line that gives the result's labels from the named files.
func (p *Project) Command(files []string) string {
	return command.Repeat(files, p.ReadOptions(), p.InInputRows(p.Kept))
}

// Unmoved returns the result as its run gave it, before any row was moved by hand.
func (p *Project) Unmoved(ctx context.Context, engine *core.Engine) (*core.Result, error) {
	if p.Moves == nil {
		return p.Result, nil
	}
	run, err := engine.Edit(ctx, p.Result, p.Moves.From)
	if err == nil {
		run.Spec.Pins, run.Edited = slices.Clone(p.Moves.RunPins), false
	}
	return run, err
}

// Fits refuses data that is not what the result was made from, as when another
// version of FMSC reads the same files differently.
func (p *Project) Fits(d *core.Dataset) error {
	problem := &data.Error{Remedy: "cluster the data again with the project's settings"}
	switch {
	case d.Rows != p.Result.Rows:
		problem.Cause = fmt.Sprintf("the project's result has %d rows, but its data now reads as %d", p.Result.Rows, d.Rows)
	case !d.Kept.Equal(p.Kept):
		problem.Cause = "the project's filter now keeps other rows of its data"
	default:
		return nil
	}
	return problem
}
