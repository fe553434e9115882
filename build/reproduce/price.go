package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// priceTable sets the variance kept beside that of fair k-means by linear programme.
func priceTable(l *lab) [][]string {
	rows := [][]string{{"Table", "Target", "Met", "Without fairness", "FMSC", "Fair k-means by linear programme"}}
	for _, set := range []struct {
		name      string
		reference [2]float64
	}{{"compas", [2]float64{.567, .538}}, {"marks", [2]float64{.854, .843}}, {"penguins", [2]float64{.775, .754}}, {"ricci", [2]float64{.725, .661}}} {
		for i, target := range []float64{0.8, 0.95} {
			all := l.run("battery/price/"+set.name+".csv", core.Spec{Clusters: 5, Protected: protect("group"), Fairness: &target, Scaling: core.ScalingNone})
			name := fmt.Sprint(set.name, " at ", target)
			l.promise(name+": the share of runs that meet the target", all.mean(met), 1)
			l.promise(name+": the variance explained", all.mean(explained), set.reference[i]-0.01)
			rows = append(rows, []string{
				set.name, fmt.Sprint(target), fmt.Sprintf("%.0f of %d", seeds*all.mean(met), seeds),
				figure(all.mean(func(r *core.Result) float64 { return r.Baseline.Metrics.Explained })), figure(all.mean(explained)), figure(set.reference[i]),
			})
		}
	}
	return rows
}

// pupilTable makes four equal sets of samples of pupils, and compares each pupil's
// set with the one that their total mark alone would give.
func pupilTable(l *lab) [][]string {
	const samples, pupils, sets = 20, 120, 4
	school := l.load("tables/student-por.csv")
	var apart [sets]int
	var fair float64
	for seed := uint64(1); seed <= samples && l.err == nil; seed++ {
		class := classOf(school, rand.New(rand.NewPCG(seed, 0)).Perm(school.Rows)[:pupils])
		r := l.onceWith(core.NewEngine(class, core.Options{}), core.Spec{Clusters: sets, EqualSizes: true, Protected: protect("sex"), OrderBy: "G3"})
		if l.err != nil {
			return nil
		}
		totals := make([]float64, pupils)
		for _, c := range class.Columns {
			for row, mark := range c.Numbers {
				totals[row] += mark
			}
		}
		sorted := slices.Sorted(slices.Values(totals))
		for row, total := range totals {
			// Pupils with one total share its ranks, and may take any of them.
			first, _ := slices.BinarySearch(sorted, total)
			after, _ := slices.BinarySearchFunc(sorted, total, func(t, total float64) int { return cmp.Or(cmp.Compare(t, total), -1) })
			set := int(r.Labels[row]) - 1
			apart[max(0, first*sets/pupils-set, set-(after-1)*sets/pupils)]++
		}
		fair += met(r)
	}
	l.promise("the share of pupils under two sets from their rank", float64(apart[0]+apart[1])/(samples*pupils), 1)
	l.promise("the samples of pupils that meet the target", fair, samples)
	return [][]string{
		{"Samples", "Target met", "Pupils in the set of their rank", "One set away", "Further"},
		{fmt.Sprint(samples), fmt.Sprint(fair), fmt.Sprint(apart[0]), fmt.Sprint(apart[1]), fmt.Sprint(apart[2] + apart[3])},
	}
}

// classOf takes some pupils' sex and three marks.
func classOf(school *core.Dataset, rows []int) *core.Dataset {
	class := &core.Dataset{Rows: len(rows)}
	for _, c := range school.Columns {
		if !slices.Contains([]string{"sex", "G1", "G2", "G3"}, c.Name) {
			continue
		}
		part := &data.Column{Name: c.Name, Kind: c.Kind}
		for _, row := range rows {
			if part.Cells.Append(c.Text(row)); c.Numeric() {
				part.Numbers = append(part.Numbers, c.Numbers[row])
			}
		}
		class.Columns = append(class.Columns, part)
	}
	return class
}
