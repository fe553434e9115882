package core

import "github.com/fmsc-go/fmsc/core/notice"

// Repair is the fewest changes to a grouping that meet a fairness target.
type Repair struct {
	Format int `json:"format"`
	Rows   int `json:"rows"`
	// Labels holds each row's label after the repair, in the column's own text.
	Labels []string `json:"labels"`
	// Moved counts the rows whose label changed, and Moves lists them in order.
	Moved int    `json:"moved"`
	Moves []Move `json:"moves"`
	// Flows sums up the Moves.
	Flows     []Flow  `json:"flows"`
	Target    float64 `json:"target"`
	TargetMet bool    `json:"target_met"`
	// Ordered is true if the labels are a scale, on which rows move one step.
	Ordered bool `json:"ordered"`
	// FairnessBefore and FairnessAfter are the worst fairness scores over the attributes.
	FairnessBefore float64         `json:"fairness_before"`
	FairnessAfter  float64         `json:"fairness_after"`
	Notices        []notice.Notice `json:"notices"`
	Spec           AuditSpec       `json:"spec"`
}

// Move is a change to the label of a row, which counts from 0.
type Move struct {
	Row  int32  `json:"row"`
	From string `json:"from"`
	To   string `json:"to"`
}

// Flow counts the rows of a group that go from one label to another.
type Flow struct {
	Attribute string `json:"attribute"`
	Group     string `json:"group"`
	From      string `json:"from"`
	To        string `json:"to"`
	Rows      int    `json:"rows"`
}
