package dom

import (
	"syscall/js"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/wasm/port"
)

// Manifest returns the host's manifest of examples, which the boot script has fetched, if there is one.
func Manifest() (text string, ok bool) {
	manifest := js.Global().Get("fmscManifest")
	return manifest.String(), manifest.Type() == js.TypeString
}

// FetchExample fetches files from the host's folder of examples, or names one
// that did not come. It blocks, so an event listener must not call it.
func FetchExample(names []string) (files []job.File, missing string) {
	handles := make([]port.Handle, len(names))
	for i, name := range names {
		blob, ok := awaitPromise(js.Global().Call("fmscFetchExample", name))
		if !ok {
			return nil, name
		}
		handles[i] = port.Handle{Name: name, Blob: blob}
	}
	return port.Files(handles), ""
}

func copyText(text js.Value, done func(ok bool)) {
	clipboard := js.Global().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() { // as over plain HTTP
		done(false)
		return
	}
	written := clipboard.Call("writeText", text)
	go func() {
		_, ok := awaitPromise(written)
		done(ok)
	}()
}
