//go:build !js

package e2e

import (
	"context"
	"fmt"
	"net/http"
	"os"

	"github.com/fmsc-go/fmsc/build/browser"
	"github.com/fmsc-go/fmsc/build/site/assemble"
)

// panicking reports by panic, so that the browser is still stopped.
type panicking struct{}

func (panicking) Helper()                           {}
func (panicking) Fatalf(format string, args ...any) { panic(fmt.Sprintf(format, args...)) }

// Drive builds the site of the module at root, opens it in Chromium and hands
// the empty page to use. It is for programs other than tests: a step that fails panics.
func Drive(ctx context.Context, root string, use func(*Page)) error {
	site, err := assemble.Build(ctx, root)
	if err != nil {
		return err
	}
	return DriveSite(ctx, site, use)
}

// DriveSite is Drive for a site that is already built.
func DriveSite(ctx context.Context, site *assemble.Site, use func(*Page)) error {
	dir, err := os.MkdirTemp("", "fmsc-site")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	if err := site.Write(dir); err != nil {
		return err
	}
	host := Serve(http.FileServer(http.Dir(dir)))
	defer host.Close()
	tab, stop, err := browser.Start(ctx)
	if err != nil {
		return err
	}
	defer stop()

	p := NewPage(tab, panicking{})
	p.Emulate(1280, 850, "light")
	p.Visit(host.Address())
	p.WaitState("empty")
	use(p)
	return nil
}
