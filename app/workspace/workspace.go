// Package workspace is the one sequence behind the page's worker and the command
// line: open, run, edit, study, save, export and assign. It knows no flags, DOM
// or HTML, and is not part of the library API.
package workspace

import (
	"context"
	"slices"
	"time"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load"
)

// Input is some files and the way to read them.
type Input struct {
	Files []data.File
	// Paths names the data as a command would: by its folder, say.
	Paths   []string
	Options data.LoadOptions
}

// Workspace is data that has been read. Its Engine does the studies, such as sweeps.
type Workspace struct {
	Input
	Data *core.Dataset
	*core.Engine
}

// Open reads the input.
func Open(ctx context.Context, in Input, options core.Options) (*Workspace, error) {
	d, err := load.FilesSparse(ctx, in.Files, in.Options)
	if err != nil {
		return nil, err
	}
	return &Workspace{in, d, core.NewEngine(d, options)}, nil
}

// AnyProject is a clustering, an audit or teams.
type AnyProject interface {
	From() *project.Origin
	Fits(*core.Dataset) error
}

// Reopen reads the data of a project, which must have its Inputs.
func Reopen(ctx context.Context, p AnyProject, options core.Options) (*Workspace, error) {
	from := p.From()
	w, err := Open(ctx, Input{from.Inputs, from.DataNames(), from.ReadOptions()}, options)
	if err != nil {
		return nil, err
	}
	return w, p.Fits(w.Data)
}

// Cluster runs spec. Unless planned is nil, it first hears what the run will do,
// with the number of clusters settled.
func (w *Workspace) Cluster(ctx context.Context, spec core.Spec, planned func(core.Spec, *core.Plan)) (result *core.Result, err error) {
	began := time.Now()
	var suggestion *core.Suggestion
	if spec.AutoClusters {
		if suggestion, err = w.Suggest(ctx, spec); err != nil {
			return nil, err
		}
		spec.Clusters, spec.AutoClusters = suggestion.Clusters, false
	}
	if planned != nil {
		planned(spec, w.Plan(spec))
	}
	if result, err = w.Run(ctx, spec); err != nil {
		return nil, err
	}
	result.Suggestion, result.Timings["total"] = suggestion, time.Since(began).Seconds()
	return result, nil
}

// Move puts rows in other clusters once a run of spec is over, and pins them there.
func (w *Workspace) Move(ctx context.Context, spec core.Spec, run *core.Result, moves []core.Pin) (work.Work, error) {
	if len(moves) == 0 {
		return work.Work{Spec: spec, Result: run}, nil
	}
	kept := slices.DeleteFunc(slices.Clone(run.Spec.Pins), func(pin core.Pin) bool {
		return slices.ContainsFunc(moves, func(move core.Pin) bool { return move.Row == pin.Row })
	})
	edited, err := w.Edit(ctx, run, append(kept, moves...))
	if err != nil {
		return work.Work{}, err
	}
	return work.Work{Spec: spec, Result: edited, Moves: work.MovesOf(run, edited)}, nil
}

// Project describes some work, for a summary, a report or an export. Only one
// that is to be saved needs the model, by which new rows are placed.
func (w *Workspace) Project(ctx context.Context, made work.Work, withModel bool) (*project.Project, error) {
	p, err := project.New(ctx, w.job(made.Spec), made.Result)
	if err != nil {
		return nil, err
	}
	made.Spec = p.Spec
	p.Work = made
	if withModel {
		err = p.AddModel(ctx, w.Engine)
	}
	return p, err
}

// AuditProject describes an audit of the data, for a report or to be saved.
func (w *Workspace) AuditProject(audit *core.Audit) *project.Audit {
	return project.NewAudit(w.job(audit.Spec.Spec), audit)
}

func (w *Workspace) job(spec core.Spec) project.Job {
	return project.Job{Inputs: w.Files, Paths: w.Paths, Options: w.Options, Data: w.Data, Engine: w.Engine, Spec: spec}
}
