package job

import "github.com/fmsc-go/fmsc/core"

// Sweep runs a Spec at each of an axis's usual values.
var Sweep = Job[SweepRequest, *core.Sweep]{Name: "sweep", Long: true}

// Suggest proposes a number of clusters.
var Suggest = Job[core.Spec, *core.Suggestion]{Name: "suggest", Long: true}

// SweepRequest says what to sweep.
type SweepRequest struct {
	Spec core.Spec `json:"spec"`
	Axis core.Axis `json:"axis"`
}
