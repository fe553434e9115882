//go:build !js

package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/fmsc-go/fmsc/build/e2e"
)

// survey takes a large export from the file to the table of answers, in one tab.
func (b *rig) survey(ctx context.Context) error {
	const respondents, aim = 50_000, 1536
	path := filepath.Join(b.dir, "survey.csv")
	if err := writeSurvey(path, respondents); err != nil {
		return err
	}
	file, err := os.Stat(path)
	if err != nil {
		return err
	}
	fmt.Printf("  the file has %d MiB\n", file.Size()>>20)
	// A tab never gives memory back, and holds an earlier run while it reads the file again.
	for _, runFirst := range []bool{false, true} {
		fmt.Printf("  a new tab, with an aim of %d MiB:\n", aim)
		if err := b.onPage(ctx, func(p *e2e.Page) { analyse(p, path, runFirst) }); err != nil {
			return err
		}
	}
	return nil
}

// analyse prints each step's time, the tab's peak so far, and the page's estimate for a run.
func analyse(p *e2e.Page, path string, runFirst bool) {
	report := func(step string, seconds float64) {
		fmt.Printf("    %-14s %5.1f s, peak %4d MiB, foreseen %4d MiB\n", step, seconds, tabMemory(p)>>20, e2e.Eval[int64](p, "bench.foreseen")>>20)
	}
	report("load", timeReading(p, func() { p.Choose("Data files", path) }))
	p.Select("Protected attribute", surveyGender)
	p.Type("Clusters", strconv.Itoa(segments))
	if runFirst {
		report("run", pressRun(p).Seconds)
		p.Click("Data")
	}
	report("use its words", timeReading(p, func() { p.Click("Use its words") }))
	run := pressRun(p)
	report("run", run.Seconds)
	p.Click("Results")
	p.ClickOn("#result-details summary")
	start := time.Now()
	p.ClickOn("#show-crosstab")
	p.Wait("document.querySelector('#crosstab table')")
	report("show the table", time.Since(start).Seconds())
	fmt.Printf("    the last run: %s\n", timing{seconds: run.Seconds, stages: run.Result.Timings})
	fmt.Printf("    %d views, sizes %v, fairness %.3f, longest main-thread task %s\n",
		len(run.Result.Spec.Views), run.Result.Sizes, run.Result.Metrics.Fairness, taskLength(run.Longest))
}

// timeReading returns the seconds for which an action has the page read its files.
func timeReading(p *e2e.Page, act func()) float64 {
	e2e.Eval[bool](p, "bench.loading = bench.reach('loading').then(() => performance.now()), true")
	act()
	return e2e.Eval[float64](p, "bench.loading.then((start) => bench.reach('ready').then(() => (performance.now() - start) / 1000))")
}
