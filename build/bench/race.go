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
	w, err := simulatedWorkload(ctx, b.dir, 100_000, 50, 2)
	if err != nil {
		return err
	}
	return b.race(ctx, w)
}

func (b *rig) race(ctx context.Context, w workload) error {
	page, command, err := b.timeFronts(ctx, w)
	if err != nil {
		return err
	}
	if os.Getenv("FMSC_PYTHON") == "" {
		fmt.Println("    peer skipped: FMSC_PYTHON is not set")
		return nil
	}
	peer, err := b.timePeer(ctx, w)
	if err == nil {
		fmt.Printf("    peer    %s\n    the page takes %.2f× the peer's time, the command line %.2f×\n", peer, page.seconds/peer.seconds, command.seconds/peer.seconds)
	}
	return err
}

// timeFronts times the page and the command line, which must agree.
func (b *rig) timeFronts(ctx context.Context, w workload) (page, command timing, err error) {
	var last action
	if err := b.onPage(ctx, func(p *e2e.Page) { page, last = timePage(p, w) }); err != nil {
		return page, command, err
	}
	command, result, err := b.timeCommand(ctx, w)
	if err != nil {
		return page, command, err
	}
	if !reflect.DeepEqual(result.Counts, last.Result.Counts) || result.Metrics.ACC != last.Result.Metrics.ACC {
		return page, command, errors.New(w.name + ": the page and the command line found different clusters")
	}
	fmt.Printf("  %s, best of %d: fairness %.2f, NMI %.2f, longest main-thread task %s\n    page    %s\n    command %s\n",
		w.name, w.rounds, result.Metrics.Fairness, result.Metrics.NMI, taskLength(last.Longest), page, command)
	return page, command, nil
}

func taskLength(milliseconds float64) string {
	if milliseconds == 0 {
		return "under 50 ms"
	}
	return fmt.Sprintf("%.0f ms", milliseconds)
}

// tenTimesTheRows shows how time and memory grow.
func (b *rig) tenTimesTheRows(ctx context.Context) error {
	var page, command [2]timing
	for i, rows := range []int{100_000, 1_000_000} {
		w, err := simulatedWorkload(ctx, b.dir, rows, 20, 2)
		if err == nil {
			page[i], command[i], err = b.timeFronts(ctx, w)
		}
		if err != nil {
			return err
		}
	}
	fmt.Printf("  the page takes %.1f× the time, the command line %.1f×\n", page[1].seconds/page[0].seconds, command[1].seconds/command[0].seconds)
	step := string(core.StageFairness)
	fmt.Printf("  the assignment step takes %.1f× and %.1f×\n", page[1].stages[step]/page[0].stages[step], command[1].stages[step]/command[0].stages[step])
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
		w.rounds = 1
		first, _ := timePage(p, w)
		fmt.Printf("  %s: the first run takes %.2f s\n", w.name, first.seconds)
		for _, target := range []float64{0.7, 0.85, 0.9, 0.95, 0.99} {
			moved := moveSlider(p, target)
			fmt.Printf("    to %.2f: %.3f s, %.2f× the first; %d rows moved, longest main-thread task %s\n",
				target, moved.Seconds, moved.Seconds/first.seconds, moved.Result.Price.Moved, taskLength(moved.Longest))
		}
	})
}
