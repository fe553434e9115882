package words

import (
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core"
)

// SuggestionGrid has a row for each candidate of s.
func SuggestionGrid(s *core.Suggestion) Grid {
	grid := Grid{{"Clusters", "Explained", "Silhouette", "Stability", "Smallest", "New"}}
	for i, c := range s.Candidates {
		row := []string{Int(c.Clusters), Percent(c.Explained), Fixed(c.Silhouette, 2), "", Percent(c.Smallest), ""}
		if i < len(s.Previews) { // the first release had none
			row[3], row[5] = Fixed(c.Stability, 2), Split(s.Previews[i])
		}
		grid = append(grid, row)
	}
	return grid
}

// SuggestionKey explains the figures of a suggestion.
const SuggestionKey = "Each is the result that you would get. Explained is the share of the differences between rows that the clusters account for. " +
	"Stability is how well samples of the rows agree on them, from 0 to 1."

// originsOf returns, for each cluster, the cluster of the candidate before that gave it most rows.
func originsOf(p core.Preview) (origins []int) {
	for _, counts := range p.From {
		origins = append(origins, slices.Index(counts, slices.Max(counts)))
	}
	return origins
}

// Split says how a candidate's clusters come from those of the one before.
func Split(p core.Preview) string {
	if p.From == nil {
		return ""
	}
	origins := originsOf(p)
	var kept, all int
	heirs := make([][]string, len(p.From[0]))
	for s, origin := range origins {
		kept, all = kept+p.From[s][origin], all+p.Sizes[s]
		heirs[origin] = append(heirs[origin], Int(s+1))
	}
	split := slices.IndexFunc(heirs, func(names []string) bool { return len(names) > 1 })
	if split < 0 || 3*kept < 2*all || slices.ContainsFunc(heirs, func(names []string) bool { return names == nil }) {
		return "Redraws most borders"
	}
	return "Splits cluster " + Int(split+1) + " above, mostly into " + strings.Join(heirs[split], " and ")
}
