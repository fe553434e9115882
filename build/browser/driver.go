//go:build !js

package browser

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// patience bounds a browser's start and each command. It is generous, since it only ends failing tests.
const patience = 2 * time.Minute

// Command is a WebDriver command, as WebKit's driver and Firefox's Marionette each name it.
type Command struct{ path, marionette string }

// The commands in use. Those about an element take its reference as the parameter "id".
var (
	Navigate     = Command{"/url", "WebDriver:Navigate"}
	Execute      = Command{"/execute/sync", "WebDriver:ExecuteScript"}
	ElementClick = Command{"/element/{id}/click", "WebDriver:ElementClick"}
	ElementKeys  = Command{"/element/{id}/value", "WebDriver:ElementSendKeys"}
	WindowRect   = Command{"/window/rect", "WebDriver:SetWindowRect"}
)

// Driver is a WebDriver session in a browser other than Chromium.
type Driver struct {
	// Send carries out a command, and returns its value.
	Send func(c Command, parameters map[string]any) (json.RawMessage, error)
	// Downloads is the folder in which the browser saves files.
	Downloads string
}

// program returns the path of a program, which an environment variable may name.
// A missing one is treated as in [Require].
func program(t testing.TB, variable, name, remedy string) string {
	t.Helper()
	path, err := exec.LookPath(cmp.Or(os.Getenv(variable), name))
	if err != nil && os.Getenv(variable)+os.Getenv("FMSC_REQUIRE_BROWSER") == "" {
		t.Skipf("browser test skipped: %s", remedy)
	}
	if err != nil {
		t.Fatalf("%v: %s", err, remedy)
	}
	return path
}

// home returns a folder for a browser's own files. Unlike TempDir, it forgives
// a child process that is still writing when the test ends.
func home(t testing.TB) string {
	t.Helper()
	dir, err := os.MkdirTemp("", "fmsc-browser")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

// launch runs a program until the test ends, and returns its standard output.
func launch(t testing.TB, environment []string, path string, args ...string) *bufio.Reader {
	t.Helper()
	ctx, stop := context.WithCancel(context.Background()) // t.Context would end before the session does
	cmd := exec.CommandContext(ctx, path, args...)
	cmd.Env = append(os.Environ(), environment...)
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = 5 * time.Second
	output, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	t.Cleanup(func() {
		stop()
		_ = cmd.Wait() // it reports the interrupt
	})
	if err != nil {
		t.Fatal(err)
	}
	return bufio.NewReader(output)
}

// await repeats try until it succeeds.
func await(t testing.TB, what string, try func() error) {
	t.Helper()
	deadline := time.Now().Add(patience)
	for err := try(); err != nil; err = try() {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s: %v", what, err)
		}
		time.Sleep(50 * time.Millisecond)
	}
}

// failure is how WebDriver reports an error.
type failure struct {
	Code    string `json:"error"`
	Message string `json:"message"`
}

func (f *failure) Error() string { return strings.TrimSpace(fmt.Sprintf("%s: %s", f.Code, f.Message)) }
