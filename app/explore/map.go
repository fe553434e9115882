package explore

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

const (
	keptLayouts = 6
	// mostLabels is how many names fit on a map.
	mostLabels = 16
	labelRunes = 20
)

type layout struct {
	key string
	*core.Map
}

// Map serves job.Map.
func (e *Explorer) Map(ctx context.Context, x *job.Exploration) (*job.Points, error) {
	key := job.LayoutKey(x.Result, x.Map)
	m, err := e.layout(ctx, x, key)
	if err != nil {
		return nil, err
	}
	p := job.Points{
		Rows: m.Rows, X: m.X, Y: m.Y, Layout: key, Names: x.Names,
		Cluster: pick(x.Result.Labels, m.Rows), Before: pick(baseline(x.Result), m.Rows),
	}
	e.color(&p, x)
	accounts := locate(&p)
	p.Key, p.Words = legend(&p), inWords(accounts)
	return &p, nil
}

func (e *Explorer) layout(ctx context.Context, x *job.Exploration, key string) (*core.Map, error) {
	if i := slices.IndexFunc(e.layouts, func(l layout) bool { return l.key == key }); i >= 0 {
		return e.layouts[i].Map, nil
	}
	m, err := e.open.Map(ctx, x.Result, x.Map)
	if err != nil {
		return nil, err
	}
	// In a sorted file's order, the last group drawn would hide the others.
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(m.Rows), func(i, j int) {
		m.Rows[i], m.X[i], m.Y[i], m.Rows[j], m.X[j], m.Y[j] = m.Rows[j], m.X[j], m.Y[j], m.Rows[i], m.X[i], m.Y[i]
	})
	e.layouts = slices.Insert(e.layouts[:min(len(e.layouts), keptLayouts-1)], 0, layout{key, m})
	return m, nil
}

func pick[T any](values []T, rows []int32) []T {
	picked := make([]T, len(rows))
	for i, row := range rows {
		picked[i] = values[row]
	}
	return picked
}

// locate says where each colour lies, in words and as a place for its name.
func locate(p *job.Points) (accounts []string) {
	regions := [...]string{"top left", "top", "top right", "left", "centre", "right", "bottom left", "bottom", "bottom right"}
	third := func(values []float32) func(i int) int {
		least := slices.Min(values)
		span := max(slices.Max(values)-least, 1e-9)
		return func(i int) int { return min(2, int(3*(values[i]-least)/span)) }
	}
	across, down := third(p.X), third(p.Y)
	members := make([][]int32, len(p.Legend))
	for i, shade := range p.Shade {
		members[shade] = append(members[shade], int32(i))
	}
	for s, points := range members {
		shade := &p.Legend[s]
		if len(points) == 0 {
			continue
		}
		var counts [len(regions)]int
		for _, i := range points {
			counts[3*down(int(i))+across(int(i))]++
		}
		most := slices.Max(counts[:])
		accounts = append(accounts, shade.Name+": "+words.Count(len(points), "point")+", most often at the "+
			regions[slices.Index(counts[:], most)]+" ("+words.Percent(float64(most)/float64(len(points)))+").")
		if p.ByCluster && len(p.Legend) <= mostLabels {
			shade.Label = shorten(shade.Name, labelRunes)
		}
		heart := densest(p, points[:min(len(points), 150)])
		shade.X, shade.Y = p.X[heart], p.Y[heart]
	}
	return accounts
}

// densest returns the point with most of the others close by. Their mean might
// lie between two islands.
func densest(p *job.Points, points []int32) (best int32) {
	var most float32
	for _, i := range points {
		var closeness float32
		for _, j := range points {
			dx, dy := p.X[i]-p.X[j], p.Y[i]-p.Y[j]
			closeness += 1 / (0.02 + dx*dx + dy*dy)
		}
		if closeness > most {
			best, most = i, closeness
		}
	}
	return best
}
