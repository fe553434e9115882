package ui_test

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/example/simulated"
	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/state"
)

func classText(t *testing.T) string {
	t.Helper()
	content, err := simulated.File("school-class.csv")
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// teaming returns a user who has opened a file, and turned to Teams.
func teaming(t *testing.T, f job.File) *user {
	u := newUser(t, "")
	u.give("open-files", f)
	u.set(state.ActionTask, string(state.TeamsTask), "")
	return u
}

// withTeams returns a user who has made four teams of the simulated class, with two who must be together.
func withTeams(t *testing.T) *user {
	u := teaming(t, file("class.csv", classText(t)))
	u.typeRules("together: Daryna Koval, Sofia Petrenko")
	u.set("run", "", "")
	u.want("done", "28 people in 4 teams of 7")
	return u
}

func (u *user) typeRules(text string) {
	u.set("type-rules", "", text)
	u.set("add-typed-rules", "", "")
}

func teamsByName(b *state.Board) map[string]int32 {
	teams := map[string]int32{}
	for row, person := range b.People {
		teams[person] = b.Labels[row]
	}
	return teams
}

func (u *user) teams() map[string]int32 { return teamsByName(u.ui.Visit.Board()) }

func (u *user) rowOf(person string) string {
	return strconv.Itoa(slices.Index(u.ui.Visit.Board().People, person))
}

// moveOn puts someone in the next team.
func (u *user) moveOn(person string) {
	u.set("pick-person", u.rowOf(person), "")
	u.set("move-here", fmt.Sprint(int(u.teams()[person])%u.ui.Visit.Board().Count), "")
}

func (u *user) wantUnmoved(before map[string]int32) {
	u.t.Helper()
	now := u.teams()
	for person, team := range before {
		if now[person] != team {
			u.t.Errorf("%s went from team %d to %d", person, team, now[person])
		}
	}
}

func TestTheClassExampleIsEvenAndItsLinkFollows(t *testing.T) {
	u := withLink(t, "#example=school.class")
	u.lacks("Uneven")
	u.want("done", "Alike in", "Every rule is kept", "Everyone who listed friends has one", "28 simulated pupils")
	if u.ui.Visit.Unsaved() {
		t.Error("an untouched example counts as unsaved work")
	}
	u.set("team-sizing", "1", "")
	u.set("team-count", "", "9")
	u.set("name-team", "1", "Owls")
	u.set("rearrange", "", "")
	if address := u.address(); !strings.Contains(address, "team_size=9") || !strings.Contains(address, "seed=2") {
		t.Errorf("the address is %s", address)
	}
	again := withLink(t, u.address())
	again.want("done", "3 teams of 9 or 10", `value="Owls"`)
	again.wantUnmoved(u.teams())

	withLink(t, "#example=students&job=teams&teams=5").want("done", "400 people in 5 teams of 80")
	withLink(t, "#example=school.class&job=clusters").want("done", "Download labels")
}

func TestTheSettingsPromiseAsManyTeamsAsTheEngineMakes(t *testing.T) {
	u := teaming(t, file("class.csv", classText(t)))
	u.set("team-sizing", "1", "")
	for size := 1; size <= 18; size++ {
		u.set("team-count", "", fmt.Sprint(size))
		promised := u.ui.Visit.TeamCount()
		if u.set("run", "", ""); u.ui.Visit.Board().Count != promised {
			t.Errorf("size %d promises %d teams, and gives %d", size, promised, u.ui.Visit.Board().Count)
		}
	}
	u.set("team-count", "", "19")
	u.want("ready", "Enter a whole number from 1 to 18")
	u.set("team-sizing", "2", "")
	u.set("team-count", "", "20, 8")
	u.set("run", "", "")
	u.want("done", "20 people", "8 people")
}

func TestBuildingRulesAndSeeingTheirFaults(t *testing.T) {
	u := teaming(t, file("class.csv", classText(t)))
	u.set("open-tab", state.RulesTab, "")
	u.set("rule-kind", "apart", "")
	u.set("rule-person", "", "ines")
	u.want("ready", "Choose Inês Carvalho")
	u.set("rule-enter", "", "")
	u.set("add-rule", "", "")
	u.want("ready", "Choose at least two people first")
	u.do("rule-person", "", "murph")
	u.set("rule-enter", "", "") // before the suggestions have come
	u.set("rule-enter", "", "")
	u.want("ready", "<strong>Apart</strong> Inês Carvalho, Jack Murphy")

	u.give("read-rules", file("rules.txt", "together: Jack Murphy, Inês Carvalho\n"))
	u.want("ready", "contradict", "Rule 1", "Rule 2", "Mend the rules")
	u.set("remove-rule", "1", "")
	u.lacks("contradict")
	u.typeRules("together: Jak Murphy, Ben Carter")
	u.want("ready", `class="culprit"`, "Jak Murphy", "Rule 2")
	u.typeRules("friends: Ben Carter")
	u.want("ready", "line 1", ">friends: Ben Carter</textarea>")
	u.set("remove-rules", "", "")
	u.set("restore-rules", "", "")
	if rules := u.ui.Visit.Rules(); len(rules) != 2 {
		t.Errorf("the rules are %v", rules)
	}

	u.give("open-files", people())
	u.want("ready", "teams’ rules, names or moves are not saved", "class.csv")
}

func TestMovesAreMarkedUndoneAndGuarded(t *testing.T) {
	u := withTeams(t)
	dealt := u.teams()
	u.moveOn("Daryna Koval")
	u.want("done", "8 people", "6 people", "Not every rule is kept", "Daryna Koval is now in Team")
	if marked := strings.Count(u.page(), "Breaks a rule"); marked != 2 {
		t.Errorf("%d people are marked", marked)
	}
	u.set("names-only", "", "true")
	board := u.page()[strings.Index(u.page(), `id="teams"`):]
	for _, secret := range []string{"maths", "girl", "a rule", "rule is", "support"} {
		if strings.Contains(board, secret) {
			t.Errorf("the projected board has %q", secret)
		}
	}
	u.set("names-only", "", "false")

	moved := u.teams()
	for _, action := range []string{"rearrange", "run"} {
		u.set(action, "", "")
		u.want("done", "Your changes to these teams are not saved")
		u.set("keep-working", "", "")
		u.wantUnmoved(moved)
	}
	u.set("undo-move", "", "")
	u.wantUnmoved(dealt)
	u.want("done", "Every rule is kept")

	u.set("drop-person", u.rowOf("Daryna Koval"), fmt.Sprint(slices.IndexFunc(u.ui.Visit.Board().Labels, func(team int32) bool { return team != dealt["Daryna Koval"] })))
	u.want("done", "4 teams of 7", "Not every rule is kept")
	u.set("rearrange", "", "")
	u.set("discard-work", "", "")
	if u.want("done", "Every rule is kept"); maps.Equal(u.teams(), dealt) || *u.ui.Visit.Data.Spec.Seed != 2 {
		t.Error("the next seed gave no other teams")
	}
}

func TestTheSameArrangementIsSaidToBe(t *testing.T) {
	u := teaming(t, file("four.csv", "name,mark\nAna,1\nBen,2\nCy,3\nDi,4\n"))
	u.set("team-count", "", "2")
	u.typeRules("together: Ana, Di")
	u.set("run", "", "")
	u.set("rearrange", "", "")
	u.want("done", "The same people came out together again")
}

func TestTheBoardOutlivesItsSettings(t *testing.T) {
	u := withTeams(t)
	before := u.teams()
	u.typeRules("apart: Daryna Koval, Sofia Petrenko")
	u.set("team-count", "", "5")
	u.want("ready", "The settings have changed", "Breaks a rule", "4 teams of 7")
	u.wantUnmoved(before)
	u.typeRules("apart: Nobody Known, Ben Carter")
	u.want("ready", "These teams cannot be checked")
	u.lacks("Every rule is kept")
}

func TestRenamingKeepsTheTeamsAndTheirRules(t *testing.T) {
	u := teaming(t, file("class.csv", classText(t)))
	u.typeRules("fixed Red: Ben Carter")
	u.set("run", "", "")
	u.set("name-team", "1", "red")
	u.want("done", "That name is taken")
	u.set("name-team", "0", "Owls")
	u.set("run", "", "")
	u.want("done", `value="Owls"`, `value="red"`, "Every rule is kept")
	if team := u.teams()["Ben Carter"]; team != 1 {
		t.Errorf("Ben is in team %d", team)
	}
}

func TestLateArrivalsMoveNoOne(t *testing.T) {
	u := withTeams(t)
	u.moveOn("Ben Carter")
	before := u.teams()
	u.set("toggle-late", "", "")
	for _, c := range []struct{ name, maths, want string }{
		{"", "50", "has no name yet"}, {"Ben Carter", "50", "could not be told from Ben Carter"}, {"Uma Roy", "good", "not like the other values of maths"},
	} {
		u.set("newcomer-cell", "name", c.name)
		u.set("newcomer-cell", "maths", c.maths)
		u.set("add-newcomer", "", "")
		u.want("done", c.want)
	}
	u.set("newcomer-cell", "maths", "71")
	u.set("add-newcomer", "", "")
	u.want("done", "29 people", "Newly placed: Uma Roy", "maths\u00a071", "class-updated.csv")
	if u.wantUnmoved(before); u.teams()["Uma Roy"] != (before["Ben Carter"]+2)%4+1 {
		t.Error("the newcomer is not in the smallest team")
	}
	project := u.saved("save-project")

	// The updated list has another order, a newcomer, and someone in a rule has left.
	rows := strings.Split(strings.TrimSpace(classText(t)), "\n")
	slices.Reverse(rows[1:])
	rows = slices.DeleteFunc(rows, func(row string) bool { return strings.HasPrefix(row, "Sofia") })
	u.give("updated-list", file("new.csv", strings.Join(append(rows, "Vic Lund,boy,60,60,no,"), "\n")))
	u.want("done", "Newly placed: Vic Lund", "No longer in the list: Sofia Petrenko, Uma Roy", "Undo brings back the earlier one")
	delete(before, "Sofia Petrenko")
	u.wantUnmoved(before)

	u.lacks("cannot be checked", "needs mending")

	u.give("updated-list", people())
	u.want("error", "Your teams are waiting")
	u.set("undo-replace", "", "")
	u.wantUnmoved(before)

	other := newUser(t, "")
	other.give("open-files", project)
	other.want("done", "Uma Roy")
	other.wantUnmoved(before)
}

func TestSavingAndReopeningTeams(t *testing.T) {
	u := withTeams(t)
	u.set("matter-more", "2", "")
	u.set("run", "", "")
	u.set("name-team", "2", "<Owls>")
	u.moveOn("Ben Carter")
	if lists := u.savedText("download-lists"); !strings.Contains(lists, "&lt;Owls&gt;") || !strings.Contains(lists, "Ben Carter") || strings.Contains(lists, "girl") {
		t.Errorf("the lists are %s", lists)
	}
	u.set("open-tab", state.ShareTab, "")
	u.want("done", "fmsc teams class.csv --teams 4", "--important maths", "--move")
	u.set("list-column", "sex", "true")
	if !strings.Contains(u.savedText("download-lists"), "girl") || strings.Contains(u.savedText("download-report"), "Daryna") {
		t.Error("the lists lack a column that was asked for, or the report names someone")
	}
	u.set("download-teams", ".csv", "")
	if rows := string(u.downloads[len(u.downloads)-1].Content); strings.Count(rows, "\n") != 29 || !strings.Contains(rows, "<Owls>") {
		t.Errorf("the rows are %s", rows)
	}
	if !u.ui.Visit.Unsaved() {
		t.Error("rules and moves that are in no project count as saved")
	}
	project := u.saved("save-project")

	other := newUser(t, "")
	other.give("open-files", project)
	other.want("empty", "28 people in 4 teams")
	other.give("open-files", file("class.csv", classText(t)))
	other.want("done", `value="&lt;Owls&gt;"`, "Edit 1 rule")
	other.wantUnmoved(u.teams())
	other.set("open-tab", state.ShareTab, "")
	if other.want("done", "--important maths", "--move"); u.ui.Visit.Unsaved() || other.ui.Visit.Unsaved() {
		t.Error("saved work counts as unsaved")
	}
}

func TestALongListIsPagedAndSearched(t *testing.T) {
	var csv strings.Builder
	csv.WriteString("name,mark\n")
	for i := range 4000 {
		fmt.Fprintf(&csv, "Pupil %d,%d\n", i+1, i*i%97)
	}
	u := teaming(t, file("school.csv", csv.String()))
	for _, count := range []string{"2", "800"} {
		u.set("team-count", "", count)
		u.set("run", "", "")
		if drawn := strings.Count(u.page(), `class="person`); drawn != 300 {
			t.Errorf("%d people are drawn in %s teams", drawn, count)
		}
		u.set("find-person", "", "pupil 3999")
		u.want("done", "Pupil 3999 in Team")
		u.set("show-person", "3998", "")
		u.want("done", `id="person-3998"`, fmt.Sprintf(`aria-label="Team %d"`, u.teams()["Pupil 3999"]), `class="totals"`)
	}
}

func TestRulesAndSizesForClusters(t *testing.T) {
	u := inTowns(t)
	u.set("open-tab", state.DataTab, "")
	u.typeRules("wish p00: p59")
	u.want("done", "only for Teams")
	u.typeRules("together: p00, p59\napart: p01, p02")
	u.set("cluster-sizes", "", "30, 20, 10")
	u.run()
	if r := u.ui.Visit.Outcome().Result; r.Labels[0] != r.Labels[59] || r.Labels[1] == r.Labels[2] || !slices.Equal(r.Sizes, []int{30, 20, 10}) {
		t.Errorf("the sizes are %v, and the labels %v", r.Sizes, r.Labels)
	}
	u.set("open-tab", state.DataTab, "")
	u.typeRules("apart: p00, p59")
	u.want("ready", "contradict")
	u.set("go-back", "", "")
	u.want("ready", "Your rules are not saved")
	u.set("keep-working", "", "")
	u.set(state.ActionTask, string(state.TeamsTask), "")
	if len(u.ui.Visit.Rules()) != 0 || len(u.ui.Visit.Data.Spec.Rules) != 3 {
		t.Error("the jobs' rules are mixed up")
	}
}

func TestUndoBringsBackTheEarlierTeams(t *testing.T) {
	u := withTeams(t)
	before, key := u.teams(), u.ui.Visit.TeamsKey()
	u.set("rearrange", "", "")
	if u.ui.Visit.TeamsKey() == key {
		t.Fatal("another arrangement kept the seed")
	}
	u.moveOn("Ben Carter")
	u.set("undo-move", "", "")
	u.set("undo-move", "", "")
	u.wantUnmoved(before)
	if b := u.ui.Visit.Board(); u.ui.Visit.TeamsKey() != key || b.CanUndo() || !b.Scored() {
		t.Errorf("the settings are %s, want %s, scored and with nothing to undo", u.ui.Visit.TeamsKey(), key)
	}
}

func TestTeamsUnevenForFriendsSaySo(t *testing.T) {
	u := teaming(t, file("four.csv", "name,mark,friend\nAna,1,Ben\nBen,2,Ana\nCy,11,Di\nDi,12,Cy\n"))
	u.set("team-count", "", "2")
	u.typeRules("wish: Ana, Ben\nwish: Cy, Di")
	u.set("run", "", "")
	u.want("done", "Wishes for friends come first, which")
	u.set("deal-even-first", "", "")
	u.want("done", "No friend here")
	u.lacks("Wishes for friends come first, which")
}

func TestPickingSomeoneUpShowsTheirFriends(t *testing.T) {
	u := teaming(t, file("six.csv", "name,mark\nAna,1\nBen,2\nCy,3\nDi,4\nEd,5\nFlo,6\n"))
	u.set("team-count", "", "2")
	u.typeRules("fixed 1: Ana, Ben, Cy\nwish Ana: Ben, Di\nwish Ben: Ana, Cy\nwish Cy: Ana")
	u.set("run", "", "")
	u.set("pick-person", u.rowOf("Ana"), "")
	u.want("done", "Wished for Ben (Team 1), Di (Team 2). The only friend here of Cy.")
	if marked := strings.Count(u.page(), "person wished"); marked != 2 {
		t.Errorf("%d people are marked as Ana's friends, want 2", marked)
	}
	u.set("names-only", "", "true")
	u.lacks("Wished for", "person wished")
}

func TestAProjectOfTeamsCanBeClustered(t *testing.T) {
	u := withTeams(t)
	u.give("open-files", u.saved("save-project"), file("class.csv", classText(t)))
	u.set("choose-task", "", "")
	u.lacks("cannot be split")
	u.set("run", "", "")
	u.lacks("cannot be split")
}
