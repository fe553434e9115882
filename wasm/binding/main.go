//go:build js

// Binding answers one request from the JavaScript package, in a worker of its own.
package main

import (
	"context"
	"encoding/json"
	"syscall/js"

	"github.com/fmsc-go/fmsc/app/call"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/vector"
	"github.com/fmsc-go/fmsc/internal/heap"
	"github.com/fmsc-go/fmsc/wasm/simd"
)

func main() {
	heap.Pace()
	host := js.Global().Get("fmscCall") // see bindings/js/worker.js
	sent := host.Get("parts")
	parts := make([][]byte, sent.Length())
	for i := range parts {
		parts[i] = make([]byte, sent.Index(i).Length())
		js.CopyBytesToGo(parts[i], sent.Index(i))
	}
	host.Delete("parts")

	// The package cancels by ending the worker.
	ctx := vector.With(context.Background(), simd.Algebra())
	progress := func(p core.Progress) { host.Call("progress", string(p.Stage), p.Done) }
	response := call.Answer(ctx, []byte(host.Get("request").String()), parts, core.Options{Kernel: simd.Kernel(), Progress: progress})

	text, err := json.Marshal(response)
	if err != nil {
		text, _ = json.Marshal(call.Response{Failure: err.Error()}) // a text always encodes
	}
	project := js.Global().Get("Uint8Array").New(len(response.Project))
	js.CopyBytesToJS(project, response.Project)
	host.Call("answer", string(text), project)
}
