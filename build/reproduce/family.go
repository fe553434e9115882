package main

import (
	"fmt"

	"github.com/fmsc-go/fmsc/core"
)

func (s paperSet) with(l *lab, method core.Method, change func(*core.Spec)) runs {
	spec := s.spec()
	spec.Method = method
	change(&spec)
	return l.run(s.file, spec)
}

func asPublished(spec *core.Spec) { spec.Preset = core.PresetPaper }

// besideHeader heads a table whose rows come from beside.
func besideHeader() [][]string {
	header := []string{"Data", "Method"}
	for _, name := range scoreNames {
		header = append(header, name, "Published")
	}
	return [][]string{header}
}

// beside sets each of our scores next to the published one, if there is one. Only a data set's first row names it.
func (s paperSet) beside(first bool, method string, ours scores, published *scores) []string {
	row := []string{"", method}
	if first {
		row[0] = "**" + s.name + "**"
	}
	for i, score := range ours {
		theirs := ""
		if published != nil {
			theirs = "*" + figure(published[i]) + "*"
		}
		row = append(row, figure(score), theirs)
	}
	return row
}

func ablationTable(l *lab) [][]string {
	published := map[string][2]scores{
		"HCV":    {{.258, .020, 0, 0}, {.445, .092, .625, .998}},
		"Yale":   {{.773, .851, 0, 0}, {.732, .806, .100, .580}},
		"Credit": {{.390, .165, .550, .964}, {.334, .125, .681, .998}},
		"Scene":  {{.398, .412, .840, .994}, {.336, .348, .912, .997}},
		"COIL":   {{.809, .913, .531, .936}, {.775, .831, .821, .995}},
		"HAR":    {{.637, .680, 0, 0}, {.538, .527, .116, .923}},
	}
	rows := besideHeader()
	for _, s := range paperSets() {
		twoStep := s.with(l, "fmsc-ts", func(spec *core.Spec) { spec.Preset, spec.Lambda = core.PresetPaper, &s.lambda })
		rows = append(rows,
			s.beside(true, "FMSC-nf (λ = 0)", s.published(l, 0).scores(), new(published[s.name][0])),
			s.beside(false, "FMSC-ts", twoStep.scores(), new(published[s.name][1])))
	}
	return rows
}

func rivalTable(l *lab) [][]string {
	published := map[string][4]scores{
		"HCV":    {{.474, .102, .501, .981}, {.396, .039, 0, 0}, {.375, .019, 0, 0}, {.361, .029, 0, 0}},
		"Yale":   {{.714, .771, .095, .561}, {.690, .730, .100, .580}, {.394, .475, 0, 0}, {.606, .641, 0, 0}},
		"Credit": {{.299, .103, .602, .978}, {.378, .235, .576, .970}, {.380, .151, .547, .960}, {.371, .122, .626, .985}},
		"Scene":  {{.308, .296, .647, .966}, {.274, .284, .681, .973}, {.327, .302, 0, 0}, {.297, .260, .809, .992}},
		"COIL":   {{.840, .935, .526, .924}, {.720, .799, .636, .964}, {.794, .883, .531, .931}, {.462, .652, .700, .977}},
		"HAR":    {{.547, .587, 0, 0}, {.578, .583, 0, .672}, {.366, .399, 0, .261}, {.395, .353, 0, .916}},
	}
	rows, titles := besideHeader(), []string{"SpFC", "VFC", "AMGL", "AWP", "SC", "k-means"}
	for _, s := range paperSets() {
		for i, method := range []core.Method{"spfc", "vfc", "amgl", "awp", "sc", "kmeans"} {
			var theirs *scores
			if i < len(published[s.name]) {
				theirs = new(published[s.name][i])
			}
			rows = append(rows, s.beside(i == 0, titles[i], s.with(l, method, asPublished).scores(), theirs))
		}
	}
	return rows
}

// matchedTable gives default FMSC each fair rival's own fairness as its target.
func matchedTable(l *lab) [][]string {
	rows := [][]string{{"Data", "Rival", "Its fairness", "Its `nmi_max`", "FMSC's fairness", "FMSC's `nmi_max`", "Ahead"}}
	for _, s := range paperSets() {
		if l.promisesOnly && !s.matched {
			continue
		}
		for _, rival := range s.fairRivals(l) {
			theirs := rival.runs
			ours, ahead := s.byDefault(l, theirs.mean(fairness)), "FMSC"
			lead := ours.mean(nmiMax) - theirs.mean(nmiMax)
			if lead < 0 || ours.mean(met) < 1 {
				ahead = "**the rival**"
			}
			if s.matched && rival.promised {
				l.promise(s.name+": FMSC's lead in NMI over "+rival.name, lead, 0)
				l.promise(s.name+": the share of runs as fair as "+rival.name, ours.mean(met), 1)
			}
			rows = append(rows, []string{
				s.name, rival.name, figure(theirs.mean(fairness)), figure(theirs.mean(nmiMax)), figure(ours.mean(fairness)), figure(ours.mean(nmiMax)), ahead,
			})
		}
	}
	return rows
}

type fairRival struct {
	name string
	runs runs
	// promised is true if FMSC is to be ahead of it.
	promised bool
}

func (s paperSet) fairRivals(l *lab) []fairRival {
	rivals := []fairRival{{"SpFC", s.with(l, "spfc", func(*core.Spec) {}), true}}
	if !l.promisesOnly {
		rivals = append(rivals, fairRival{"Fair k-means, target " + fmt.Sprint(s.target), s.with(l, "kmeans", func(spec *core.Spec) { spec.Fairness = &s.target }), false})
	}
	for _, lambda := range []float64{10, 100, 1000, 10000} {
		rivals = append(rivals, fairRival{fmt.Sprintf("VFC, λ = %g", lambda), s.with(l, "vfc", func(spec *core.Spec) { spec.Lambda = &lambda }), true})
	}
	return rivals
}
