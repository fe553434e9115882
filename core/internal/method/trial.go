package method

import (
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/graph"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/parallel"
	"github.com/fmsc-go/fmsc/core/internal/space"
	"github.com/fmsc-go/fmsc/core/metric"
)

// trial holds what graph fits are measured against.
type trial struct {
	*Runner
	settings Settings
	referee  *graph.Sparse
	// round is the compact fit, with its cut and variance explained.
	round                    []int32
	roundCut, roundExplained float64
	// wide is true of a matrix of many features, and tied of a table with ties.
	wide, tied bool
	islands    []int32
}

func (r *Runner) newTrial(ctx context.Context, settings Settings) (*trial, error) {
	t, points := &trial{Runner: r, settings: settings}, r.Space.Tamed()
	wider := settings.graphSpec()
	if !r.Space.Approximate() { // where a second search would double the time
		wider.Neighbors *= 2
	}
	var graphs *space.Graphs
	link := func() (err error) {
		if graphs, err = r.Space.Graphs(ctx, wider); err == nil {
			_, err = r.Space.Graphs(ctx, settings.graphSpec())
		}
		return err
	}
	gather := func() (err error) {
		t.round, err = r.roundLabels(ctx, settings)
		return err
	}
	var err error
	if settings.Clusters < ManyClusters {
		err = parallel.Both(link, gather)
	} else if err = link(); err == nil { // so many means are found along the graph
		err = gather()
	}
	if err != nil {
		return nil, err
	}
	r.Enter(Starting)
	// Row moves lower any cut a little, so the compact fit is scored after them too.
	polished, err := r.polish(ctx, settings, Fairness{}, t.round)
	if err != nil {
		return nil, err
	}
	t.referee = graphs.Affinities[0]
	t.roundCut = min(normalizedCut(t.referee, t.round, settings.Clusters), normalizedCut(t.referee, polished.Labels, settings.Clusters))
	t.roundExplained = metric.Explained([]data.Matrix{points}, t.round, settings.Clusters)
	if t.wide = !r.Space.Tabular && points.Cols >= wideMatrix || r.Space.HasLinks(); t.wide || r.Space.Approximate() {
		t.tied = !t.wide
		return t, nil
	}
	if t.tied, err = r.Space.Tied(ctx, settings.Neighbors); err != nil || t.tied || points.Cols == 1 || settings.Start != nil {
		return t, err
	}
	lists, err := r.Space.PointNeighbors(ctx, settings.Neighbors)
	if err != nil {
		return nil, err
	}
	if f := islands(lists, settings.Clusters); f != nil {
		t.islands = f.Labels(r.Space.Twins())
	}
	return t, nil
}

// starts returns the partitions from which row moves make the graph fits.
func (t *trial) starts(ctx context.Context) ([][]int32, error) {
	settings := t.settings
	settings.Compactness = 0
	switch {
	case settings.Start != nil:
		return [][]int32{*settings.Start}, nil
	case settings.Clusters >= ManyClusters:
		return [][]int32{t.round, t.plainStart(settings)}, nil
	}
	many := t.Space.Views[0].Cols >= wideMatrix
	spectral, err := t.spectralStart(ctx, settings)
	starts := [][]int32{spectral}
	if err != nil || t.tied || many || t.Space.Approximate() || t.Space.HasLinks() {
		return starts, err
	}
	lists, err := t.Space.PointNeighbors(ctx, settings.Neighbors)
	if err != nil {
		return nil, err
	}
	edges, points := spanningEdges(lists), t.Space.Points()
	for _, share := range []int{2, 5, 15} { // of a mean cluster, from which a part is sizeable
		if f := linkage(edges, points, settings.Clusters, max(2, points.Rows/(share*settings.Clusters))); f != nil {
			if labels := f.Labels(t.Space.Twins()); !slices.ContainsFunc(starts, func(other []int32) bool { return slices.Equal(labels, other) }) {
				starts = append(starts, labels)
			}
		}
	}
	return starts, ctx.Err()
}

func (t *trial) cut(labels []int32) float64 {
	const trifle = 1e-9 // two fits that cut nothing are level
	return (normalizedCut(t.referee, labels, t.settings.Clusters) + trifle) / (t.roundCut + trifle)
}

func (t *trial) kept(labels []int32) float64 {
	return metric.Explained([]data.Matrix{t.Space.Tamed()}, labels, t.settings.Clusters) / max(t.roundExplained, 1e-12)
}

// earns reports whether a graph fit deserves the compact one's place. On a wide
// matrix it need only be no worse. Elsewhere, the more variance it leaves
// unexplained, the clearer its gaps must be. Ties make gaps that mean nothing, so
// with them no cut excuses much loss.
func (t *trial) earns(c *Choice) bool {
	switch {
	case t.collapsed(c):
		return false
	case t.wide:
		return c.Cut < 1/ClearCut
	case t.tied:
		return c.Cut < ClearCut && c.Kept >= 0.95
	}
	return c.Cut < ClearCut && c.Kept >= 0.75 || c.Cut < gapCut
}

// collapsed reports whether a fit that explains less than k-means owes its low cut
// to setting a few rows apart. Such crumbs may stand only if they are as good as
// islands, and never around a cluster that holds nearly everything.
func (t *trial) collapsed(c *Choice) bool {
	const islandCut = 0.2
	sizes, crumbs := dense.Sizes(c.Labels, t.settings.Clusters), 0
	for _, size := range sizes {
		if 8*len(sizes)*size < len(c.Labels) {
			crumbs++
		}
	}
	return c.Kept < 0.98 && (10*crumbs > len(sizes) && c.Cut > islandCut || 10*slices.Max(sizes) > 9*len(c.Labels))
}

// normalizedCut returns the mean share of a cluster's links that leave it.
func normalizedCut(g *graph.Sparse, labels []int32, clusters int) (cut float64) {
	volumes := make([]float64, clusters)
	for row, degree := range g.Degrees() {
		volumes[labels[row]] += degree
	}
	for s, within := range g.Within(labels, clusters) {
		if volumes[s] > 0 {
			cut += max(0, 1-within/volumes[s]) / float64(clusters)
		}
	}
	return cut
}
