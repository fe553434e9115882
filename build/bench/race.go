//go:build !js

package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"reflect"

	"github.com/fmsc-go/fmsc/build/e2e"
	"github.com/fmsc-go/fmsc/core"
)

// againstPeer races the page and the command line against scikit-learn on real data.
func (b *rig) againstPeer(ctx context.Context) error {
	folder := os.Getenv("FMSC_DATA")
	if folder == "" {
		fmt.Println("  skipped: FMSC_DATA is not set")
		return nil
	}
	for _, w := range realWorkloads(folder) {
		if err := b.race(ctx, w); err != nil {
			return err
		}
	}
	return nil
}

func (b *rig) againstPeerLarge(ctx context.Context) error {
	w, err := simulatedWorkload(ctx, b.dir, 100_000, 50, 3)
	if err != nil {
		return err
	}
	return b.race(ctx, w)
}

func (b *rig) race(ctx context.Context, w workload) error {
	atOnce, command, err := b.timeFronts(ctx, w)
	if err != nil {
		return err
	}
	paused, err := b.timeFirstRun(ctx, w, true)
	if err != nil {
		return err
	}
	if !sameClusters(paused.Result, atOnce.Result) {
		return errors.New(w.name + ": working ahead changed the clusters")
	}
	paused.Result.Timings = nil // they would mix the work before Run with that after it
	fmt.Printf("    page, Run after %v %s\n      worked ahead of Run %5.2f s, of which some was for earlier settings\n", choosing, paused, paused.Ahead)
	if os.Getenv("FMSC_PYTHON") == "" {
		fmt.Println("    peer skipped: FMSC_PYTHON is not set")
		return nil
	}
	peer, err := b.timePeer(ctx, w)
	if err != nil {
		return err
	}
	fmt.Printf("    peer               %s\n", peer)
	fmt.Printf("    against the peer: Run at once %.2f×; Run after %v %.2f×, with %.2f× done ahead; command line %.2f×\n",
		atOnce.Seconds/peer.seconds, choosing, paused.Seconds/peer.seconds, paused.Ahead/peer.seconds, command.seconds/peer.seconds)
	return nil
}

// timeFronts times the page, with no work ahead of Run, and the command line, which must agree.
func (b *rig) timeFronts(ctx context.Context, w workload) (page firstRun, command timing, err error) {
	if page, err = b.timeFirstRun(ctx, w, false); err != nil {
		return page, command, err
	}
	command, result, err := b.timeCommand(ctx, w)
	if err != nil {
		return page, command, err
	}
	if !sameClusters(result, page.Result) {
		return page, command, errors.New(w.name + ": the page and the command line found different clusters")
	}
	fmt.Printf("  %s: fairness %.2f, NMI %.2f. The page's first run is the median of %d new tabs, and the others the best of as many runs\n",
		w.name, result.Metrics.Fairness, result.Metrics.NMI, w.rounds)
	fmt.Printf("    command            %s\n    page, Run at once  %s\n", command, page)
	return page, command, nil
}

func sameClusters(a, b core.Result) bool {
	return reflect.DeepEqual(a.Counts, b.Counts) && a.Metrics.ACC == b.Metrics.ACC
}

func taskLength(milliseconds float64) string {
	if milliseconds == 0 {
		return "under 50 ms"
	}
	return fmt.Sprintf("%.0f ms", milliseconds)
}

// tenTimesTheRows shows how time and memory grow.
func (b *rig) tenTimesTheRows(ctx context.Context) error {
	var page [2]firstRun
	var command [2]timing
	for i, rows := range []int{100_000, 1_000_000} {
		w, err := simulatedWorkload(ctx, b.dir, rows, 20, 3)
		if err == nil {
			page[i], command[i], err = b.timeFronts(ctx, w)
		}
		if err != nil {
			return err
		}
	}
	fmt.Printf("  the page takes %.1f× the time, the command line %.1f×\n", page[1].Seconds/page[0].Seconds, command[1].seconds/command[0].seconds)
	step := string(core.StageFairness)
	fmt.Printf("  the assignment step takes %.1f× and %.1f×\n", page[1].Result.Timings[step]/page[0].Result.Timings[step], command[1].stages[step]/command[0].stages[step])
	return nil
}

// slider times a new target against the first run, on 30,000 rows.
func (b *rig) slider(ctx context.Context) (err error) {
	all := realWorkloads(os.Getenv("FMSC_DATA"))
	w := all[len(all)-1]
	if os.Getenv("FMSC_DATA") == "" {
		if w, err = simulatedWorkload(ctx, b.dir, 30_000, 20, 3); err != nil {
			return err
		}
	}
	return b.onPage(ctx, func(p *e2e.Page) {
		open(p, w)
		first := pressRun(p)
		fmt.Printf("  %s: the first run takes %.2f s, with no work ahead of it\n", w.name, first.Seconds)
		for _, target := range []float64{0.7, 0.85, 0.9, 0.95, 0.99} {
			moved := moveSlider(p, target)
			fmt.Printf("    to %.2f: %.3f s, %.2f× the first; %d rows moved, longest main-thread task %s\n",
				target, moved.Seconds, moved.Seconds/first.Seconds, moved.Result.Price.Moved, taskLength(moved.Longest))
		}
	})
}
