package core_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load"
	"github.com/fmsc-go/fmsc/core/notice"
)

// twoCrowds has two distant crowds, each with as many of either sex.
func twoCrowds(t *testing.T) *core.Dataset {
	t.Helper()
	csv := "x,y,age,sex\n"
	for i := range 40 {
		csv += fmt.Sprintf("%d.5,%d.5,%d,%s\n", i%2*50+i%7, i%2*50+i%5, 20+i*7%13, []string{"F", "M"}[i/2%2])
	}
	d, err := load.Files(t.Context(), []load.File{load.Bytes("crowds.csv", []byte(csv))}, load.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func codesOf(notices []notice.Notice) (codes []string) {
	for _, n := range notices {
		codes = append(codes, n.Code)
	}
	return codes
}

func TestAProgramsNoticesReachThePlan(t *testing.T) {
	d := twoCrowds(t)
	spec := core.Spec{Clusters: 2}
	if text, _ := json.Marshal(core.NewEngine(d, core.Options{}).Plan(spec)); !strings.Contains(string(text), `"notices":[]`) {
		t.Errorf("a plan with nothing to say is %s", text)
	}
	d.Notices = append(d.Notices, "Mine.")
	d.Note(notice.New(notice.PinsDropped))
	plan := core.NewEngine(d, core.Options{}).Plan(spec)
	if !slices.Equal(codesOf(plan.Notices), []string{"", "pins-dropped"}) || !slices.Equal(plan.Warnings, d.Notices) {
		t.Errorf("got %+v and %q", plan.Notices, plan.Warnings)
	}
}

func TestAnEditReplacesTheVerdictWithOrWithoutCodes(t *testing.T) {
	d := twoCrowds(t)
	e := core.NewEngine(d, core.Options{})
	r, err := e.Run(t.Context(), core.Spec{Clusters: 2, Protected: []core.Attribute{{Column: "sex"}}, Fairness: new(0.99), EqualSizes: true})
	if err != nil {
		t.Fatal(err)
	}
	broken, err := e.Edit(t.Context(), r, []core.Pin{{Row: 0, Cluster: 3 - r.Labels[0]}})
	if err != nil || !slices.Equal(codesOf(broken.Notices)[:2], []string{"target-lost", "sizes-broken"}) {
		t.Fatalf("got %+v, %v", broken, err)
	}
	old := *broken
	old.Notices, old.Alerts = nil, []string{"Missed.", "Broken.", "The target of this doubt is the data."}
	old.Warnings = append(slices.Clone(old.Alerts), "A note.")
	for saved, want := range map[*core.Result][]string{broken: r.Warnings, &old: old.Warnings[2:]} {
		mended, err := e.Edit(t.Context(), saved, []core.Pin{{Row: 0, Cluster: r.Labels[0]}})
		if err != nil || !slices.Equal(mended.Warnings, want) || !slices.Equal(mended.Alerts, saved.Alerts[2:]) {
			t.Errorf("got %q, want %q: %v", mended.Warnings, want, err)
		}
	}
}

func TestEmptyBandsAreNamed(t *testing.T) {
	e := core.NewEngine(twoCrowds(t), core.Options{})
	for want, cuts := range map[string][]float64{"": {25}, "under 5; 90 and over.": {5, 25, 90}, "25.2 to under 25.7.": {25.2, 25.7}} {
		plan := e.Plan(core.Spec{Clusters: 2, Protected: []core.Attribute{{Column: "age", Cuts: cuts}}})
		at := slices.Index(codesOf(plan.Notices), "empty-bands")
		if (at < 0) != (want == "") || at >= 0 && !strings.Contains(plan.Warnings[at], ": "+want) {
			t.Errorf("the cuts %v gave %q", cuts, plan.Warnings)
		}
	}
}

func TestAColumnNamedAgainChangesNothing(t *testing.T) {
	e := core.NewEngine(twoCrowds(t), core.Options{})
	run := func(ignore, describe, view string) string {
		r, err := e.Run(t.Context(), core.Spec{
			Clusters: 2, Ignore: strings.Fields(ignore), Describe: strings.Fields(describe), Views: []core.View{{Name: "v", Columns: strings.Fields(view)}},
		})
		if err != nil {
			t.Fatal(err)
		}
		r.Timings = nil
		text, _ := json.Marshal(r)
		return string(text)
	}
	if once, again := run("age", "sex", "x y"), run("age age AGE", "sex crowds.csv:sex", "x x y X"); once != again {
		t.Errorf("got %s\nwant %s", again, once)
	}
}

func TestErrorsHaveCodes(t *testing.T) {
	e := core.NewEngine(twoCrowds(t), core.Options{})
	for want, spec := range map[data.Error]core.Spec{
		{Code: "too-few-clusters", Cause: "the rows cannot be split into 1 cluster", Remedy: "ask for 2 or more"}:           {Clusters: 1},
		{Code: "unknown-column", File: "crowds.csv", Cause: `there is no column "z"`, Remedy: "choose from x, y, age, sex"}: {Clusters: 2, Truth: "z"},
		{
			Code: "min-size-too-large", Cause: "3 clusters of at least 20 rows need 60 rows, but there are 40",
			Remedy: "lower the smallest size to 13, or use fewer clusters",
		}: {Clusters: 3, MinSize: 20},
	} {
		if got := e.Plan(spec).Problem; got == nil || *got != want {
			t.Errorf("got %#v, want %#v", got, want)
		}
	}
}
