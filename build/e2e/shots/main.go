//go:build !js

// Shots takes the screenshots of the README and the guide from the
// examples. With -all it instead saves every screen, wide and narrow, light and dark.
package main

import (
	"context"
	"flag"
	"fmt"
	"image"
	"os"
	"path/filepath"

	"github.com/chromedp/chromedp/kb"

	"github.com/fmsc-go/fmsc/build/e2e"
	"github.com/fmsc-go/fmsc/build/site/assemble"
)

func main() {
	all := flag.String("all", "", "save every screen into this `folder`")
	flag.Parse()
	if err := run(context.Background(), *all); err != nil {
		fmt.Fprintln(os.Stderr, "shots:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, all string) error {
	root, err := assemble.Root(ctx)
	if err != nil {
		return err
	}
	return e2e.Drive(ctx, root, func(p *e2e.Page) {
		if all != "" {
			tour(p, all)
			return
		}
		dir := filepath.Join(root, "docs", "img")
		window := func(name string, height int) {
			p.Emulate(1280, int64(height), "light")
			p.ClickOn(".brand") // takes the pointer and the focus off the controls
			path := filepath.Join(dir, name+".png")
			p.Screenshot(path)
			must(crop(path, image.Rect(0, 0, 1280, height)))
		}
		window("jobs", 700)
		for _, job := range [][2]string{{"Try a class", "teams"}, {"Try loan data", "audit"}} {
			p.Click(job[0])
			p.WaitState("done")
			window(job[1], 880)
			p.Click("Start over")
			p.WaitState("empty")
		}
		p.Click("Try an example")
		p.WaitState("done")
		window("screenshot", 880)
		guide(p, dir)
	})
}

func tour(p *e2e.Page, dir string) {
	shoot := func(screen string) {
		for _, width := range []int64{390, 1280} {
			for _, scheme := range []string{"dark", "light"} {
				p.Emulate(width, 800, scheme)
				p.Emulate(width, e2e.Eval[int64](p, "document.documentElement.scrollHeight"), scheme)
				p.Screenshot(filepath.Join(dir, fmt.Sprintf("%s-%d-%s.png", screen, width, scheme)))
			}
		}
	}
	shoot("welcome")
	p.Click("Try an example")
	p.WaitState("done")
	p.Click("Research")
	p.ClickOn("#result-details summary")
	p.Click("Check stability")
	p.WaitState("done")
	p.Click("How the search converged")
	shoot("results")
	p.Click("Trade-off")
	p.Click("Compare targets")
	p.WaitState("done")
	shoot("tradeoff")
	p.Click("Compare")
	for _, study := range []string{"Compare methods", "Compare neighbours"} {
		p.Click(study)
		p.WaitState("done")
	}
	shoot("compare")
	p.Click("Save and share")
	p.Wait("document.getElementById('command').textContent")
	shoot("share")
	p.Click("Data")
	p.Click("Advanced")
	shoot("data")
	p.Click("Results")
	p.Type("Clusters", "100000"+kb.Enter) // a click could miss: a warning is about to move Run
	p.WaitState("error")
	shoot("error")
}
