//go:build !js

// Package assemble builds the static site in memory. It is not API.
package assemble

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/app/example"
	"github.com/fmsc-go/fmsc/build/kernel"
)

// Site is a built site.
type Site struct {
	// Assets holds what the page loads, by plain name, such as "ui.wasm".
	Assets        map[string][]byte
	serviceWorker []byte
}

// Build compiles and gathers the site of the module at root.
func Build(ctx context.Context, root string) (*Site, error) { return Module{Root: root}.Site(ctx) }

// Site compiles and gathers the site.
func (m Module) Site(ctx context.Context) (*Site, error) {
	runtime, err := m.WasmRuntime(ctx)
	if err != nil {
		return nil, err
	}
	public := func(name string) string { return filepath.Join(m.Root, "public", name) }
	styles, err := styleSheets(public("css"))
	if err != nil {
		return nil, err
	}
	site := &Site{Assets: map[string][]byte{"kernel.wasm": kernel.Module()}}
	for _, size := range iconSizes {
		if site.Assets[iconName(size)], err = appIcon(size); err != nil {
			return nil, err
		}
	}
	for name, parts := range map[string][]string{
		"boot.js":   {runtime, public("offline.js"), public("popover.js"), public("boot.js")},
		"worker.js": {runtime, public("kernel.js"), public("worker.js")},
		"style.css": styles,
		"icon.svg":  {public("icon.svg")},
	} {
		for _, part := range parts {
			content, err := os.ReadFile(part)
			if err != nil {
				return nil, err
			}
			site.Assets[name] = append(site.Assets[name], content...)
		}
	}
	if site.serviceWorker, err = os.ReadFile(public("sw.js")); err != nil {
		return nil, err
	}
	// The interface does no heavy work, so it gives up inlining to load sooner.
	for program, flags := range map[string][]string{"ui": {"-gcflags=all=-l"}, "worker": nil} {
		if site.Assets[program+".wasm"], err = m.Compile(ctx, Browser, "./wasm/"+program, flags...); err != nil {
			return nil, err
		}
	}
	return site, nil
}

// styleSheets lists base.css, which the others build on, and then the rest by name.
func styleSheets(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	sheets := []string{filepath.Join(dir, "base.css")}
	for _, e := range entries {
		if sheet := filepath.Join(dir, e.Name()); filepath.Ext(sheet) == ".css" && !slices.Contains(sheets, sheet) {
			sheets = append(sheets, sheet)
		}
	}
	return sheets, err
}

// Addresses gives each asset's address relative to the page. An address holds a
// hash of the content, so a cache can never mix two versions of the site.
func (s *Site) Addresses() map[string]string {
	addresses := make(map[string]string, len(s.Assets))
	for name, content := range s.Assets {
		sum, extension := sha256.Sum256(content), path.Ext(name)
		addresses[name] = fmt.Sprintf("assets/%s.%x%s", strings.TrimSuffix(name, extension), sum[:6], extension)
	}
	return addresses
}

// Files returns the whole site.
func (s *Site) Files() (Tree, error) {
	addresses := s.Addresses()
	manifest, err := webManifest(addresses)
	if err != nil {
		return nil, err
	}
	files := Tree{manifestPath: manifest}
	for name, address := range addresses {
		files[address] = s.Assets[name]
	}
	stored, err := releaseOf(files, addresses)
	if err != nil {
		return nil, err
	}
	if files["index.html"], err = index(addresses, stored.Version); err != nil {
		return nil, err
	}
	// With an empty list in place, a site without examples of its own logs no 404.
	files[example.ManifestPath] = []byte(example.EmptyManifest)
	files["sw.js"], err = stored.prefix(s.serviceWorker)
	return files, err
}

// Write writes the site into dir.
func (s *Site) Write(dir string) error {
	files, err := s.Files()
	if err != nil {
		return err
	}
	return files.Write(dir)
}
