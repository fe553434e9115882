//go:build !js

// Package browser starts Chromium, Firefox and WebKit for tests and benchmarks. It is not API.
package browser

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// ErrNotFound means that no browser is installed or named.
var ErrNotFound = errors.New("no Chromium on PATH: install it, or set FMSC_CHROMIUM to its path")

// Find returns the browser named by FMSC_CHROMIUM, or else the one on PATH.
func Find() (string, error) {
	if name := os.Getenv("FMSC_CHROMIUM"); name != "" {
		path, err := exec.LookPath(name)
		if err != nil {
			return "", fmt.Errorf("FMSC_CHROMIUM: %w", err)
		}
		return path, nil
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", ErrNotFound
}

// Start opens a tab in a new headless browser with an empty profile. It
// returns the tab's chromedp context and a function that ends the browser.
func Start(ctx context.Context, extra ...chromedp.ExecAllocatorOption) (tab context.Context, stop func(), err error) {
	path, err := Find()
	if err != nil {
		return nil, nil, err
	}
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		// After chromedp's own two come the pages that Chromium renders for its toolbar, even when headless.
		chromedp.Flag("disable-features", "Translate,BlinkGenPropertyTrees,"+
			"InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton"),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-sync", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium's sandbox refuses root
	}, extra)
	allocator, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	tab, closeTab := chromedp.NewContext(allocator)
	stop = func() {
		closeTab()
		stopBrowser()
	}
	if err := chromedp.Do(tab); err != nil {
		stop()
		return nil, nil, fmt.Errorf("starting %s: %w", path, err)
	}
	return tab, stop, nil
}

// Require skips the test when there is no browser, or fails it if
// FMSC_REQUIRE_BROWSER is set.
func Require(t testing.TB) {
	t.Helper()
	_, err := Find()
	if errors.Is(err, ErrNotFound) && os.Getenv("FMSC_REQUIRE_BROWSER") == "" {
		t.Skipf("browser test skipped: %v", err)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// ForTest is [Require] and then [Start]. The browser ends with the test, or
// after five minutes, so that a stuck page fails its own test.
func ForTest(t testing.TB, extra ...chromedp.ExecAllocatorOption) context.Context {
	t.Helper()
	Require(t)
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	t.Cleanup(cancel)
	tab, stop, err := Start(ctx, extra...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(stop)
	return tab
}
