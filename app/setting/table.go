package setting

import (
	"strings"

	"github.com/fmsc-go/fmsc/core"
)

// All lists the settings, in the order of the help, a copied command and a report.
// Protected attributes, views, pins, sizes and rules have parts, and so have code of their own.
var All = []*Setting{
	Clusters,
	{Key: "crossed", Flag: "cross", Usage: "balance every combination of the protected attributes", Label: "Balance every combination",
		Idle: func(s core.Spec) bool { return len(s.Protected) < 2 }},
	{Key: "fairness", Usage: "keep each group's share of every cluster within `T` and 1/T times its overall share (default 0.8 for fmsc)",
		Displaces: []string{"lambda", "measure_only"}},
	MeasureOnly, Lambda, MinSize, MaxSize, EqualSizes,
	{Key: "order_by", Usage: "number the clusters from the lowest mean of column `COL` to the highest", Label: "Numbered by", Columns: true},
	{Key: "truth", Usage: "score the clusters against the known classes in column `COL`", Label: "Scored against", Columns: true},
	{Key: "weight", Usage: "weight shares, profiles and the target by the sampling weights in column `COL`", Label: "Weighted by", Columns: true},
	{Key: "id", Columns: true},
	{Key: "ignore", Usage: "leave out the columns `COL,...`", Columns: true},
	{Key: "describe", Usage: "keep the outcome columns `COL,...` from shaping the clusters", Columns: true},
	{Key: "method", Usage: "cluster by the method `NAME`: " + MethodNames(), Default: string(core.MethodFMSC), Choices: methods(), Research: true},
	{Key: "init", Usage: "start from the grouping in column `COL`", Label: "Started from", Columns: true},
	{
		Key: "preset", Usage: "take the defaults of `NAME`: paper runs FMSC as published",
		Label: "Use the paper’s settings", Hint: "FMSC as published, in place of a target: 5 neighbours, λ = 0.1, columns not rescaled.", Advanced: true, Research: true,
		Choices: []Choice{{Value: string(core.PresetPaper), Name: "Yes"}},
		Offered: func(s core.Spec, _ int) bool { return s.Method.Info().Targeted || s.Preset != "" },
	},
	{
		Key: "fit", Usage: "find clusters of the `KIND` compact or graph (default: chosen for the data)",
		Label: "Cluster shape", Hint: "Round clusters gather around averages. Following links between similar rows finds rings and bands.", Advanced: true, Research: true,
		Choices:  []Choice{{Value: string(core.FitCompact), Name: "Round"}, {Value: string(core.FitGraph), Name: "Following links"}},
		Recorded: true, Displaces: []string{"compactness"}, Idle: func(s core.Spec) bool { return s.Preset != "" },
	},
	Neighbors,
	{
		Key: "width", Usage: "weigh links by the `KIND` of distance: local (default) or median",
		Label: "Link width", Hint: "Judge distance by each row’s own neighbours, or by one median for all.", Advanced: true, Research: true, Recorded: true,
		Choices: []Choice{{Value: string(core.WidthLocal), Name: "Local"}, {Value: string(core.WidthMedian), Name: "Median"}},
	},
	{
		Key: "exact", Usage: "take no short cuts above 50,000 rows: exact neighbours, and a start from all rows",
		Label: "Exact neighbours", Hint: "Much slower on so many rows. Without it, at least 95% of the true neighbours are found.", Advanced: true, Research: true,
		Offered: func(s core.Spec, rows int) bool { return s.Method.Info().Neighbors && rows > core.ExactRows },
	},
	{
		Key: "compactness", Usage: "cut the graph, and favour round clusters by `X`, in place of that choice",
		Label: "Compactness", Hint: "In place of the shape: 0 follows the links alone, and more draws clusters towards round ones.", Advanced: true, Research: true,
		Empty: "Not set", Displaces: []string{"fit"},
	},
	Scaling, Distance, Derive,
	{
		Key: "seed", Usage: "seed every random choice with `N`",
		Label: "Seed", Hint: "The same seed gives the same result.", Advanced: true, Empty: "1", Default: "1",
	},
}

// The settings that some code has to single out.
var (
	Clusters = &Setting{Key: "clusters", Label: "Clusters", Least: 2, Displaces: []string{"pins", "auto_clusters", "sizes"}}

	MeasureOnly = &Setting{
		Key: "measure_only", Usage: "score fairness, but move no row for it: wiser when clusters describe people than when they allocate",
		Label: "Only measure fairness", Hint: "Moves no row. Wiser for describing people.",
		Displaces: []string{"fairness", "lambda"},
	}
	Lambda = &Setting{
		Key: "lambda", Usage: "in place of a target, give the method's fairness term the weight `X`",
		Label: "Fairness weight λ", Hint: "The paper’s weight, in place of a target. It promises no level of fairness.", Research: true,
		Empty: "Not set", Recorded: true, Displaces: []string{"fairness", "measure_only"}, Idle: func(s core.Spec) bool { return len(s.Protected) == 0 },
	}
	MinSize = &Setting{
		Key: "min_size", Usage: "put at least `N` rows in each cluster", Label: "Smallest size", Hint: "Rows, at least.",
		Least: 1, Empty: "Any", Displaces: []string{"equal_sizes", "sizes"}, Idle: hasEqualSizes,
	}
	MaxSize = &Setting{
		Key: "max_size", Usage: "put at most `N` rows in each cluster", Label: "Largest size", Hint: "Rows, at most.",
		Least: 1, Empty: "Any", Displaces: []string{"equal_sizes", "sizes"}, Idle: hasEqualSizes,
	}
	EqualSizes = &Setting{
		Key: "equal_sizes", Usage: "make the sizes differ by one row at most", Label: "Equal sizes",
		Displaces: []string{"min_size", "max_size", "sizes"},
	}

	Neighbors = &Setting{
		Key: "neighbors", Usage: "link each row to its `K` nearest (default: chosen for the data)",
		Label: "Neighbours", Hint: "Similar rows linked to each row.", Advanced: true, Research: true, Least: 1, Empty: "Automatic", Recorded: true,
	}
	Scaling = &Setting{
		Key: "scaling", Label: "Scaling", Hint: "How columns are put on one scale. Balanced ones count alike, whatever their units, long tails or rare answers.", Advanced: true, Research: true, Recorded: true,
		Choices: []Choice{
			{Value: string(core.ScalingBalanced), Name: "Balanced"}, {Value: string(core.ScalingStandard), Name: "Standardised"},
			{Value: string(core.ScalingNone), Name: "As they are"}, {Value: string(core.ScalingCounts), Name: "Counts"}, {Value: string(core.ScalingShares), Name: "Shares"},
		},
	}
	Distance = &Setting{
		Key: "distance", Label: "Distance", Hint: "How the difference between two rows is measured.", Research: true,
		Choices: []Choice{{Value: string(core.DistanceEuclidean), Name: "Euclidean"}, {Value: string(core.DistanceCosine), Name: "Cosine"}},
	}
	Derive = &Setting{
		Key: "derive", Usage: "replace each view by its sigmoid and ReLU transforms, as the paper does",
		Label: "Derive the paper’s two views", Hint: "For reproducing the FMSC paper: each view becomes two, through a sigmoid and a ReLU.", Research: true,
	}
)

func hasEqualSizes(s core.Spec) bool { return s.EqualSizes }

func methods() (choices []Choice) {
	for _, m := range core.Methods() {
		choices = append(choices, Choice{Value: string(m.Name), Name: m.Title})
	}
	return choices
}

// MethodNames lists the methods as a flag takes them.
func MethodNames() string {
	var names []string
	for _, c := range methods() {
		names = append(names, c.Value)
	}
	return strings.Join(names, ", ")
}
