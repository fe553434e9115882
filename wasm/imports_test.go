//go:build !js

package wasm_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// Merely importing the loaders would triple the size of the page's program.
func TestOnlyTheWorkerImportsTheLoaders(t *testing.T) {
	for pkg, want := range map[string]bool{"./worker": true, "./ui": false, "../app/view/...": false, "../core": false} {
		cmd := exec.CommandContext(t.Context(), "go", "list", "-deps", pkg)
		cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
		out, err := cmd.Output()
		if err != nil {
			t.Fatalf("go list %s: %v", pkg, err)
		}
		if got := slices.Contains(strings.Fields(string(out)), "github.com/fmsc-go/fmsc/core/load"); got != want {
			t.Errorf("%s imports core/load: %v, want %v", pkg, got, want)
		}
	}
}
