package core

import (
	"fmt"
	"slices"
)

// chooseNumber takes the number that the data shows, or failing that a useful one.
// The candidates' numbers follow each other.
func chooseNumber(candidates []Candidate) (clusters int, reason string) {
	const (
		crumb        = 0.02 // a share of the rows too small to count as a cluster
		clearlyRound = 0.6  // a silhouette that needs no second opinion
	)
	// A number is natural if one more cluster has to cut many more links.
	natural := func(c *Candidate, factor float64) bool {
		next := c.Clusters - candidates[0].Clusters + 1
		return next < len(candidates) && candidates[next].Crossing > factor*c.Crossing
	}
	var roundest, apart *Candidate
	for i := range candidates {
		c := &candidates[i]
		if c.Smallest < crumb {
			continue
		}
		if roundest == nil || c.Silhouette > roundest.Silhouette {
			roundest = c
		}
		if c.Structure == StructureDistinct && c.Crossing < 0.002 && (i+1 == len(candidates) || natural(c, 4)) {
			apart = c
		}
	}
	switch {
	case roundest == nil:
		return candidates[0].Clusters, "Every number tried sets a few odd rows apart, so this is just the smallest."
	// The silhouette favours round clusters, and would chop up rings.
	case apart != nil && (roundest.Clusters <= apart.Clusters || roundest.Silhouette < clearlyRound && !natural(roundest, 2.2)):
		return apart.Clusters, fmt.Sprintf("The rows fall into %d sets with hardly any neighbours in common.", apart.Clusters)
	// Halving any long cloud gives a fair silhouette, so 2 must show real gaps as well.
	case roundest.Structure == StructureDistinct && (roundest.Clusters > 2 || natural(roundest, 2.2)):
		return roundest.Clusters, fmt.Sprintf("%d clusters are the best separated, with a silhouette of %.2f.", roundest.Clusters, roundest.Silhouette)
	}
	return usefulNumber(candidates)
}

// usefulNumber goes on while one more cluster tells clearly more, and takes the
// last number on the way whose clusters hold on samples of the rows.
func usefulNumber(candidates []Candidate) (clusters int, reason string) {
	const (
		most     = 8
		telling  = 0.08 // of the variance already explained
		stable   = 0.75
		sizeable = 0.04
		opening  = "No number stands out, so choose by what is useful to you. "
	)
	worthwhile := candidates[1:2:2]
	for i := 2; i < len(candidates) && candidates[i].Clusters <= most && candidates[i].Explained > (1+telling)*candidates[i-1].Explained; i++ {
		worthwhile = append(worthwhile, candidates[i])
	}
	steadiest := worthwhile[0]
	for _, c := range slices.Backward(worthwhile) {
		if c.Smallest < sizeable || c.TargetMissed {
			continue
		}
		if c.Stability >= stable {
			return c.Clusters, opening + fmt.Sprintf("%d is the most at which each cluster adds detail and samples of the rows agree.", c.Clusters)
		}
		if c.Stability > steadiest.Stability {
			steadiest = c
		}
	}
	return steadiest.Clusters, opening + fmt.Sprintf("Samples of the rows agree best on %d, though not well.", steadiest.Clusters)
}
