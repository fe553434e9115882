package core

// Stage is a step of a run.
type Stage string

// The stages, in the order they run. One whose inputs have not changed since
// the Engine's last run is skipped.
const (
	StageFeatures  Stage = "features"
	StageNeighbors Stage = "neighbors"
	StageStart     Stage = "start"
	StageClusters  Stage = "clusters"
	StageFairness  Stage = "fairness"
	StageScores    Stage = "scores"
	// StageTeams is the whole search for Teams.
	StageTeams Stage = "teams"
	// StageMap is the layout of a Map.
	StageMap Stage = "map"
	// StageRepeats stands for all the runs of a sweep, comparison or stability check.
	StageRepeats Stage = "repeats"
)

// Progress reports how far a stage has come.
type Progress struct {
	Stage Stage `json:"stage"`
	// Done runs from 0 to 1. It stays 0 where the end cannot be foreseen.
	Done float64 `json:"done"`
}
