package core

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// border says how far a row is from leaving one label for another. Only the order
// among the rows of one label means anything.
type border func(row, from, to int32) float64

// borderByScore learns from the labels' means which way a score runs.
func (a *auditJob) borderByScore(by *data.Column, name string, ordered bool) border {
	count := len(a.labels.Names)
	means, sizes, missing := make([]float64, count), make([]float64, count), 0
	lacks := func(row int) bool { return math.IsNaN(by.Numbers[row]) || math.IsInf(by.Numbers[row], 0) }
	var scored, middle float64
	for row, label := range a.labels.Codes {
		if label >= 0 && lacks(row) {
			missing++
		} else if label >= 0 {
			sizes[label], scored, middle = sizes[label]+1, scored+1, middle+float64(label)
			means[label] += (by.Numbers[row] - means[label]) / sizes[label]
		}
	}
	if missing > 0 {
		a.note(say.RepairScoreMissing, name, missing)
	}
	var trend float64
	var seen []float64
	for label, size := range sizes {
		if size > 0 {
			seen = append(seen, means[label])
			trend += size * (float64(label) - middle/scored) * (means[label] - seen[0])
		}
	}
	if len(slices.Compact(seen)) < 2 || ordered && trend == 0 {
		a.reject(say.ByTellsNothing, name, a.asked.Labels)
	}
	for label := 0; ordered && label < count; label++ { // a scale runs one way throughout
		means[label] = math.Copysign(float64(label), trend)
	}
	return func(row, from, to int32) float64 {
		if lacks(int(row)) {
			return math.Inf(1)
		}
		return float64(cmp.Compare(means[from], means[to])) * by.Numbers[row]
	}
}

// borderByFeatures measures how much further a row is from the other label's centre than from its own.
func (e *Engine) borderByFeatures(ctx context.Context, a *auditJob) (border, error) {
	if len(a.inputs) == 0 {
		return func(_, _, _ int32) float64 { return 0 }, nil
	}
	p, err := e.prepare(ctx, a.job)
	if err != nil {
		return nil, err
	}
	views := p.scoredViews()
	centres := make([]data.Matrix, len(views))
	sizes := groupsIn(a.labels).Totals()
	for v, view := range views {
		centres[v] = data.NewMatrix(len(sizes), view.Cols)
		for row, label := range a.labels.Codes {
			if label >= 0 {
				dense.AddScaled(centres[v].Row(int(label)), 1/float64(sizes[label]), view.Row(row))
			}
		}
	}
	return func(row, from, to int32) (gap float64) {
		for v, view := range views {
			gap += dense.Distance2(view.Row(int(row)), centres[v].Row(int(to))) - dense.Distance2(view.Row(int(row)), centres[v].Row(int(from)))
		}
		return gap
	}, nil
}
