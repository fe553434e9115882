package main

import (
	"cmp"
	"slices"

	"github.com/spf13/pflag"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// registerRepeats adds --seeds and --samples, which only the flag named in with makes use of.
func registerRepeats(set *pflag.FlagSet, r *core.Repeats, with string, seeds, samples int) {
	set.IntVar(&r.Seeds, "seeds", seeds, "with "+with+", run with `N` seeds")
	set.IntVar(&r.Samples, "samples", samples, "with "+with+", run on `N` samples of 90% of the rows")
}

// checkRepeats checks --seeds and --samples, which are of use only with another flag.
func checkRepeats(set *pflag.FlagSet, used bool, with string) error {
	if !used {
		return refuseIdle(set, with, "seeds", "samples")
	}
	return refuseZero(set, "seeds", "samples")
}

// refuseZero refuses a 0 for the named flags, which the engine would take for the default.
func refuseZero(set *pflag.FlagSet, names ...string) error {
	for _, name := range names {
		if set.Changed(name) && set.Lookup(name).Value.String() == "0" {
			return &data.Error{Cause: "--" + name + " is 0", Remedy: "give 1 or more, or leave the flag out"}
		}
	}
	return nil
}

// refuseIdle refuses the named flags, which would do nothing without another.
func refuseIdle(set *pflag.FlagSet, needed string, names ...string) error {
	for _, name := range names {
		if set.Changed(name) {
			return &data.Error{Cause: "--" + name + " does nothing without " + needed, Remedy: "add that, or drop --" + name}
		}
	}
	return nil
}

func stabilitySummary(s *core.Stability, r *core.Result) string {
	if s == nil {
		return ""
	}
	order := make([]int, len(s.Clusters))
	for i := range order {
		order[i] = i
	}
	if len(order) > summaryRows {
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(s.Clusters[a], s.Clusters[b]) })
	}
	rows := [][]string{{"Cluster", "Stability", ""}}
	for _, c := range order[:min(len(order), summaryRows)] {
		rows = append(rows, []string{words.ClusterName(r, c), words.Fixed(s.Clusters[c], 2), words.Steadiness(s.Clusters[c])})
	}
	if more := len(order) - summaryRows; more > 0 {
		rows = append(rows, []string{words.Int(more) + " more, no less stable"})
	}
	return paragraphs(wrap(words.StabilityVerdict(s)+" "+words.StabilityEvidence(s), ""),
		table(rows)+wrap(words.StabilityKey, ""), table(words.SeedGrid(s)))
}
