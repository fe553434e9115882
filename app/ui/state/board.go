package state

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/core"
)

// Board is teams, with all that the user has done to them. It belongs to the data: a
// change of settings only has it judged anew, and a new reading finds its people by name.
type Board struct {
	// Labels holds each row's team, from 1, and Count is the number of teams.
	Labels []int32
	Count  int
	People []string
	// Placed lists the rows that were last added.
	Placed []int32
	// Score is the worker's latest account, which lags behind a move by a round trip.
	Score *job.Board
	// First is the first team on screen, from 0.
	First int
	// Version changes with the Labels and with the People.
	Version int

	people, ids job.Lines
	// source is the reading whose rows these are, and key the settings that made the teams.
	source int
	key    string
	// asked and scored identify the last request for a Score, and the last one answered.
	asked, scored string
	// steps holds where each move by hand took people from.
	steps [][]Move
	// past is empty if the labels, before those steps, came from a run. Otherwise it identifies the handwork behind them.
	past string
	// dealt holds the labels that the settings gave these rows; nil if the teams came from others.
	dealt []int32
	// columns is nil, or names those of the list that has since been replaced by a longer one.
	columns []string
	// rules are those that were written for that list, or for the last reading of this one.
	rules []core.Rule
	// written is the Version that last went into a file.
	written int
	// triedSeed, unless 0, is the last seed that gave these same teams.
	triedSeed int64
	// earlier is the board that Rearrange replaced with this one, if any, and earlierSeed the seed's text at that time.
	earlier     *Board
	earlierSeed string
}

// Move puts a row, from 0, in a team, from 1.
type Move struct {
	Row  int
	Team int32
}

// Board returns the teams of the rows in hand, or nil.
func (s *State) Board() *Board {
	if d := s.Data; d != nil && d.board != nil && d.board.source == d.Source.ID {
		return d.board
	}
	return nil
}

// Stranded reports whether there are teams from an earlier reading, which these rows have yet to join.
func (s *State) Stranded() bool { return s.Data.board != nil && s.Board() == nil }

// Outdated reports whether the settings have changed since they made the Board.
func (s *State) Outdated() bool { return s.Board().key != s.TeamsKey() }

// Scored reports whether the Score is that of the teams as they stand.
func (b *Board) Scored() bool { return b.asked == b.scored }

// CanUndo reports whether there is a move or another arrangement to take back.
func (b *Board) CanUndo() bool { return b.Moved() || b.earlier != nil }

// Moved reports whether there is a move to take back.
func (b *Board) Moved() bool { return len(b.steps) > 0 }

// handwork identifies what no run can bring back. It is empty if there is nothing.
func (b *Board) handwork() string {
	if b == nil {
		return ""
	}
	var moves []Move
	seen := map[int]bool{}
	for _, was := range slices.Concat(b.steps...) {
		if now := b.Labels[was.Row]; !seen[was.Row] && now != was.Team {
			moves = append(moves, was, Move{was.Row, now})
		}
		seen[was.Row] = true
	}
	if moves == nil { // everyone is back where they were
		return b.past
	}
	return b.past + fmt.Sprint(moves)
}

// MovePeople moves people by hand, as one step.
func (s *State) MovePeople(moves ...Move) {
	b := s.Board()
	b.steps = append(slices.Clip(b.steps), s.apply(moves))
}

// UndoMove takes back the last step, and returns where that put people.
func (s *State) UndoMove() []Move {
	b := s.Board()
	last := b.steps[len(b.steps)-1]
	b.steps = b.steps[:len(b.steps)-1]
	s.apply(last)
	return last
}

// apply returns the moves that would undo these. Requests and replaced data may share the labels, so they are copied.
func (s *State) apply(moves []Move) (back []Move) {
	b := s.Board()
	b.Labels, b.Version = slices.Clone(b.Labels), s.Serial()
	for _, m := range moves {
		back = append(back, Move{m.Row, b.Labels[m.Row]})
		b.Labels[m.Row] = m.Team
	}
	return back
}

// Arrangement returns the Board with the settings as they stand, but for its own number of teams.
func (s *State) Arrangement() *job.Arrangement {
	b := s.Board()
	a := &job.Arrangement{Spec: s.teamsRequestFor(b.Count), Labels: b.Labels, First: b.First}
	if !s.Outdated() {
		a.Dealt = b.dealt
	}
	return a
}

func (s *State) teamsRequestFor(count int) core.TeamSpec {
	spec := s.TeamsRequest()
	if s.TeamCount() != count || s.sizesMisfit() {
		spec.Teams, spec.Size, spec.Spec.Sizes, spec.Names = count, 0, nil, s.Data.Teams.namesOf(count)
	}
	return spec
}

// sizesMisfit reports whether each team's size is given, for another number of people.
func (s *State) sizesMisfit() bool {
	f, left := s.Data.Teams, s.Data.Preview.Rows
	for _, size := range ParseSizes(f.Typed[ByEachSize]) {
		left -= size
	}
	return f.Sizing == ByEachSize && left != 0
}

// BoardKey identifies the Arrangement.
func (s *State) BoardKey() string {
	a := s.Arrangement()
	return keyOf(a.Spec, a.First, s.Board().Version)
}

// dealing holds the settings for which teams were last asked, and those with which a stranded board was.
type dealing struct{ key, extended string }

// SyncTeams asks for whatever Teams lacks.
func (s *State) SyncTeams() {
	if !s.Teaming() || s.Reading() {
		return
	}
	s.planTeams()
	last := Model[dealing](s, ForRows)
	if s.Waiting(job.Teams.Name) && last.key != s.TeamsKey() {
		s.Abort(job.Teams.Name)
		s.Notice = "The run stopped because the settings changed."
	}
	switch b := s.Board(); {
	case s.Waiting(job.Teams.Name):
	case s.Stranded() && last.extended != s.TeamsKey():
		s.ExtendTeams()
	case b != nil && s.Display.Locked && s.Outdated() && last.key != s.TeamsKey(): // there is no Run to press
		s.runTeams()
	case b != nil && !s.Waiting(job.ScoreTeams.Name) && b.asked != s.BoardKey():
		s.scoreTeams(b)
	}
}

func (s *State) scoreTeams(b *Board) {
	const failed = "The teams could not be added up"
	key, a := s.BoardKey(), s.Arrangement()
	b.asked = key
	Ask(s, ForRows, job.ScoreTeams, a, failed, func(score *job.Board) {
		if b.Score, b.scored = score, key; score.Problem != nil {
			return
		}
		if b.ids = score.IDs; !bytes.Equal(score.People, b.people) { // another column may now tell namesakes apart
			b.people, b.People, b.Version = score.People, score.People.Texts(), s.Serial()
		}
	}).IfFailed(func() {
		b.Score, b.scored = &job.Board{Problem: s.Failure.Problem}, key
	})
}

func (s *State) runTeams() {
	if !s.Accept(s.TeamsProblem()) {
		return
	}
	s.replacingTeams(func() {
		s.deal(&job.TeamOrder{Spec: s.TeamsRequest()}, "The teams could not be made", func(made *job.Board) {
			if s.Board() == nil { // until now the page may have been too short to scroll
				s.Do(Reveal{WorkID})
			}
			s.acceptTeams(made)
			s.moveOn()
		})
		s.Data.Tab = ResultsTab
		s.Do(Reveal{WorkID})
	})
}

// Rearrange makes teams with the next seed, which the settings take once it has succeeded.
func (s *State) Rearrange() {
	if !s.Accept(s.TeamsProblem()) {
		return
	}
	s.replacingTeams(func() {
		spec, before, seed := s.TeamsRequest(), s.Data.board.Labels, int64(2)
		if spec.Spec.Seed != nil {
			seed = *spec.Spec.Seed + 1
		}
		if tried := s.Data.board.triedSeed; tried != 0 && !s.Outdated() {
			seed = tried + 1
		}
		spec.Spec.Seed = &seed
		s.deal(&job.TeamOrder{Spec: spec}, "The teams could not be made", func(made *job.Board) {
			if s.moveOn(); samePartition(before, made.Labels) && !s.Outdated() { // new numbers would pass for new teams
				s.Data.board.triedSeed = seed
				s.Notice = "The same people came out together again, so the teams stay as they are. With these columns and rules there may be no other arrangement as good: try once more, or untick a column."
				return
			}
			earlier := s.Board()
			earlierSeed, _ := s.FieldText(setting.Find("seed"))
			s.Set(setting.Find("seed"), strconv.FormatInt(seed, 10))
			s.Settle()
			s.acceptTeams(made)
			s.Data.board.earlier, s.Data.board.earlierSeed = earlier, earlierSeed
		})
	})
}

// UndoRearrange brings back the teams that Rearrange replaced, with their seed and their moves.
func (s *State) UndoRearrange() {
	b := s.Board()
	s.Abort(job.ScoreTeams.Name)
	s.Set(setting.Find("seed"), b.earlierSeed)
	s.Settle()
	s.Data.board = b.earlier
	s.Data.board.asked = "" // its last request for a Score may have been dropped
}

// samePartition reports whether the same rows are together, whatever their teams' numbers.
func samePartition(a, b []int32) bool {
	there, back := map[int32]int32{}, map[int32]int32{}
	for row := range min(len(a), len(b)) {
		if there[a[row]] == 0 && back[b[row]] == 0 {
			there[a[row]], back[b[row]] = b[row], a[row]
		}
		if there[a[row]] != b[row] {
			return false
		}
	}
	return len(a) == len(b)
}

// replacingTeams asks first if that would lose moves or late arrivals.
func (s *State) replacingTeams(replace func()) {
	if d := s.Data; d.board.handwork() == "" || d.board.handwork() == d.savedTeams.moves {
		replace()
		return
	}
	s.ask(Question{
		Title: "Your changes to these teams are not saved.", Text: "Everyone is dealt out afresh, so your moves are lost. The people, rules and names stay.",
		Yes: "Make new teams", No: "Keep these teams", Savable: s.Board() != nil, agree: replace,
	})
}

func (s *State) deal(order *job.TeamOrder, failed string, then func(*job.Board)) {
	Model[dealing](s, ForRows).key = s.TeamsKey()
	Ask(s, ForRows, job.Teams, order, failed, then)
}

func (s *State) acceptTeams(made *job.Board) {
	d := s.Data
	s.Abort(job.ScoreTeams.Name)
	d.board = &Board{
		Labels: made.Labels, Count: len(made.Names), People: made.People.Texts(), Placed: made.Placed, Score: made, Version: s.Serial(),
		dealt: made.Labels, people: made.People, ids: made.IDs, source: d.Source.ID, key: s.TeamsKey(),
	}
	d.board.asked = s.BoardKey()
	d.board.scored = d.board.asked
}

// ExtendTeams finds the people of a stranded board among the rows, and places the others.
func (s *State) ExtendTeams() {
	d, old := s.Data, s.Data.board
	Model[dealing](s, ForRows).extended = s.TeamsKey()
	order := &job.TeamOrder{Spec: s.teamsRequestFor(old.Count), People: old.people, IDs: old.ids, Labels: old.Labels, Count: old.Count, Columns: old.columns}
	if order.Columns == nil {
		order.Columns = d.refs()
	}
	for _, r := range order.Spec.Spec.Rules {
		if !slices.ContainsFunc(old.rules, func(was core.Rule) bool { return SameRule(was, r) }) {
			break
		}
		order.OldRules++
	}
	s.deal(order, "The teams could not be carried over to this list", func(made *job.Board) {
		if s.TeamCount() != old.Count || s.sizesMisfit() {
			d.Teams.Sizing, d.Teams.Typed[ByNumber] = ByNumber, strconv.Itoa(old.Count)
		}
		d.Teams.Left, d.Teams.Rules, d.Spec.Ignore = made.Spec.Left, made.Spec.Spec.Rules, made.Spec.Spec.Ignore
		said := made.Arrivals + " " + s.Notice
		s.Settle()
		s.Notice = strings.TrimSpace(said)
		s.acceptTeams(made)
		if d.board.dealt = nil; bytes.Equal(made.People, old.people) {
			d.board.steps, d.board.past = old.steps, old.past
		} else {
			d.board.past = fmt.Sprint(old.handwork(), "list ", d.Source.ID)
		}
		// If no one left and no clusters were set aside, the earlier data holds nothing that this lacks.
		if was := s.replaced; was != nil && was.Source.ID == old.source && was.latest() == nil && len(made.Labels)-len(made.Placed) == len(old.Labels) {
			was.offered = false
		}
	})
}

func (d *Data) refs() (refs []string) {
	for _, c := range d.Preview.Columns {
		refs = append(refs, c.Ref)
	}
	return refs
}

// inheritBoard leaves the board stranded, for ExtendTeams. Where the first file is another, its new columns are not evened out.
func (d *Data) inheritBoard(old *Data) {
	if old.board == nil {
		return
	}
	if d.board = new(*old.board); old.Source.Files[0] != d.Source.Files[0] && d.board.columns == nil {
		d.board.columns = old.refs()
	}
	if old.board.source == old.Source.ID { // or else it is still stranded from an earlier list
		d.board.rules = d.Teams.Rules
	}
}

// resumeTeams is Resume for teams.
func (s *State) resumeTeams(o *job.Opened) {
	d := s.Data
	d.Task, d.Tab, d.Teams, d.Sharing, d.WithData = TeamsTask, ResultsTab, TeamFormOf(o.TeamSpec), o.Work.Sharing, o.WithData
	s.acceptTeams(o.Board)
	if d.board.dealt = o.Dealt; s.Arrangement().Edited() {
		d.board.past = "saved"
	}
	s.WritingTeams(true)()
}

// teamwork identifies the rules, names and moves of Teams.
type teamwork struct{ rules, names, moves string }

func (d *Data) teamwork() teamwork {
	w := teamwork{rules: rulesKey(d.Teams.Rules), moves: d.board.handwork()}
	if names := d.Teams.namesOf(len(d.Teams.Names)); names != nil {
		w.names = keyOf(names)
	}
	return w
}

func (d *Data) unsavedTeamwork() bool {
	if d == nil {
		return false
	}
	is, was := d.teamwork(), d.savedTeams
	return is.rules != "" && is.rules != was.rules || is.names != "" && is.names != was.names || is.moves != "" && is.moves != was.moves
}

// WritingTeams is Writing for the teams.
func (s *State) WritingTeams(project bool) (done func()) {
	d, b, teamwork, version := s.Data, s.Data.board, s.Data.teamwork(), 0
	if b != nil {
		version = b.Version
	}
	return func() {
		if b != nil {
			b.written = version
		}
		if project {
			d.savedTeams = teamwork
		}
	}
}
