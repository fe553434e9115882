package service

import (
	"bytes"
	"context"
	"errors"
	"strings"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/view/results"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load"
)

// projectAndFiles reads a request that names a project and then other files.
func (s *Service) projectAndFiles(ctx context.Context) (*project.Saved, []load.File, error) {
	source := s.current.request.Source
	first := source.Files[0]
	p, err := project.Open(ctx, first.Name, first.Content, first.Size)
	if err != nil {
		return nil, nil, err
	}
	files, err := filesOf(job.Source{Files: source.Files[1:]})
	return p, files, err
}

func (s *Service) open(ctx context.Context, given int) (*job.Opened, error) {
	p, files, err := s.projectAndFiles(ctx)
	if err != nil {
		return nil, err
	}
	o := &job.Opened{Options: p.ReadOptions(), Places: make([]int, len(p.Files))}
	if p.Inputs == nil {
		places, err := p.Locate(ctx, files)
		if _, notFound := errors.AsType[*data.Error](err); notFound && given == 0 {
			return bare(p), nil
		} else if err != nil {
			return nil, err
		}
		for i, place := range places {
			o.Places[i] = place + 1
		}
	}
	request := s.current.request.Source
	for i, saved := range p.Files {
		f := request.Files[o.Places[i]]
		if f.Name, f.Origin = saved.Name, originOf(saved, p.Paths); p.Inputs != nil {
			f.Entry = p.Entry(i)
		}
		o.Files = append(o.Files, f)
	}
	if err := s.hold(ctx, job.Source{ID: request.ID, Files: o.Files, Options: o.Options}); err != nil {
		return nil, err
	}
	if p.Audit != nil {
		return o, s.resumeAudit(p.Audit, o)
	}
	if p.Teams != nil {
		return o, s.resumeTeams(p.Teams, o)
	}
	return o, s.resume(ctx, p.Clustering, o)
}

// bare says what a project holds, and which data it lacks.
func bare(saved *project.Saved) *job.Opened {
	o := &job.Opened{Lacks: data.List(saved.DataNames(), 5)}
	switch p := saved.Clustering; {
	case p != nil:
		o.About, o.Limits = words.Count(p.Result.Rows, "row")+" in "+words.Count(len(p.Profiles), "cluster"), words.Limits(p.Result.Spec)
		o.Clusters = true
	case saved.Teams != nil:
		o.About = words.TeamsOutline(saved.Teams.Teams)
	default:
		o.About = "the findings of an audit of " + words.Count(saved.Audit.Audit.Rows, "row")
	}
	return o
}

func originOf(file project.Fingerprint, paths []string) string {
	for _, path := range paths {
		if file.InFolder && strings.HasPrefix(file.Name, strings.TrimRight(path, `/\`)) {
			return path
		}
	}
	if file.InFolder {
		return ""
	}
	return file.Name
}

// resume fills in the work, once the project's data is held.
func (s *Service) resume(ctx context.Context, p *project.Project, o *job.Opened) (err error) {
	if err := p.Fits(s.held.Data); err != nil {
		return err
	}
	o.Work, o.WithData = p.Work, p.Inputs != nil
	o.Work.Spec, o.Work.Result = p.PlainSpec(s.held.Data), nil
	if o.Outcome, err = s.outcome(ctx, job.Outcome{Result: p.Result, Saved: true}); err != nil || p.Moves == nil {
		return err
	}
	run, err := p.Unmoved(ctx, s.held.Engine)
	if err != nil {
		return err
	}
	outcome, err := s.outcome(ctx, job.Outcome{Result: run, Saved: true})
	o.Run = &outcome
	return err
}

func (s *Service) assign(ctx context.Context, placing job.Placing) (*job.Placed, error) {
	saved, files, err := s.projectAndFiles(ctx)
	if err != nil {
		return nil, err
	}
	p, err := saved.Clusters(s.current.request.Source.Files[0].Name)
	if err != nil {
		return nil, err
	}
	a, err := workspace.Place(ctx, p, workspace.Input{Files: files}, placing.AssignOptions)
	if err != nil {
		return nil, err
	}
	var html, rows bytes.Buffer
	if err = results.Assignment(a.Assignment, p.Result, a.Names).Render(&html); err == nil && placing.Format != "" {
		err = a.WriteRows(ctx, &rows, placing.Format)
	}
	return &job.Placed{HTML: html.String(), Document: job.Document{Content: rows.Bytes()}}, err
}
