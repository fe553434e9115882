package ui_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"html"
	"maps"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// wanderer works whatever controls the page shows, while the worker answers late, or fails.
type wanderer struct {
	*user
	rand *rand.Rand
	log  []string
	// runs holds every run that the worker did, aborted or not.
	runs []answeredRun
	// names and pins are those made since the user last saved or agreed to lose any.
	names map[string]bool
	pins  map[int]bool
	// moved gives the teams of everyone, once any was moved by hand, and rules the teams' rules. Both are as for names.
	moved map[string]int32
	rules int
	// version and listed are the board's version and the number of rules, a step ago.
	version, listed int
	// judged counts the times that totals on the board were checked.
	judged int
	// makesTeams keeps returning to Teams.
	makesTeams bool
}

type answeredRun struct {
	source int
	spec   core.Spec
	labels []int32
}

var (
	optionPattern = regexp.MustCompile(`<option value="([^"]*)"`)
)

func attribute(element, name string) string {
	_, rest, _ := strings.Cut(element, " "+name+`="`)
	value, _, _ := strings.Cut(rest, `"`)
	return html.UnescapeString(value)
}

func oneOf[T any](r *rand.Rand, items ...T) T { return items[r.IntN(len(items))] }

// likely are the actions that make and lose work, which so many others would crowd out.
var likely = strings.Fields("run cancel name-cluster explore-row open-row pin-row set-target undo-edit discard-work keep-working undo-replace go-back restore-run save-project audit-labels")

// likelyInTeams are those of Teams.
var likelyInTeams = strings.Fields("run cancel pick-person move-here undo-move rearrange name-team team-step even-out add-column-rule rule-column show-tab " +
	"toggle-late add-newcomer updated-list discard-work keep-working undo-replace save-project")

// choose picks an action first, as some have far more controls than others.
func (w *wanderer) choose() state.Event {
	byAction := map[string][]string{}
	page := w.page()
	for _, at := range actionPattern.FindAllStringIndex(page, -1) {
		element, end := page[strings.LastIndexByte(page[:at[0]], '<'):], ">"
		if strings.HasPrefix(element, "<select") {
			end = "</select>"
		}
		element, _, _ = strings.Cut(element, end)
		action := actionPattern.FindStringSubmatch(page[at[0]:at[1]])[1]
		byAction[action] = append(byAction[action], element)
	}
	actions := slices.Sorted(maps.Keys(byAction))
	usual := likely
	if w.ui.Visit.Teaming() {
		usual = likelyInTeams
	}
	if few := state.Without(actions, func(a string) bool { return !slices.Contains(usual, a) }); len(few) > 0 && w.rand.IntN(3) > 0 {
		actions = few
	}
	e := state.Event{Action: oneOf(w.rand, actions...)}
	element := oneOf(w.rand, byAction[e.Action]...)
	switch e.Arg = attribute(element, "data-arg"); attribute(element, "type") {
	case "checkbox":
		e.Value = fmt.Sprint(!strings.Contains(element, " checked"))
	case "number":
		e.Value = oneOf(w.rand, "", "2", "3", "4", "5", "2.5")
	case "range":
		e.Value = oneOf(w.rand, "0.5", "0.8", "0.9", "1")
	case "text", "search":
		e.Value = fmt.Sprint("Typed ", len(w.log))
	case "file":
		e.Files = []job.File{oneOf(w.rand, towns(), towns(), people(), file("empty.csv", ""))}
	}
	if options := optionPattern.FindAllStringSubmatch(element, -1); options != nil {
		e.Value = html.UnescapeString(oneOf(w.rand, options...)[1])
	}
	return e
}

// answerOne has the worker answer its oldest request, whether or not that is still wanted.
func (w *wanderer) answerOne() {
	request := w.waiting[0]
	w.waiting = w.waiting[1:]
	m := job.Message{Kind: job.KindFailure, Run: request.Run, Problem: &data.Error{Cause: "the engine stopped"}}
	if w.rand.IntN(25) > 0 {
		w.worker.Receive(request)
		for m = <-w.answers; m.Kind == job.KindProgress; {
			m = <-w.answers
		}
	}
	run, outcome := answeredRun{source: request.Source.ID}, job.Outcome{}
	if request.Job == job.Cluster.Name && m.Kind == job.KindReply && request.Unpack(&run.spec) == nil && m.Unpack(&outcome) == nil {
		run.labels = outcome.Result.Labels
		w.runs = append(w.runs, run)
	}
	w.log = append(w.log, request.Job+" "+string(m.Kind))
	w.perform(w.ui.Receive(m))
}

func (w *wanderer) act() {
	s := &w.ui.Visit
	before, asked, downloads := s.Data, s.Question != nil, len(w.downloads)
	hadResult, hadPins := (s.Shown() != nil || s.Board() != nil) && before.Example == "", w.pinned()
	var e state.Event
	switch roll := w.rand.IntN(100); {
	case len(w.waiting) > 0 && roll < 70:
		w.answerOne()
	case roll > 90 && roll < 98 && w.makesTeams && s.Data != nil && !s.Teaming():
		w.log = append(w.log, "back to Teams")
		w.do(state.ActionTask, string(state.TeamsTask), "")
	case roll == 99:
		w.log = append(w.log, "an example")
		w.follow("#example=moons")
	case roll == 98:
		w.log = append(w.log, "Back or Forward")
		w.travel(oneOf(w.rand, -1, 1))
	default:
		e = w.choose()
		w.log = append(w.log, fmt.Sprint(e.Action, " ", e.Arg, " ", e.Value))
		renamed := s.Data != nil && e.Action == "name-cluster"
		if names := w.shownNames(); renamed && state.Whole(e.Arg) < len(names) {
			delete(w.names, names[state.Whole(e.Arg)])
		}
		if w.perform(w.ui.Handle(e)); renamed {
			w.names[e.Value] = true
		}
	}

	saved := slices.ContainsFunc(w.downloads[downloads:], func(d state.Download) bool { return strings.HasSuffix(d.Name, ".fmsc") })
	if saved || asked && e.Action == "discard-work" {
		clear(w.names)
		clear(w.pins)
	}
	w.followTeams(e, saved || asked && e.Action == "discard-work")
	// A move that was refused, with a message, takes its pin back.
	if strings.Contains(e.Action, "pin") || e.Action == "undo-edit" || s.Failure != nil && s.Failure.Title == "The row could not be moved" {
		now := w.pinned()
		maps.DeleteFunc(w.pins, func(row int, _ bool) bool { return !now[row] })
		for row := range now {
			if !hadPins[row] && e.Action == "pin-row" {
				w.pins[row] = true
			}
		}
	}
	if old, _ := s.Replaced(); hadResult && s.Data != before && old != before {
		w.fail("a result was replaced, and Undo would not bring it back")
	}
}

func (w *wanderer) shownNames() []string {
	if w.ui.Visit.Shown() == nil {
		return nil
	}
	return w.ui.Visit.Names()
}

func (w *wanderer) pinned() map[int]bool {
	rows := map[int]bool{}
	if d := w.ui.Visit.Data; d != nil {
		for _, pin := range d.Spec.Pins {
			rows[pin.Row] = true
		}
	}
	return rows
}

func (w *wanderer) fail(what string) {
	w.t.Fatalf("%s, after:\n%s", what, strings.Join(w.log[max(0, len(w.log)-25):], "\n"))
}

func (w *wanderer) check() {
	s, pinned := &w.ui.Visit, w.pinned()
	for row := range w.pins {
		if !pinned[row] {
			w.fail(fmt.Sprint("the pin of row ", row, " is gone"))
		}
	}
	if s.Data == nil && len(w.names) > 0 {
		w.fail("the names went with the data")
	}
	if s.Updating() && !s.Running() {
		w.fail("an old result is on screen, and no other is coming")
	}
	if s.Auditing() && s.Audited() != nil {
		var audit core.Audit
		want := s.AuditRequest()
		want.Spec.Seed = cmp.Or(want.Spec.Seed, new(int64(1)))
		if json.Unmarshal(s.Audited().Audit, &audit) != nil || state.Basis(audit.Spec) != state.Basis(want) || audit.Rows != s.Data.Preview.Rows {
			w.fail("the audit on screen is not that of the settings")
		}
	}
	if w.checkTeams(); s.Outcome() == nil {
		return
	}
	made := s.Work()
	for _, name := range made.OtherNames {
		made.Names = append(made.Names, name.Text)
	}
	for name := range w.names {
		if !slices.Contains(made.Names, name) {
			w.fail("the name " + name + " is gone")
		}
	}

	// The labels are those of a run of these settings on these rows, with the pins applied.
	if !slices.ContainsFunc(w.runs, func(run answeredRun) bool {
		labels := slices.Clone(run.labels)
		if run.spec.Pins = made.Spec.Pins; run.source != s.Data.Source.ID || state.Basis(run.spec) != state.Basis(made.Spec) {
			return false
		}
		for _, pin := range s.Data.Spec.Pins {
			labels[pin.Row] = pin.Cluster
		}
		return reflect.DeepEqual(labels, made.Result.Labels)
	}) {
		w.fail("the result on screen is not that of the settings")
	}
}

// followTeams notes what the user has just done to the teams and their rules.
func (w *wanderer) followTeams(e state.Event, released bool) {
	s := &w.ui.Visit
	if released {
		w.moved, w.rules = nil, 0
	}
	if b := s.Board(); b != nil && slices.Contains([]string{"pick-person", "move-here", "drop-person", "undo-move"}, e.Action) && b.Version != w.version {
		w.moved = nil
		if b.Moved() {
			w.moved = teamsByName(b)
		}
	}
	if b := s.Board(); b != nil {
		w.version = b.Version
	}
	if s.Teaming() && strings.Contains(e.Action, "rule") && len(s.Rules()) != w.listed {
		w.rules = max(w.rules+len(s.Rules())-w.listed, 0)
	}
	if s.Data != nil {
		w.listed = len(s.Data.Teams.Rules)
	}
}

func (w *wanderer) checkTeams() {
	s := &w.ui.Visit
	if w.rules > 0 && (s.Data == nil || len(s.Data.Teams.Rules) < w.rules) {
		w.fail("a rule is gone")
	}
	b := s.Board()
	if b == nil {
		if w.moved != nil && (s.Data == nil || !s.Stranded()) {
			w.fail("the teams are gone, with their moves")
		}
		return
	}
	for person, team := range teamsByName(b) {
		if was, known := w.moved[person]; known && was != team {
			w.fail(person + " was moved unasked")
		}
	}
	if len(b.Labels) != s.Data.Preview.Rows {
		w.fail("the board is that of other rows")
	}
	if s.Teaming() && !s.Reading() && s.Pending() == 0 && b.Score.Problem == nil {
		if w.judged++; !slices.Equal(b.Score.Labels, b.Labels) {
			w.fail("the totals are not those of the board")
		}
	}
}

func TestRandomActionsNeitherMisleadNorLoseWork(t *testing.T) {
	for seed := range uint64(32) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			w := &wanderer{user: newUser(t, ""), rand: rand.New(rand.NewPCG(seed, 1)), names: map[string]bool{}, pins: map[int]bool{}}
			w.give("open-files", towns())
			w.step("protect", "0", "sex")
			if w.makesTeams = seed >= 24; w.makesTeams {
				w.step(state.ActionTask, string(state.TeamsTask), "")
				w.step("run", "", "")
			}
			for range 400 {
				w.act()
				w.check()
			}
			if w.makesTeams && w.judged == 0 {
				t.Error("no board was ever checked")
			}
		})
	}
}
