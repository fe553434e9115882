package core

import (
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/notice"
)

// Plan says what a Spec would do with the data, before any long work.
type Plan struct {
	Rows    int          `json:"rows"`
	Columns []ColumnPlan `json:"columns"`
	// Views lists the features by view, blocks included.
	Views      []View   `json:"views"`
	Attributes []Groups `json:"attributes"`
	// Notices holds those known so far, of loading too, and Warnings their texts.
	Notices  []notice.Notice `json:"notices"`
	Warnings []string        `json:"warnings"`
	// Target is the fairness target that the run would have; nil for none.
	Target *float64 `json:"target"`
	// Obstacle, unless nil, says why the target cannot or may not be met.
	Obstacle *Obstacle `json:"obstacle"`
	// Proxies lists the features that give an attribute away, strongest first.
	Proxies []Proxy `json:"proxies"`
	// TruthFairness is the fairness score of the truth column's own classes.
	TruthFairness *float64 `json:"truth_fairness"`
	// Memory is about the most bytes that the run would hold at once, the data's
	// own included, and garbage aside.
	Memory int64 `json:"memory"`
	// Problem, unless nil, is why the Spec cannot run as it stands.
	Problem *data.Error `json:"problem"`
	// Doubts lists the first names in the rules of teams that fit no one, or several people.
	Doubts []Doubt `json:"doubts,omitempty"`
}

// ColumnPlan gives the role of the Dataset's column with the same index.
type ColumnPlan struct {
	// Ref is the text that names the column in a Spec.
	Ref  string    `json:"ref"`
	Kind data.Kind `json:"kind"`
	Role Role      `json:"role"`
	// Why says, for RoleLeftOut, what completes "left out because …".
	Why string `json:"why,omitempty"`
	// Personal, unless empty, keeps the column's values out of a report that names no one.
	Personal data.Personal `json:"personal,omitempty"`
	// Distinct counts the different values, up to one more than MaxGroups.
	Distinct int `json:"distinct"`
	// Levels, NoAnswer and Question are the column's Order, NoAnswer and Question.
	Levels   []string `json:"levels,omitempty"`
	NoAnswer []string `json:"no_answer,omitempty"`
	Question string   `json:"question,omitempty"`
	// Separator stands between the choices in a cell.
	Separator string `json:"separator,omitempty"`
	// Cuts proposes cut points for a protected numeric column.
	Cuts []float64 `json:"cuts,omitempty"`
}

// Obstacle stands between a Spec and its fairness target.
type Obstacle struct {
	// Impossible is true if that is proved. Otherwise the target is only beyond
	// what can be promised, and the run may well meet it.
	Impossible bool   `json:"impossible"`
	Reason     string `json:"reason"`
	// Reachable is a target that is certain to be met.
	Reachable float64  `json:"reachable"`
	Remedies  []Remedy `json:"remedies"`
}

// Remedy is a change of settings that removes or eases an Obstacle. Its fields
// that are not zero replace the Spec's.
type Remedy struct {
	// Text is an imperative phrase, such as "Use 3 clusters".
	Text      string      `json:"text"`
	Clusters  int         `json:"clusters,omitempty"`
	Fairness  float64     `json:"fairness,omitempty"`
	Protected []Attribute `json:"protected,omitempty"`
	// Uncross turns Spec.Crossed off.
	Uncross bool `json:"uncross,omitempty"`
}

// Apply returns spec with the remedy's changes.
func (r Remedy) Apply(spec Spec) Spec {
	if r.Clusters != 0 {
		spec.Clusters, spec.AutoClusters = r.Clusters, false
	}
	if r.Fairness != 0 {
		spec.Fairness = &r.Fairness
	}
	if r.Protected != nil {
		spec.Protected = r.Protected
	}
	spec.Crossed = spec.Crossed && !r.Uncross
	return spec
}

// Proxy is a feature from which a protected attribute can largely be told.
type Proxy struct {
	Feature   string `json:"feature"`
	Attribute string `json:"attribute"`
	// Strength is Cramér's V: 0 for unrelated, 1 for a copy.
	Strength float64 `json:"strength"`
}

// MaxGroups is the most groups a protected attribute may have.
const MaxGroups = 50

// Role is what a run does with a column.
type Role string

// The roles of a column.
const (
	RoleFeature   Role = "feature"
	RoleProtected Role = "protected"
	RoleTruth     Role = "truth"
	RoleDescribe  Role = "describe"
	RoleLabels    Role = "labels" // Spec.Init
	RoleWeight    Role = "weight"
	RoleRule      Role = "rule" // it says who goes with whom
	RoleID        Role = "id"
	RoleIgnored   Role = "ignored"  // by the user's choice
	RoleLeftOut   Role = "left-out" // by the engine's
)
