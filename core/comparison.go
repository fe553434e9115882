package core

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/chance"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// comparison sets each protected group's rates of some labels against those of a reference group.
type comparison struct {
	job        *job
	table      *chance.Table
	outcomes   []int32
	references []int // by attribute
}

func newComparison(j *job, labels []int32, count int, outcomes []int32) *comparison {
	var keys [][]int32
	for _, attribute := range j.attributes {
		keys = append(keys, attribute.Codes)
	}
	if outcomes != nil {
		keys = append(keys, outcomes)
	}
	return &comparison{job: j, table: chance.NewTable(labels, count, keys, j.weights), outcomes: outcomes}
}

// tallies counts the table, or a shuffle of it, by attribute and group.
func (c *comparison) tallies(table *chance.Table, g gauge) [][]chance.Tally {
	tallies := make([][]chance.Tally, len(c.job.attributes))
	for a, attribute := range c.job.attributes {
		tallies[a] = make([]chance.Tally, attribute.Groups)
		for i := range table.Cells {
			cell := &table.Cells[i]
			if group := attribute.Codes[cell.Row]; group >= 0 && (g.outcome == anyOutcome || g.outcome == c.outcomes[cell.Row]) {
				cell.Count(&tallies[a][group], g.label)
			}
		}
	}
	return tallies
}

func (c *comparison) largestGap(table *chance.Table, gauges []gauge) (largest float64) {
	for _, g := range gauges {
		for a, tallies := range c.tallies(table, g) {
			for _, tally := range tallies {
				largest = max(largest, math.Abs(chance.Gap(tally, tallies[c.references[a]])))
			}
		}
	}
	return largest
}

// record writes a measure's rates into the audit's groups.
func (c *comparison) record(a *Audit, g gauge) {
	groups := a.Groups
	for at, tallies := range c.tallies(c.table, g) {
		for i, tally := range tallies {
			rate, reference := rateOf(tally), tallies[c.references[at]]
			if tally.Rows > 0 && reference.Hits > 0 {
				rate.Ratio = new(tally.Rate() / reference.Rate())
			}
			switch group := &groups[i]; g.measure {
			case MeasureFalsePositive:
				group.FalsePositives, group.FalsePositiveRate = &rate, rate.Rate
			case MeasureFalseNegative:
				group.FalseNegatives, group.FalseNegativeRate = &rate, rate.Rate
			default:
				*group.Of(g.measure, g.label) = rate
			}
		}
		groups = groups[len(tallies):]
	}
}

func rateOf(t chance.Tally) Rate {
	if t.Rows == 0 {
		return Rate{}
	}
	low, high := t.Interval()
	return Rate{Rows: t.Rows, Hits: t.Hits, Rate: new(t.Rate()), Low: &low, High: &high}
}

// noteChance says so if clusters look uneven, but no more so than a lottery would leave them.
func (j *job) noteChance(ctx context.Context, p *Partition) error {
	// No lottery gives a gap beyond doubt, and tables over mostCells would slow the run.
	const looksEven, beyondDoubt, mostCells, times = 0.9, 6, 1000, 199
	if p.Metrics.Fairness >= looksEven || j.spec.Clusters > mostCells {
		return nil
	}
	c := newComparison(j, fromZero(p.Labels), j.spec.Clusters, nil)
	if len(c.table.Cells)*j.spec.Clusters > mostCells {
		return nil
	}
	var gauges []gauge
	for label := range j.spec.Clusters {
		gauges = append(gauges, gauge{MeasureLabel, label, anyOutcome})
	}
	for _, groups := range j.groups {
		c.references = append(c.references, slices.Index(groups.Totals, slices.Max(groups.Totals)))
	}
	gap := c.largestGap(c.table, gauges)
	if gap > beyondDoubt {
		return nil
	}
	null, err := c.table.Shuffle(ctx, rand.New(rand.NewPCG(uint64(*j.spec.Seed), 0)), times, func(t *chance.Table) float64 { return c.largestGap(t, gauges) })
	if err == nil && null.P(gap) > Significance {
		j.note(say.UnevenByChance)
	}
	return err
}
