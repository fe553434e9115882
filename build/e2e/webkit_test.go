//go:build !js

package e2e_test

import (
	"testing"

	"github.com/fmsc-go/fmsc/build/browser"
	"github.com/fmsc-go/fmsc/build/e2e"
)

func TestWebKitDoesTheMainJobAndPlays(t *testing.T) {
	p := e2e.NewDriven(browser.WebKit(t), t)
	_, site := hosted(t, builtSite(t))
	host := e2e.Serve(site)
	t.Cleanup(host.Close)

	p.Visit(host.Address())
	p.WaitState("empty")
	mainJob(t, p)

	clips, table := hums(t)
	p.Click("Start over")
	p.WaitState("empty")
	p.Choose("Data files", append(clips, table)...)
	runProtecting(p, "studio")
	wantCommandLabels(t, p, append(clips, table, "--protected", "studio", "--clusters", "3")...)
	wantPlayback(t, p)
}

// From a disk, WebKit lets no worker read a file, so the page reads for it.
func TestWebKitRunsTheSingleFileFromDisk(t *testing.T) {
	p := e2e.NewDriven(browser.WebKit(t), t)
	single, err := builtSite(t).Single("")
	if err != nil {
		t.Fatal(err)
	}
	address := "file://" + writeFile(t, "fmsc.html", string(single))

	p.Visit(address)
	p.WaitState("empty")
	path := people(t, 2000, 40) // several chunks long
	p.Choose("Data files", path)
	runProtecting(p, "Sex")
	wantCommandLabels(t, p, path, "--protected", "Sex", "--clusters", "3")
	wantProjectReturns(t, p, func() { p.Visit(address) })

	// WebDriver cannot choose a folder, so loose files are given the paths that its picker would.
	clips, table := hums(t)
	p.Visit(address)
	p.WaitState("empty")
	e2e.Eval[bool](p, `Boolean(Object.defineProperty(File.prototype, "webkitRelativePath", {get() { return "album/" + this.name; }}))`)
	p.Choose("Data files", append(clips, table)...)
	p.WaitState("ready")
	wantText(t, p, ".files", "24 of 24")

	// An example's files are made by the page, and a zip is read out of order.
	p.Visit(address + "#example=sounds")
	p.WaitState("done")
	wantPlayback(t, p)
}
