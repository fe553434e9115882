package core

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/cut"
	"github.com/fmsc-go/fmsc/core/internal/fair"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/notice"
)

// checkTarget finds what stands in the target's way. What the deal reaches is
// certain; beyond that, only a proof makes a target impossible.
func (j *job) checkTarget(rows int) {
	if j.spec.Fairness == nil {
		return
	}
	target, clusters := *j.spec.Fairness, j.spec.Clusters
	goal, uneven := fair.Goal{Attributes: j.attributes, Weights: j.weights}, fair.Uneven(j.weights) != nil
	dealt := func(clusters int) float64 { return goal.Score(goal.Deal(rows, clusters), clusters) + cut.Tolerance }
	certain := dealt(clusters)
	if certain >= target {
		return
	}
	if j.voidsDeal() {
		certain = 0
	}
	o := &Obstacle{Reachable: math.Floor(100*certain) / 100, Remedies: []Remedy{}}
	j.hindrance = notice.New(say.TargetUncertain, clusters, o.Reachable, target)
	if uneven {
		j.hindrance = notice.New(say.TargetUncertainWeighted, clusters, o.Reachable, target)
	}
	if len(j.spec.Pins) > 0 { // the deal knows nothing of them
		o.Reachable, j.hindrance = 0, notice.New(say.TargetUncertainWithPins, target)
	}
	if j.voidsDeal() {
		j.hindrance = notice.New(say.TargetUncertainWithRules, target)
	}
	for a, groups := range j.groups {
		// Uneven weights void every proof but that a group cannot be in each cluster.
		if uneven && slices.Min(groups.Totals) >= clusters || fair.Possible(groups.Totals, groups.Missing, clusters, j.minSize, target) {
			continue
		}
		o.Impossible, j.hindrance = true, j.whyImpossible(groups, o.Reachable)
		o.Remedies = append(o.Remedies, j.regroupings(a)...)
		break
	}
	if j.spec.Crossed && len(j.spec.Protected) > 1 {
		o.Remedies = append(o.Remedies, Remedy{Text: j.way(say.Uncross), Uncross: true})
	}
	most := clusters - 1
	for _, groups := range j.groups {
		most = min(most, slices.Min(groups.Totals))
	}
	for fewer := most; fewer >= max(2, most-20) && !j.voidsDeal() && (j.spec.MaxSize == 0 || fewer*j.spec.MaxSize >= rows); fewer-- {
		if dealt(fewer) >= target {
			o.Remedies = append(o.Remedies, Remedy{Text: j.way(say.UseClusters, fewer), Clusters: fewer})
			break
		}
	}
	if o.Reachable > 0 {
		o.Remedies = append(o.Remedies, j.lowerTarget(o.Reachable))
	}
	j.obstacle, o.Reason = o, j.hindrance.Text
}

// voidsDeal reports whether the deal may break the rules or given sizes, and so promises nothing.
func (j *job) voidsDeal() bool { return len(j.rules)+len(j.spec.Sizes) > 0 }

// way words a remedy, and keeps its phrase for the alert on a miss.
func (j *job) way(code string, args ...any) string {
	phrase := notice.New(code, args...)
	text := strings.ToUpper(phrase.Text[:1]) + phrase.Text[1:]
	j.ways[text] = phrase
	return text
}

func (j *job) lowerTarget(to float64) Remedy {
	return Remedy{Text: j.way(say.LowerTarget, to), Fairness: to}
}

// obstacleAfter brings the obstacle up to date with what a run has reached.
func (j *job) obstacleAfter(r *Result) *Obstacle {
	reached := math.Floor(1000*r.Metrics.Fairness+cut.Tolerance) / 1000
	if r.Edited || reached == 0 || j.obstacle != nil && reached <= j.obstacle.Reachable {
		return j.obstacle
	}
	reason := notice.New(say.PinsInTheWay)
	if j.voidsDeal() {
		reason = notice.New(say.RulesInTheWay)
	}
	o := *cmp.Or(j.obstacle, &Obstacle{Reason: reason.Text})
	o.Remedies = slices.DeleteFunc(slices.Clone(o.Remedies), func(r Remedy) bool { return r.Fairness != 0 })
	o.Reachable, o.Remedies = reached, append(o.Remedies, j.lowerTarget(reached))
	return &o
}

func (j *job) whyImpossible(groups Groups, reachable float64) notice.Notice {
	target, clusters := *j.spec.Fairness, j.spec.Clusters
	var small, limits []notice.Notice
	for g, total := range groups.Totals {
		if total < clusters {
			small = append(small, notice.New(say.RowsWith, total, groups.Levels[g]))
		}
	}
	if len(small) > 0 {
		return notice.New(say.GroupsTooSmall, target, groups.Name, small, clusters)
	}
	if ceiling := fair.Ceiling(groups.Totals, groups.Missing, clusters, j.minSize); ceiling < target {
		limits = append(limits, notice.New(say.Ceiling, ceiling))
	}
	if reachable > 0 {
		limits = append(limits, notice.New(say.Certain, reachable))
	}
	return notice.New(say.GroupsIndivisible, target, groups.Name, clusters, limits)
}

// regroupings offers to pool or exempt the groups with fewer rows than clusters.
func (j *job) regroupings(a int) []Remedy {
	if len(j.groups) != len(j.spec.Protected) {
		return nil // a crossed group is no one attribute's to pool
	}
	groups, attribute := j.groups[a], j.spec.Protected[a]
	order := make([]int, len(groups.Totals))
	for g := range order {
		order[g] = g
	}
	slices.SortStableFunc(order, func(g, h int) int { return groups.Totals[g] - groups.Totals[h] })
	members := func(g int) []string {
		if len(attribute.Pool) > 0 && groups.Levels[g] == strings.Join(attribute.Pool, poolJoiner) {
			return attribute.Pool
		}
		return groups.Levels[g : g+1]
	}
	// The pool takes in the next smallest groups until it can reach every cluster.
	var small, pool []string
	pooled, taken := 0, 0
	for _, g := range order {
		tooSmall := groups.Totals[g] < j.spec.Clusters
		if tooSmall {
			small = append(small, members(g)...)
		}
		if tooSmall || taken > 0 && pooled < j.spec.Clusters {
			pool, pooled, taken = append(pool, members(g)...), pooled+groups.Totals[g], taken+1
		}
	}
	var remedies []Remedy
	offer := func(text string, changed Attribute) {
		protected := slices.Clone(j.spec.Protected)
		protected[a] = changed
		remedies = append(remedies, Remedy{Text: text, Protected: protected})
	}
	for _, column := range j.columns {
		// Numbers with many values are rarely codes, and bands serve them best.
		if column.Ref == groups.Name && column.Distinct > 4 && len(column.Cuts) > 0 && len(attribute.Cuts) == 0 {
			offer(j.way(say.SplitIntoBands, column.Ref, strings.Split(joinNumbers(column.Cuts), ",")), Attribute{Column: attribute.Column, Cuts: column.Cuts})
		}
	}
	if taken > 0 && taken < len(order) {
		changed := attribute
		changed.Pool = slices.Compact(slices.Sorted(slices.Values(slices.Concat(attribute.Pool, pool))))
		offer(j.way(say.PoolGroups, changed.Pool), changed)
	}
	if len(small) > 0 && slices.Max(groups.Totals) >= j.spec.Clusters {
		changed := attribute
		changed.Exempt = slices.Concat(attribute.Exempt, small)
		offer(j.way(say.ExemptGroups, slices.Sorted(slices.Values(small))), changed)
	}
	return remedies
}

// checkTruth scores the known classes as if they were clusters.
func (j *job) checkTruth() {
	if j.truth == nil || len(j.attributes) == 0 || len(j.truth.Names) > 5000 {
		return
	}
	labels, attributes := slices.Clone(j.truth.Codes), slices.Clone(j.attributes)
	for a := range attributes {
		attributes[a].Codes = slices.Clone(attributes[a].Codes)
		for row, class := range j.truth.Codes {
			if class < 0 {
				labels[row], attributes[a].Codes[row] = 0, -1
			}
		}
	}
	goal := fair.Goal{Attributes: attributes, Weights: j.weights}
	j.truthFairness = new(goal.Score(labels, len(j.truth.Names)))
	if target := j.spec.Fairness; target != nil && *target > *j.truthFairness+cut.Tolerance {
		j.note(say.TruthUnfair, j.spec.Truth, *j.truthFairness, *target)
	}
}

func (j *job) explainMiss(result *Result) notice.Notice {
	target, reached := *j.spec.Fairness, math.Round(1000*result.Metrics.Fairness)/1000
	if reached >= target { // a miss must not be rounded up to the target
		reached = math.Floor(1000*result.Metrics.Fairness) / 1000
	}
	if result.Edited {
		return notice.New(say.TargetLost, target, reached)
	}
	var ways, advice []notice.Notice
	if len(j.spec.Pins) > 0 {
		ways = append(ways, notice.New(say.Unpin))
	}
	o := cmp.Or(result.Obstacle, &Obstacle{})
	if len(j.rules) > 0 && !o.Impossible {
		ways = append(ways, notice.New(say.LoosenRules))
	}
	if len(j.spec.Sizes) > 0 && !o.Impossible {
		ways = append(ways, notice.New(say.ChangeSizes))
	}
	for _, remedy := range o.Remedies {
		ways = append(ways, j.ways[remedy.Text])
	}
	if len(ways) > 0 {
		advice = append(advice, notice.New(say.YouCould, ways))
	}
	if o.Impossible {
		return notice.New(say.TargetImpossible, j.hindrance, advice)
	}
	return notice.New(say.TargetMissed, target, reached, advice)
}
