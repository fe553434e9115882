package core

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/chance"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/pick"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// The search clusters a sample of hotspotRows at most, coarsely and finely, with
// rowsPerCluster on average at least.
const hotspotRows, rowsPerCluster = 8000, 40

// hotspotSearch holds the sampled rows, of which a random half is held out.
type hotspotSearch struct {
	job      *auditJob
	question *question
	rows     []int
	heldOut  []bool
}

// candidate is a cluster and a measure, and how far that stands out in the rows not held out.
type candidate struct {
	result  *Result
	cluster int32
	gauge   gauge
	gap     float64
}

// findHotspot never shows the labels to the clustering, so only the choice among clusters needs rows held out.
func (e *Engine) findHotspot(ctx context.Context, j *auditJob, q *question, rng *rand.Rand) (*Hotspot, error) {
	if q.hits == nil {
		return nil, nil
	}
	s := hotspotSearch{job: j, question: q}
	for _, row := range dense.Sample(e.data.Rows, hotspotRows, rng) {
		if j.labels.Codes[row] >= 0 && j.weightOf(int(row)) > 0 {
			s.rows = append(s.rows, int(row))
		}
	}
	slices.Sort(s.rows)
	s.heldOut = make([]bool, len(s.rows))
	for _, place := range rng.Perm(len(s.rows))[:len(s.rows)/2] {
		s.heldOut[place] = true
	}
	engine := NewEngine(sampleOf(e.data, s.rows), Options{Kernel: e.options.Kernel})
	spec := Spec{Method: "kmeans", Views: e.viewsBesideLabels(j, rng), Weight: j.spec.Weight, Seed: j.spec.Seed}
	for _, attribute := range j.spec.Protected {
		spec.Describe = append(spec.Describe, attribute.Column)
	}
	var best candidate
	for _, spec.Clusters = range []int{2, 4, 8, 16} {
		if len(spec.Views) == 0 || spec.Clusters*rowsPerCluster > len(s.rows) {
			break
		}
		result, err := engine.Run(ctx, spec)
		if _, tooAlike := errors.AsType[*data.Error](err); tooAlike {
			break
		} else if err != nil {
			return nil, err
		}
		best = s.bestOf(result, best)
	}
	if best.result == nil {
		return nil, nil
	}
	profiles, err := engine.Profiles(ctx, best.result)
	if err != nil {
		return nil, err
	}
	h := &Hotspot{Measure: best.gauge.measure, Searched: len(s.rows), Rows: best.result.Sizes[best.cluster-1], Profile: profiles[best.cluster-1]}
	return h, s.confirm(ctx, h, best, rng)
}

// viewsBesideLabels leaves out the columns that all but give the labels, such as the score
// that they are bands of. The search would only find the labels again.
func (e *Engine) viewsBesideLabels(j *auditJob, rng *rand.Rand) (views []View) {
	const copyStrength = 0.8
	var copies []string
	sample := dense.Sample(e.data.Rows, proxySample, rng)
	for v, view := range j.spec.Views {
		view.Columns = nil
		for _, input := range j.inputs[v] {
			if input.Column != nil && e.personalOf(slices.Index(e.data.Columns, input.Column)) != "" {
				continue // its profile goes into a report that names no one
			}
			if input.Column != nil && slices.ContainsFunc(e.proxiesIn(input, "", groupsIn(j.labels), sample), func(p Proxy) bool { return p.Strength >= copyStrength }) {
				copies = append(copies, input.Ref)
			} else {
				view.Columns = append(view.Columns, input.Ref)
			}
		}
		if view.Columns != nil {
			views = append(views, view)
		}
	}
	if copies != nil {
		j.note(say.LabelsFollow, j.asked.Labels, copies)
	}
	return views
}

func (s *hotspotSearch) bestOf(result *Result, best candidate) candidate {
	gauges := s.question.gauges
	if s.question.outcomes != nil { // the errors, and not the label, are the harm
		gauges = gauges[1:]
	}
	for _, g := range gauges {
		var all chance.Tally
		tallies := make([]chance.Tally, len(result.Sizes))
		for place, row := range s.rows {
			if hit := s.hit(g, row); hit >= 0 && !s.heldOut[place] {
				all.Add(s.job.weightOf(row), hit == 1)
				tallies[result.Labels[place]-1].Add(s.job.weightOf(row), hit == 1)
			}
		}
		for cluster, tally := range tallies {
			if gap := chance.Gap(tally, all.Less(tally)); gap > best.gap {
				best = candidate{result, int32(cluster + 1), g, gap}
			}
		}
	}
	return best
}

// hit is 1 or 0 for a row that a gauge counts, and else -1.
func (s *hotspotSearch) hit(g gauge, row int) int32 {
	switch {
	case g.outcome != anyOutcome && g.outcome != s.question.outcomes[row]:
		return -1
	case int(s.question.hits[row]) == g.label:
		return 1
	}
	return 0
}

// confirm tests the one chosen cluster, on one side, on the rows held out.
func (s *hotspotSearch) confirm(ctx context.Context, h *Hotspot, chosen candidate, rng *rand.Rand) error {
	hits, inside := slices.Repeat([]int32{-1}, len(s.rows)), make([]int32, len(s.rows))
	var weights []float64
	for place, row := range s.rows {
		if s.heldOut[place] {
			hits[place] = s.hit(chosen.gauge, row)
		}
		if chosen.result.Labels[place] == chosen.cluster {
			inside[place] = 1
		}
		if s.job.weights != nil {
			weights = append(weights, s.job.weights[row])
		}
	}
	sides := func(t *chance.Table) (tallies [2]chance.Tally) {
		for i := range t.Cells {
			t.Cells[i].Count(&tallies[inside[t.Cells[i].Row]], 1)
		}
		return tallies
	}
	excess := func(t *chance.Table) float64 { return max(chance.Gap(sides(t)[1], sides(t)[0]), 0) }
	table := chance.NewTable(hits, 2, [][]int32{inside}, weights)
	null, err := table.Shuffle(ctx, rng, shuffles, excess)
	h.Inside, h.Outside, h.PValue = rateOf(sides(table)[1]), rateOf(sides(table)[0]), null.P(excess(table))
	return err
}

// sampleOf copies some rows, which must rise. Ready graphs are left out.
func sampleOf(d *Dataset, rows []int) *Dataset {
	sample := &Dataset{Rows: len(rows), Sources: d.Sources}
	for _, column := range d.Columns {
		c := *column
		pick.Column(&c, rows)
		sample.Columns = append(sample.Columns, &c)
	}
	for _, block := range d.Blocks {
		b := *block
		if b.Sparse != nil {
			b.Rows, b.Sparse = len(rows), pick.Sparse(block, rows)
		} else {
			b.Matrix = pick.Numbers(b.Matrix, rows)
		}
		if b.Links == nil {
			sample.Blocks = append(sample.Blocks, &b)
		}
	}
	return sample
}
