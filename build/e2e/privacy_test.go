//go:build !js

package e2e_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httputil"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/fmsc-go/fmsc/build/e2e"
)

// logRequests has Chromium log its network use, which unlike a tab's events
// covers every kind of worker. requested ends the browser, and lists the
// addresses that anything but the browser itself asked for.
func logRequests(t *testing.T) (flag chromedp.ExecAllocatorOption, requested func(*e2e.Page) []string) {
	path := filepath.Join(t.TempDir(), "network.json")
	return chromedp.Flag("log-net-log", path), func(p *e2e.Page) (addresses []string) {
		t.Helper()
		if err := chromedp.Cancel(p.Tab); err != nil {
			t.Fatal(err)
		}
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var log struct {
			Events []struct{ Params struct{ URL, Initiator any } }
		}
		if err := json.Unmarshal(text, &log); err != nil {
			t.Fatal(err)
		}
		for _, event := range log.Events {
			if from := event.Params.Initiator; event.Params.URL != nil && from != nil && from != "not an origin" {
				addresses = append(addresses, fmt.Sprint(event.Params.URL))
			}
		}
		return addresses
	}
}

// otherStorage lists whatever a page could have kept outside its caches.
const otherStorage = `(async () => [
	...Object.keys(localStorage), ...Object.keys(sessionStorage), document.cookie, window.name, history.state, location.search, location.hash,
	...(await indexedDB.databases()).map((database) => database.name), ...(await navigator.storageBuckets.keys()),
	...(await Array.fromAsync((await navigator.storage.getDirectory()).keys())),
].filter(Boolean).map(String))()`

func TestMarkedFileGoesNowhereAndIsNotStored(t *testing.T) {
	const mark = "zq7marked"
	table, err := os.ReadFile(people(t, 300, 4))
	if err != nil {
		t.Fatal(err)
	}
	path := writeFile(t, mark+".csv", strings.NewReplacer(",f,", ","+mark+",", "x1", mark).Replace(string(table)))

	var mu sync.Mutex
	var heard []byte
	files := siteFiles(t)
	logging, requested := logRequests(t)
	p, host := visit(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		whole, _ := httputil.DumpRequest(r, true) // a request that breaks off is caught by its address
		mu.Lock()
		heard = append(heard, whole...)
		mu.Unlock()
		files.ServeHTTP(w, r)
	}), "", logging)
	waitUntilStored(p)
	before := len(host.Requests())

	p.Choose("Data files", path)
	p.WaitState("ready")
	p.Select("Protected attribute", "Sex")
	finish("Run")(p)
	p.ClickOn("#result-details summary")
	finish("Check stability")(p)
	if _, labels := p.Download("Download labels", t.TempDir()); !bytes.Contains(labels, []byte(mark)) || !strings.Contains(p.Text("#result"), mark) {
		t.Fatal("the mark did not go through the job")
	}
	p.Click("Explore")
	settled(p)
	finish("Trade-off", "Compare targets")(p)

	if during := host.Requests()[before:]; slices.ContainsFunc(during, func(request string) bool { return !strings.HasSuffix(request, "/sw.js") }) {
		t.Errorf("during the job the host heard %q, not just the browser's checks for an update", during)
	}
	if blocked := e2e.Eval[[]string](p, "blocked"); len(blocked) > 0 {
		t.Errorf("the page tried what its policy forbids: %q", blocked)
	}
	if kept := e2e.Eval[[]string](p, otherStorage); len(kept) > 0 {
		t.Errorf("the page has stored %q", kept)
	}
	wantOnlyStored(t, p, builtSite(t), host.Address())
	if e2e.Eval[bool](p, fmt.Sprintf(`caches.keys()
		.then((names) => Promise.all(names.map(async (name) => (await caches.open(name)).matchAll())))
		.then((lists) => Promise.all(lists.flat().map(async (r) => [...r.headers] + await r.text())))
		.then((texts) => texts.some((text) => text.includes(%q)))`, mark)) {
		t.Error("a cache holds the mark")
	}

	own, addresses := ownAddresses(t, builtSite(t), host.Address()), requested(p)
	if onlyForServiceWorker := host.Address() + builtSite(t).Addresses()["icon-512.png"]; !slices.Contains(addresses, onlyForServiceWorker) {
		t.Errorf("the browser's log misses requests: it has only %q", addresses)
	}
	for _, address := range addresses {
		if !slices.Contains(own, address) {
			t.Errorf("%s was requested, and is not one of the site's files", address)
		}
	}
	mu.Lock()
	defer mu.Unlock()
	if bytes.Contains(heard, []byte(mark)) {
		t.Errorf("the host heard the mark:\n%s", heard)
	}
}

// probe tries a connection from wherever it runs, and says what came of it.
const probe = `async (address) => {
	const violation = new Promise((resolve) => addEventListener("securitypolicyviolation", (e) => resolve(e.effectiveDirective)));
	return fetch(address, {mode: "no-cors"}).then(() => "connected", () => self.unguarded ? "refused" : violation);
}`

// probeInWorker lets the test run the probe in the page's own worker, by adding to its script.
const probeInWorker = `
	window.Blob = class extends Blob {
		constructor(parts, options) {
			const added = ` + "`;{const channel = new BroadcastChannel('probe'); channel.onmessage = async (e) => channel.postMessage(await (" + probe + ")(e.data));}`" + `;
			super(options?.type === "text/javascript" ? [...parts, added] : parts, options);
		}
	};`

func TestOtherOriginsAreOutOfReach(t *testing.T) {
	other := e2e.Serve(http.NotFoundHandler())
	defer other.Close()
	files := siteFiles(t)
	p, host := visit(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "unguarded.html" {
			_, _ = fmt.Fprint(w, "<!doctype html><script>unguarded = true</script><main></main>")
			return
		}
		files.ServeHTTP(w, r)
	}), "unguarded.html")
	fromPage := func(path string) string { return e2e.Eval[string](p, fmt.Sprintf("(%s)(%q)", probe, other.URL+path)) }
	if got := fromPage("/control"); got != "connected" {
		t.Fatalf("with nothing in its way, the probe gives %q", got)
	}

	p.Prepare(probeInWorker)
	p.Visit(host.Address() + "#example=students")
	p.WaitState("done")
	if got := fromPage("/page"); got != "connect-src" {
		t.Errorf("from the page, the probe gives %q", got)
	}
	if got := e2e.Eval[string](p, fmt.Sprintf(`new Promise((resolve) => {
		window.channel = new BroadcastChannel("probe");
		channel.onmessage = (e) => resolve(e.data);
		channel.postMessage(%q);
	})`, other.URL+"/worker")); got != "connect-src" {
		t.Errorf("from the worker, the probe gives %q", got)
	}

	// On a page without the policy, only the service worker is in the way.
	waitUntilStored(p)
	p.Visit(host.Address() + "unguarded.html")
	if got := fromPage("/service-worker"); got != "refused" {
		t.Errorf("through the service worker, the probe gives %q", got)
	}
	wantOnlyStored(t, p, builtSite(t), host.Address())
	if heard := other.Requests(); !slices.Equal(heard, []string{"GET /control"}) {
		t.Errorf("the other origin heard %q", heard)
	}
}

func TestButtonClearsEverythingStored(t *testing.T) {
	p, host := visit(t, siteFiles(t), "#example=students")
	p.WaitState("done")
	waitUntilStored(p)
	e2e.Eval[bool](p, "caches.open('another site').then(Boolean)")
	p.Click("Your data stays on this device")
	p.Click("Clear everything stored")
	p.Wait("document.getElementById('cleared').innerText.startsWith('Cleared')")
	p.Click("Close")
	p.Type("Clusters", "3")
	finish("Run")(p)
	left := e2e.Eval[[]string](p, `(async () => [...await caches.keys(), ...(await navigator.serviceWorker.getRegistrations()).map((r) => r.scope)])()`)
	if !slices.Equal(left, []string{"another site"}) {
		t.Errorf("what is left is %q, want only what another site stored", left)
	}

	revisit(p, host.Address())
	waitUntilStored(p)
	wantOnlyStored(t, p, builtSite(t), host.Address())
}
