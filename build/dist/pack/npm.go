//go:build !js

package pack

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/fmsc-go/fmsc/build/kernel"
	"github.com/fmsc-go/fmsc/build/site/assemble"
)

// Tarball packs the JavaScript package as npm would.
func Tarball(ctx context.Context, m assemble.Module, date time.Time) (assemble.Tree, error) {
	files, err := Licences(ctx, m, nil)
	if err != nil {
		return nil, err
	}
	runtime, err := m.WasmRuntime(ctx)
	if err != nil {
		return nil, err
	}
	source := func(name string) string { return filepath.Join(m.Root, "bindings", "js", name) }
	for name, parts := range map[string][]string{
		"package.json": {source("package.json")},
		"README.md":    {filepath.Join(m.Root, bindingsManual)},
		"index.js":     {source("index.js")},
		"index.d.ts":   {source("index.d.ts")},
		"worker.js":    {runtime, filepath.Join(m.Root, "public", "kernel.js"), source("worker.js")},
	} {
		for _, part := range parts {
			content, err := os.ReadFile(part)
			if err != nil {
				return nil, err
			}
			files[name] = append(files[name], content...)
		}
	}
	files["kernel.wasm"] = kernel.Module()
	if files["fmsc.wasm"], err = m.Compile(ctx, assemble.Browser, "./wasm/binding"); err != nil {
		return nil, err
	}
	version := packageVersion(m.Version, "-")
	files["package.json"] = bytes.Replace(files["package.json"], []byte(`"version": "0.0.0"`), fmt.Appendf(nil, `"version": %q`, version), 1)
	content, err := tarred(within("package/", files), date)
	return assemble.Tree{"fmsc-" + version + ".tgz": content}, err
}
