//go:build !js

package e2e_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/fmsc-go/fmsc/app/example"
	"github.com/fmsc-go/fmsc/build/browser"
	"github.com/fmsc-go/fmsc/build/e2e"
	"github.com/fmsc-go/fmsc/build/site/assemble"
)

// Package simulated runs every example without a browser.
func TestExamplesOpenAndDownloadFromTheirCards(t *testing.T) {
	p, _ := start(t)
	name, table := p.Download("Download rings.csv", t.TempDir())
	p.Click("Rings")
	p.WaitState("done")
	wantCommandLabels(t, p, writeFile(t, name, string(table)), "--clusters", "3", "--protected", "group", "--truth", "ring")

	p.Click("Start over")
	p.Click("Signals")
	p.WaitState("done")
	if title := p.Text("h1"); title != "Signals" || p.Text("#messages") != "" {
		t.Errorf("the sounds open as %q, with the message %q", title, p.Text("#messages"))
	}
}

func TestSharedLinkReproducesItsLabels(t *testing.T) {
	p, host := visit(t, siteFiles(t), "#%%%&example=none")
	if p.WaitState("empty"); !strings.Contains(p.Text("#messages"), "not understood") {
		t.Errorf("a link of nonsense gives the notice %q", p.Text("#messages"))
	}
	e2e.Eval[string](p, `location.hash = "example=students&clusters=lots"`)
	p.WaitState("done")
	if notice := p.Text("#messages"); !strings.Contains(notice, "not understood") || p.Value("Clusters") != "4" {
		t.Errorf("nonsense in a link gives %s clusters and the notice %q", p.Value("Clusters"), notice)
	}
	p.Type("Clusters", "6")
	p.Click("Advanced")
	p.Type("Seed", "42")
	p.Click("Data")
	p.Click("Views of the data")
	p.Type("Name of view 1", `50% "é" & #1`)
	p.Focus("Seed")
	p.Press(kb.Enter)
	p.WaitState("done")
	_, sent := p.Download("Download labels", t.TempDir())

	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		if _, err := chromedp.CallBrowser(p.Tab, cdpbrowser.SetPermission, cdpbrowser.SetPermissionParams{
			Permission: &cdpbrowser.PermissionDescriptor{Name: name}, Setting: cdpbrowser.PermissionSettingGranted,
		}); err != nil {
			t.Fatal(err)
		}
	}
	p.Click("Copy link")
	p.Wait("document.getElementById('messages').innerText.includes('Link copied')")
	link := e2e.Eval[string](p, "navigator.clipboard.readText()")
	if !strings.HasPrefix(link, host.Address()+"#example=students&") || !strings.HasSuffix(link, "&seed=42") {
		t.Fatalf("the link is %s", link)
	}
	revisit(p, link)
	p.WaitState("done")
	if _, received := p.Download("Download labels", t.TempDir()); !bytes.Equal(received, sent) || p.Text("#messages") != "" {
		t.Errorf("%s gives other labels, or the message %q", link, p.Text("#messages"))
	}
}

func TestHostsExamplesNeedNoRebuildAndWorkOffline(t *testing.T) {
	browser.Require(t)
	dir, files := hosted(t, builtSite(t))
	add := func(path string, content []byte, err error) {
		t.Helper()
		if err == nil {
			err = assemble.Tree{path: content}.Write(dir)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	add(example.ManifestPath, []byte("{\n\"format\": 1,\n}"), nil)
	var away atomic.Bool
	p, host := visit(t, unless(&away, files), "")
	p.WaitState("empty")
	if notice := p.Text("#hosted-examples .notice"); !strings.Contains(notice, "examples.json") || !strings.Contains(notice, "line 3") {
		t.Errorf("a bad manifest gives the notice %q", notice)
	}
	waitUntilStored(p)

	path := people(t, 300, 4)
	table, err := os.ReadFile(path)
	add("examples/autumn/class survey.csv", table, err)
	manifest, err := os.ReadFile("../../app/example/testdata/format1.json")
	add(example.ManifestPath, append([]byte("\ufeff"), manifest...), err) // as Notepad may save it
	revisit(p, host.Address())
	p.Wait("document.querySelector('#hosted-examples h3')?.innerText === 'Class survey'")
	p.Wait("(caches.match('examples/autumn/class survey.csv').then((found) => window.found = found), window.found)")

	away.Store(true)
	revisit(p, host.Address()+"#example=survey")
	p.WaitState("done")
	wantCommandLabels(t, p, path, "--clusters", "4", "--protected", "Sex", "--fairness", "0.9")

	// What the host withdraws is no longer kept, and its absence is no fault.
	if err := os.RemoveAll(filepath.Join(dir, "examples")); err != nil {
		t.Fatal(err)
	}
	away.Store(false)
	revisit(p, host.Address())
	p.Wait("(caches.match('examples/autumn/class survey.csv').then((found) => window.gone = !found), window.gone)")
	if p.WaitState("empty"); p.Text("#hosted-examples") != "" {
		t.Errorf("without a manifest the page says %q", p.Text("#hosted-examples"))
	}
}
