package ui_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// withPatients returns a user with the columns sex, site, age, x and y. Site z has two rows.
func withPatients(t *testing.T) *user {
	csv := "sex,site,age,x,y\n"
	for i := range 120 {
		sex, site := "m", string("pq"[i/3%2])
		if i%3 == 0 && i < 90 {
			sex = "f"
		}
		if i < 2 {
			site = "z"
		}
		csv += fmt.Sprintf("%s,%s,%d,%d.5,%d.25\n", sex, site, 18+i*7%61, i%3*40+i%7, i%3*30+i*i%11)
	}
	u := newUser(t, "")
	u.give("open-files", file("patients.csv", csv))
	return u
}

// set does something and lets the worker answer.
func (u *user) set(action, arg, value string) {
	u.do(action, arg, value)
	u.answer()
}

func (u *user) lacks(parts ...string) {
	u.t.Helper()
	for _, part := range parts {
		if strings.Contains(u.page(), part) {
			u.t.Errorf("the page still has %q", part)
		}
	}
}

func TestSliderRerunsOnlyOnceThereIsAResult(t *testing.T) {
	u := withPatients(t)
	u.set("protect", "0", "sex")
	u.want("ready", "sex: each cluster gets 20%–31% “f”, against 25% overall")
	u.set("set-target", "", "0.5")
	u.want("ready", "“f”, against 25%", "–50%")
	u.run()
	u.do("set-target", "", "0.6")
	u.do("set-target", "", "0.9")
	u.want("running", `id="result" aria-busy="true"`, "Updating the result")
	u.set("download-labels", "", "")
	u.want("done", `id="result" aria-busy="false"`)
	if len(u.downloads) > 0 {
		t.Error("the labels of the earlier result were saved")
	}
	if got := *u.sent().Fairness; got != 0.9 {
		t.Errorf("the last run had the target %g", got)
	}
	u.do("set-target", "", "0.7")
	u.set("cancel", "", "")
	u.want("done", "Target 0.9 met")
}

func TestLambdaAndThePresetReplaceTheTarget(t *testing.T) {
	u := withPatients(t)
	u.set("protect", "0", "sex")
	u.do("set", "lambda", "0.5")
	if spec := u.run(); spec.Fairness != nil || *spec.Lambda != 0.5 {
		t.Errorf("with λ: %+v", spec)
	}
	u.do("set", "lambda", "")
	u.do("set", "preset", "true")
	u.run()
	u.want("done", "Not in use", "Automatic: 5", "Automatic: median", "Automatic: as they are")
	u.set("set-target", "", "0.7")
	if spec := u.sent(); *spec.Fairness != 0.7 || spec.Lambda != nil || spec.Preset != "" {
		t.Errorf("back on the slider: %+v", spec)
	}
	u.want("done", "Automatic: local")
}

func TestRemediesApplyAndCanBeUndone(t *testing.T) {
	u := withPatients(t)
	u.set("protect", "0", "site")
	u.want("ready", "site has only 2 rows with “z”", "Exempt z", "Use 2 clusters")
	u.set("apply-remedy", "0", "")
	u.want("ready", "Pooled: ")
	u.lacks(`id="obstacle"`)
	u.set("unpool", "0", "")
	u.run()
	u.want("done", "easier to meet", "the target was not met")
	u.set("apply-remedy", "1", "")
	u.want("done", "Exempt: z")
	u.lacks("easier to meet", "the target was not met")
	u.set("unexempt", "0", "")
	u.do("set", "clusters", "03")
	u.set("apply-remedy", "2", "")
	u.want("done", `value="2" data-on-input="set" data-arg="clusters"`)
}

func TestNumericAttributeGetsCutPoints(t *testing.T) {
	u := withPatients(t)
	u.do("protect", "0", "age")
	u.set("run", "", "") // before the plan has proposed any
	u.want("done", "Cut points of age", "3 groups: under ")
	u.set("type-cuts", "0", "40")
	u.want("ready", "2 groups: under 40")
	for _, text := range []string{"forty", "25,000", "NaN"} {
		u.do("type-cuts", "0", text)
		u.set("run", "", "")
		u.want("error", "cut points of age are not usable")
	}
}

func TestSeveralAttributesAndSizes(t *testing.T) {
	u := withPatients(t)
	u.set("protect", "0", "sex")
	u.set("protect", "1", "age")
	u.set("cross", "", "true")
	u.want("ready", "Attribute 2", "6 groups: ", "sex × age: each cluster")
	u.do("set", "min_size", "30")
	if spec := u.run(); !spec.Crossed || len(spec.Protected) != 2 || spec.MinSize != 30 {
		t.Errorf("got %+v", spec)
	}
	u.do("protect", "0", "")
	u.do("set", "equal_sizes", "true")
	if spec := u.run(); spec.Crossed || spec.Protected[0].Column != "age" || spec.MinSize != 0 || !spec.EqualSizes {
		t.Errorf("got %+v", spec)
	}
}

func TestChoosingColumnsToGroupBy(t *testing.T) {
	u := withPatients(t)
	u.set("protect", "0", "sex")
	u.want("ready", "alike in the ticked columns", "4 of 4 ticked", "x for sex")
	u.do("set-role", "2", "describe")
	u.set("group-by-none", "", "")
	u.want("ready", "0 of 3 ticked", "nothing to compare")
	u.do("group-by", "3", "true")
	u.do("filter-columns", "", "Y")
	u.do("group-by-all", "", "")
	if spec := u.run(); !slices.Equal(spec.Ignore, []string{"site"}) || !slices.Equal(spec.Describe, []string{"age"}) {
		t.Errorf("got %+v", spec)
	}
	u.give("open-files", people()) // which has no age
	u.run()
}

func TestTruthShowsItsOwnFairness(t *testing.T) {
	u := withPatients(t)
	u.do("protect", "0", "site")
	u.set("set-role", "0", "truth")
	u.want("ready", "The classes in sex score ", "Fairer clusters cannot match them")
}

func TestSuggestionFillsInTheClusters(t *testing.T) {
	u := withPatients(t)
	for _, column := range []string{"0", "1", "2"} {
		u.do("group-by", column, "false")
	}
	u.do("set", "clusters", "")
	u.do("suggest", "", "")
	u.want("running", "Cancel")
	u.answer()
	if got := u.run().Clusters; got != 3 {
		t.Errorf("three far-apart blobs gave %d clusters", got)
	}
	u.set("take-clusters", "4", "")
	u.want("done", `id="suggestion"`)
	u.do("suggest", "", "")
	u.set("set", "clusters", "5")
	if got := u.run().Clusters; got != 5 {
		t.Errorf("the 5 typed meanwhile became %d", got)
	}
	u.set("group-by", "2", "true")
	u.lacks(`id="suggestion"`)
}

func TestSweepOutlivesOnlyItsOwnAxis(t *testing.T) {
	u := withPatients(t)
	u.do("protect", "0", "sex")
	u.do("show-tab", "tradeoff", "")
	u.set("sweep", "lambda", "")
	u.set("adopt", "0.01", "")
	u.want("done", `id="tradeoff"`, "See this result")
	if spec := u.sent(); *spec.Lambda != 0.01 || spec.Fairness != nil {
		t.Errorf("got %+v", spec)
	}
	u.set("set", "clusters", "4")
	u.lacks(`id="tradeoff"`)
	u.do("sweep", "fairness", "")
	u.set("set", "clusters", "2")
	u.want("ready")
	u.lacks(`id="tradeoff"`)
}

func TestAProxyIsNamedOnce(t *testing.T) {
	csv := "sex,height,x\n"
	for i := range 120 {
		csv += fmt.Sprintf("%c,%d,%d\n", "fm"[i%2], 160+i%2*20+i%7, i*i%11)
	}
	u := newUser(t, "")
	u.give("open-files", file("people.csv", csv))
	u.set("protect", "0", "sex")
	u.want("ready", "height for sex")
	if page := u.page(); strings.Count(page, "height (")+strings.Count(page, "height for sex (") != 1 {
		t.Error("the proxy is named twice")
	}
}

func TestMeasuringOrderingAndMisfits(t *testing.T) {
	u, csv := newUser(t, ""), "sex,score,effort\n"
	for i := range 80 {
		csv += fmt.Sprintf("%c,%d.%d,%d.%d\n", "fm"[min(i%2+i%10/8, 1)], 40*(i%2)+i%7, i%9, 30*(i%2)+i%5, i%8)
	}
	u.give("open-files", file("sets.csv", csv))
	u.set("protect", "0", "sex")
	u.set("set", "clusters", "2")
	u.run()
	u.want("done", "Target 0.8 met", "Misfits: ", "misdescribes a group", "Number the clusters by")
	u.set("show-tab", "explore", "")
	u.set("filter-rows", "", "misfits")
	u.want("done", "A cross marks a misfit")
	u.set("show-tab", "results", "")
	u.set("set", "measure_only", "true")
	u.want("done", "Fairness measured, not enforced")
	u.lacks("Misfits: ", "Target 0.8 met")
	u.set("set-order", "", "score")
	if u.want("done"); u.sent().OrderBy != "score" {
		t.Errorf("the run was of %+v", u.sent())
	}
	u.set("set-target", "", "0.9")
	u.want("done", "Target 0.9 met")
}

func TestASamplingWeightIsARole(t *testing.T) {
	u := newUser(t, "")
	u.give("open-files", file("poll.csv", "x,g,w\n1,a,6\n2,b,1\n3,b,1\n21,a,0.5\n22,b,1.5\n"))
	u.answer()
	u.set("set", "clusters", "2")
	u.do("protect", "0", "g")
	u.set("set-role", "2", "weight")
	u.want("ready", "Sampling weight", "against 35% overall (weighted)")
	if spec := u.run(); spec.Weight != "w" {
		t.Errorf("got %+v", spec)
	}
	u.want("done", "on weighted shares", "weighted by “w”")
	if u.set("set-role", "2", "ignored"); u.run().Weight != "" {
		t.Error("the weight outlived its role")
	}
}
