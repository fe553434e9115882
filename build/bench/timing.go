//go:build !js

package main

import (
	"fmt"
	"strings"

	"github.com/fmsc-go/fmsc/core"
)

// timing is one run, from data in memory to labels.
type timing struct {
	seconds float64
	stages  map[string]float64
	// peak is the process's most resident memory, in bytes; 0 if it is unknown.
	peak int64
}

// better returns the faster run, with the higher peak.
func (t timing) better(other timing) timing {
	peak := max(t.peak, other.peak)
	if t.seconds == 0 || other.seconds < t.seconds {
		t = other
	}
	t.peak = peak
	return t
}

func (t timing) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%6.2f s", t.seconds)
	if t.peak > 0 {
		fmt.Fprintf(&text, " %5d MiB", t.peak>>20)
	}
	for _, stage := range []core.Stage{core.StageFeatures, core.StageNeighbors, core.StageStart, core.StageClusters, core.StageFairness, core.StageScores} {
		if seconds, ok := t.stages[string(stage)]; ok {
			fmt.Fprintf(&text, "  %s %.2f", stage, seconds)
		}
	}
	return text.String()
}
