package core

import (
	"context"
	"fmt"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/judge"
	"github.com/fmsc-go/fmsc/core/internal/method"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/notice"
)

// Structure is the verdict on the clusters themselves, fairness aside.
type Structure string

// The verdicts.
const (
	// StructureDistinct means that gaps part the clusters.
	StructureDistinct Structure = "distinct"
	// StructureContinuum means that the rows vary together, with no gaps to cut at.
	StructureContinuum Structure = "continuum"
	// StructureLittle means that unrelated columns would cluster as well.
	StructureLittle Structure = "little"
	// StructureFailed means that the fit misses what the data holds, or puts
	// nearly every row in one cluster.
	StructureFailed Structure = "failed"
)

// Doubtful reports whether the clusters should not be relied on.
func (s Structure) Doubtful() bool { return s == StructureLittle || s == StructureFailed }

// alert words a doubtful verdict.
func (s Structure) alert() notice.Notice {
	if s == StructureFailed {
		return notice.New(say.FitFailed)
	}
	return notice.New(say.WeakStructure)
}

// structureOf judges a clustering without fairness.
func structureOf(ctx context.Context, sample *judge.Sample, base *baseline) (Structure, error) {
	const (
		clearSilhouette = 0.7
		lopsided        = 0.95 // of the rows, in one cluster
		poorly          = 0.6  // of what k-means explains
	)
	clusters, choice := base.fit.Settings.Clusters, base.fit.Choice
	largest := slices.Max(dense.Sizes(base.labels, clusters))
	if float64(largest) > lopsided*float64(len(base.labels)) {
		return StructureFailed, nil
	}
	leak, err := sample.Leak(ctx, base.labels, clusters)
	if err != nil {
		return "", err
	}
	if choice == nil { // the recipe has made this comparison already
		kept, err := sample.Kept(ctx, base.labels, clusters)
		if err != nil || kept < poorly && (leak >= judge.GapLeak || 4*largest > 3*len(base.labels)) {
			return StructureFailed, err
		}
	}
	followsGaps := choice != nil && choice.Shape == method.Linked && choice.Gaps
	if followsGaps || leak < judge.WideGapLeak || base.shape.silhouette > clearSilhouette {
		return StructureDistinct, nil
	}
	if sample.Columns() == 1 { // one has nothing to be related to, and is a scale as it stands
		return StructureContinuum, nil
	}
	related, err := sample.Related(ctx, clusters)
	switch {
	case err != nil || !related:
		return StructureLittle, err
	case leak < judge.GapLeak:
		return StructureDistinct, nil
	}
	return StructureContinuum, nil
}

// explainChoice says in a line what the recipe chose, and why.
func explainChoice(choice *method.Choice, asked Fit) string {
	switch {
	case choice == nil:
		return ""
	case asked == FitCompact:
		return "Round clusters, each gathered about its average, were asked for."
	case asked == FitGraph:
		return "Clusters that follow chains of similar rows were asked for."
	case choice.Shape == method.Compact && choice.Kept == 0:
		return "Chose round clusters, each gathered about its average: so few different values leave no shapes to follow."
	case choice.Shape == method.Compact && choice.Cut < method.ClearCut:
		return "Chose round clusters, each gathered about its average: other shapes described the rows less well."
	case choice.Shape == method.Compact:
		return "Chose round clusters, each gathered about its average: other shapes found no clearer gaps."
	case choice.Cut < 0.005:
		return "Chose clusters that follow chains of similar rows: hardly any row has a near neighbour in another cluster."
	case choice.Cut < method.ClearCut:
		return fmt.Sprintf("Chose clusters that follow chains of similar rows: they part %.0f%% fewer near neighbours than round clusters would.", 100*(1-choice.Cut))
	}
	return "Chose clusters that follow chains of similar rows: with so many features, a row’s neighbours say more than any average."
}
