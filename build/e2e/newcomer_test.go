//go:build !js

package e2e_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/build/e2e"
)

func TestNewcomerOnSimulatedPeople(t *testing.T) { newcomer(t, people(t, 900, 8)) }

func TestNewcomerOnRealPatients(t *testing.T) { newcomer(t, realData(t, "tables", "hcvdat0.csv")) }

func newcomer(t *testing.T, path string) {
	p, host := start(t)
	p.Drop(path)
	p.WaitState("ready")
	p.Select("Protected attribute", "Sex")
	p.Type("Clusters", "5")
	p.Click("Run")
	p.WaitState("done")

	if shown := p.Text("#result"); !strings.Contains(shown, words.Without) || !strings.Contains(shown, words.With) {
		t.Errorf("the result does not show both clusterings:\n%s", shown)
	}
	wantCommandLabels(t, p, path, "--protected", "Sex", "--clusters", "5")
	if kernel := e2e.Eval[string](p, "document.getElementById('run-note').dataset.kernel"); kernel != "simd" {
		t.Errorf("the %s kernel ran, not SIMD", kernel)
	}

	own := ownAddresses(t, builtSite(t), "GET "+e2e.SubPath)
	for _, request := range host.Requests() {
		if !slices.Contains(own, request) {
			t.Errorf("%s is not for one of the site's files", request)
		}
	}
	wantNothingBlocked(t, p)
	if !e2e.Eval[bool](p, "workers.length === 1 && workers[0].address.startsWith('blob:')") {
		t.Error("want one worker, started from a blob so that the policy binds it")
	}
}

// wantCommandLabels checks the page's download against fmsc cluster.
func wantCommandLabels(t *testing.T, p e2e.Tab, args ...string) {
	t.Helper()
	var want struct{ Labels []int }
	if err := json.Unmarshal(fmsc(t, slices.Concat([]string{"cluster", "--json"}, args)...), &want); err != nil {
		t.Fatal(err)
	}
	name, content := p.Download("Download labels", t.TempDir())
	rows, err := csv.NewReader(bytes.NewReader(content)).ReadAll()
	if err != nil || len(rows) != len(want.Labels)+1 {
		t.Fatalf("%s has %d lines for %d labels (%v)", name, len(rows), len(want.Labels), err)
	}
	column := slices.Index(rows[0], "cluster")
	if column < 1 {
		t.Fatalf("%s has the header %q", name, rows[0])
	}
	for i, label := range want.Labels {
		if got := rows[i+1][column]; got != strconv.Itoa(label) {
			t.Fatalf("row %d is in cluster %s on the page and %d on the command line", i+1, got, label)
		}
	}
}

func TestEverySettingReachesTheEngine(t *testing.T) {
	path := people(t, 400, 4)
	p, _ := start(t)
	p.Choose("Data files", path)
	p.WaitState("ready")
	p.Select("Role of Sex", "Protected")
	p.Select("Role of x4", "Ignored")
	p.Click("Research")
	p.Click("Views of the data")
	p.Wait("!document.querySelector('.view-list').innerText.includes('x4')")
	p.Type("Name of view 1", "a")
	p.Click("New view")
	p.Type("Name of view 2", "b")
	p.Select("View of x3", "b")
	p.Click("Advanced")
	p.Type("Fairness weight λ", "0.25")
	p.Click("Use the paper’s settings")
	p.Type("Neighbours", "12")
	p.Type("Seed", "42")
	p.Press(kb.Enter)
	p.WaitState("done")
	wantCommandLabels(t, p, path, "--clusters", "3", "--protected", "Sex", "--view", "a=x1,x2", "--view", "b=x3",
		"--lambda", "0.25", "--preset", "paper", "--neighbors", "12", "--seed", "42")
	if !e2e.Eval[bool](p, "document.getElementById('advanced').open") {
		t.Error("rendering closed the advanced settings")
	}
}

func TestTabsFollowTheArrowKeys(t *testing.T) {
	p, _ := start(t)
	p.Click("Try an example")
	p.WaitState("done")
	p.Click("Results")
	p.Press(kb.ArrowLeft)
	if focused := p.Text("[role=tab][aria-selected=true]:focus"); focused != "Data" || p.Text("#columns") == "" {
		t.Errorf("the selected and focused tab is %q, want Data", focused)
	}
}

func TestNoScreenScrollsSidewaysOnAPhone(t *testing.T) {
	p, _ := start(t)
	p.Emulate(360, 740, "light")
	fits := func(screen string) {
		if extra := e2e.Eval[int](p, "document.documentElement.scrollWidth - innerWidth"); extra > 0 {
			t.Errorf("the %s screen is %d pixels too wide", screen, extra)
		}
	}
	fits("first")
	p.Click("Try an example")
	p.WaitState("done")
	fits("results")
	if !strings.Contains(p.Text("#masthead"), "stays on this device") {
		t.Error("the privacy badge is hidden")
	}
	if !e2e.Eval[bool](p, "downloads.getBoundingClientRect().top >= document.querySelector('[role=tablist]').getBoundingClientRect().bottom") {
		t.Error("the download buttons are not below the tabs")
	}
	p.Click("Data")
	fits("data")
	p.Click("Trade-off")
	p.Click("Compare targets")
	p.Wait("document.getElementById('tradeoff')")
	fits("trade-off")
}
