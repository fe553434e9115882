package core

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/rule"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// rulebook is a Spec's Rules, checked against the data.
type rulebook struct {
	rules []rule.Rule
	// sources gives the Rule behind each, with the Value that its rows share if it is read from a column.
	sources []Rule
	roster  *data.Roster
	// noun is "team" or "cluster", and groups names each of them.
	noun   string
	groups []string
	doubts []Doubt
}

var ruleKinds = map[RuleKind]rule.Kind{
	RuleTogether: rule.Together, RuleApart: rule.Apart, RuleFixed: rule.Fixed, RuleNeverAlone: rule.NeverAlone, RuleWish: rule.Wish,
}

// ruleReader turns names and columns into rows.
type ruleReader struct {
	e *Engine
	*rulebook
	j *job
	// wishOf gives the place of each row's wish, and absent the people whom the filter left out.
	wishOf map[int32]int
	absent []string
	// byNumber is true once a bare number has been taken for a row's place.
	byNumber bool
	// corrections holds the rules that correct or skip a name, by its FoldText.
	corrections map[string][]Rule
}

// resolveRules reads the job's rules for groups with these names.
func (e *Engine) resolveRules(j *job, noun string, groups []string) *rulebook {
	book := &rulebook{roster: e.rosterFor(j.spec.ID), noun: noun, groups: groups}
	reader := ruleReader{e: e, rulebook: book, j: j, wishOf: map[int32]int{}, corrections: map[string][]Rule{}}
	for _, r := range j.spec.Rules {
		if r.Kind.Corrects() {
			reader.readCorrection(r)
		}
	}
	for _, r := range j.spec.Rules {
		_, known := ruleKinds[r.Kind]
		switch {
		case j.problem != nil, r.Kind.Corrects(), len(book.doubts) == maxDoubts:
		case !known:
			reader.refuse(r, say.UnknownRule, r.Kind)
		case r.Column != "":
			reader.readColumn(r)
		default:
			reader.readPeople(r)
		}
	}
	if j.problem != nil { // that comes first
		book.doubts = nil
	}
	reader.refuseDoubts()
	if reader.byNumber {
		j.note(say.RowsByNumber)
	}
	if len(reader.absent) > 0 {
		j.note(say.RulesNameAbsent, slices.Compact(slices.Sorted(slices.Values(reader.absent))))
	}
	return book
}

// rosterFor keeps the last roster, whose indexes take a pass over the rows.
func (e *Engine) rosterFor(id string) *data.Roster {
	if e.roster == nil || e.rosterID != id {
		e.roster, e.rosterID = e.data.Roster(id), id
	}
	return e.roster
}

func (r *ruleReader) refuse(source Rule, code string, args ...any) {
	r.j.fail(fault.In(source.File, fault.At(source.Place, code, args...)))
}

func (r *ruleReader) readCorrection(source Rule) {
	typed := source.People
	if source.Kind == RuleCorrect && len(typed) != 2 || len(typed) == 0 {
		r.refuse(source, say.CorrectionMisshapen)
		return
	}
	if source.Kind == RuleCorrect {
		typed = typed[:1]
	}
	for _, name := range typed {
		key := data.FoldText(name)
		r.corrections[key] = append(r.corrections[key], source)
	}
}

func (r *ruleReader) readPeople(source Rule) {
	people := r.find(naming{source, noWisher}, source.People)
	switch {
	case len(r.doubts) > 0:
	case len(people) == 0, slices.Min(people) == slices.Max(people) && people[0] != gone && source.Kind != RuleFixed:
		r.refuse(source, say.RuleIncomplete, source.Kind, source.Kind.example())
	case source.Kind == RuleWish && len(r.kept(people[:1])) == 0:
	default:
		r.add(source, r.kept(people))
	}
}

func (r *ruleReader) readColumn(source Rule) {
	c, err := r.e.index.Find(source.Column)
	if r.j.fail(err); err != nil {
		return
	}
	source.Column = r.e.refs[c]
	pairs := source.Kind == RuleTogether || source.Kind == RuleApart
	if source.Kind == RuleWish || pairs && source.Value == "" && r.e.personalOf(slices.Index(r.e.data.Columns, c)) == data.PersonalOthers {
		r.readNamed(source, c)
		return
	}
	levels := r.e.levelsOf(c)
	members := make([][]int32, len(levels.Names))
	for row, code := range levels.Codes {
		if code >= 0 {
			members[code] = append(members[code], int32(row))
		}
	}
	if source.Value != "" {
		chosen, _ := r.j.mark(source.Column, c, levels, []string{source.Value})
		for code := range members {
			if !chosen[code] {
				members[code] = nil
			}
		}
	}
	if source.Value == "" && pairs {
		if no := levelOfNo(c, levels); no >= 0 {
			members[no] = nil
		}
	}
	before := len(r.rules)
	for code, rows := range members {
		source.Value, source.Team = levels.Names[code], levels.Names[code]
		if source.Kind == RuleFixed {
			source.File, source.Place = c.File, fmt.Sprintf("column %q", c.Name)
		}
		r.add(source, rows)
	}
	if len(r.rules) == before {
		r.j.note(say.RuleColumnIdle, source.Column, string(source.Kind))
	}
}

// levelOfNo finds the no, false or 0 of a column with two values at most, or returns -1.
func levelOfNo(c *data.Column, levels data.Levels) int {
	switch zero := slices.Index(c.Numbers, 0); {
	case len(levels.Names) > 2:
		return -1
	case c.Numeric() && zero >= 0:
		return int(levels.Codes[zero])
	}
	return slices.IndexFunc(levels.Names, func(name string) bool {
		return data.ContainsText([]string{"no", "false", "0"}, name) || data.SameText(name, "n") && data.ContainsText(levels.Names, "y")
	})
}

// readNamed reads a column in which each row names others: its friends, or those whom it must be with or apart from.
func (r *ruleReader) readNamed(source Rule, c *data.Column) {
	if source.Kind != RuleWish {
		r.j.note(say.RuleColumnNames, source.Column, string(source.Kind))
	}
	for row := 0; row < c.Len() && len(r.doubts) < maxDoubts; row++ {
		cell := c.Text(row)
		if c.MeansNothing(cell) && len(r.roster.Find(cell)) == 0 || data.NamesNoOne(cell) {
			continue
		}
		source.File, source.Place = c.File, fmt.Sprintf("the row of %s, column %q", r.roster.Name(row), c.Name)
		named := r.kept(r.find(naming{source, r.e.data.Kept.InputRow(row)}, ruleCells(strings.NewReplacer("\n", ",", "|", ",").Replace(cell))))
		if source.Value = cell; source.Kind != RuleApart {
			r.add(source, append([]int32{int32(row)}, named...))
			continue
		}
		for _, other := range named { // who may well be with each other
			r.add(source, []int32{int32(row), other})
		}
	}
}

// add drops a rule that asks nothing, and adds a wish to any that the person has made.
func (r *ruleReader) add(source Rule, rows []int32) {
	made := rule.Rule{Kind: ruleKinds[source.Kind], Rows: eachRowOnce(rows)}
	if len(made.Rows) == 0 || len(made.Rows) == 1 && made.Kind != rule.Fixed && made.Kind != rule.NeverAlone {
		return
	}
	switch at, wished := r.wishOf[rows[0]]; {
	case made.Kind == rule.Fixed:
		if made.Group = groupNamed(r.groups, source.Team); made.Group < 0 {
			r.refuse(source, say.UnknownTeam, source.Team, r.groups)
			return
		}
	case made.Kind == rule.Wish && wished:
		r.rules[at].Rows = eachRowOnce(append(r.rules[at].Rows, rows...))
		return
	case made.Kind == rule.Wish:
		r.wishOf[rows[0]] = len(r.rules)
	}
	r.rules, r.sources = append(r.rules, made), append(r.sources, source)
}

func eachRowOnce(rows []int32) []int32 {
	seen := make(map[int32]bool, len(rows))
	return slices.DeleteFunc(slices.Clone(rows), func(row int32) bool {
		again := seen[row]
		seen[row] = true
		return again
	})
}

// groupNamed returns the group with a name or number, or -1.
func groupNamed(groups []string, text string) int32 {
	if number, numbered := teamNumber(text); numbered && number <= len(groups) && groups[number-1] == teamName(number) {
		return int32(number - 1) // without a search, as there may be thousands
	}
	if at := slices.IndexFunc(groups, func(name string) bool { return data.SameText(name, text) }); at >= 0 {
		return int32(at)
	}
	if number, numbered := teamNumber(text); numbered && number <= len(groups) {
		return int32(number - 1)
	}
	return -1
}

func teamName(number int) string { return "Team " + strconv.Itoa(number) }

// teamNumber reads "2", "2.0" and "Team 2".
func teamNumber(text string) (number int, ok bool) {
	number, err := strconv.Atoi(strings.TrimSuffix(strings.TrimSpace(strings.TrimPrefix(data.FoldText(text), "team")), ".0"))
	return number, err == nil && number >= 1
}

// kept returns those of the input's rows that the filter keeps.
func (r *ruleReader) kept(people []int) (rows []int32) {
	for _, person := range people {
		if person == gone {
			continue
		}
		if row, kept := r.e.data.Kept.KeptRow(person); kept {
			rows = append(rows, int32(row))
		} else {
			r.absent = append(r.absent, r.roster.InputName(person))
		}
	}
	return rows
}
