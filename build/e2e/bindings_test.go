//go:build !js

package e2e_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/example/simulated"
	"github.com/fmsc-go/fmsc/build/browser"
	"github.com/fmsc-go/fmsc/build/e2e"
	"github.com/fmsc-go/fmsc/build/site/assemble"
)

// userFolder returns a folder outside the checkout, with the manual's data, and the path of a released package.
// It names the checkout's command line in FMSC_COMMAND.
func userFolder(t *testing.T, pattern string) (dir, released string) {
	t.Helper()
	fmsc(t, "--version")
	t.Setenv("FMSC_COMMAND", filepath.Join(buildDir, "fmsc"))
	files, err := buildRelease()
	if err != nil {
		t.Fatal(err)
	}
	at := slices.IndexFunc(files.Paths(), regexp.MustCompile(pattern).MatchString)
	if at < 0 {
		t.Fatalf("the release has no %s among %q", pattern, files.Paths())
	}
	name, dir := files.Paths()[at], t.TempDir()
	students, err := simulated.File("students.csv")
	if err := cmp.Or(err, assemble.Tree{name: files[name], "students.csv": students}.Write(dir)); err != nil {
		t.Fatal(err)
	}
	return dir, filepath.Join(dir, name)
}

// copyIn copies a file or folder of the checkout into dir.
func copyIn(t *testing.T, dir, path string) {
	t.Helper()
	from, to := filepath.Join(checkout, path), filepath.Join(dir, filepath.Base(path))
	content, err := os.ReadFile(from)
	if err == nil {
		err = os.WriteFile(to, content, 0o600)
	} else {
		err = os.CopyFS(to, os.DirFS(from))
	}
	if err != nil {
		t.Fatal(err)
	}
}

// manualExample returns the manual's one example in a language.
func manualExample(t *testing.T, language string) string {
	t.Helper()
	manual, err := os.ReadFile(filepath.Join(checkout, "docs", "bindings.md"))
	parts := strings.Split(string(manual), "```"+language+"\n")
	if err != nil || len(parts) != 2 {
		t.Fatalf("the manual has %d examples in %s: %v", len(parts)-1, language, err)
	}
	code, _, _ := strings.Cut(parts[1], "```")
	return code
}

func needPython(t *testing.T) string {
	t.Helper()
	if os.Getenv("FMSC_PYTHON") == "" {
		t.Skip("FMSC_PYTHON is unset; make test sets it")
	}
	return os.Getenv("FMSC_PYTHON")
}

// pipInstall installs a package for this test alone.
func pipInstall(t *testing.T, python, source string) {
	t.Helper()
	site := t.TempDir()
	runIn(t, site, python, "-m", "pip", "install", "--no-index", "--no-deps", "--no-cache-dir", "--target", site, source)
	t.Setenv("PYTHONPATH", site)
}

func TestPythonPackage(t *testing.T) {
	python := needPython(t)
	dir, wheel := userFolder(t, `\.whl$`)
	pipInstall(t, python, wheel)
	copyIn(t, dir, "bindings/python/tests")
	copyIn(t, dir, "pyproject.toml")
	t.Logf("%s", runIn(t, dir, python, "-m", "pytest", "-q", "tests"))

	runIn(t, dir, python, "-c", manualExample(t, "python"))
	t.Run("the page opens its project", func(t *testing.T) {
		p, _ := start(t)
		p.Choose("Data files", filepath.Join(dir, "pupils.fmsc"))
		p.WaitState("done")
		_, rows := p.Download("Download labels", t.TempDir())
		fmsc(t, "open", filepath.Join(dir, "pupils.fmsc"), "--out", filepath.Join(dir, "rows.csv"))
		if want, err := os.ReadFile(filepath.Join(dir, "rows.csv")); err != nil || string(rows) != string(want) {
			t.Errorf("the page's rows begin\n%.300s\nwant\n%.300s\n%v", rows, want, err)
		}
	})
}

func TestPipInstallsFromARepository(t *testing.T) {
	python := needPython(t)
	root, err := filepath.Abs(checkout)
	if err == nil {
		_, err = os.Stat(filepath.Join(root, ".git"))
	}
	if err != nil {
		t.Skipf("the source is not in a repository: %v", err)
	}
	pipInstall(t, python, "git+file://"+root)
	const script = `import fmsc, json, pandas, sys
print(json.dumps(dict(fmsc.FairClustering(3).fit(pandas.read_csv(sys.argv[1]), sensitive_features="Sex").result_)))`
	wantMainJob(t, func(args []string) []byte { return runIn(t, t.TempDir(), python, "-c", script, args[1]) })
}

func TestJavaScriptPackageInNode(t *testing.T) {
	if _, err := exec.LookPath("npm"); err != nil {
		t.Skipf("Node.js is not installed: %v", err)
	}
	dir, tarball := userFolder(t, `\.tgz$`)
	table, err := os.ReadFile(people(t, 300, 4))
	files := assemble.Tree{"package.json": []byte(`{"type": "module"}`), "people.csv": table, "manual.js": []byte(manualExample(t, "js"))}
	if err := cmp.Or(err, files.Write(dir)); err != nil {
		t.Fatal(err)
	}
	runIn(t, dir, "npm", "install", "--offline", "--no-audit", "--no-fund", "--cache", t.TempDir(), tarball)
	copyIn(t, dir, "bindings/js/tests/node.test.js")
	runIn(t, dir, "node", "--test", "node.test.js")
	runIn(t, dir, "node", "manual.js")
}

func TestJavaScriptPackageInAPage(t *testing.T) {
	dir, tarball := userFolder(t, `\.tgz$`)
	runIn(t, dir, "tar", "xzf", tarball)
	const head = `<!doctype html><title>Pupils</title>
		<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'"><main data-state></main>`
	page := assemble.Tree{"index.html": []byte(head + manualExample(t, "html"))}
	if err := errors.Join(os.Rename(filepath.Join(dir, "package"), filepath.Join(dir, "fmsc")), page.Write(dir)); err != nil {
		t.Fatal(err)
	}
	host := e2e.Serve(http.FileServer(http.Dir(dir)))
	defer host.Close()
	p := e2e.NewPage(browser.ForTest(t), t)
	p.Visit(host.Address())
	p.Wait(`document.querySelector("input").onchange`)

	students := filepath.Join(dir, "students.csv")
	var want struct{ Sizes json.RawMessage }
	if err := json.Unmarshal(fmsc(t, "cluster", students, "--clusters", "4", "--protected", "sex", "--json"), &want); err != nil {
		t.Fatal(err)
	}
	p.Choose("Pupils", students)
	p.Wait(fmt.Sprintf(`document.querySelector("output").value === "Sizes: " + %s`, want.Sizes))
	wantMainJob(t, func(args []string) []byte {
		table, err := os.ReadFile(args[1])
		if err != nil {
			t.Fatal(err)
		}
		return []byte(e2e.Eval[string](p, fmt.Sprintf(`import("./fmsc/index.js")
			.then(({ cluster }) => cluster([{ name: "people.csv", data: %q }], { clusters: 3, protected: [{ column: "Sex" }] }))
			.then(JSON.stringify)`, table)))
	})

	// Cancel is pressed at the first sign of progress.
	e2e.Eval[bool](p, `new MutationObserver(() => document.querySelector("button").click())
		.observe(document.querySelector("output"), { childList: true, characterData: true, subtree: true }), true`)
	p.Choose("Pupils", people(t, 20_000, 20))
	p.Wait(`document.querySelector("output").value === "Cancelled"`)

	for _, request := range host.Requests() {
		if rest := strings.TrimPrefix(request, "GET "+e2e.SubPath); rest != "" && !strings.HasPrefix(rest, "fmsc/") && request != "GET /favicon.ico" {
			t.Errorf("the page requested %s", request)
		}
	}
}
