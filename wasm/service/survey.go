package service

import (
	"context"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/core/load"
)

func (s *Service) survey(ctx context.Context, _ struct{}) (found job.Findings, err error) {
	source := s.current.request.Source
	files, err := filesOf(source)
	if err == nil {
		found.Sources, _, err = load.Survey(ctx, files, source.Options)
	}
	return found, err
}
