package words

import "github.com/fmsc-go/fmsc/core"

// The mean overlaps from which a cluster is stable, and below which it dissolves.
const (
	stableOverlap     = 0.75
	dissolvingOverlap = 0.5
)

// StabilityKey explains a cluster's stability.
const StabilityKey = "A cluster’s stability is its overlap with its closest match in each sample: 1 is the very same rows. " +
	"From 0.75 it is stable; below 0.5 it dissolves, and is best not read as a real group."

// Steadiness puts a cluster's stability in a word.
func Steadiness(overlap float64) string {
	switch {
	case overlap >= stableOverlap:
		return "stable"
	case overlap >= dissolvingOverlap:
		return "shifts"
	}
	return "dissolves"
}

// StabilityVerdict says how many clusters come back on other rows.
func StabilityVerdict(s *core.Stability) string {
	stable, all := 0, len(s.Clusters)
	for _, overlap := range s.Clusters {
		if overlap >= stableOverlap {
			stable++
		}
	}
	switch stable {
	case all:
		return "Every cluster is stable: much the same rows stay together when a tenth of the data is left out."
	case 0:
		return "No cluster is stable: each changes when a tenth of the data is left out. Treat them as one of many ways to divide these rows."
	}
	return Int(stable) + " of the " + Count(all, "cluster") + Plural(stable, " is", " are") + " stable. " +
		Plural(all-stable, "The other changes", "The others change") + " when a tenth of the data is left out."
}

// StabilityEvidence gives the agreement over samples and over seeds.
func StabilityEvidence(s *core.Stability) string {
	text := "Agreement with this result (ARI: 1 is identical, 0 is chance) is " + Fixed(s.SampleARI, 2) + " over " +
		Count(s.Samples, "random sample") + " of 90% of the rows, and " + Fixed(s.LeastSampleARI, 2) + " at worst."
	if s.Seeds > 1 {
		text += " With other seeds on all rows it is " + Fixed(s.SeedARI, 2) + "."
	}
	return text
}

// SeedGrid has a row for each main score over the seeds.
func SeedGrid(s *core.Stability) Grid {
	grid := Grid{{"Score", "Over " + Count(s.Seeds, "seed")}}
	names, cells := Spread(&s.Summary)
	for i, name := range names {
		grid = append(grid, []string{name, cells[i]})
	}
	if s.TargetMet != nil {
		grid = append(grid, []string{"Target met", Int(*s.TargetMet) + " of " + Int(s.Seeds)})
	}
	return grid
}

// NeighborGrid has a row for each point of s, and comes with its key.
func NeighborGrid(s *core.NeighborSweep) (grid Grid, key string) {
	grid = Grid{nil}
	for i := range s.Points {
		p := &s.Points[i]
		names, cells := Spread(&p.Summary)
		grid[0] = append([]string{"Neighbours", "Stability"}, names...)
		grid = append(grid, append([]string{Int(p.Neighbors), Decimal(p.SampleARI)}, cells...))
		key = "Stability is the agreement (ARI) with " + Count(p.Samples, "run") + " on 90% of the rows. " + SpreadKey(p.Seeds)
	}
	return grid, key + " Left to itself, the method takes " + Count(s.Default, "neighbour") + "."
}
