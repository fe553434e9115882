package load

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load/internal/links"
)

const (
	// sampledCells is how many of a column's cells stand for it.
	sampledCells = 64
	// mostHolders is how many columns a sampled value leads to, so that the work stays linear in columns.
	mostHolders = 8
	// mostPairs is how many pairs of columns are read in full for their values, and how many for their names.
	mostPairs = 16
)

// pair is a column of the rows so far, and one of the next file.
type pair struct{ ours, theirs *data.Column }

// shortlist returns the pairs that are worth reading in full.
func shortlist(ctx context.Context, ours, theirs []*data.Column) []pair {
	named := namesakes(ours, theirs)
	named = slices.DeleteFunc(named, func(p pair) bool { return !mayBeKey(p.theirs) || isProse(p.ours) })
	slices.SortStableFunc(named, func(a, b pair) int { return keyRank(a.theirs) - keyRank(b.theirs) })
	pairs := named[:min(len(named), mostPairs)]

	// The first file's key may repeat. Measurements have fractions, and match only by name.
	ours = slices.DeleteFunc(slices.Clone(ours), func(c *data.Column) bool { return keyRank(c) > 2 || c.Numeric() && !mayBeKey(c) || isProse(c) })
	theirs = slices.DeleteFunc(slices.Clone(theirs), func(c *data.Column) bool { return keyRank(c) > 2 || !mayBeKey(c) })
	// Either file may hold a small part of the other, so each is sampled in turn.
	hits := map[[2]int]int{}
	sampleHits(ctx, ours, theirs, func(o, t, n int) { hits[[2]int{o, t}] += n })
	sampleHits(ctx, theirs, ours, func(t, o, n int) { hits[[2]int{o, t}] += n })
	ranked := slices.SortedFunc(maps.Keys(hits), func(a, b [2]int) int { return cmp.Or(hits[b]-hits[a], a[0]-b[0], a[1]-b[1]) })
	for _, at := range ranked[:min(len(ranked), mostPairs)] {
		if p := (pair{ours[at[0]], theirs[at[1]]}); !slices.Contains(pairs, p) {
			pairs = append(pairs, p)
		}
	}
	return pairs
}

// namesakes pairs each of theirs with the first of ours that has its name.
func namesakes(ours, theirs []*data.Column) (pairs []pair) {
	byName := map[string]*data.Column{}
	for _, c := range slices.Backward(ours) {
		byName[plainName(c)] = c
	}
	for _, c := range theirs {
		if name := plainName(c); byName[name] != nil && name != "" && (!madeUpName.MatchString(name) || c.Aside != "" && byName[name].Aside != "") {
			pairs = append(pairs, pair{byName[name], c})
		}
	}
	return pairs
}

// sampleHits looks for a sample of each column of sampled in every cell of
// scanned, and reports the pairs that share the most.
func sampleHits(ctx context.Context, sampled, scanned []*data.Column, report func(sampled, scanned, hits int)) {
	holders := map[string][]int{}
	for i, c := range sampled {
		for _, row := range sampledRows(c) {
			if key := looseKey(c, row); key != "" && len(holders[key]) < mostHolders && !slices.Contains(holders[key], i) {
				holders[key] = append(holders[key], i)
			}
		}
	}
	for j := 0; j < len(scanned) && len(holders) > 0; j++ {
		hits, seen := map[int]int{}, map[string]bool{}
		for row := range scanned[j].Len() {
			if row%rowsPerCheck == 0 && ctx.Err() != nil {
				return
			}
			if key := looseKey(scanned[j], row); holders[key] != nil && !seen[key] {
				seen[key] = true
				for _, i := range holders[key] {
					hits[i]++
				}
			}
		}
		best := slices.SortedFunc(maps.Keys(hits), func(a, b int) int { return cmp.Or(hits[b]-hits[a], a-b) })
		for _, i := range best[:min(len(best), 3)] {
			report(i, j, hits[i])
		}
	}
}

func sampledRows(c *data.Column) (rows []int) {
	n := min(c.Len(), sampledCells)
	for i := range n {
		rows = append(rows, i*c.Len()/n)
	}
	return rows
}

// mayBeKey reports whether a column is set aside, or its cells mostly differ.
func mayBeKey(c *data.Column) bool {
	if c.Kind == data.Scale || c.Kind == data.Tick || isProse(c) {
		return false
	}
	sample, filled := map[string]bool{}, 0
	for _, row := range sampledRows(c) {
		if key := links.Key(c, row, c.Numeric()); key != "" {
			sample[key], filled = true, filled+1
		}
	}
	return len(sample) > 1 && (c.Aside != "" && c.Cells.Len() > 0 || 10*len(sample) >= 8*filled)
}

func isProse(c *data.Column) bool {
	if c.Numeric() {
		return false
	}
	spaces, filled := 0, 0
	for _, row := range sampledRows(c) {
		if cell := strings.TrimSpace(c.Text(row)); cell != "" {
			spaces, filled = spaces+strings.Count(cell, " "), filled+1
		}
	}
	return c.Kind == data.Words || spaces > 3*filled
}

// keyRank puts columns set aside first, then text, whole numbers, and fractions.
func keyRank(c *data.Column) int {
	switch {
	case c.Aside != "" && c.Cells.Len() > 0:
		return 0
	case !c.Numeric():
		return 1
	case c.Kind == data.Number && slices.ContainsFunc(c.Numbers, isFraction):
		return 3
	}
	return 2
}
