package words

import "github.com/fmsc-go/fmsc/core"

// Stage says what a run is doing during a stage.
func Stage(stage core.Stage) string {
	switch stage {
	case core.StageFeatures:
		return "Preparing the columns"
	case core.StageNeighbors:
		return "Finding similar rows"
	case core.StageStart:
		return "Sketching the clusters"
	case core.StageClusters:
		return "Refining the clusters"
	case core.StageFairness:
		return "Making the clusters fair"
	case core.StageScores:
		return "Scoring the result"
	case core.StageRepeats:
		return "Repeating the run"
	}
	return "Working"
}
