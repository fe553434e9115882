package learn

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"

	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/graph"
	"github.com/fmsc-go/fmsc/core/metric"
	"github.com/fmsc-go/fmsc/core/neighbor"
)

// usualReach closes the gaps between a crowd's points when their regions are drawn.
const usualReach = 22

var colours = []string{"Blue", "Orange", "Green"}

// crowd is simulated rows on a board.
type crowd struct {
	points []point
	// groups indexes names. Both are nil if the rows have no groups.
	groups []int32
	names  []string
	// kinds is what each row was simulated as. It scores and numbers clusters,
	// and the engine never sees it.
	kinds []int32
}

// scatter adds a round cloud of one kind, with counts rows of each group.
func (c *crowd) scatter(rng *rand.Rand, centre point, spread float64, kind int32, counts ...int) {
	for group, count := range counts {
		for range count {
			c.points, c.kinds = append(c.points, near(rng, centre, spread)), append(c.kinds, kind)
			if c.names != nil {
				c.groups = append(c.groups, int32(group))
			}
		}
	}
}

// near draws from a bell curve without its far tails, whose strays would pile up at a board's edge.
func near(rng *rand.Rand, centre point, spread float64) point {
	for {
		if x, y := rng.NormFloat64(), rng.NormFloat64(); x*x+y*y < 6 {
			return centre.plus(spread*x, spread*y).onBoard()
		}
	}
}

// experiment is a job for the engine.
type experiment struct {
	data core.Dataset
	spec core.Spec
}

// experiment clusters the crowd by where its points lie, to the state's fairness target.
func (c *crowd) experiment(s *state, clusters int) *experiment {
	e := &experiment{core.Dataset{Rows: len(c.points)}, core.Spec{Clusters: clusters, Scaling: core.ScalingNone, Seed: new(int64(s.seed))}}
	e.addView(c.points)
	if target := s.number("fairness"); target > 0 {
		cells := make([]string, len(c.groups))
		for i, group := range c.groups {
			cells[i] = c.names[group]
		}
		e.data.Columns = append(e.data.Columns, data.CategoryColumn("group", cells))
		e.spec.Protected, e.spec.Fairness = []core.Attribute{{Column: "group"}}, &target
	}
	return e
}

func (e *experiment) addView(points []point) {
	e.spec.Views = append(e.spec.Views, core.View{Name: "view " + strconv.Itoa(len(e.spec.Views)+1)})
	e.addFeature(func(row int) float64 { return points[row].X })
	e.addFeature(func(row int) float64 { return points[row].Y })
}

// addFeature adds a column to the last view.
func (e *experiment) addFeature(at func(row int) float64) {
	name, numbers := "feature "+strconv.Itoa(len(e.data.Columns)+1), make([]float64, e.data.Rows)
	for row := range numbers {
		numbers[row] = at(row)
	}
	e.data.Columns = append(e.data.Columns, data.NumberColumn(name, numbers))
	view := &e.spec.Views[len(e.spec.Views)-1]
	view.Columns = append(view.Columns, name)
}

// sorting is a crowd in clusters.
type sorting struct {
	*crowd
	clusters int
	labels   []int32      // from 0
	result   *core.Result // nil unless the engine made the labels
}

// sort runs an experiment. Clusters take the numbers of the kinds that they
// overlap, so that their colours hold still while a slider moves.
func (c *crowd) sort(ctx context.Context, e *experiment) (sorting, error) {
	result, err := core.Run(ctx, &e.data, e.spec)
	if err != nil {
		return sorting{}, err
	}
	labels := slices.Clone(result.Labels)
	for i := range labels {
		labels[i]--
	}
	return sorting{c, e.spec.Clusters, metric.ByOverlap(labels, c.kinds, e.spec.Clusters), result}, nil
}

func (s sorting) byGroup() metric.Table {
	return metric.Count(s.labels, s.clusters, s.groups, len(s.names))
}

func (s sorting) fairness() float64 { return s.byGroup().Fairness() }

func (s sorting) accuracy() float64 {
	return metric.Count(s.labels, s.clusters, s.kinds, s.clusters).ACC()
}

// moved reports whether the fairness target changed a row's cluster.
func (s sorting) moved(row int) bool {
	return s.result != nil && s.result.Baseline != nil && s.result.Baseline.Labels[row] != s.result.Labels[row]
}

func (s sorting) movedRows() int {
	if s.result.Price == nil {
		return 0
	}
	return s.result.Price.Moved
}

func (s sorting) metTarget() bool { return s.result.TargetMet != nil && *s.result.TargetMet }

func twoPlaces(x float64) string { return words.Fixed(x, 2) }

func (s sorting) fairnessScore() score {
	return score{"Fairness", twoPlaces(s.fairness()), "1 if every cluster mirrors the whole; 0 if one lacks a group"}
}

func (s sorting) accuracyScore(meaning string) score {
	return score{"Sorted right", words.Percent(s.accuracy()), meaning}
}

func (s sorting) layers() g.Node {
	return g.Group{regions(s.points, s.labels, usualReach), dots(s.points, s.groups), rings(s.points, s.moved)}
}

func (s sorting) legend() g.Node {
	return legend(s.names, s.clusters, g.If(s.movedRows() > 0, ringKey("Moved for fairness")))
}

// shares charts each cluster's make-up.
func (s sorting) shares(target float64) g.Node {
	mix := chart.Mix{Title: "The clusters", Groups: s.names, Totals: make([]int, len(s.names)), Target: target}
	for cluster, counts := range s.byGroup() {
		size := 0
		for group, count := range counts {
			size += count
			mix.Totals[group] += count
		}
		mix.Clusters = append(mix.Clusters, chart.Cluster{Number: cluster + 1, Size: size, Counts: counts})
	}
	return chart.Shares(mix)
}

// neighborGraph links each point to its k nearest, with weight 1. The engine's
// graph has the same links, and weighs the long ones less.
func neighborGraph(ctx context.Context, points []point, k int) (*graph.Sparse, error) {
	matrix := data.NewMatrix(len(points), 2)
	for i, p := range points {
		copy(matrix.Row(i), []float64{p.X, p.Y})
	}
	lists, err := neighbor.Search(ctx, matrix, k, neighbor.Options{})
	if err != nil {
		return nil, err
	}
	return graph.New(len(points), func(link func(i, j int32, weight float64)) {
		for entry, j := range lists.Index {
			link(int32(entry/k), j, 1)
		}
	}, graph.Union), nil
}
