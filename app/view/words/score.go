package words

import "github.com/fmsc-go/fmsc/core"

// The names of a result's two partitions.
const (
	Without = "Without fairness"
	With    = "With fairness"
)

// Topic is the question that a set of scores answers.
type Topic string

// The topics, in the order Scores lists them.
const (
	TopicEquity    Topic = "How fair"
	TopicFit       Topic = "How well the clusters fit"
	TopicAgreement Topic = "Agreement with the known classes"
)

// Score is one of a partition's scores, ready to show. Higher is better in all.
type Score struct {
	Topic   Topic
	Name    string
	Meaning string
	Value   float64
	// Text is Value written out.
	Text string
	// Ceiling, unless empty, must be shown beside the value, as in "at most 0.631".
	Ceiling string
}

// Scores lists the scores that p has, with the fairness scores of r's attribute
// at the given index. A result and its baseline give the same list of names.
func Scores(r *core.Result, p *core.Partition, attribute int) []Score {
	var scores []Score
	add := func(topic Topic, name string, value float64, format func(float64) string) {
		scores = append(scores, Score{Topic: topic, Name: name, Meaning: Meaning(name), Value: value, Text: format(value)})
	}
	if e := Equity(r, p, attribute); e != nil {
		add(TopicEquity, "Fairness", e.Fairness, Decimal)
		add(TopicEquity, "Balance", e.Balance, Decimal)
		scores[len(scores)-1].Ceiling = "at most " + Decimal(e.BalanceCeiling)
		add(TopicEquity, "Diversity (MNCE)", e.MNCE, Decimal)
	}
	add(TopicFit, "Variance explained", p.Metrics.Explained, Percent)
	add(TopicFit, "Silhouette", p.Metrics.Silhouette, Decimal)
	if a := p.Metrics.Agreement; a != nil {
		add(TopicAgreement, "Accuracy (ACC)", a.ACC, Percent)
		add(TopicAgreement, "Shared information (NMI)", a.NMI, Decimal)
		add(TopicAgreement, "Strict NMI", a.NMIMax, Decimal)
		add(TopicAgreement, "Pair agreement (ARI)", a.ARI, Decimal)
	}
	return scores
}

// Meaning explains a score, given its name or its heading in a Grid. It is
// empty for anything else.
func Meaning(name string) string {
	switch name {
	case "Fairness":
		return "At 1 every cluster mirrors the data; at 0.5 one has half or double a group’s share."
	case "Balance":
		return "Smallest group over largest in the worst cluster, capped by the data’s own mix."
	case "Diversity (MNCE)", "MNCE":
		return "How mixed the least mixed cluster is, where 1 is as mixed as the data."
	case "Variance explained", "Explained":
		return "How much of the difference between rows the clusters account for."
	case "Silhouette":
		return "Near 1 the clusters stand well apart; near 0 or below they overlap."
	case "Accuracy (ACC)", "ACC":
		return "Rows in the right cluster, once each cluster is paired with one class."
	case "Shared information (NMI)":
		return "How much a row’s cluster tells about its class, from 0 (nothing) to 1 (everything)."
	case "Strict NMI":
		return "How much a row’s cluster tells about its class, from 0 to 1, on the FMSC paper’s stricter scale."
	case "Pair agreement (ARI)":
		return "Whether rows of one class share a cluster: 0 is chance, 1 a perfect match."
	case "Rows moved":
		return "How many rows are in another cluster than without fairness."
	}
	return ""
}

// Equity returns p's fairness scores for r's attribute at the given index, or
// nil if there is no such attribute.
func Equity(r *core.Result, p *core.Partition, attribute int) *core.Equity {
	if attribute < 0 || attribute >= len(r.Attributes) {
		return nil
	}
	if e, ok := p.Metrics.Attributes[r.Attributes[attribute].Name]; ok {
		return &e
	}
	return p.Metrics.Equity
}
