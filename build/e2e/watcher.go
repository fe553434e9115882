//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"time"
)

// patience bounds every wait. It is generous, since it only ends failing tests.
const patience = 90 * time.Second

// Reporter is the part of testing.TB by which a Tab gives up.
type Reporter interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Tab is what a test can do in every browser.
type Tab interface {
	Click(name string)
	ClickOn(selector string)
	Select(name, text string)
	Choose(name string, paths ...string)
	Download(control, dir string) (name string, content []byte)
	Text(selector string) string
	Wait(expression string)
	WaitState(want string)
	watching() *watcher
}

// watcher reads a page, and waits for it, in any browser.
type watcher struct {
	t        Reporter
	evaluate func(expression string, into any) error
}

func (w *watcher) watching() *watcher { return w }

// Eval returns the value of a JavaScript expression, awaited if it is a promise.
func Eval[T any](tab interface{ watching() *watcher }, expression string) (value T) {
	w := tab.watching()
	w.t.Helper()
	w.must(w.evaluate(expression, &value))
	return value
}

// decode reads a script's value. Null must not pass for a zero, a false or an empty text.
func decode(value []byte, into any) error {
	if len(value) > 0 && string(value) != "null" {
		return json.Unmarshal(value, into)
	}
	if kind := reflect.TypeOf(into).Elem().Kind(); kind != reflect.Map && kind != reflect.Slice && kind != reflect.Pointer && kind != reflect.Interface {
		return fmt.Errorf("the script gave no value, where a %s was wanted", kind)
	}
	return nil
}

func (w *watcher) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatalf("%v", err)
	}
}

// Text returns the text of the first element that a CSS selector matches, or "".
func (w *watcher) Text(selector string) string {
	w.t.Helper()
	return Eval[string](w, fmt.Sprintf("document.querySelector(%q)?.innerText ?? ''", selector))
}

// State returns <main data-state>.
func (w *watcher) State() string {
	w.t.Helper()
	return Eval[string](w, "document.querySelector('main').dataset.state")
}

func (w *watcher) until(what string, done func() bool) {
	w.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			w.t.Fatalf("gave up waiting for %s; the state is %q", what, w.State())
		}
	}
}

// Wait waits until a JavaScript expression is truthy.
func (w *watcher) Wait(expression string) {
	w.t.Helper()
	w.until(expression, func() bool { return Eval[bool](w, "Boolean("+expression+")") })
}

// WaitState waits for a state. An error on the way is fatal.
func (w *watcher) WaitState(want string) {
	w.t.Helper()
	w.until("the state "+want, func() bool {
		w.t.Helper()
		state := w.State()
		if state == "error" && want != state {
			w.t.Fatalf("waiting for the state %s, the page says: %s", want, w.Text("[role=alert]:not([hidden])"))
		}
		return state == want
	})
}

// downloaded waits for one file to have its final name in a folder that was empty.
func (w *watcher) downloaded(dir string) (name string, content []byte) {
	w.t.Helper()
	w.until("a download", func() bool {
		entries, err := os.ReadDir(dir)
		w.must(err)
		if len(entries) != 1 {
			return false
		}
		name = entries[0].Name()
		if name[0] == '.' || slices.Contains([]string{".crdownload", ".part", ".wkdownload"}, filepath.Ext(name)) {
			return false
		}
		content, err = os.ReadFile(filepath.Join(dir, name))
		return err == nil && len(content) > 0 // an empty file may only be reserving the name
	})
	return name, content
}
