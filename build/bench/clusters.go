//go:build !js

package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/fmsc-go/fmsc/build/e2e"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load"
	"github.com/fmsc-go/fmsc/internal/simulate"
)

func fscAgainstSC(ctx context.Context) error {
	folder := os.Getenv("FMSC_DATA")
	if folder == "" {
		fmt.Println("  skipped: FMSC_DATA is not set")
		return nil
	}
	content, err := os.ReadFile(filepath.Join(folder, "singleview", "facev5.mat"))
	if err != nil {
		return err
	}
	faces, err := load.Files(ctx, []load.File{load.Bytes("facev5.mat", content)}, load.Options{})
	if err != nil {
		return err
	}
	var seconds []float64
	for _, method := range []core.Method{"fsc", "sc"} {
		result, err := core.NewEngine(faces, core.Options{}).Run(ctx, core.Spec{Clusters: 500, Method: method})
		if err != nil {
			return err
		}
		after := result.Timings[string(core.StageStart)] + result.Timings[string(core.StageClusters)]
		fmt.Printf("  %-4s %.3f s with %d neighbours\n", method, after, result.Spec.Neighbors)
		seconds = append(seconds, after)
	}
	fmt.Printf("  ratio %.0f×\n", seconds[1]/seconds[0])
	return nil
}

func (b *rig) manyClusters(ctx context.Context) error {
	w := workload{files: []string{filepath.Join(b.dir, "simulated.csv")}, clusters: 5_000, truth: simulate.Class}
	blobs := simulate.Blobs(13_000, 256, w.clusters, 1, 1)
	blobs.Columns = slices.DeleteFunc(blobs.Columns, func(c *data.Column) bool { return c.Name == simulate.Group })
	if err := writeTable(ctx, w.files[0], blobs); err != nil {
		return err
	}
	for _, method := range []string{"FSC", "FMSC"} {
		err := b.onPage(ctx, func(p *e2e.Page) {
			open(p, w)
			p.Click("Research")
			p.Click("Advanced")
			p.Select("Method", method)
			run := pressRun(p)
			fmt.Printf("  %-4s %.1f s, NMI %.3f, longest main-thread task %s\n", method, run.Seconds, run.Result.Metrics.NMI, taskLength(run.Longest))
		})
		if err != nil {
			return err
		}
	}
	return nil
}
