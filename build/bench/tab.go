//go:build !js

package main

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"

	"github.com/fmsc-go/fmsc/build/e2e"
	"github.com/fmsc-go/fmsc/core"
)

//go:embed watch.js
var watchScript string

// action is what watch.js reports of something timed on the page.
type action struct {
	Seconds float64     `json:"seconds"`
	Ahead   float64     `json:"ahead"`
	Longest float64     `json:"longest"`
	Result  core.Result `json:"result"`
}

// open loads a workload and chooses its settings.
func open(p *e2e.Page, w workload) {
	e2e.Eval[bool](p, "bench.loading = bench.reach('loading'), true")
	p.Choose("Data files", w.files...)
	e2e.Eval[bool](p, "bench.loading.then(() => true)")
	e2e.Eval[bool](p, "bench.reach('ready').then(() => true)")
	if w.protected != "" {
		p.Select("Protected attribute", w.protected)
	}
	p.Type("Clusters", strconv.Itoa(w.clusters))
	// Beyond its first page of columns, the table of roles must be turned.
	for !e2e.Eval[bool](p, fmt.Sprintf(`!!document.querySelector('[aria-label="Role of %s"]')`, w.truth)) {
		p.Click("Next")
	}
	p.Select("Role of "+w.truth, "Known class")
}

const clickRun = "() => document.getElementById('run').click()"

func pressRun(p *e2e.Page) action { return e2e.Eval[action](p, "bench.time("+clickRun+")") }

func moveSlider(p *e2e.Page, target float64) action {
	return e2e.Eval[action](p, fmt.Sprintf(`bench.time(() => {
		const slider = document.querySelector("#target-field input");
		slider.value = %g;
		slider.dispatchEvent(new Event("input", { bubbles: true }));
	})`, target))
}

// choosing is how long a user is taken to look over the settings before pressing Run.
const choosing = 3 * time.Second

// firstRun is a new tab's first run, from the click on Run to the result on the page.
type firstRun struct {
	action
	peak int64
	// fastest and slowest are the seconds of the tabs that it stands for.
	fastest, slowest float64
}

func (r firstRun) String() string {
	return fmt.Sprintf("%s  (%.2f to %.2f s; longest main-thread task %s)",
		timing{seconds: r.Seconds, peak: r.peak, stages: r.Result.Timings}, r.fastest, r.slowest, taskLength(r.Longest))
}

// timeFirstRun returns the median of a workload's first runs, each in a new browser, with the
// highest peak and the longest task of any. Without a pause, the worker does nothing ahead of Run.
func (b *rig) timeFirstRun(ctx context.Context, w workload, pause bool) (first firstRun, err error) {
	var runs []action
	var longest float64
	for range w.rounds {
		err := b.onPage(ctx, func(p *e2e.Page) {
			e2e.Eval[bool](p, fmt.Sprintf("bench.hinting = %t", pause))
			open(p, w)
			if pause {
				runs = append(runs, e2e.Eval[action](p, fmt.Sprintf("bench.time(%s, %d)", clickRun, choosing.Milliseconds())))
			} else {
				runs = append(runs, pressRun(p))
			}
			first.peak, longest = max(first.peak, tabMemory(p)), max(longest, runs[len(runs)-1].Longest)
		})
		if err != nil {
			return first, err
		}
	}
	slices.SortFunc(runs, func(a, b action) int { return cmp.Compare(a.Seconds, b.Seconds) })
	first.action, first.fastest, first.slowest = runs[len(runs)/2], runs[0].Seconds, runs[len(runs)-1].Seconds
	first.Longest = longest
	return first, nil
}

// tabMemory returns the peak of the largest renderer, which holds page and worker.
func tabMemory(p *e2e.Page) (peak int64) {
	processes, _ := chromedp.CallBrowser(p.Tab, systeminfo.GetProcessInfo, cdp.Empty{}) // none, if it fails
	for _, process := range processes.ProcessInfo {
		if process.Type == "renderer" {
			peak = max(peak, peakMemory(int(process.ID)))
		}
	}
	return peak
}
