package core

import (
	"slices"

	"github.com/fmsc-go/fmsc/core/notice"
)

// Recipe numbers the defaults. It rises when the same Spec may give other labels.
const Recipe = 2

// Result is the outcome of a run.
type Result struct {
	Format int `json:"format"`
	// Release names the version that made the result, and Recipe its defaults. The
	// first release recorded neither.
	Release string `json:"release,omitempty"`
	Recipe  int    `json:"recipe,omitempty"`
	Rows    int    `json:"rows"`
	Partition
	// Structure judges the clusters without fairness; empty for MethodGiven.
	Structure Structure `json:"structure,omitempty"`
	// Choice says in a line which Fit the default recipe chose, and why.
	Choice string `json:"choice,omitempty"`
	// Baseline is the same run without fairness; nil if none was applied.
	Baseline *Partition `json:"baseline"`
	// TargetMet is nil if the run had no target, or counted only one group and left other rows out.
	TargetMet *bool `json:"target_met"`
	// SizesMet is nil if the run had no size limits or given sizes.
	SizesMet *bool `json:"sizes_met,omitempty"`
	// Broken lists the rules and given sizes that the labels do not keep. It is nil only in
	// a result that an older release saved.
	Broken []BrokenRule `json:"broken"`
	// Misfits lists in order the rows, from 0, that a target, size limit, rule or pin has put far
	// from their cluster while another is clearly nearer.
	Misfits []int32 `json:"misfits"`
	// Price is what fairness cost; nil without a Baseline.
	Price *Price `json:"price"`
	// ChangedFromInit counts the rows whose cluster is not their label in Spec.Init, with clusters
	// and labels paired so that it is least. It is nil unless the run started from a column.
	ChangedFromInit *int `json:"changed_from_init,omitempty"`
	// Obstacle, Proxies and TruthFairness are those of the Plan.
	Obstacle      *Obstacle `json:"obstacle"`
	Proxies       []Proxy   `json:"proxies"`
	TruthFairness *float64  `json:"truth_fairness"`
	// Edited is true if rows were moved by hand since the run, so that running
	// Spec again may move others.
	Edited bool `json:"edited,omitempty"`
	// Typical lists for each cluster up to six of its rows, from 0, nearest its
	// centre first.
	Typical [][]int32 `json:"typical"`
	// Names gives each cluster's label in the Init column, for MethodGiven.
	Names []string `json:"names,omitempty"`
	// Suggestion is the evidence behind Spec.AutoClusters.
	Suggestion *Suggestion `json:"suggestion,omitempty"`
	// Attributes lists the protected groups, in the order of Partition.Counts.
	Attributes []Groups `json:"attributes"`
	// ViewWeights follows the order of Spec.Views and sums to 1.
	ViewWeights []float64 `json:"view_weights"`
	// Objective is the objective at the start and after each round, less the
	// part that no clustering can change. With a target or size limits it is the
	// cost of each better partition found within them, as a share of the variance.
	Objective []float64 `json:"objective"`
	// BaselineObjective is the same for the Baseline.
	BaselineObjective []float64 `json:"baseline_objective,omitempty"`
	// Notices holds every notice about the data and the result, alerts first. A result
	// saved by the first release has none: see AllNotices.
	Notices []notice.Notice `json:"notices"`
	// Warnings holds the texts of all the notices.
	Warnings []string `json:"warnings"`
	// Alerts holds the warnings that bear on whether to trust the result.
	Alerts []string `json:"alerts"`
	// Spec is the run's Spec with its defaults filled in. Running it again
	// gives the same labels.
	Spec Spec `json:"spec"`
	// Timings gives seconds by Stage, and under "total".
	Timings map[string]float64 `json:"timings"`
}

// AllNotices returns a notice for each of Warnings: the one in Notices or, for a
// result that was saved without them, one with no code.
func (r *Result) AllNotices() []notice.Notice {
	notices := notice.Match(r.Warnings, r.Notices)
	for i := range min(len(notices), len(r.Alerts)) {
		notices[i].Severity = notice.Alert
	}
	return notices
}

// IsMisfit reports whether a row, counted from 0, is among the Misfits.
func (r *Result) IsMisfit(row int) bool {
	_, found := slices.BinarySearch(r.Misfits, int32(row))
	return found
}

// Partition is one assignment of the rows to clusters, with its scores.
type Partition struct {
	// Labels holds each row's cluster, from 1. Clusters are numbered largest
	// first, or by Spec.Sizes or Spec.OrderBy; a fair result takes the numbers of its baseline, by overlap.
	Labels  []int32 `json:"labels"`
	Metrics Metrics `json:"metrics"`
	Sizes   []int   `json:"sizes"`
	// Counts is indexed by attribute, cluster (from 0) and group.
	Counts [][][]int `json:"counts"`
	// WeightedSizes and WeightedCounts add up the rows' sampling weights where Sizes
	// and Counts count them. They are nil without Spec.Weight.
	WeightedSizes  []float64     `json:"weighted_sizes,omitempty"`
	WeightedCounts [][][]float64 `json:"weighted_counts,omitempty"`
}

// Price is what it cost to get from the baseline to the fair clusters. The
// variance explained before and after is in their Metrics.
type Price struct {
	// Moved counts the rows whose cluster changed.
	Moved int `json:"moved"`
	// Groups is indexed by attribute and group, as Result.Attributes is.
	Groups [][]GroupPrice `json:"groups"`
}

// GroupPrice is one group's part of the Price.
type GroupPrice struct {
	Moved int `json:"moved"`
	// The mean distance from the group's rows to their clusters' centres.
	DistanceBefore float64 `json:"distance_before"`
	DistanceAfter  float64 `json:"distance_after"`
}

// Groups describes a protected attribute over all rows.
type Groups struct {
	Name   string   `json:"name"`
	Levels []string `json:"levels"`
	Totals []int    `json:"totals"`
	// WeightedTotals adds up each group's sampling weights; nil without Spec.Weight.
	WeightedTotals []float64 `json:"weighted_totals,omitempty"`
	// Missing counts the rows that are in no group.
	Missing int `json:"missing"`
}

// Metrics holds a partition's scores; package metric defines them.
type Metrics struct {
	// Equity holds the worst of each score over the attributes; nil without any.
	*Equity
	Attributes map[string]Equity `json:"attributes,omitempty"`
	// Agreement is nil without a truth column.
	*Agreement
	Explained  float64 `json:"explained"`
	Silhouette float64 `json:"silhouette"`
}

// Equity scores how evenly groups are spread over the clusters, by weight if there is one.
type Equity struct {
	Fairness float64 `json:"fairness"`
	Balance  float64 `json:"balance"`
	// BalanceCeiling is the balance of the data itself, which no clustering exceeds.
	BalanceCeiling float64 `json:"balance_ceiling"`
	MNCE           float64 `json:"mnce"`
}

// Agreement scores clusters against known classes.
type Agreement struct {
	ACC    float64 `json:"acc"`
	NMI    float64 `json:"nmi"`
	NMIMax float64 `json:"nmi_max"`
	ARI    float64 `json:"ari"`
}
