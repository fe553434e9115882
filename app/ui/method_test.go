package ui_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core"
)

func TestAMethodGetsOnlyTheSettingsItTakes(t *testing.T) {
	u := withPatients(t)
	u.set("protect", "0", "sex")
	u.do("set", "neighbors", "7")
	u.do("set", "min_size", "10")
	u.set("set-method", "", "vfc")
	if spec := u.run(); spec.Method != "vfc" || spec.Fairness != nil || spec.Neighbors != 0 || spec.MinSize != 0 {
		t.Errorf("VFC got %+v", spec)
	}
	u.lacks(`id="target"`, `id="neighbors"`, `id="start"`)
	u.set("set-method", "", "fsc")
	if spec := u.run(); spec.Fairness != nil || spec.Neighbors != 7 || spec.MinSize != 10 {
		t.Errorf("FSC got %+v", spec)
	}
	u.set("use-target", "", "true")
	u.want("done", "Target 0.8 met")
}

func TestScoringAndStartingFromAColumn(t *testing.T) {
	u := withPatients(t)
	u.set("protect", "0", "sex")
	u.set("set-method", "", "given")
	u.set("set-start", "", "site")
	u.run()
	u.want("done", "of each cluster in site", `<th scope="row">z</th>`)
	u.lacks(`id="clusters"`, "Check stability")

	u.set("set-method", "", "fmsc")
	if spec := u.run(); spec.Init != "" || !slices.Contains(spec.Ignore, "site") {
		t.Errorf("after scoring: %+v", spec)
	}
	u.set("set-start", "", "site")
	if spec := u.run(); spec.Init != "site" || spec.Clusters != 0 {
		t.Errorf("from site: %+v", spec)
	}
	u.give("open-files", people()) // which has no site
	u.run()
}

func TestAdoptingRowsOfAComparison(t *testing.T) {
	u := withPatients(t)
	u.set("protect", "0", "sex")
	u.do("show-tab", "compare", "")
	for _, m := range core.Methods() {
		u.do("enter-method", string(m.Name), "false")
	}
	u.set("compare", "", "")
	u.want("error", "no method to compare")
	u.do("enter-method", "fsc", "true")
	u.do("enter-method", "kmeans", "true")
	u.set("add-grouping", "", "site")
	u.set("compare", "", "")
	u.want("ready", "Use FSC", "Use k-means", "Use Column site", "3 of 3")
	for row, want := range []core.Method{"fsc", "kmeans", core.MethodGiven} {
		u.set("adopt-entry", string(rune('0'+row)), "")
		u.want("done", `id="comparison"`, `aria-current="true"`, "See this result")
		if spec := u.sent(); spec.Method != want || (spec.Fairness != nil) != (want != core.MethodGiven) {
			t.Errorf("row %d ran %+v", row, spec)
		}
	}
	u.do("download-comparison", "", "")
	if csv := string(u.downloads[0].Content); !strings.Contains(csv, "\nsite,given,1,") {
		t.Errorf("saved %s", csv)
	}
	u.set("set", "seed", "2")
	u.lacks(`id="comparison"`)
}

func TestStabilityAndNeighborsFollowTheSettings(t *testing.T) {
	u := withPatients(t)
	u.do("research", "", "true")
	u.run()
	u.do("check-stability", "", "")
	u.want("running", "Cancel")
	u.answer()
	u.want("done", "Stability of each cluster", "Over 5 seeds")

	u.do("show-tab", "compare", "")
	u.set("sweep-neighbors", "", "")
	u.set("adopt-neighbors", "14", "")
	if u.want("done", "Use 14 neighbours"); u.sent().Neighbors != 14 {
		t.Errorf("ran %+v", u.sent())
	}
	u.do("show-tab", "results", "")
	u.lacks("Stability of each cluster")
	u.do("show-tab", "compare", "")
	u.set("set", "clusters", "4")
	u.lacks("Use 14 neighbours")
}
