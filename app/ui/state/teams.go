package state

import (
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// Sizing is a way to say how many teams there are.
type Sizing int

// The ways: by their number, by a size for all, or by each one's size.
const (
	ByNumber Sizing = iota
	BySize
	ByEachSize
)

// TeamForm is the own settings of Teams, as edited. Copies share its slices, so replace those.
type TeamForm struct {
	Sizing Sizing
	// Typed holds what was typed for each Sizing, valid or not.
	Typed     [3]string
	Important []string
	// Names holds the teams' names as typed, and outlives a change in their number.
	Names []string
	Rules []core.Rule
	Keep  string
	// EvenFirst puts evenness before wishes.
	EvenFirst bool
	// Left names those who have left the list, and whom rules may still name.
	Left []string
}

// TeamFormOf undoes TeamsRequest for the settings that only Teams has, and fills in the usual numbers.
func TeamFormOf(spec core.TeamSpec) TeamForm {
	f := TeamForm{Typed: [3]string{"4", "4", SizesText(spec.Spec.Sizes)}, Important: spec.Important, Names: spec.Names, Rules: spec.Spec.Rules, Keep: spec.Keep, Left: spec.Left, EvenFirst: spec.EvenFirst}
	switch {
	case len(spec.Spec.Sizes) > 0:
		f.Sizing = ByEachSize
	case spec.Size != 0:
		f.Sizing, f.Typed[BySize] = BySize, strconv.Itoa(spec.Size)
	case spec.Teams != 0:
		f.Typed[ByNumber] = strconv.Itoa(spec.Teams)
	}
	return f
}

// SizesDemand completes "enter …" for a list of sizes.
const SizesDemand = "two or more whole numbers, such as 10, 10, 8"

// SizesText writes sizes as ParseSizes reads them.
func SizesText(sizes []int) string {
	texts := make([]string, len(sizes))
	for i, size := range sizes {
		texts[i] = strconv.Itoa(size)
	}
	return strings.Join(texts, ", ")
}

// ParseSizes reads whole numbers above zero. It returns nil if the text holds anything else.
func ParseSizes(text string) (sizes []int) {
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",;+ ", r) }) {
		size, err := strconv.ParseInt(word, 10, 32)
		if err != nil || size < 1 {
			return nil
		}
		sizes = append(sizes, int(size))
	}
	return sizes
}

// TeamCount returns how many teams the settings ask for, or 0 if that is not usable.
func (s *State) TeamCount() int {
	f, rows, count := s.Data.Teams, s.Data.Preview.Rows, 0
	switch numbers := ParseSizes(f.Typed[f.Sizing]); {
	case f.Sizing == ByEachSize:
		count = len(numbers)
	case len(numbers) != 1:
	case f.Sizing == ByNumber:
		count = numbers[0]
	default:
		count = core.TeamsOfSize(rows, numbers[0])
	}
	if count < 2 || count > rows {
		return 0
	}
	return count
}

// SizingProblem says why the number of teams is not usable, if it is not.
func (s *State) SizingProblem() *data.Error {
	rows := s.Data.Preview.Rows
	switch sizing := s.Data.Teams.Sizing; {
	case s.TeamCount() > 0:
		return nil
	case rows < 2:
		return &data.Error{Cause: "one person cannot be split into teams", Remedy: "open a longer list"}
	case sizing == ByNumber:
		return &data.Error{Cause: "the number of teams is not usable", Remedy: "enter a whole number from 2 to " + strconv.Itoa(rows)}
	case sizing == BySize:
		return &data.Error{Cause: "the team size is not usable", Remedy: "enter a whole number from 1 to " + strconv.Itoa(core.LargestTeamSize(rows))}
	}
	return &data.Error{Cause: "the teams’ sizes are not usable", Remedy: "enter " + SizesDemand}
}

// TeamsProblem says why the settings do not amount to a TeamSpec, if they do not.
func (s *State) TeamsProblem() *data.Error {
	if problem := s.SizingProblem(); problem != nil {
		return problem
	}
	if _, ok := s.FieldText(setting.Find("seed")); !ok {
		return unusable(setting.Find("seed"))
	}
	return s.cutsProblem()
}

// TeamsRequest returns the own settings of Teams with those that it shares.
func (s *State) TeamsRequest() core.TeamSpec {
	f, all := s.Data.Teams, s.Data.Spec
	spec := core.TeamSpec{Keep: f.Keep, Left: f.Left, EvenFirst: f.EvenFirst, Names: f.namesOf(s.TeamCount()), Spec: core.Spec{
		Protected: all.Protected, Crossed: all.Crossed && len(all.Protected) > 1, Weight: all.Weight, ID: all.ID, Seed: all.Seed,
		Ignore: all.Ignore, Describe: all.Describe, Truth: all.Truth, Rules: f.Rules,
	}}
	for _, view := range all.Views {
		if columns := Without(view.Columns, f.Takes); len(columns) > 0 {
			spec.Spec.Views = append(spec.Spec.Views, core.View{Name: view.Name, Columns: columns})
		}
	}
	if len(f.Important) > 0 {
		for i, role := range s.Roles() {
			if ref := s.Data.Preview.Columns[i].Ref; role == core.RoleFeature && slices.Contains(f.Important, ref) && !f.Takes(ref) {
				spec.Important = append(spec.Important, ref)
			}
		}
	}
	switch numbers := ParseSizes(f.Typed[f.Sizing]); {
	case s.TeamCount() == 0:
	case f.Sizing == ByNumber:
		spec.Teams = numbers[0]
	case f.Sizing == BySize:
		spec.Size = numbers[0]
	default:
		spec.Spec.Sizes = numbers
	}
	return spec
}

// Takes reports whether a column says who goes where, and so is not evened out.
// One with a group that is never to be alone still is.
func (f TeamForm) Takes(ref string) bool {
	return ref == f.Keep || slices.ContainsFunc(f.Rules, func(r core.Rule) bool { return r.Column == ref && r.Kind != core.RuleNeverAlone })
}

// TeamName is the name of a team, from 0, that the user has not named.
func TeamName(team int) string { return "Team " + strconv.Itoa(team+1) }

// NameTaken reports whether the name typed for one of count teams is another's, and so not used.
func (f TeamForm) NameTaken(team, count int) bool {
	if team >= len(f.Names) || strings.TrimSpace(f.Names[team]) == "" {
		return false
	}
	name := data.FoldText(f.Names[team])
	digits, usual := strings.CutPrefix(name, "team ")
	other := Whole(digits) - 1
	return usual && other >= 0 && other < count && other != team || data.ContainsText(f.Names[:team], name)
}

// namesOf returns the usable names of count teams, or nil if none has one.
func (f TeamForm) namesOf(count int) (names []string) {
	for team, name := range f.Names[:min(len(f.Names), count)] {
		if name = strings.TrimSpace(name); name != "" && name != TeamName(team) && !f.NameTaken(team, count) {
			names = append(append(names, make([]string, team-len(names))...), name)
		}
	}
	if names != nil { // without a number of teams, the engine would count the names
		names = append(names, make([]string, count-len(names))...)
	}
	return names
}

// TeamsKey identifies the settings that decide who goes where. The teams' names do not.
func (s *State) TeamsKey() string {
	spec := s.TeamsRequest()
	spec.Names = nil
	return keyOf(spec, s.TeamsProblem())
}

// teamPlan is the plan of the settings with a key. It lags behind them by a round trip.
type teamPlan struct {
	job.TeamPlan
	key, asked string
}

// TeamPlan returns the latest plan of Teams. It has a Problem only if that is the problem of the settings as they stand.
func (s *State) TeamPlan() job.TeamPlan {
	p := Model[teamPlan](s, ForRows)
	plan := p.TeamPlan
	if p.key != p.asked || s.TeamsProblem() != nil {
		plan.Problem, plan.OfRules, plan.Culprit = nil, false, 0
	}
	return plan
}

// RulesOffered returns a rule of one kind for each column that names other people, and that no rule reads yet.
func (s *State) RulesOffered(kind core.RuleKind) []core.Rule {
	return Without(s.TeamPlan().Offers, func(r core.Rule) bool { return r.Kind != kind || s.Data.Teams.Takes(r.Column) })
}

// Unsaid returns a problem, or nil if the failure on screen says the same.
func (s *State) Unsaid(problem *data.Error) *data.Error {
	if problem != nil && s.Failure != nil && *s.Failure.Problem == *problem {
		return nil
	}
	return problem
}

// planTeams has one request under way at most, so that typing queues none.
func (s *State) planTeams() {
	p, spec := Model[teamPlan](s, ForRows), s.TeamsRequest()
	key := keyOf(spec)
	if key == p.asked || s.Waiting(job.PlanTeams.Name) {
		return
	}
	p.asked = key
	Ask(s, ForRows, job.PlanTeams, spec, "The settings could not be checked", func(plan job.TeamPlan) { p.TeamPlan, p.key = plan, key })
}

// refitTeams follows the columns of Teams through a new reading.
func (d *Data) refitTeams(refs map[string]string) {
	f := &d.Teams
	f.Keep, f.Important, f.Rules = refs[f.Keep], slices.Clone(f.Important), refitRules(f.Rules, refs)
	for i, ref := range f.Important {
		f.Important[i] = refs[ref]
	}
}
