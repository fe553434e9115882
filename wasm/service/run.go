package service

import (
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/app/command"
	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/internal/heap"
	"github.com/fmsc-go/fmsc/wasm/simd"
)

// tabBytes is what a tab holds beside the worker's heap: the browser's part, both
// programs and the interface's heap.
const tabBytes = 300 << 20

func (s *Service) plan(_ context.Context, spec core.Spec) (job.Planned, error) {
	plan := s.held.Plan(spec)
	spec.Pins = work.InputPins(spec.Pins, s.held.Data.Kept)
	return job.Planned{
		Plan: *plan, TabMemory: tabBytes + heap.Peak(plan.Memory),
		Command: command.Line(s.held.Paths, command.Flags(s.held.Options, spec)),
	}, nil
}

func (s *Service) cluster(ctx context.Context, spec core.Spec) (job.Outcome, error) {
	result, err := s.held.Cluster(ctx, spec, nil)
	if err != nil {
		return job.Outcome{}, err
	}
	return s.outcome(ctx, job.Outcome{Result: result, SIMD: simd.Calls() > s.simdCalls})
}

func (s *Service) edit(ctx context.Context, x *job.Exploration) (o job.Outcome, err error) {
	o = x.Outcome
	if o.Result, err = s.held.Edit(ctx, x.Result, x.Pins); err != nil {
		return o, err
	}
	return s.outcome(ctx, o)
}

// outcome adds to o what the page shows beside its result.
func (s *Service) outcome(ctx context.Context, o job.Outcome) (job.Outcome, error) {
	names, rows := s.held.RowNames(o.Result.Spec), slices.Concat(o.Result.Typical...)
	for _, pin := range o.Result.Spec.Pins {
		rows = append(rows, int32(pin.Row))
	}
	o.RowNames = map[int32]string{}
	for _, row := range rows {
		o.RowNames[row] = names.Of(int(row))
	}
	profiles, err := s.held.Profiles(ctx, o.Result)
	if err == nil {
		err = o.SetProfiles(profiles)
	}
	return o, err
}
