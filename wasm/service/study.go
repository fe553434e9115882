package service

import (
	"context"
	"strings"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core"
)

func (s *Service) compare(ctx context.Context, request *job.CompareRequest) (*job.Compared, error) {
	comparison, err := s.held.Compare(ctx, request.Spec, request.Contest)
	if err != nil {
		return nil, err
	}
	var csv strings.Builder
	err = workspace.WriteComparison(ctx, &csv, comparison)
	return &job.Compared{Comparison: comparison, CSV: csv.String()}, err
}

func (s *Service) stability(ctx context.Context, spec core.Spec) (*core.Stability, error) {
	return s.held.Stability(ctx, spec, core.Repeats{})
}

func (s *Service) neighbors(ctx context.Context, spec core.Spec) (*core.NeighborSweep, error) {
	return s.held.SweepNeighbors(ctx, spec, nil, core.Repeats{})
}

func (s *Service) sweep(ctx context.Context, request job.SweepRequest) (*core.Sweep, error) {
	return s.held.Sweep(ctx, request.Spec, request.Axis, nil)
}

func (s *Service) suggest(ctx context.Context, spec core.Spec) (*core.Suggestion, error) {
	return s.held.Suggest(ctx, spec)
}
