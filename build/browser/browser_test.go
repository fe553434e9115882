//go:build !js

package browser

import (
	"errors"
	"os"
	"testing"
)

// outcome records how Require ends a test, without ending this one.
type outcome struct {
	testing.TB
	skipped, failed bool
}

func (o *outcome) Skipf(string, ...any)  { o.skipped = true }
func (o *outcome) Fatal(...any)          { o.failed = !o.skipped }
func (o *outcome) Fatalf(string, ...any) { o.Fatal() }

func TestRequire(t *testing.T) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", t.TempDir())
	for _, c := range []struct {
		name, path, required string
		skipped, failed      bool
	}{
		{name: "absent", skipped: true},
		{name: "absent but required", required: "1", failed: true},
		{name: "named wrongly", path: "no-such-browser", failed: true},
		{name: "named", path: self},
	} {
		t.Setenv("FMSC_CHROMIUM", c.path)
		t.Setenv("FMSC_REQUIRE_BROWSER", c.required)
		t.Setenv("FMSC_WEBKIT", c.path)
		for browser, require := range map[string]func(testing.TB){
			"Chromium": Require,
			"WebKit":   func(t testing.TB) { program(t, "FMSC_WEBKIT", "WebKitWebDriver", "install it") },
		} {
			got := &outcome{TB: t}
			require(got)
			if got.skipped != c.skipped || got.failed != c.failed {
				t.Errorf("%s, %s: skipped %v, failed %v", browser, c.name, got.skipped, got.failed)
			}
		}
	}
}

func TestStartWithoutBrowser(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	t.Setenv("FMSC_CHROMIUM", "")
	if _, _, err := Start(t.Context()); !errors.Is(err, ErrNotFound) {
		t.Errorf("error = %v", err)
	}
}
