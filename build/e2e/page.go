//go:build !js

package e2e

import (
	"context"
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Page is a tab in Chromium. Any step that fails is fatal to its Reporter.
type Page struct {
	watcher
	Tab context.Context
}

// NewPage wraps a chromedp tab.
func NewPage(tab context.Context, t Reporter) *Page {
	return &Page{Tab: tab, watcher: watcher{t: t, evaluate: func(expression string, into any) error {
		value, err := chromedp.Run(tab, chromedp.Evaluate[[]byte](expression, chromedp.EvalAwaitPromise))
		if err != nil {
			return err
		}
		return decode(value, into)
	}}}
}

// Call sends a DevTools command.
func Call[P, R any](p *Page, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	result, err := chromedp.Call(p.Tab, command, params)
	p.must(err)
	return result
}

// Prepare has a script run before the page's own, from the next Visit on.
func (p *Page) Prepare(script string) {
	p.t.Helper()
	Call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// Visit opens an address. If the page asks whether to leave, it leaves, and reports so.
func (p *Page) Visit(address string) (asked bool) {
	p.t.Helper()
	watching, stop := context.WithCancel(p.Tab)
	dialogs, answered := chromedp.Events(watching, page.JavascriptDialogOpening), make(chan bool, 1)
	go func() {
		defer close(answered)
		for _, err := range dialogs {
			if err == nil {
				answered <- true
				// Were this to fail, so would the navigation.
				_, _ = chromedp.Call(p.Tab, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: true})
			}
			return
		}
	}()
	err := chromedp.Do(p.Tab, chromedp.Navigate(address))
	stop()
	p.must(err)
	return <-answered
}

// Reload returns once the new page has loaded. A script that is sent sooner may die with the old one.
func (p *Page) Reload() {
	p.t.Helper()
	p.must(chromedp.Do(p.Tab, chromedp.Reload()))
}

// Download clicks a control and returns the file that it saves into dir, which must be empty.
func (p *Page) Download(control, dir string) (name string, content []byte) {
	p.t.Helper()
	_, err := chromedp.CallBrowser(p.Tab, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir,
	})
	p.must(err)
	p.Click(control)
	return p.downloaded(dir)
}

// Emulate sets the window's size and the colour scheme, "light" or "dark".
func (p *Page) Emulate(width, height int64, scheme string) {
	p.t.Helper()
	p.must(chromedp.Do(p.Tab, chromedp.EmulateViewport(width, height)))
	Call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme},
		{Name: "prefers-reduced-motion", Value: "reduce"},
	}})
}

// Screenshot saves the window as a PNG file.
func (p *Page) Screenshot(path string) {
	p.t.Helper()
	png, err := chromedp.Run(p.Tab, chromedp.CaptureScreenshot())
	p.must(err)
	p.must(os.MkdirAll(filepath.Dir(path), 0o755))
	p.must(os.WriteFile(path, png, 0o644))
}
