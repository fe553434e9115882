package main

import (
	"fmt"
	"path"
	"strings"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/internal/simulate"
)

func targetTable(l *lab) [][]string {
	rows := [][]string{{"Data", "Protected", "Clusters", "Target", "Met", "Fairness", "Rows moved", "Explained", "Sizes", "`nmi_max`"}}
	add := func(file, note string, target float64, spec core.Spec) runs {
		spec.Fairness = &target
		all, name := l.run("tables/"+file, spec), strings.TrimSuffix(file, path.Ext(file))+note
		l.promise(name+": the share of runs that meet the target", all.mean(met), 1)
		var protected []string
		for _, attribute := range spec.Protected {
			protected = append(protected, attribute.Column)
		}
		agreement := ""
		if spec.Truth != "" {
			agreement = figure(all.mean(nmiMax))
		}
		rows = append(rows, []string{
			name, strings.Join(protected, ", "), fmt.Sprint(spec.Clusters), fmt.Sprint(target), fmt.Sprintf("%.0f of %d", seeds*all.mean(met), seeds),
			figure(all.mean(func(r *core.Result) float64 { return r.Baseline.Metrics.Fairness })) + " → " + figure(all.mean(fairness)),
			percent(all.mean(func(r *core.Result) float64 { return float64(r.Price.Moved) / float64(r.Rows) })),
			percent(all.mean(func(r *core.Result) float64 { return r.Baseline.Metrics.Explained })) + " → " + percent(all.mean(explained)),
			percent(all.mean(smallest)) + " to " + percent(all.mean(largest)), agreement,
		})
		return all
	}
	add("hcvdat0.csv", "", 0.8, core.Spec{Clusters: 5, Protected: protect("Sex")})
	add("adult.data", "", 0.8, core.Spec{Clusters: 5, Protected: protect("col10")})
	add("adult.data", "", 0.8, core.Spec{Clusters: 5, Protected: protect("col10", "col9")})
	numeric := []core.View{{Name: "numeric", Columns: []string{"col1", "col5", "col11", "col12", "col13"}}}
	adult := add("adult.data", ", five numeric columns", 0.8, core.Spec{Clusters: 5, Protected: protect("col10"), Views: numeric})
	l.promise("adult: the variance explained", adult.mean(explained), 0.40)
	l.promise("adult: the smallest cluster's share", adult.mean(smallest), 0.004)
	l.promise("adult: the share outside the largest cluster", 1-adult.mean(largest), 0.5)
	har := add("har79.csv", "", 0.8, core.Spec{Clusters: 6, Protected: protect("subject"), Truth: "activity"})
	for _, r := range har {
		l.promise(fmt.Sprintf("har79, seed %d: nmi_max", *r.Spec.Seed), nmiMax(r), 0.60)
	}
	for _, set := range [][2]string{{"bank.csv", "marital"}, {"UCI_Credit_Card.csv", "SEX"}} {
		for _, target := range []float64{0.8, 0.95} {
			add(set[0], "", target, core.Spec{Clusters: 5, Protected: protect(set[1])})
		}
	}
	return rows
}

func shapeTable(l *lab) [][]string {
	rows := [][]string{{"Simulated data", "ARI"}}
	add := func(name string, shape func(rows int, noise float64, seed uint64) *core.Dataset) {
		all := l.repeat(func(seed int64) *core.Engine {
			return core.NewEngine(shape(600, 0.05, uint64(seed)), core.Options{})
		}, core.Spec{Clusters: 2, Truth: simulate.Class})
		l.promise(name+": ARI", all.mean(ari), 0.99)
		rows = append(rows, []string{name, figure(all.mean(ari))})
	}
	add("Two rings", simulate.Rings)
	add("Two moons", simulate.Moons)
	return rows
}
