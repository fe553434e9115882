//go:build !js

package e2e_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"net/http"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/build/e2e"
)

func TestExampleLinkRunsOnAHostThatMistypesWasm(t *testing.T) {
	files := siteFiles(t)
	p, _ := visit(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			w.Header().Set("Content-Type", "text/plain")
		}
		files.ServeHTTP(w, r)
	}), "#example=students")
	p.WaitState("done")
}

func TestFirstPaintTakesAFileBeforeTheProgramArrives(t *testing.T) {
	files, arrive := siteFiles(t), make(chan struct{})
	p, _ := visit(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			select {
			case <-arrive:
			case <-r.Context().Done():
			}
		}
		files.ServeHTTP(w, r)
	}), "")
	if state := p.State(); state != "loading" || p.Text("h1") == "" {
		t.Errorf("without its program the page is in the state %q, with the heading %q", state, p.Text("h1"))
	}
	p.Drop(people(t, 50, 2))
	close(arrive)
	p.WaitState("ready")
}

func TestMissingProgramIsReported(t *testing.T) {
	files := siteFiles(t)
	p, _ := visit(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			http.NotFound(w, r)
			return
		}
		files.ServeHTTP(w, r)
	}), "")
	p.WaitState("error")
	if !e2e.Eval[bool](p, "document.getElementById('broken').checkVisibility()") {
		t.Error("the page does not say that it is not running")
	}
}

func TestDownloadIsSmall(t *testing.T) {
	const interfaceBudget, siteBudget = 2_200_000, 7_000_000
	site := builtSite(t)
	files, err := site.Files()
	if err != nil {
		t.Fatal(err)
	}
	sizes, total := map[string]int{}, 0
	for name, content := range files {
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		if _, err := w.Write(content); errors.Join(err, w.Close()) != nil {
			t.Fatalf("%s could not be packed", name)
		}
		sizes[name], total = packed.Len(), total+packed.Len()
	}
	ui := sizes[site.Addresses()["ui.wasm"]]
	t.Logf("gzipped bytes: %v, %d in all", sizes, total)
	if ui == 0 || ui > interfaceBudget || total > siteBudget {
		t.Errorf("the interface takes %d bytes of %d, and the site %d of %d", ui, interfaceBudget, total, siteBudget)
	}
}
