//go:build !js

package assemble

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Module is FMSC's source.
type Module struct {
	Root string
	// Version, unless empty, is what the programs call themselves.
	Version string
}

// Platform is a GOOS and a GOARCH. Its zero value is this machine's.
type Platform struct{ OS, Arch string }

// Browser is the platform of the page and its worker.
var Browser = Platform{"js", "wasm"}

// Root returns the folder of the module that holds the working directory.
func Root(ctx context.Context) (string, error) {
	return Module{}.Go(ctx, Platform{}, "list", "-m", "-f", "{{.Dir}}")
}

// WasmRuntime returns the path of the script that runs this Go's WebAssembly.
func (m Module) WasmRuntime(ctx context.Context) (string, error) {
	goRoot, err := m.Go(ctx, Browser, "env", "GOROOT")
	return filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"), err
}

// Compile builds a main package, the same on every machine with the same Go.
func (m Module) Compile(ctx context.Context, p Platform, pkg string, flags ...string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "fmsc-build")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	out, link := filepath.Join(dir, "program"), "-ldflags=-s -w"
	if m.Version != "" {
		link += " -X github.com/fmsc-go/fmsc/internal/release.name=" + m.Version
	}
	if _, err := m.Go(ctx, p, slices.Concat([]string{"build", "-trimpath", "-buildvcs=false", link, "-o", out}, flags, []string{pkg})...); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

// Go runs the go command for a platform, and returns what it prints.
func (m Module) Go(ctx context.Context, p Platform, args ...string) (string, error) {
	var complaint strings.Builder
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Stderr = m.Root, &complaint
	cmd.Env = append(os.Environ(), "GOOS="+p.OS, "GOARCH="+p.Arch, "CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0")
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", strings.Join(args, " "), err, complaint.String())
	}
	return strings.TrimSpace(string(out)), nil
}
