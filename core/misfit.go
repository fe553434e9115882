package core

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/notice"
)

// strain is how far the limits have taken rows from clusters that suit them.
type strain struct {
	misfits []int32
	// unlike marks the moved rows that lie further out than most who were not moved.
	unlike []bool
}

// strainOf measures each cluster by the rows that it has with and without
// fairness. base is nil if there is nothing to compare with.
func (j *job) strainOf(ctx context.Context, p *prepared, labels []int32, base *baseline) (strain, error) {
	const (
		sampled   = 4000
		clearly   = 0.8 // another cluster's squared distance, over that of the row's own
		outermost = 0.8 // the quantile of distances beyond which a row is unlike the rest
		far       = 3   // robust deviations beyond the median distance
	)
	settings, st := j.methodSettings(), strain{misfits: []int32{}, unlike: make([]bool, len(labels))}
	settled, suspects := j.settledRows(labels, base)
	if len(suspects) == 0 || len(p.views) == 0 {
		return st, nil
	}
	distances, err := p.runner.Distances(ctx, j.spec.Fit == FitCompact || j.method.Round, settled, settings)
	if err != nil {
		return st, err
	}
	usual := slices.DeleteFunc(dense.Sample(len(labels), max(sampled, 20*settings.Clusters), settings.Rand()), func(row int32) bool { return settled[row] < 0 })
	rows := slices.Concat(usual, suspects)
	own, elsewhere := make([]float64, len(rows)), make([]bool, len(rows))
	err = distances.Each(ctx, rows, func(i int, costs []float64) {
		own[i], elsewhere[i] = math.Sqrt(costs[labels[rows[i]]]), slices.Min(costs) < clearly*costs[labels[rows[i]]]
	})
	byCluster := make([][]float64, settings.Clusters)
	for i, row := range usual {
		byCluster[labels[row]] = append(byCluster[labels[row]], own[i])
	}
	for _, spread := range byCluster {
		slices.Sort(spread)
	}
	for i, row := range suspects {
		spread, distance := byCluster[labels[row]], own[len(usual)+i]
		if len(spread) < 3 { // too few to be a standard
			continue
		}
		quantile := func(q float64) float64 { return spread[int(q*float64(len(spread)-1)+0.5)] }
		st.unlike[row] = distance > quantile(outermost)
		// In a bell curve, the 84th percentile lies one deviation above the median.
		if elsewhere[len(usual)+i] && distance > quantile(0.5)+far*(quantile(0.84)-quantile(0.5)) {
			st.misfits = append(st.misfits, row)
		}
	}
	return st, err
}

// settledRows returns the labels with -1 for rows that were moved, unless that
// would empty their cluster, and the rows that a limit, rule or pin may have misplaced.
func (j *job) settledRows(labels []int32, base *baseline) (settled, suspects []int32) {
	settled, stayed := slices.Clone(labels), make([]bool, j.spec.Clusters)
	for _, pin := range j.spec.Pins {
		settled[pin.Row] = -1
	}
	for row, s := range settled {
		if base != nil && s != base.labels[row] {
			settled[row] = -1
		} else if s >= 0 {
			stayed[s] = true
		}
	}
	for row, s := range labels {
		if settled[row] < 0 || j.constrains(len(labels)) {
			suspects = append(suspects, int32(row))
		}
		if !stayed[s] {
			settled[row] = s
		}
	}
	return settled, suspects
}

// misdescribed finds groups whose members in a cluster were mostly moved there, and
// are mostly unlike it. The cluster's name and profile then say nothing true of them.
func (j *job) misdescribed(r *Result, st strain) (alerts []notice.Notice) {
	const fewest, most = 5, 3
	type finding struct {
		moved int
		alert notice.Notice
	}
	var found []finding
	for a, attribute := range j.attributes {
		moved, unlike := map[[2]int32]int{}, map[[2]int32]int{}
		for row, g := range attribute.Codes {
			if cell := [2]int32{r.Labels[row] - 1, g}; g >= 0 && r.Labels[row] != r.Baseline.Labels[row] {
				if moved[cell]++; st.unlike[row] {
					unlike[cell]++
				}
			}
		}
		for cell, count := range moved {
			if members := r.Counts[a][cell[0]][cell[1]]; count >= fewest && 2*count > members && 2*unlike[cell] > count {
				found = append(found, finding{count, notice.New(say.GroupMisdescribed, count, members, j.groups[a].Name, j.groups[a].Levels[cell[1]], cell[0]+1)})
			}
		}
	}
	slices.SortFunc(found, func(a, b finding) int { return cmp.Or(b.moved-a.moved, cmp.Compare(a.alert.Text, b.alert.Text)) })
	for _, f := range found[:min(len(found), most)] {
		alerts = append(alerts, f.alert)
	}
	return alerts
}
