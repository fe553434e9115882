package work

import (
	"slices"
	"strconv"

	"github.com/fmsc-go/fmsc/core"
)

// Name belongs to a set of rows, not to a number, so it finds its cluster again after another run.
type Name struct {
	Text string `json:"text"`
	// Rows counts from 0.
	Rows []int32 `json:"rows"`
}

// Members lists the rows of a cluster, which counts from 1.
func Members(labels []int32, cluster int32) (rows []int32) {
	for row, label := range labels {
		if label == cluster {
			rows = append(rows, int32(row))
		}
	}
	return rows
}

// Heir returns the cluster that holds most of the rows and consists mostly of
// them, or 0. The overlap is 1 if it is just those rows.
func Heir(rows []int32, p *core.Partition) (cluster int32, overlap float64) {
	shared := make([]int, len(p.Sizes))
	for _, row := range rows {
		shared[p.Labels[row]-1]++
	}
	for s, count := range shared {
		if 2*count > max(len(rows), p.Sizes[s]) {
			return int32(s + 1), float64(count) / float64(len(rows)+p.Sizes[s]-count)
		}
	}
	return 0, 0
}

// Labelled returns a copy of r whose Names gives charts the user's names, as in "2. Keen readers".
func Labelled(r *core.Result, names []string) *core.Result {
	labelled := *r
	labelled.Names = slices.Clone(r.Names)
	for s, name := range names {
		if name != "" {
			labelled.Names = append(labelled.Names, make([]string, max(0, s+1-len(labelled.Names)))...)
			labelled.Names[s] = strconv.Itoa(s+1) + ". " + name
		}
	}
	return &labelled
}
