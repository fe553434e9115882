package core

import "github.com/fmsc-go/fmsc/core/notice"

// Significance is the p-value at or under which a difference is called unlikely by chance.
const Significance = 0.05

// SmallGroup is the number of rows under which a rate is called uncertain.
const SmallGroup = 30

// Audit says how a grouping treats the protected groups. Rates follow the weight, and counts of rows do not.
type Audit struct {
	Format  int    `json:"format"`
	Release string `json:"release,omitempty"`
	Rows    int    `json:"rows"`
	// Levels lists the labels, and Adverse those of them that the spec calls so.
	Levels  []string `json:"levels"`
	Adverse []string `json:"adverse"`
	// Wrong is the outcome's other value, if it has only one beside Spec.Right.
	Wrong string `json:"wrong,omitempty"`
	// PValue is the chance that labels dealt by lot would give some difference as clear
	// as the clearest here. It is nil if no two groups could be compared.
	PValue *float64 `json:"p_value"`
	// Groups lists each attribute's groups in turn.
	Groups []AuditGroup `json:"groups"`
	// Findings holds the best-supported difference of each measure, the one to lead with first.
	Findings []Finding `json:"findings"`
	// Hotspot is nil without adverse labels, or with too few rows or no other columns to search by.
	Hotspot *Hotspot        `json:"hotspot"`
	Proxies []Proxy         `json:"proxies"`
	Notices []notice.Notice `json:"notices"`
	Spec    AuditSpec       `json:"spec"`
}

// AuditGroup holds a protected group's rates.
type AuditGroup struct {
	Attribute string `json:"attribute"`
	Group     string `json:"group"`
	// Reference marks the group with which the attribute's others are compared.
	Reference bool `json:"reference"`
	// Rate is that of the adverse labels. Without any, it has only its Rows.
	Rate
	// ByLabel holds the rate of each of Audit.Levels.
	ByLabel []Rate `json:"by_label"`
	// FalsePositives is the adverse rate where that label was wrong, and FalseNegatives the
	// rate of the other labels where it would have been right. They are nil without an outcome.
	FalsePositives    *Rate    `json:"false_positives"`
	FalseNegatives    *Rate    `json:"false_negatives"`
	FalsePositiveRate *float64 `json:"false_positive_rate"`
	FalseNegativeRate *float64 `json:"false_negative_rate"`
}

// Rate is the share of some Rows that are Hits. What cannot be estimated is nil.
type Rate struct {
	Rows int      `json:"rows"`
	Hits int      `json:"hits"`
	Rate *float64 `json:"rate"`
	// Low and High bound its 95% interval.
	Low  *float64 `json:"low"`
	High *float64 `json:"high"`
	// Ratio is Rate over that of the reference group.
	Ratio *float64 `json:"ratio"`
	// PValue is that of the difference from the reference group, allowing for all that were tested.
	PValue *float64 `json:"p_value"`
}

// Measure is what a Rate counts.
type Measure string

// The measures.
const (
	MeasureLabel         Measure = "label" // one of Audit.Levels
	MeasureAdverse       Measure = "adverse"
	MeasureFalsePositive Measure = "false_positive"
	MeasureFalseNegative Measure = "false_negative"
)

// Of returns a group's rate by a measure. The label matters only to MeasureLabel.
func (g *AuditGroup) Of(measure Measure, label int) *Rate {
	switch measure {
	case MeasureLabel:
		return &g.ByLabel[label]
	case MeasureFalsePositive:
		return g.FalsePositives
	case MeasureFalseNegative:
		return g.FalseNegatives
	default:
		return &g.Rate
	}
}

// Finding is a difference between two groups, of which one is the reference.
type Finding struct {
	Measure Measure `json:"measure"`
	// Label indexes Audit.Levels. Higher and Lower index Audit.Groups.
	Label  int     `json:"label"`
	Higher int     `json:"higher"`
	Lower  int     `json:"lower"`
	PValue float64 `json:"p_value"`
}

// Hotspot is the cluster of like rows in which a measure is highest. It is chosen on
// half of the rows searched; its rates and PValue come from the other half.
type Hotspot struct {
	Measure Measure `json:"measure"`
	// Searched counts the rows that were clustered, which are a sample of many, and Rows those in the cluster.
	Searched int     `json:"searched"`
	Rows     int     `json:"rows"`
	Inside   Rate    `json:"inside"`
	Outside  Rate    `json:"outside"`
	PValue   float64 `json:"p_value"`
	// Profile says who they are. Its Described traits are of the protected columns.
	Profile Profile `json:"profile"`
}
