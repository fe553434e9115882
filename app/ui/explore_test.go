package ui_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/explorer"
	"github.com/fmsc-go/fmsc/app/view/scatter"
)

// step does something, and lets the worker answer.
func (u *user) step(action, arg, value string) {
	u.do(action, arg, value)
	u.answer()
}

func exploring(t *testing.T) *user {
	u := withPeople(t)
	u.step("protect", "0", "sex")
	u.step("set", "clusters", "3")
	u.run()
	u.step("show-tab", "explore", "")
	return u
}

var linePattern = regexp.MustCompile(`id="line-(\d+)"`)

// listed returns the rows in the table, from 0.
func (u *user) listed() (rows []int) {
	for _, match := range linePattern.FindAllStringSubmatch(u.page(), -1) {
		row, _ := strconv.Atoi(match[1])
		rows = append(rows, row)
	}
	return rows
}

// mapped returns each row's cluster, as the map has it.
func (u *user) mapped() []int32 {
	scene := u.ui.Scene()
	clusters := make([]int32, len(scene.Rows))
	for i, row := range scene.Rows {
		clusters[row] = scene.Cluster[i]
	}
	return clusters
}

// move sends a row to the next cluster, and returns that.
func (u *user) move(row int) int32 {
	to := u.mapped()[row]%3 + 1
	u.step(job.ActionOpenRow, strconv.Itoa(row), "")
	u.step("pin-row", strconv.Itoa(int(to)), "")
	return to
}

func TestTableSearchesSortsAndPages(t *testing.T) {
	u := exploring(t)
	u.step("page-rows", "99", "")
	u.want("done", "46–60 of 60 rows")
	u.step("search-rows", "", "46.5 F")
	if got := u.listed(); !slices.Equal(got, []int{20}) {
		t.Errorf("the search found the rows %v, want only 20", got)
	}
	u.step("search-rows", "", "no such cell")
	u.want("done", "No row matches")

	u.step("search-rows", "", "")
	u.step(job.ActionSortRows, job.FieldColumn+"c", "")
	u.step(job.ActionSortRows, job.FieldColumn+"c", "")
	if got := u.listed()[:5]; !slices.Equal(got, []int{12, 25, 38, 51, 11}) { // as text, 9.1 would lead
		t.Errorf("the rows with the largest c are %v", got)
	}
	u.step("filter-cluster", "", "2")
	clusters, rows := u.mapped(), u.listed()
	if len(rows) == 0 || slices.ContainsFunc(rows, func(row int) bool { return clusters[row] != 2 }) {
		t.Errorf("cluster 2 lists the rows %v of %v", rows, clusters)
	}
}

func TestMapIsColouredLaidOutAndSelected(t *testing.T) {
	u := exploring(t)
	first := u.ui.Scene()
	u.step("map-color", "", job.FieldGroup+"sex")
	scene := u.ui.Scene()
	for i, row := range scene.Rows {
		if got := scene.Legend[scene.Shade[i]].Name; got != "fm"[row%2:][:1] {
			t.Fatalf("row %d has the colour of %s", row, got)
		}
	}
	u.want("done", "f: 30 points, most often at the")
	u.step("map-color", "", job.FieldColumn+"c")
	if scene = u.ui.Scene(); !strings.HasPrefix(scene.Legend[0].Name, "0.1 to ") || !slices.Equal(scene.X, first.X) {
		t.Errorf("colouring by c gave %v, or moved the points", scene.Legend)
	}

	u.step("map-layout", "", "pca")
	if scene = u.ui.Scene(); slices.Equal(scene.X, first.X) {
		t.Error("PCA left the points where they were")
	}
	u.step(explorer.ActionSelect, "", "0 0 0.5 1")
	scene = u.ui.Scene()
	selected := 0
	for i, row := range scene.Rows {
		if inside := scene.X[i] <= 0.5; inside != (scene.Flags[row]&scatter.Selected != 0) {
			t.Errorf("row %d, at %v, has the flags %b", row, scene.X[i], scene.Flags[row])
		} else if inside {
			selected++
		}
	}
	u.want("done", " of "+strconv.Itoa(selected)+" rows that match")
}

func TestEachViewHasItsOwnMapAndNeighbours(t *testing.T) {
	u := newUser(t, "#example=students")
	u.answer()
	u.step("show-tab", "explore", "")
	all := u.ui.Scene()
	if u.step("map-view", "", "Marks"); slices.Equal(u.ui.Scene().X, all.X) {
		t.Error("one view has the map of all")
	}
	u.step(job.ActionOpenRow, "0", "")
	u.want("done", "Most similar in Marks", "Most similar in Free time")
}

func TestASampledMapSaysSo(t *testing.T) {
	u := newUser(t, "")
	u.give("open-files", file("many.csv", "a,b\n"+strings.Repeat("0.5,1.5\n1.5,2.5\n9.5,7.5\n8.5,9.5\n9.5,0.5\n", 20_020)))
	u.step("set-method", "", "kmeans")
	u.step("set", "clusters", "2")
	u.run()
	u.step("map-layout", "", "pca")
	u.step("show-tab", "explore", "")
	u.want("done", "a sample of 100,000 of the 100,100 rows", "1–15 of 100,100 rows")
}

func TestMovingARowChangesOnlyItAndCanBeUndone(t *testing.T) {
	u := exploring(t)
	u.step(job.ActionOpenRow, "7", "")
	u.want("done", "Runner-up", "Most similar rows", "Fairness did not move this row.")
	before := u.mapped()
	want := slices.Clone(before)
	want[7] = u.move(7)
	if got := u.mapped(); !slices.Equal(got, want) {
		t.Errorf("after the move the clusters are %v, want %v", got, want)
	}
	u.want("done", "You pinned this row", "> was ")
	u.move(8)
	u.step("undo-edit", "", "")
	if got := u.mapped(); !slices.Equal(got, want) {
		t.Errorf("undoing the second move gave %v, want %v", got, want)
	}
	u.step("undo-edit", "", "")
	if got := u.mapped(); !slices.Equal(got, before) || strings.Contains(u.page(), "> was ") {
		t.Errorf("undoing both gave %v, want %v and the old scores", got, before)
	}
}

func TestHistoryLeadsBackToARunAndItsPins(t *testing.T) {
	u := inTowns(t)
	u.step("set", "clusters", "3")
	u.run()
	u.step("show-tab", "explore", "")
	u.move(7)
	u.step("run", "", "")
	pinned := u.mapped()
	u.step("set", "clusters", "4")
	u.step("run", "", "")
	u.move(9)
	u.do("research", "", "true")
	u.step("show-tab", "tradeoff", "")
	u.want("done", ">FMSC, 4 clusters, target 0.8, 1 pin<", ">FMSC, 3 clusters, target 0.8, 1 pin<", "Silhouette: ")

	u.step("restore-run", "1", "")
	u.want("done", "pins are not saved")
	u.step("discard-work", "", "")
	if runs := strings.Count(u.page(), "Go back to Run"); runs != 4 {
		t.Errorf("%d runs are listed, want 4: moves and returns are none", runs)
	}
	u.step("show-tab", "explore", "")
	if got := u.mapped(); !slices.Equal(got, pinned) {
		t.Errorf("going back gave %v, want %v", got, pinned)
	}
	u.want("done", "Unpin p07")
}

func TestHistoryIsShortAndEndsWithItsData(t *testing.T) {
	u := withPeople(t)
	for seed := range 10 {
		u.step("set", "seed", strconv.Itoa(seed))
		u.run()
	}
	u.step("show-tab", "tradeoff", "")
	if u.want("done", "Run 10<", "seed 2<"); strings.Contains(u.page(), "Run 2<") {
		t.Error("more than eight runs are kept")
	}
	u.give("open-files", people())
	u.step("show-tab", "compare", "")
	if u.want("ready", "Compare methods"); strings.Contains(u.page(), "Go back to") {
		t.Error("the runs outlived their data")
	}
}
