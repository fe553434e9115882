//go:build !js

package main

import (
	"context"
	"fmt"

	"github.com/fmsc-go/fmsc/build/browser"
	"github.com/fmsc-go/fmsc/build/kernel"
)

// hostBenchmarks need the disk or a browser to drive, so the wasm build has none.
var hostBenchmarks = []benchmark{
	{"fsc", "FSC against SC after the graph, on facev5 in 500 clusters", false, fscAgainstSC},
	{"many", "13,000 × 256 simulated rows into 5,000 clusters, on the page", false, rigged((*rig).manyClusters)},
	{"peer", "a new tab's first run and the command line against scikit-learn, on real data", false, rigged((*rig).againstPeer)},
	{"peer-large", "the same on 100,000 × 50 simulated values", false, rigged((*rig).againstPeerLarge)},
	{"python", "the Python package against the command line, on har79", false, rigged((*rig).pythonAgainstCommand)},
	{"slider", "a new fairness target against the first run, on the page", false, rigged((*rig).slider)},
	{"million", "100,000 rows against 1,000,000", false, rigged((*rig).tenTimesTheRows)},
	{"survey", "50,000 respondents × 200 questions with free text, on the page", false, rigged((*rig).survey)},
	{"teams", "teams of 1,000 people, of ten times as many, and two arms of 100,000, on the page", false, rigged((*rig).teams)},
	{"audit", "an audit of a million rows against reading them", false, auditAgainstReading},
	{"lessons", "each lesson's answers, as on a school laptop", false, schoolLaptop},
}

func launch(ctx context.Context, b benchmark) error {
	fmt.Printf("%s: %s\n", b.name, b.about)
	if !b.inBrowser {
		return b.run(ctx)
	}
	tab, stop, err := browser.Start(ctx)
	if err != nil {
		return err
	}
	defer stop()
	self, err := browser.Compile(ctx, "build", "github.com/fmsc-go/fmsc/build/bench")
	if err != nil {
		return err
	}
	output, err := browser.Program{Wasm: self, Kernel: kernel.Module(), Args: []string{b.name}}.Run(tab)
	fmt.Print(output)
	return err
}
