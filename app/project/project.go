// Package project saves a finished job as one file, and opens it again. The
// format is described in docs/projects.md. It is not part of the library API.
package project

import (
	"cmp"
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/app/command"
	"github.com/fmsc-go/fmsc/app/view/profile"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// Format is the version of the project file of a clustering.
const Format = 2

// Extension ends the name of a project file.
const Extension = work.ProjectExtension

// Project is all that is known of a finished job, short of its data. It is
// enough for a summary, a report and placing new rows.
type Project struct {
	Origin
	Columns []core.ColumnPlan `json:"columns"`

	work.Work
	Profiles []core.Profile `json:"profiles"`
	// Crosstab is nil until AddCrosstab, and in a project of the first release.
	Crosstab *core.Crosstab `json:"crosstab,omitempty"`
	// Model is nil until AddModel.
	Model *core.Model `json:"model,omitempty"`
}

// Job is what a result was made from.
type Job struct {
	Inputs []data.File
	// Paths names the data as a command would.
	Paths   []string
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
		Origin: job.origin(Format, cmp.Or(r.Release, "the first release")), Work: work.Work{Spec: job.Spec, Result: r}, Profiles: profiles,
	}
	p.Spec.Format, p.Spec.Pins = p.Spec.LeastFormat(), r.Spec.Pins
	p.Columns = job.Engine.Plan(p.Spec).Columns
	return p, nil
}

// AddCrosstab adds the table of questions by clusters, which reads every column again.
func (p *Project) AddCrosstab(ctx context.Context, engine *core.Engine) (err error) {
	p.Crosstab, err = engine.Crosstab(ctx, p.Result)
	return err
}

// AddModel adds what placing new rows needs. Only a project to be saved is worth that work.
func (p *Project) AddModel(ctx context.Context, engine *core.Engine) (err error) {
	p.Model, err = engine.Model(ctx, p.Result)
	return err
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
	return p.fits(d, p.Result.Rows, "cluster the data again with the project's settings")
}
