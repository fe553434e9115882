package core

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/rule"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/internal/teams"
	"github.com/fmsc-go/fmsc/core/notice"
)

// teamJob is a TeamSpec checked against the data.
type teamJob struct {
	*job
	asked TeamSpec
	rows  int
	names []string
	sizes rule.Sizes
	// held is nil, or gives each row's existing team, or teams.Free.
	held   []int32
	evened []evened
	// edited is true if the spec alone would not give the teams.
	edited bool
}

func (e *Engine) resolveTeams(spec TeamSpec, held []int32) *teamJob {
	s := spec.Spec
	j := &job{groups: []Groups{}, proxies: []Proxy{}, notices: notice.Match(e.data.Notices, e.data.Notes), spec: Spec{
		Protected: s.Protected, Crossed: s.Crossed, ID: s.ID, Ignore: s.Ignore, Describe: s.Describe, Truth: s.Truth, Weight: s.Weight,
		Rules: s.Rules, Sizes: s.Sizes, Seed: cmp.Or(s.Seed, new(int64(1))), Method: MethodGiven, Init: spec.Keep, Scaling: ScalingStandard,
	}}
	for _, view := range s.Views {
		j.spec.Views = append(j.spec.Views, View{Name: view.Name, Columns: view.Columns})
	}
	t := &teamJob{job: j, asked: spec, rows: e.data.Rows, held: held}
	t.asked.Spec.Seed, t.asked.Spec.Format = j.spec.Seed, s.LeastFormat()
	if s.Format > SpecFormat {
		j.reject(say.NewerSettings, s.Format, SpecFormat)
	}
	if j.fail(checkShape(e.data)); j.problem != nil {
		return t
	}
	j.people, j.left = e.rosterFor(s.ID).Columns(), spec.Left
	e.resolveColumns(j)
	e.resolveGroups(j)
	if j.problem == nil {
		e.resolveTeamCount(t)
	}
	if j.problem == nil {
		t.book = e.resolveRules(j, "team", t.names)
		e.resolveEvened(t)
	}
	return t
}

// checkRules refuses rules that cannot all hold. With people held in their teams, a
// rule that they break is only reported, so that it never keeps a newcomer out.
func (t *teamJob) checkRules() {
	switch {
	case t.problem != nil:
	case t.held != nil:
		t.fail(t.book.conflict(t.rows, rule.SameSizes(len(t.names), 0, t.rows)))
	default:
		t.fail(t.book.conflict(t.rows, t.sizes))
	}
}

// resolveTeamCount settles the teams' number, names and sizes.
func (e *Engine) resolveTeamCount(t *teamJob) {
	kept, mentioned := e.teamsMentioned(t)
	count := t.asked.Teams
	switch size := t.asked.Size; {
	case size != 0 && (count != 0 || len(t.spec.Sizes) > 0):
		t.reject(say.TeamCountTwice)
	case len(t.spec.Sizes) > 0:
		t.sizes, count = t.statedSizes(t.rows, count, "team"), len(t.spec.Sizes)
	case size < 0 || size > LargestTeamSize(t.rows):
		t.reject(say.BadTeamSize, t.rows, size, max(LargestTeamSize(t.rows), 1))
	case size > 0:
		count = TeamsOfSize(t.rows, size)
	case count == 0 && len(t.asked.Names) > 0:
		count = len(t.asked.Names)
	case count == 0 && len(kept.Names) > 0:
		count = len(kept.Names)
	case count == 0:
		t.reject(say.NoTeamCount)
	}
	if count < 2 || count > t.rows {
		t.reject(say.BadTeamCount, count, t.rows)
	}
	if t.problem != nil {
		return
	}
	t.nameTeams(count, kept.Names, mentioned)
	if t.problem == nil && kept.Codes != nil {
		t.hold(kept)
	}
	switch {
	case len(t.spec.Sizes) > 0 || t.problem != nil:
	case t.held != nil:
		t.sizes = sizesAbove(t.held, count)
	default:
		least, most := equalSizes(t.rows, count)
		t.sizes = rule.SameSizes(count, least, most)
	}
}

// teamsMentioned returns the column of teams to keep, and every text by which it or a rule names a team.
func (e *Engine) teamsMentioned(t *teamJob) (kept data.Levels, texts []string) {
	if c, err := e.index.Find(t.asked.Keep); t.asked.Keep != "" && err == nil {
		kept = e.levelsOf(c)
		texts = slices.Clone(kept.Names)
	}
	for _, r := range t.spec.Rules {
		if c, err := e.index.Find(r.Column); r.Kind == RuleFixed && r.Column != "" && err == nil {
			texts = append(texts, e.levelsOf(c).Names...)
		} else if r.Kind == RuleFixed {
			texts = append(texts, r.Team)
		}
	}
	return kept, texts
}

// nameTeams takes the names that were given. Without any, a word such as "Red" in a
// column or rule names the next team that none of them calls by its number.
// If the kept teams have numbers of their own, such as 0 or 101, numbers are words too.
func (t *teamJob) nameTeams(count int, kept, mentioned []string) {
	highest, ownNumbers := numberedOtherwise(kept, count)
	ownNumbers = ownNumbers && len(t.asked.Names) == 0
	if ownNumbers && len(kept) > count {
		t.fail(fault.At("column "+t.asked.Keep, say.UnknownTeam, kept[count], kept[:count]))
		return
	}
	t.names = make([]string, count)
	taken, known := make([]bool, count), map[string]bool{}
	var words []string
	for _, text := range mentioned {
		number, numbered := teamNumber(text)
		switch key := data.FoldText(text); {
		case numbered && number <= count && !ownNumbers:
			taken[number-1] = true
		case (!numbered || t.asked.Keep != "") && key != "" && !known[key] && len(t.asked.Names) == 0:
			words, known[key] = append(words, strings.TrimSpace(text)), true
		}
	}
	clear(known)
	for team := range t.names {
		if team < len(t.asked.Names) {
			t.names[team] = strings.TrimSpace(t.asked.Names[team])
		} else if len(words) > 0 && !taken[team] {
			t.names[team], words = words[0], words[1:]
		} else if ownNumbers {
			for known[strconv.Itoa(highest)] || slices.Contains(mentioned, strconv.Itoa(highest)) {
				highest++
			}
			t.names[team] = strconv.Itoa(highest)
		}
		t.names[team] = cmp.Or(t.names[team], teamName(team+1))
		known[data.FoldText(t.names[team])] = true
	}
	if len(known) < count || len(t.asked.Names) > count {
		t.reject(say.BadTeamNames, count, t.asked.Names)
	}
}

// numberedOtherwise reports whether any of the names is a whole number outside 1 to count, and gives the highest number.
func numberedOtherwise(names []string, count int) (highest int, otherwise bool) {
	for _, name := range names {
		number, numbered := teamNumber(name)
		if numbered && number > count || number < 0 || strings.TrimSuffix(name, ".0") == "0" {
			otherwise = true
		}
		highest = max(highest, number)
	}
	return highest, otherwise
}

// hold reads the column of teams to keep.
func (t *teamJob) hold(kept data.Levels) {
	teamOf := make([]int32, len(kept.Names))
	for code, name := range kept.Names {
		if teamOf[code] = groupNamed(t.names, name); teamOf[code] < 0 {
			t.fail(fault.At("column "+t.asked.Keep, say.UnknownTeam, name, t.names))
			return
		}
	}
	t.held = slices.Repeat([]int32{teams.Free}, t.rows)
	for row, code := range kept.Codes {
		if code >= 0 {
			t.held[row] = teamOf[code]
		}
	}
}

// sizesAbove returns the most even sizes that take no one out of their team.
func sizesAbove(held []int32, count int) rule.Sizes {
	have := make([]int, count)
	for _, team := range held {
		if team != teams.Free {
			have[team]++
		}
	}
	raisedTo := func(level int) []int {
		sizes := slices.Clone(have)
		for team := range sizes {
			sizes[team] = max(sizes[team], level)
		}
		return sizes
	}
	tooHigh := sort.Search(len(held)+1, func(level int) bool { return total(raisedTo(level)) > len(held) })
	return rule.Sizes{Least: raisedTo(tooHigh - 1), Most: raisedTo(tooHigh)}
}
