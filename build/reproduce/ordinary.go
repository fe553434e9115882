package main

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// shareOfKMeans returns the variance that the defaults explain, over what k-means does.
func (l *lab) shareOfKMeans(file string, spec core.Spec) (share float64, ours *core.Result) {
	ours = l.once(file, spec)
	spec.Method = "kmeans"
	return explained(ours) / explained(l.once(file, spec)), ours
}

// columnTable clusters seeded choices of 2 to 6 columns, as a user might tick them.
func columnTable(l *lab) [][]string {
	const choices, poor = 50, 0.7
	rows := [][]string{{"Table", "Choices", "Under 70% of k-means", "Least share of k-means", "Largest cluster, at worst"}}
	for seed, file := range []string{"adult.data", "UCI_Credit_Card.csv", "bank.csv", "student-por.csv"} {
		var features []string
		if l.open("tables/" + file); l.err != nil {
			return nil
		}
		for _, view := range l.engine.Plan(core.Spec{Clusters: 5}).Views {
			features = append(features, view.Columns...)
		}
		rng, least, most, under := rand.New(rand.NewPCG(uint64(seed), 0)), 1.0, 0.0, 0
		for tried := 0; tried < choices && l.err == nil; {
			rng.Shuffle(len(features), func(i, j int) { features[i], features[j] = features[j], features[i] })
			spec := core.Spec{Clusters: 5, Views: []core.View{{Name: "chosen", Columns: features[:2+rng.IntN(5)]}}}
			share, r := l.shareOfKMeans("tables/"+file, spec)
			if problem, ok := errors.AsType[*data.Error](l.err); ok && problem.Code == "too-few-distinct-rows" { // two yes/no columns cannot make five clusters
				l.err = nil
				continue
			}
			if tried++; l.err == nil {
				least, most = min(least, share), max(most, largest(r))
			}
			if share < poor {
				under++
			}
		}
		l.promise(file+": the least share of what k-means explains", least, poor)
		rows = append(rows, []string{file, fmt.Sprint(choices), fmt.Sprint(under), figure(least), percent(most)})
	}
	return rows
}

func manyTable(l *lab) [][]string {
	rows := [][]string{{"Clusters"}, {"Share of k-means"}}
	for _, clusters := range []int{99, 100, 300} {
		share, _ := l.shareOfKMeans("tables/bank.csv", core.Spec{Clusters: clusters})
		l.promise(fmt.Sprint("bank.csv in ", clusters, " clusters: the share of what k-means explains"), share, 0.85)
		rows[0], rows[1] = append(rows[0], fmt.Sprint(clusters)), append(rows[1], figure(share))
	}
	return rows
}
