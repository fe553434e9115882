package job

import "github.com/fmsc-go/fmsc/core"

// Compare sets methods and existing groupings side by side.
var Compare = Job[*CompareRequest, *Compared]{Name: "compare", Long: true}

// Stability reruns a Spec with other seeds and on samples of the rows.
var Stability = Job[core.Spec, *core.Stability]{Name: "stability", Long: true}

// Neighbors measures a Spec's stability at the usual numbers of neighbours.
var Neighbors = Job[core.Spec, *core.NeighborSweep]{Name: "neighbors", Long: true}

// CompareRequest says what to compare.
type CompareRequest struct {
	Spec    core.Spec    `json:"spec"`
	Contest core.Contest `json:"contest"`
}

// Compared is a comparison, and the same as a file to save.
type Compared struct {
	Comparison *core.Comparison `json:"comparison"`
	CSV        string           `json:"csv"`
}
