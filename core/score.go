package core

import (
	"context"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/metric"
)

// shape is how well a partition fits the features.
type shape struct {
	explained, silhouette float64
	distances             []float64 // of each row from its cluster's centre
	typical               [][]int32
}

func shapeOf(ctx context.Context, p *prepared, labels []int32, spec Spec) shape {
	views := p.scoredViews()
	s := shape{silhouette: metric.Silhouette(ctx, views, labels, spec.Clusters, uint64(*spec.Seed))}
	s.explained, s.distances = dense.Scatter(views, labels, spec.Clusters)
	for row, squared := range s.distances {
		s.distances[row] = math.Sqrt(squared)
	}
	s.typical = nearestRows(labels, spec.Clusters, s.distances)
	return s
}

// nearestRows returns each cluster's few rows of least distance, in order.
func nearestRows(labels []int32, clusters int, distances []float64) [][]int32 {
	const few = 6
	nearest := make([][]int32, clusters)
	for row, label := range labels {
		rows := nearest[label]
		at := len(rows)
		for at > 0 && distances[row] < distances[rows[at-1]] {
			at--
		}
		if at < few {
			nearest[label] = slices.Insert(rows[:min(len(rows), few-1)], at, int32(row))
		}
	}
	return nearest
}

// price compares the fair labels with the baseline.
func (j *job) price(base *baseline, labels []int32, after shape) *Price {
	price := &Price{Moved: countChanged(labels, base.labels)}
	for a, attribute := range j.attributes {
		groups := make([]GroupPrice, attribute.Groups)
		for row, g := range attribute.Codes {
			if g < 0 {
				continue
			}
			if labels[row] != base.labels[row] {
				groups[g].Moved++
			}
			total := float64(j.groups[a].Totals[g])
			groups[g].DistanceBefore += base.shape.distances[row] / total
			groups[g].DistanceAfter += after.distances[row] / total
		}
		price.Groups = append(price.Groups, groups)
	}
	return price
}

func countChanged(labels, before []int32) (changed int) {
	for row, label := range labels {
		if label != before[row] {
			changed++
		}
	}
	return changed
}

// describe scores labels, which count from 0.
func (j *job) describe(labels []int32, fit shape) Partition {
	clusters := j.spec.Clusters
	out := Partition{Labels: make([]int32, len(labels)), Sizes: make([]int, clusters), Counts: [][][]int{}}
	for row, s := range labels {
		out.Labels[row] = s + 1
		out.Sizes[s]++
	}
	out.WeightedSizes = j.weightsBy(labels, clusters)
	m := &out.Metrics
	m.Explained, m.Silhouette = fit.explained, fit.silhouette
	for a, attribute := range j.attributes {
		out.Counts = append(out.Counts, metric.Count(labels, clusters, attribute.Codes, attribute.Groups))
		table := metric.Weigh(labels, clusters, attribute.Codes, attribute.Groups, j.weights)
		if j.weights != nil {
			out.WeightedCounts = append(out.WeightedCounts, table)
		}
		m.addEquity(j.groups[a].Name, Equity{
			Fairness: table.Fairness(), Balance: table.Balance(), BalanceCeiling: table.BalanceCeiling(), MNCE: table.MNCE(),
		})
	}
	if j.truth != nil {
		table := metric.Count(labels, clusters, j.truth.Codes, len(j.truth.Names))
		m.Agreement = &Agreement{ACC: table.ACC(), NMI: table.NMI(), NMIMax: table.NMIMax(), ARI: table.ARI()}
	}
	return out
}

// addEquity records an attribute's scores, and keeps the worst of each on top.
func (m *Metrics) addEquity(name string, equity Equity) {
	if m.Equity == nil {
		m.Equity, m.Attributes = new(equity), map[string]Equity{}
	}
	m.Attributes[name] = equity
	m.Fairness, m.MNCE = min(m.Fairness, equity.Fairness), min(m.MNCE, equity.MNCE)
	if equity.Balance < m.Balance {
		m.Balance, m.BalanceCeiling = equity.Balance, equity.BalanceCeiling
	}
}
