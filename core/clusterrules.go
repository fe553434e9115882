package core

import (
	"slices"
	"strconv"

	"github.com/fmsc-go/fmsc/core/internal/rule"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/notice"
)

// maxRuledCells is the most rows times clusters under rules, as each row is then offered every cluster.
const maxRuledCells = 20_000_000

// countSizes lets Spec.Sizes settle the number of clusters.
func (j *job) countSizes(rows int) {
	s := &j.spec
	if len(s.Sizes) == 0 {
		return
	}
	if s.AutoClusters {
		s.Clusters, s.AutoClusters = 0, false
	}
	if s.EqualSizes || s.MinSize != 0 || s.MaxSize != 0 {
		j.reject(say.SizesAndLimits)
	}
	j.statedSizes(rows, s.Clusters, "cluster")
	s.Clusters = len(s.Sizes)
}

// resolveClusterRules reads the rules, if the spec has any or gives sizes.
func (e *Engine) resolveClusterRules(j *job) {
	s := j.spec
	for _, r := range s.Rules {
		if r.Kind == RuleFixed || r.Kind == RuleWish {
			(&ruleReader{j: j}).refuse(r, say.RuleOnlyForTeams, r.Kind)
		}
	}
	if len(s.Rules) > 0 && !s.AutoClusters && e.data.Rows*s.Clusters > maxRuledCells {
		j.reject(say.RulesTooLarge, e.data.Rows, s.Clusters, maxRuledCells/max(e.data.Rows, 1))
	}
	if j.problem != nil || len(s.Rules)+len(s.Sizes) == 0 {
		return
	}
	var names []string
	for number := 1; number <= s.Clusters && !s.AutoClusters; number++ {
		names = append(names, "Cluster "+strconv.Itoa(number))
	}
	read, _ := e.rulebooks.Get(keyOf(Spec{Rules: s.Rules, ID: s.ID, Clusters: len(names)}), func() (*job, error) {
		reader := &job{spec: s}
		reader.book = e.resolveRules(reader, "cluster", names)
		return reader, nil
	})
	j.book, j.rules, j.problem, j.notices = read.book, read.book.rules, read.problem, append(j.notices, read.notices...)
}

// sizeBounds returns the rows that each cluster may have.
func (j *job) sizeBounds() rule.Sizes {
	if len(j.spec.Sizes) > 0 {
		return rule.Sizes{Least: j.spec.Sizes, Most: j.spec.Sizes}
	}
	return rule.SameSizes(j.spec.Clusters, j.minSize, j.maxSize)
}

// checkFeasible refuses a run whose rules, sizes and pins are proved to contradict each
// other. An edit may break them, and then says so.
func (e *Engine) checkFeasible(j *job) {
	s := j.spec
	if j.checkPinnedSizes(e.data.Rows); j.problem != nil || j.book == nil || s.AutoClusters {
		return
	}
	key := keyOf(Spec{Rules: s.Rules, ID: s.ID, Clusters: s.Clusters, Sizes: s.Sizes, MinSize: j.minSize, MaxSize: j.maxSize, Pins: s.Pins})
	conflict, _ := e.conflicts.Get(key, func() (error, error) { return j.bookWithPins().conflict(e.data.Rows, j.sizeBounds()), nil })
	j.fail(conflict)
}

// bookWithPins returns the rules, and one more for each pinned row.
func (j *job) bookWithPins() *rulebook {
	book := *j.book
	book.rules, book.sources = slices.Clone(book.rules), slices.Clone(book.sources)
	pinned, seen := make([][]int32, j.spec.Clusters), map[int]bool{}
	for _, pin := range slices.Backward(j.spec.Pins) { // a row's last pin counts
		if !seen[pin.Row] {
			pinned[pin.Cluster-1], seen[pin.Row] = append(pinned[pin.Cluster-1], int32(pin.Row)), true
		}
	}
	for s, rows := range pinned {
		for _, row := range slices.Backward(rows) {
			book.rules = append(book.rules, rule.Rule{Kind: rule.Fixed, Rows: []int32{row}, Group: int32(s)})
			book.sources = append(book.sources, Rule{Kind: RuleFixed, Place: "pinned"})
		}
	}
	return &book
}

// judgeRules lists the rules and given sizes that the final labels do not keep.
func (j *job) judgeRules(result *Result, labels []int32) {
	if result.Broken = []BrokenRule{}; j.book == nil {
		return
	}
	result.Broken = j.book.broken(labels)
	if len(j.spec.Sizes) > 0 {
		wrong := j.book.brokenSizes(result.Sizes, j.sizeBounds())
		result.Broken, result.SizesMet = append(result.Broken, wrong...), new(len(wrong) == 0)
	}
	if len(j.spec.Sizes) > 0 && j.order != nil && !slices.IsSorted(j.ranks(labels)) {
		j.note(say.SizesOutOfOrder, j.orderName)
	}
	if len(result.Broken) > 0 {
		j.verdict(notice.New(say.RulesBroken, len(result.Broken)))
	}
}

// rulesKept reports whether the labels keep every rule and size, or is nil if there are none.
func (r *Result) rulesKept() *bool {
	if len(r.Spec.Rules) == 0 && r.SizesMet == nil {
		return nil
	}
	return new(len(r.Broken) == 0 && (r.SizesMet == nil || *r.SizesMet))
}

// rulesAmong returns what the rules ask of a sample of all the rows, by their places in it.
func rulesAmong(rules []rule.Rule, rows []int32, all int) (among []rule.Rule) {
	places := make([]int32, all) // from 1
	for place, row := range rows {
		places[row] = int32(place + 1)
	}
	for _, r := range rules {
		part := rule.Rule{Kind: r.Kind}
		for _, row := range r.Rows {
			if places[row] > 0 {
				part.Rows = append(part.Rows, places[row]-1)
			}
		}
		if len(part.Rows) > 1 {
			among = append(among, part)
		}
	}
	return among
}

// sizesInProportion shares fewer rows out as sizes do, with one at least for each.
func sizesInProportion(sizes []int, rows int) []int {
	shared, spare := make([]int, len(sizes)), max(total(sizes)-len(sizes), 1)
	passed, given := 0, 0
	for s, size := range sizes {
		passed += size - 1
		due := int(int64(passed) * int64(rows-len(sizes)) / int64(spare))
		shared[s], given = 1+due-given, due
	}
	return shared
}
