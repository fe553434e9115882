package words

import "github.com/fmsc-go/fmsc/core"

// SpreadKey explains the cells of a grid of repeated runs.
func SpreadKey(seeds int) string {
	if seeds < 2 {
		return "Higher scores are better."
	}
	return "Scores are the mean ± deviation over " + Count(seeds, "seed") + ", and higher is better."
}

// Spread lists the main scores of repeated runs by name, each as mean ± deviation.
func Spread(s *core.Summary) (names, cells []string) {
	add := func(name string, mean, deviation float64) {
		text := Decimal(mean)
		if s.Seeds > 1 {
			text += " ± " + Decimal(deviation)
		}
		names, cells = append(names, name), append(cells, text)
	}
	mean, deviation := &s.Mean, &s.Deviation
	if mean.Equity != nil {
		add("Fairness", mean.Fairness, deviation.Fairness)
	}
	add("Explained", mean.Explained, deviation.Explained)
	add("Silhouette", mean.Silhouette, deviation.Silhouette)
	if mean.Agreement != nil {
		add("ACC", mean.ACC, deviation.ACC)
		add("Strict NMI", mean.NMIMax, deviation.NMIMax)
	}
	return names, cells
}

// EverMissed reports whether any of the runs missed a target.
func EverMissed(s *core.Summary) bool { return s.TargetMet != nil && *s.TargetMet < s.Seeds }

// Ran returns the entries of c that could run, and says of each other why not.
func Ran(c *core.Comparison) (entries []*core.Entry, problems []string) {
	for i := range c.Entries {
		if e := &c.Entries[i]; e.Problem == nil {
			entries = append(entries, e)
		} else {
			problems = append(problems, e.Title+" could not run: "+e.Problem.Error())
		}
	}
	return entries, problems
}

// EntryName tells an existing grouping from a method of the same name.
func EntryName(e *core.Entry) string {
	if e.Spec.Method == core.MethodGiven {
		return "Column " + e.Title
	}
	return e.Title
}

// ComparisonGrid has a row for each of some entries that ran, and comes with its key.
func ComparisonGrid(entries []*core.Entry) (grid Grid, key string) {
	seeds, targeted, ruled := 0, false, false
	for _, e := range entries {
		seeds, targeted, ruled = max(seeds, e.Seeds), targeted || e.TargetMet != nil, ruled || e.RulesKept != nil
	}
	grid = Grid{nil}
	for _, e := range entries {
		names, cells := Spread(&e.Summary)
		time := "–"
		if e.Spec.Method != core.MethodGiven {
			time = Decimal(e.Seconds) + " s"
		}
		if targeted {
			names, cells = append(names, "Target met"), append(cells, runsOf(e.TargetMet, e.Seeds))
		}
		if ruled {
			names, cells = append(names, rulesHeading), append(cells, runsOf(e.RulesKept, e.Seeds))
		}
		grid[0] = append(append([]string{"Method"}, names...), "Time")
		grid = append(grid, append(append([]string{EntryName(e)}, cells...), time))
	}
	key = SpreadKey(seeds) + " Time is for one run, after the neighbours are found."
	if targeted {
		key += " A dash under “Target met” marks a method that was not held to the target."
	}
	if ruled {
		key += " “" + rulesHeading + "” counts the runs that kept every rule and size, with a dash for a method that takes none."
	}
	return grid, key
}

func runsOf(count *int, seeds int) string {
	if count == nil {
		return "–"
	}
	return Int(*count) + " of " + Int(seeds)
}

// ClusterName is a cluster's number, or its label if the grouping was given.
func ClusterName(r *core.Result, index int) string {
	if index < len(r.Names) && r.Names[index] != "" {
		return r.Names[index]
	}
	return Int(index + 1)
}
