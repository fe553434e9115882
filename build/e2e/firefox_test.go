//go:build !js

package e2e_test

import (
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/fmsc-go/fmsc/build/browser"
	"github.com/fmsc-go/fmsc/build/e2e"
)

// wantProjectReturns saves the result on screen with its data, opens it in a
// page that reload has emptied, and compares the labels.
func wantProjectReturns(t *testing.T, p e2e.Tab, reload func()) {
	t.Helper()
	_, before := p.Download("Download labels", t.TempDir())
	p.Click("Save and share")
	p.Click("Include the data")
	dir := t.TempDir()
	project, _ := p.Download("Save project", dir)

	reload()
	p.WaitState("empty")
	p.Choose("Data files", filepath.Join(dir, project))
	p.WaitState("done")
	p.Click("Results")
	if _, after := p.Download("Download labels", t.TempDir()); string(after) != string(before) {
		t.Errorf("the project gives the labels\n%.200s\nand was saved with\n%.200s", after, before)
	}
}

func TestFirefoxSavesAProjectAndOpensItOffline(t *testing.T) {
	p := e2e.NewDriven(browser.Firefox(t), t)
	_, site := hosted(t, builtSite(t))
	var gone atomic.Bool
	host := e2e.Serve(unless(&gone, site))
	t.Cleanup(host.Close)

	p.Visit(host.Address())
	p.WaitState("empty")
	mainJob(t, p)
	wantProjectReturns(t, p, func() {
		waitUntilStored(p)
		gone.Store(true)
		p.Visit(host.Address())
	})
}
