package service

import (
	"bytes"
	"context"
	"io"

	"github.com/fmsc-go/fmsc/app/command"
	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/view/report"
	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core"
)

func (s *Service) export(ctx context.Context, w *job.Work) (job.Document, error) {
	return s.document(ctx, w, workspace.Use{}, func(out io.Writer, p *project.Project) error { return s.held.WriteRows(ctx, out, p, w.Format) })
}

func (s *Service) writeReport(ctx context.Context, w *job.Work) (job.Document, error) {
	return s.document(ctx, w, workspace.Use{Table: true}, func(out io.Writer, p *project.Project) error {
		return report.Write(out, p, s.held.Data, w.Sharing.Report)
	})
}

func (s *Service) crosstab(ctx context.Context, w *job.Work) (*core.Crosstab, error) {
	return s.held.Crosstab(ctx, w.Result)
}

func (s *Service) writeCrosstab(ctx context.Context, w *job.Work) (job.Document, error) {
	return s.document(ctx, w, workspace.Use{Table: true}, func(out io.Writer, p *project.Project) error { return workspace.WriteCrosstab(ctx, out, p, w.Format) })
}

func (s *Service) save(ctx context.Context, w *job.Work) (job.Document, error) {
	return s.document(ctx, w, workspace.Use{Saving: true}, func(out io.Writer, p *project.Project) error { return p.Write(ctx, out, w.WithData) })
}

func (s *Service) document(ctx context.Context, w *job.Work, use workspace.Use, write func(io.Writer, *project.Project) error) (job.Document, error) {
	var out bytes.Buffer
	p, err := s.held.Project(ctx, w.Work, use)
	if err == nil {
		err = write(&out, p)
	}
	return job.Document{Content: out.Bytes()}, err
}

func (s *Service) command(ctx context.Context, w *job.Work) (string, error) {
	source := s.current.request.Source
	made := w.Work
	if len(source.Options.Where) > 0 { // only the data says which rows of the input the pins are
		if err := s.hold(ctx, source); err != nil {
			return "", err
		}
		made = made.InInputRows(s.held.Data.Kept)
	}
	return command.Repeat(pathsOf(source), source.Options, made), nil
}
