//go:build !js

package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/fmsc-go/fmsc/build/e2e"
	"github.com/fmsc-go/fmsc/build/site/assemble"
)

// rig is what the benchmarks of the whole product need.
type rig struct {
	root    string         // of the module
	site    *assemble.Site // nil until a page is opened
	dir     string         // for files made on the way
	command string         // the built command line
}

// rigged turns a benchmark that needs a rig into a plain one.
func rigged(run func(*rig, context.Context) error) func(context.Context) error {
	return func(ctx context.Context) (err error) {
		var b rig
		if b.root, err = assemble.Root(ctx); err != nil {
			return err
		}
		if b.dir, err = os.MkdirTemp("", "fmsc-bench"); err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(b.dir) }()
		b.command = filepath.Join(b.dir, "fmsc")
		build := exec.CommandContext(ctx, "go", "build", "-o", b.command, "./cmd/fmsc")
		build.Dir, build.Stderr = b.root, os.Stderr
		if err := build.Run(); err != nil {
			return err
		}
		return run(&b, ctx)
	}
}

// onPage opens the site in a browser of its own, so that no code has been optimised
// yet, and its peak memory is one job's.
func (b *rig) onPage(ctx context.Context, use func(*e2e.Page)) (err error) {
	if b.site == nil {
		if b.site, err = assemble.Build(ctx, b.root); err != nil {
			return err
		}
	}
	return e2e.DriveSite(ctx, b.site, func(p *e2e.Page) {
		p.Prepare(watchScript)
		p.Visit(e2e.Eval[string](p, "location.href"))
		p.WaitState("empty")
		use(p)
	})
}
