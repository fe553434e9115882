package service

import (
	"bytes"
	"cmp"
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/app/export"
	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/view/profile"
	"github.com/fmsc-go/fmsc/app/view/report"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/save"
)

// outcome adds the profiles of its result's clusters to o.
func (s *Service) outcome(ctx context.Context, o job.Outcome) (job.Outcome, error) {
	profiles, err := s.engine.Profiles(ctx, o.Result)
	if err == nil {
		err = o.SetProfiles(profile.Clusters(o.Result, profiles, nil))
	}
	return o, err
}

func (s *Service) export(ctx context.Context, w *job.Work) (job.Document, error) {
	names := make([]string, len(w.Result.Sizes))
	for i, c := range w.Profiles(len(names)) {
		names[i] = c.Called(w.Names)
	}
	return writeRows(ctx, s.dataset, w.Workbook, export.Columns(s.engine, w.Result, names, w.Extras)...)
}

func writeRows(ctx context.Context, d *data.Dataset, workbook bool, added ...*data.Column) (job.Document, error) {
	write := save.CSV
	if workbook {
		write = save.Workbook
	}
	var out bytes.Buffer
	err := write(ctx, &out, d, added...)
	return job.Document{Content: out.Bytes()}, err
}

func (s *Service) project(ctx context.Context, w *job.Work) (*project.Project, error) {
	source := s.current.request.Source
	inputs, err := filesOf(source)
	if err != nil {
		return nil, err
	}
	p, err := project.New(ctx, project.Job{Inputs: inputs, Options: source.Options, Data: s.dataset, Engine: s.engine, Spec: w.Spec}, w.Result)
	if err != nil {
		return nil, err
	}
	p.Moves, p.Names, p.Stability, p.Screen = w.Moves, w.Names, w.Stability, project.Screen(w.Screen)
	if paths := pathsOf(source); !slices.Equal(paths, p.FileNames()) {
		p.Paths = paths
	}
	return p, nil
}

// pathsOf names the data as a command would.
func pathsOf(source job.Source) (paths []string) {
	for _, f := range source.Files {
		paths = append(paths, cmp.Or(f.Folder(), f.Name))
	}
	return slices.Compact(paths)
}

func (s *Service) writeReport(ctx context.Context, w *job.Work) (job.Document, error) {
	var out bytes.Buffer
	p, err := s.project(ctx, w)
	if err == nil {
		err = report.Write(&out, p, s.dataset, report.Options(w.Report))
	}
	return job.Document{Content: out.Bytes()}, err
}

func (s *Service) save(ctx context.Context, w *job.Work) (job.Document, error) {
	var out bytes.Buffer
	p, err := s.project(ctx, w)
	if err == nil {
		err = p.AddModel(ctx, s.engine)
	}
	if err == nil {
		err = p.Write(ctx, &out, w.WithData)
	}
	return job.Document{Content: out.Bytes()}, err
}

func (s *Service) command(_ context.Context, w *job.Work) (string, error) {
	source := s.current.request.Source
	p := project.Project{Options: source.Options, Spec: w.Spec, Result: w.Result, Moves: w.Moves}
	return p.Command(pathsOf(source)), nil
}
