package core

// AuditFormat is the version of the JSON forms of Audit and Repair.
const AuditFormat = 1

// AuditSpec says how to audit, or repair, a grouping that the data already has.
type AuditSpec struct {
	// Spec gives the protected attributes, the weight, the seed and the columns'
	// roles, and for a repair the target. Its settings for clustering are passed over.
	Spec Spec `json:"spec"`
	// Labels names the column that holds the grouping. Rows with a gap there are not counted.
	Labels string `json:"labels"`
	// Adverse lists the labels that are bad for a row. Without it, each label is audited.
	Adverse []string `json:"adverse,omitempty"`
	// Outcome names a column that holds Right in the rows for which an adverse label was right.
	Outcome string `json:"outcome,omitempty"`
	Right   string `json:"right,omitempty"`
	// References names the group with which an attribute's others are compared, in place of its largest.
	References []string `json:"references,omitempty"`
	// By names a numeric column, such as a score, by which a repair finds the rows nearest a border.
	By string `json:"by,omitempty"`
}
