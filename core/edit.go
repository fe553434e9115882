package core

import (
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// Pin holds a row in a cluster.
type Pin struct {
	// Row counts from 0, and Cluster from 1.
	Row     int   `json:"row"`
	Cluster int32 `json:"cluster"`
}

// Edit returns a copy of the result with the pinned rows moved and nothing else,
// scored afresh. The pins replace those of its Spec, so they hold in the next run.
// Pins that only hold rows where they are change nothing else.
func (e *Engine) Edit(ctx context.Context, r *Result, pins []Pin) (*Result, error) {
	edited := *r
	edited.Spec.Pins, edited.Edited = pins, true
	j, p, err := e.reopen(ctx, &edited)
	if err != nil {
		return nil, err
	}
	labels := fromZero(r.Labels)
	if onlyHold(pins, r) {
		edited.Edited = r.Edited
		return &edited, nil
	}
	if err := applyPins(labels, pins, len(r.Sizes)); err != nil {
		return nil, err
	}
	var base *baseline
	if r.Baseline != nil {
		base = &baseline{labels: fromZero(r.Baseline.Labels)}
		base.shape = shapeOf(ctx, p, base.labels, j.spec)
	}
	j.notices = lastingNotices(r)
	if err := j.conclude(ctx, p, &edited, labels, shapeOf(ctx, p, labels, j.spec), base); err != nil {
		return nil, err
	}
	return &edited, nil
}

// onlyHold reports whether pins move none of r's rows, and release none.
func onlyHold(pins []Pin, r *Result) bool {
	held := map[Pin]bool{}
	for _, pin := range pins {
		if held[pin] = true; r.Labels[pin.Row] != pin.Cluster {
			return false
		}
	}
	return len(pins) > 0 && !slices.ContainsFunc(r.Spec.Pins, func(pin Pin) bool { return !held[pin] })
}

func (j *job) checkPins(rows int) {
	for _, pin := range j.spec.Pins {
		if pin.Row < 0 || pin.Row >= rows || pin.Cluster < 1 || int(pin.Cluster) > j.spec.Clusters && !j.spec.AutoClusters {
			j.reject(say.BadPin, pin.Row+1, pin.Cluster, rows, j.spec.Clusters)
		}
	}
}

// checkPinnedSizes refuses a run whose pins leave no way to keep the size limits.
// An edit may break them, and then says so.
func (j *job) checkPinnedSizes(rows int) {
	if j.problem != nil || j.spec.AutoClusters || len(j.spec.Pins) == 0 {
		return
	}
	clusterOf, pinned := map[int]int32{}, make([]int, j.spec.Clusters)
	for _, pin := range j.spec.Pins {
		clusterOf[pin.Row] = pin.Cluster
	}
	for _, cluster := range clusterOf {
		pinned[cluster-1]++
	}
	needed := 0
	for s, count := range pinned {
		if needed += max(count, j.minSize); count > j.maxSize {
			j.reject(say.TooManyPins, count, s+1, j.maxSize)
		}
	}
	if needed > rows && j.minSize > 1 {
		j.reject(say.PinsLeaveTooFew, j.minSize)
	}
}

// applyPins moves the pinned rows in labels, which count from 0.
func applyPins(labels []int32, pins []Pin, clusters int) error {
	for _, pin := range pins {
		labels[pin.Row] = pin.Cluster - 1
	}
	if empty := slices.Index(dense.Sizes(labels, clusters), 0); empty >= 0 {
		return fault.New(say.PinsEmptyCluster, empty+1)
	}
	return nil
}

// reopen prepares the features of an earlier result, which may come from a file.
func (e *Engine) reopen(ctx context.Context, r *Result) (*job, *prepared, error) {
	j, p, err := e.begin(ctx, r.Spec)
	if err != nil {
		return nil, nil, err
	}
	fits := func(labels []int32) bool {
		return len(labels) == e.data.Rows && slices.Min(labels) >= 1 && int(slices.Max(labels)) <= j.spec.Clusters
	}
	if !fits(r.Labels) || r.Baseline != nil && !fits(r.Baseline.Labels) || r.Rows != e.data.Rows || len(r.Sizes) != j.spec.Clusters || len(r.ViewWeights) != len(p.views) {
		return nil, nil, fault.New(say.ForeignResult, len(r.Labels), e.data.Rows)
	}
	return j, p, nil
}

func fromZero(labels []int32) []int32 {
	shifted := make([]int32, len(labels))
	for row, label := range labels {
		shifted[row] = label - 1
	}
	return shifted
}
