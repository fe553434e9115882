package core

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/cut"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/fair"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/feature"
	"github.com/fmsc-go/fmsc/core/internal/loss"
	"github.com/fmsc-go/fmsc/core/internal/parallel"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/notice"
)

// AssignOptions tunes Assign.
type AssignOptions struct {
	// HoldTarget places the new rows so that old and new together meet the
	// model's fairness target and size limits. Old rows never move.
	HoldTarget bool `json:"hold_target"`
}

// Assignment is new rows placed in existing clusters.
type Assignment struct {
	Format int `json:"format"`
	Rows   int `json:"rows"`
	// Labels holds each new row's cluster, from 1.
	Labels []int32 `json:"labels"`
	// Sizes counts the new rows by cluster.
	Sizes []int `json:"sizes"`
	// Fairness scores old and new rows together, by weight if the model has one; nil if their groups are unknown.
	Fairness *float64 `json:"fairness"`
	// TargetMet is nil unless the target was to be held.
	TargetMet *bool `json:"target_met"`
	// SizesMet says whether old and new rows together keep the size limits; nil without any.
	SizesMet *bool `json:"sizes_met,omitempty"`
	// Moved counts the rows that the limits kept from their nearest cluster.
	Moved int `json:"moved"`
	// Nearest holds each new row's nearest cluster, if the limits moved any.
	Nearest []int32 `json:"nearest,omitempty"`
	// Notices holds every notice, alerts first, and Warnings their texts.
	Notices  []notice.Notice `json:"notices"`
	Warnings []string        `json:"warnings"`
}

// Assign places each row of d in the model's nearest cluster, with the model's
// preprocessing. Columns are matched by name.
func Assign(ctx context.Context, m *Model, d *Dataset, options AssignOptions) (*Assignment, error) {
	e, j := NewEngine(d, Options{}), &job{notices: notice.Match(d.Notices, d.Notes)}
	if j.fail(m.check()); j.problem == nil {
		j.fail(checkShape(d))
	}
	if options.HoldTarget && m.Target == nil && !m.limitsSizes() {
		j.reject(say.NothingToHold)
	}
	if j.problem != nil {
		return nil, j.problem
	}
	if m.Ruled {
		j.note(say.RulesNotApplied)
	}
	costs, err := e.costs(ctx, j, m)
	if err != nil {
		return nil, err
	}
	// Old rows follow the new ones, as pinned stand-ins with the saved head counts.
	labels := make([]int32, d.Rows)
	for row := range labels {
		labels[row] = int32(slices.Index(costs.Row(row), slices.Min(costs.Row(row))))
	}
	for s, size := range m.Sizes {
		labels = append(labels, slices.Repeat([]int32{int32(s)}, size)...)
	}
	if j.weights, err = e.newWeights(j, m); err != nil {
		return nil, err
	}
	attributes, problem := e.combinedGroups(j, m)
	if problem != nil && options.HoldTarget && m.Target != nil {
		return nil, fault.In(problem.File, fault.New(say.TargetNeedsGroups, problem.Cause))
	}
	final, shares := labels, fair.Goal{Attributes: attributes}
	m.weigh(&shares, j.weights, len(labels))
	least, most := m.sizeLimits(len(labels))
	if options.HoldTarget {
		// If the new rows cannot all fit, the clusters overflow as evenly as they can.
		_, even := equalSizes(len(labels), len(m.Sizes))
		var goal fair.Goal
		if m.Target != nil {
			goal = shares
			goal.Target = *m.Target
		}
		goal.MinSize, goal.MaxSize = least, max(most, even, slices.Max(m.Sizes))
		goal.Pinned = append(make([]bool, d.Rows), slices.Repeat([]bool{true}, len(labels)-d.Rows)...)
		outcome, err := fair.Meet(ctx, loss.Table{Matrix: costs}, labels, len(m.Sizes), goal)
		if err != nil {
			return nil, err
		}
		final = outcome.Labels
	}
	a := &Assignment{Format: plainFormats.result, Rows: d.Rows, Labels: make([]int32, d.Rows), Sizes: make([]int, len(m.Sizes))}
	for row, s := range final[:d.Rows] {
		a.Labels[row] = s + 1
		if a.Sizes[s]++; s != labels[row] {
			a.Moved++
		}
	}
	if a.Moved > 0 {
		for _, s := range labels[:d.Rows] {
			a.Nearest = append(a.Nearest, s+1)
		}
		if far := sentFar(costs, final); far > 0 {
			j.note(say.SentFar, far)
		}
	}
	if len(attributes) > 0 {
		a.Fairness = new(shares.Score(final, len(m.Sizes)))
	}
	if options.HoldTarget && m.Target != nil {
		if a.TargetMet = new(a.Fairness != nil && *a.Fairness >= *m.Target-cut.Tolerance); !*a.TargetMet {
			j.note(say.TargetNotHeld, *m.Target)
		}
	}
	if m.limitsSizes() {
		a.SizesMet = new(true)
		for s, size := range m.Sizes {
			if size += a.Sizes[s]; *a.SizesMet && (size < least || size > most) {
				*a.SizesMet = false
				j.note(say.SizesNotHeld, s+1, size, least, most)
			}
		}
	}
	a.Notices, a.Warnings = j.noted()
	return a, nil
}

// sentFar counts the rows that have two clusters nearer than their own.
func sentFar(costs data.Matrix, labels []int32) (far int) {
	for row := range costs.Rows {
		nearer := 0
		for _, cost := range costs.Row(row) {
			if cost < costs.Row(row)[labels[row]] {
				nearer++
			}
		}
		if nearer >= 2 {
			far++
		}
	}
	return far
}

func (m *Model) limitsSizes() bool { return m.MinSize > 0 || m.MaxSize > 0 || m.EqualSizes }

// sizeLimits bounds each cluster, once there are so many rows in all.
func (m *Model) sizeLimits(rows int) (least, most int) {
	if m.EqualSizes {
		return equalSizes(rows, len(m.Sizes))
	}
	return max(m.MinSize, 1), cmp.Or(m.MaxSize, rows)
}

// costs returns each row's squared distance to each cluster's nearest prototype.
func (e *Engine) costs(ctx context.Context, j *job, m *Model) (data.Matrix, error) {
	var parts []data.Matrix
	var missing []string
	wanted := map[string]bool{}
	for v, recipe := range m.Views {
		part, notices := recipe.Encode(e.data.Rows, func(ref string) (feature.Input, bool) {
			input, err := e.findInput(ref)
			if err != nil && !wanted[ref] {
				missing = append(missing, ref)
			}
			wanted[ref] = true
			return input, err == nil
		})
		dense.Scale(part.Values, m.Scales[v])
		parts, j.notices = append(parts, part), append(j.notices, notices...)
	}
	if 2*len(missing) > len(wanted) {
		j.reject(say.TooFewFeatures, missing)
		return data.Matrix{}, j.problem
	} else if len(missing) > 0 {
		j.note(say.FeaturesLacking, missing)
	}
	points := dense.Join(parts)
	costs := data.NewMatrix(points.Rows, len(m.Sizes))
	return costs, parallel.For(ctx, points.Rows, points.Cols*len(m.Sizes)*len(m.Prototypes[0]), func(lo, hi int) {
		for row := lo; row < hi; row++ {
			for s, prototypes := range m.Prototypes {
				least := math.MaxFloat64
				for _, prototype := range prototypes {
					var squared float64
					for i, v := range points.Row(row) {
						squared += (v - float64(prototype[i])) * (v - float64(prototype[i]))
					}
					if squared < least {
						least = squared
					}
				}
				costs.Row(row)[s] = least
			}
		}
	})
}

// combinedGroups codes the new rows' groups as the old ones were, and appends
// the old rows' in the order of their clusters.
func (e *Engine) combinedGroups(j *job, m *Model) ([]cut.Attribute, *data.Error) {
	read := &job{spec: Spec{Protected: m.Protected, Crossed: m.Crossed}, weights: j.weights, partial: true}
	read.naIsGroup = slices.ContainsFunc(m.Attributes, func(g Groups) bool { return slices.Contains(g.Levels, "NA") })
	e.statedRoles(read)
	if e.resolveGroups(read); read.problem != nil || len(read.groups) != len(m.Attributes) {
		read.reject(say.GroupsUnknown)
		j.note(say.FairnessUnscored, read.problem.Cause)
		return nil, read.problem
	}
	for a, old := range m.Attributes {
		known := make([]int32, len(read.groups[a].Levels))
		for g, level := range read.groups[a].Levels {
			if known[g] = int32(slices.IndexFunc(old.Levels, func(name string) bool { return data.SameText(name, level) })); known[g] < 0 {
				j.note(say.NewGroup, old.Name, level)
			}
		}
		codes := slices.Clone(read.attributes[a].Codes)
		for row, g := range codes {
			if g >= 0 {
				codes[row] = known[g]
			}
		}
		for s, size := range m.Sizes {
			for g, count := range m.Counts[a][s] {
				codes, size = append(codes, slices.Repeat([]int32{int32(g)}, count)...), size-count
			}
			codes = append(codes, slices.Repeat([]int32{-1}, size)...)
		}
		read.attributes[a] = cut.Attribute{Codes: codes, Groups: len(old.Levels)}
	}
	return read.attributes, nil
}
