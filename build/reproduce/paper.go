package main

import (
	"fmt"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// paperSet is one of the FMSC paper's data sets, with the figures it printed.
type paperSet struct {
	name, file   string
	clusters     int
	group, class string
	// lambda and target are chosen to give about the paper's balance.
	lambda, target float64
	fmsc           scores
	// matched is true where all four of the paper's scores are promised.
	matched bool
}

func paperSets() []paperSet {
	return []paperSet{
		{"HCV", "multiview/hcv.mat", 5, "g", "y", 10, 0.99, scores{.487, .133, .625, .998}, false},
		{"Yale", "multiview/yale.mat", 15, "g", "y", 0.001, 0.1, scores{.761, .840, .100, .580}, false},
		{"Credit", "multiview/credit5000.mat", 5, "g", "y", 0.1, 0.996, scores{.382, .160, .687, .999}, true},
		{"Scene", "multiview/scene15.mat", 15, "g", "y", 0.1, 0.965, scores{.390, .401, .881, .997}, true},
		{"COIL", "multiview/coil20.mat", 20, "g", "y", 0.1, 0.89, scores{.804, .890, .764, .987}, true},
		{"HAR", "tables/har79.csv", 6, "subject", "activity", 0.1, 0.7, scores{.628, .609, .180, .971}, false},
	}
}

func (s paperSet) spec() core.Spec {
	return core.Spec{Clusters: s.clusters, Protected: protect(s.group), Truth: s.class}
}

func (s paperSet) published(l *lab, lambda float64) runs {
	spec := s.spec()
	spec.Preset, spec.Lambda = core.PresetPaper, &lambda
	return l.run(s.file, spec)
}

func (s paperSet) byDefault(l *lab, target float64) runs {
	spec := s.spec()
	spec.Fairness = &target
	return l.run(s.file, spec)
}

func paperTable(l *lab) [][]string {
	rows := [][]string{slices.Concat([]string{"Data", "Figures from"}, scoreNames[:])}
	for _, s := range paperSets() {
		published, ours := s.published(l, s.lambda).scores(), s.byDefault(l, s.target).scores()
		switch s.name {
		case "HCV":
			l.promise("HCV as published: balance", published[2], 0.61)
			l.promise("HCV as published: MNCE", published[3], 0.995)
			l.promise("HCV with λ = 0: 1 − balance", 1-s.published(l, 0).mean(balance), 1)
		case "Scene":
			l.promise("Scene: nmi_max", ours[1], 0.45)
		case "Yale":
			l.promise("Yale as published: ACC", published[0], 0.72)
			l.promise("Yale as published: NMI", published[1], 0.79)
		}
		last := ours.row("", fmt.Sprint("The default recipe, target ", s.target))
		for i, allowance := range (scores{0.01, 0.01, 0, 0}) {
			if s.matched {
				l.promise(s.name+": "+scoreNames[i], ours[i], s.fmsc[i]-allowance)
			}
			if math.Round(1000*ours[i]) < math.Round(1000*s.fmsc[i]) {
				last[2+i] += " ▼"
			}
		}
		rows = append(rows, s.fmsc.row("**"+s.name+"**", "The paper"), published.row("", fmt.Sprint("`--preset paper`, λ = ", s.lambda)), last)
	}
	return rows
}

func listOrNone(names []string) string {
	if len(names) == 0 {
		return "none"
	}
	return data.List(names, len(names))
}
