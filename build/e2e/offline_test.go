//go:build !js

package e2e_test

import (
	"bytes"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/fmsc-go/fmsc/app/example"
	"github.com/fmsc-go/fmsc/build/browser"
	"github.com/fmsc-go/fmsc/build/e2e"
	"github.com/fmsc-go/fmsc/build/site/assemble"
)

// withoutHTTPCache leaves the service worker as the only way to work offline.
func withoutHTTPCache(site http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		site.ServeHTTP(w, r)
	})
}

// unless drops every connection while the host is away.
func unless(away *atomic.Bool, site http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if away.Load() {
			panic(http.ErrAbortHandler)
		}
		site.ServeHTTP(w, r)
	})
}

// hosted writes a site into a folder of its own.
func hosted(t *testing.T, site *assemble.Site) (dir string, files http.Handler) {
	t.Helper()
	dir = t.TempDir()
	if err := site.Write(dir); err != nil {
		t.Fatal(err)
	}
	return dir, withoutHTTPCache(http.FileServer(http.Dir(dir)))
}

func waitUntilStored(p e2e.Tab) {
	p.Wait("navigator.serviceWorker.controller?.state === 'activated'")
}

// revisit loads an address afresh, even if only its fragment is new.
func revisit(p *e2e.Page, address string) {
	p.Visit("about:blank")
	p.Visit(address)
}

// stored lists the addresses in every cache, in order.
func stored(p *e2e.Page) []string {
	return e2e.Eval[[]string](p, `caches.keys()
		.then((names) => Promise.all(names.map(async (name) => (await caches.open(name)).keys())))
		.then((lists) => lists.flat().map((request) => request.url).sort())`)
}

// ownAddresses lists the addresses of a site's files, in order. The page has two: with its last slash and without.
func ownAddresses(t *testing.T, site *assemble.Site, home string) (addresses []string) {
	t.Helper()
	files, err := site.Files()
	if err != nil {
		t.Fatal(err)
	}
	for path := range files {
		addresses = append(addresses, home+strings.TrimSuffix(path, "index.html"))
	}
	addresses = append(addresses, strings.TrimSuffix(home, "/"))
	slices.Sort(addresses)
	return addresses
}

func wantOnlyStored(t *testing.T, p *e2e.Page, site *assemble.Site, home string) {
	t.Helper()
	want := slices.DeleteFunc(ownAddresses(t, site, home), func(address string) bool { return address == home+"sw.js" || address+"/" == home })
	if got := stored(p); !slices.Equal(got, want) {
		t.Errorf("the caches hold\n%q, want\n%q", got, want)
	}
}

func TestSiteInstallsAndRunsWithTheServerStopped(t *testing.T) {
	p, host := visit(t, withoutHTTPCache(siteFiles(t)), "")
	waitUntilStored(p)
	for _, fault := range e2e.Call(p, page.GetInstallabilityErrors, struct{}{}).InstallabilityErrors {
		t.Errorf("the app cannot be installed: %s", fault.ErrorID)
	}
	host.Close()

	revisit(p, host.Address()+"index.html?from=bookmark")
	p.WaitState("empty")
	mainJob(t, p)
	revisit(p, host.Address()+"#example=students")
	p.WaitState("done")
}

func TestOfflineAddressNeedsNoLastSlash(t *testing.T) {
	p, host := visit(t, withoutHTTPCache(siteFiles(t)), "")
	waitUntilStored(p)
	host.Close()

	revisit(p, strings.TrimSuffix(host.Address(), "/")+"#example=students")
	p.WaitState("done")
}

// switchable is a host whose site can be replaced.
type switchable struct{ site atomic.Pointer[http.Handler] }

func (s *switchable) deploy(site http.Handler) { s.site.Store(&site) }

func (s *switchable) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	(*s.site.Load()).ServeHTTP(w, r)
}

func failing(status int) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "an error page", status) })
}

// waitUntilCached waits for a cache to hold an address, relative to the page's.
func waitUntilCached(p *e2e.Page, address string) {
	p.Wait(fmt.Sprintf("(caches.match(%[1]q).then((found) => window[%[1]q] = found), window[%[1]q])", address))
}

func TestVisitAfterClearingWorksOfflineThoughTheFirstTabIsOpen(t *testing.T) {
	browser.Require(t)
	for name, later := range map[string]*assemble.Site{"same version": builtSite(t), "next version": nextBuild(builtSite(t))} {
		t.Run(name, func(t *testing.T) {
			var serving switchable
			serving.deploy(withoutHTTPCache(siteFiles(t)))
			first, host := visit(t, &serving, "")
			waitUntilStored(first)
			first.Click("Your data stays on this device")
			first.Click("Clear everything stored")
			first.Wait("document.getElementById('cleared').innerText.startsWith('Cleared')")

			_, files := hosted(t, later)
			serving.deploy(files)
			tab, closeTab := chromedp.NewContext(first.Tab)
			defer closeTab()
			if err := chromedp.Do(tab); err != nil { // a tab lives as long as the context of its first call
				t.Fatal(err)
			}
			second := e2e.NewPage(tab, t)
			second.Visit(host.Address())
			waitUntilStored(second)
			waitUntilCached(second, example.ManifestPath)
			waitUntilCached(second, "./")
			wantOnlyStored(t, second, later, host.Address())

			first.Visit("about:blank")
			host.Close()
			revisit(second, host.Address()+"#example=students")
			second.WaitState("done")
		})
	}
}

func TestErrorPagesLeaveTheOfflineCopyInUse(t *testing.T) {
	browser.Require(t)
	dir, files := hosted(t, builtSite(t))
	if err := (assemble.Tree{
		example.ManifestPath: []byte(`{"format": 1, "examples": [{"name": "few", "files": ["few.csv"]}]}`),
		"examples/few.csv":   []byte("x,y\n1,2\n2,1\n2,2\n11,12\n12,11\n12,12\n21,2\n22,1\n22,2\n"),
	}).Write(dir); err != nil {
		t.Fatal(err)
	}
	var serving switchable
	serving.deploy(files)
	p, host := visit(t, &serving, "")
	waitUntilStored(p)
	before := stored(p)

	for _, status := range []int{http.StatusNotFound, http.StatusGone, http.StatusForbidden, http.StatusTooManyRequests, http.StatusServiceUnavailable} {
		serving.deploy(failing(status))
		revisit(p, host.Address()+"#example=few")
		if p.Text("main") == "" {
			t.Fatalf("with status %d the page is %q", status, p.Text("body"))
		}
		p.WaitState("done")
		if after := stored(p); !slices.Equal(after, before) {
			t.Fatalf("after status %d the caches hold\n%q, want\n%q", status, after, before)
		}
	}

	// A host can still send its visitors elsewhere.
	serving.deploy(http.RedirectHandler("/moved", http.StatusFound))
	revisit(p, host.Address())
	if at := e2e.Eval[string](p, "location.pathname"); at != "/moved" {
		t.Errorf("a redirect led to %s", at)
	}
}

// mainJob clusters a file fairly, and checks the labels against the command line's.
func mainJob(t *testing.T, p e2e.Tab) {
	t.Helper()
	path := people(t, 300, 4)
	p.Choose("Data files", path)
	runProtecting(p, "Sex")
	wantCommandLabels(t, p, path, "--protected", "Sex", "--clusters", "3")
}

// nextBuild returns the site with a change to every program, script and style sheet.
func nextBuild(site *assemble.Site) *assemble.Site {
	next := *site
	next.Assets = maps.Clone(site.Assets)
	for name, addition := range map[string]string{
		"boot.js": "window.isNext = true;", "worker.js": "\n", "style.css": "\n",
		"ui.wasm": "\x00\x02\x01x", "worker.wasm": "\x00\x02\x01x", // a custom section named x
	} {
		next.Assets[name] = append(bytes.Clone(site.Assets[name]), addition...)
	}
	return &next
}

func TestUpdateNeverMixesVersionsOrDiscardsWork(t *testing.T) {
	browser.Require(t)
	first := builtSite(t)
	next := nextBuild(first)
	_, nextFiles := hosted(t, next)
	var serving switchable
	deploy := serving.deploy
	deploy(withoutHTTPCache(siteFiles(t)))
	p, host := visit(t, &serving, "")
	down := failing(http.StatusBadGateway)

	wantVersion := func(site *assemble.Site, isNext bool) {
		t.Helper()
		revisit(p, host.Address()+"#example=students")
		p.WaitState("done")
		own := ownAddresses(t, site, host.Address())
		loaded := e2e.Eval[[]string](p, "performance.getEntriesByType('resource').map((entry) => entry.name)")
		if len(loaded) < 5 || slices.ContainsFunc(loaded, func(address string) bool { return !slices.Contains(own, address) }) {
			t.Errorf("the page loaded %q, and its version has %q", loaded, own)
		}
		if got := e2e.Eval[bool](p, "'isNext' in window"); got != isNext {
			t.Errorf("the page is of the next build: %v, want %v", got, isNext)
		}
	}
	wantUpdate := func(want string) {
		t.Helper()
		got := e2e.Eval[string](p, `navigator.serviceWorker.ready.then((r) => r.update()).then(({installing, waiting}) =>
			installing ? new Promise((resolve) => installing.onstatechange = () => resolve(installing.state)) : waiting.state)`)
		if got != want {
			t.Fatalf("the update is %s, want %s", got, want)
		}
	}
	waitUntilStored(p)

	// An upload that has stopped halfway is not stored.
	deploy(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == next.Addresses()["worker.wasm"] {
			_, _ = fmt.Fprint(w, "cut short")
			return
		}
		nextFiles.ServeHTTP(w, r)
	}))
	wantUpdate("redundant")
	deploy(down)
	wantVersion(first, false)

	// A whole one is, and the open page works on, though its files have left the host.
	p.Type("Clusters", "5")
	deploy(nextFiles)
	wantUpdate("installed")
	if got := p.Value("Clusters"); got != "5" || p.Text("h1") != "Students" {
		t.Errorf("after the update the page shows %q with %s clusters", p.Text("h1"), got)
	}
	e2e.Eval[bool](p, "workers[0].onmessage({data: 'the test ended it', ports: []}), true")
	p.Click("Run")
	p.WaitState("done")
	wantWorkers(t, p, 2)

	wantVersion(next, true)
	deploy(down)
	wantVersion(next, true)

	// The old copy goes once no page of the site is open.
	p.Visit(host.URL + "/elsewhere")
	p.Wait("(caches.keys().then((names) => window.copies = names.length), window.copies === 2)")
	wantOnlyStored(t, p, next, host.Address())
}
