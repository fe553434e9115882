package core

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/cut"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fair"
)

// checkTarget finds what stands in the target's way. What the deal reaches is
// certain; beyond that, only a proof makes a target impossible.
func (j *job) checkTarget(rows int) {
	if j.spec.Fairness == nil {
		return
	}
	target, clusters := *j.spec.Fairness, j.spec.Clusters
	dealt := func(clusters int) float64 {
		return fair.Score(fair.Deal(rows, clusters, j.attributes), clusters, j.attributes) + cut.Tolerance
	}
	certain := dealt(clusters)
	if certain >= target {
		return
	}
	o := &Obstacle{Reachable: math.Floor(100*certain) / 100, Remedies: []Remedy{}}
	o.Reason = fmt.Sprintf("Rows do not divide exactly, so with %d clusters only a target of %g is certain. %g may well be met, too.", clusters, o.Reachable, target)
	if len(j.spec.Pins) > 0 { // the deal knows nothing of them
		o.Reachable, o.Reason = 0, fmt.Sprintf("Rows do not divide exactly, and some are pinned, so no target is certain. %g may well be met.", target)
	}
	for a, groups := range j.groups {
		if fair.Possible(groups.Totals, groups.Missing, clusters, j.minSize, target) {
			continue
		}
		o.Impossible, o.Reason = true, j.whyImpossible(groups, o.Reachable)
		o.Remedies = append(o.Remedies, j.regroupings(a)...)
		break
	}
	if j.spec.Crossed && len(j.spec.Protected) > 1 {
		o.Remedies = append(o.Remedies, Remedy{Text: "Balance each attribute on its own", Uncross: true})
	}
	most := clusters - 1
	for _, groups := range j.groups {
		most = min(most, slices.Min(groups.Totals))
	}
	for fewer := most; fewer >= max(2, most-20) && (j.spec.MaxSize == 0 || fewer*j.spec.MaxSize >= rows); fewer-- {
		if dealt(fewer) >= target {
			o.Remedies = append(o.Remedies, Remedy{Text: fmt.Sprintf("Use %d clusters", fewer), Clusters: fewer})
			break
		}
	}
	if o.Reachable > 0 {
		o.Remedies = append(o.Remedies, lowerTarget(o.Reachable))
	}
	j.obstacle = o
}

func lowerTarget(to float64) Remedy {
	return Remedy{Text: fmt.Sprintf("Lower the target to %g", to), Fairness: to}
}

// obstacleAfter brings the obstacle up to date with what a run has reached.
func (j *job) obstacleAfter(r *Result) *Obstacle {
	reached := math.Floor(1000*r.Metrics.Fairness+cut.Tolerance) / 1000
	if r.Edited || reached == 0 || j.obstacle != nil && reached <= j.obstacle.Reachable {
		return j.obstacle
	}
	o := *cmp.Or(j.obstacle, &Obstacle{Reason: "The pinned rows stand in the target’s way."})
	o.Remedies = slices.DeleteFunc(slices.Clone(o.Remedies), func(r Remedy) bool { return r.Fairness != 0 })
	o.Reachable, o.Remedies = reached, append(o.Remedies, lowerTarget(reached))
	return &o
}

func (j *job) whyImpossible(groups Groups, reachable float64) string {
	target, clusters := *j.spec.Fairness, j.spec.Clusters
	var small []string
	for g, total := range groups.Totals {
		if total < clusters {
			small = append(small, fmt.Sprintf("%s with “%s”", counted(total, "row"), groups.Levels[g]))
		}
	}
	if len(small) > 0 {
		return fmt.Sprintf("The target %g cannot be met: %s has only %s, too few to be in each of %d clusters, so every clustering scores 0.",
			target, groups.Name, data.List(small, 4), clusters)
	}
	text := fmt.Sprintf("The target %g cannot be met: the groups of %s do not divide that evenly among %d clusters.", target, groups.Name, clusters)
	if ceiling := fair.Ceiling(groups.Totals, groups.Missing, clusters, j.minSize); ceiling < target {
		text += fmt.Sprintf(" No clustering scores above %g.", ceiling)
	}
	if reachable > 0 {
		text += fmt.Sprintf(" A target of %g is certain to be met.", reachable)
	}
	return text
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
			offer("Split "+column.Ref+" into bands at "+strings.ReplaceAll(joinNumbers(column.Cuts), ",", " and "), Attribute{Column: attribute.Column, Cuts: column.Cuts})
		}
	}
	if taken > 0 && taken < len(order) {
		changed := attribute
		changed.Pool = slices.Compact(slices.Sorted(slices.Values(slices.Concat(attribute.Pool, pool))))
		offer("Pool "+data.List(changed.Pool, 4)+" as one group", changed)
	}
	if len(small) > 0 && slices.Max(groups.Totals) >= j.spec.Clusters {
		changed := attribute
		changed.Exempt = slices.Concat(attribute.Exempt, small)
		offer("Exempt "+data.List(slices.Sorted(slices.Values(small)), 4)+" from the balance", changed)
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
	j.truthFairness = new(fair.Score(labels, len(j.truth.Names), attributes))
	if target := j.spec.Fairness; target != nil && *target > *j.truthFairness+cut.Tolerance {
		j.alert("The classes in %s have a fairness of only %.2f, below the target %g, so clusters that meet the target cannot match them fully.",
			j.spec.Truth, *j.truthFairness, *target)
	}
}

func (j *job) explainMiss(result *Result) string {
	target, reached := *j.spec.Fairness, math.Round(1000*result.Metrics.Fairness)/1000
	if reached >= target { // a miss must not be rounded up to the target
		reached = math.Floor(1000*result.Metrics.Fairness) / 1000
	}
	if result.Edited {
		return fmt.Sprintf("The target %g is no longer met: with the rows moved by hand, the clusters score %.3f. Run again to meet it around them.", target, reached)
	}
	text := fmt.Sprintf("The target %g was not met: no clustering that meets it was found, and the best found scores %g.", target, reached)
	var ways []string
	if len(j.spec.Pins) > 0 {
		ways = append(ways, "unpin some rows")
	}
	if o := result.Obstacle; o != nil {
		if o.Impossible {
			text = o.Reason
		}
		for _, remedy := range o.Remedies {
			ways = append(ways, strings.ToLower(remedy.Text[:1])+remedy.Text[1:])
		}
	}
	if len(ways) > 0 {
		text += " You could " + strings.Join(ways, "; or ") + "."
	}
	return text
}
