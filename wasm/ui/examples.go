//go:build js

package main

import (
	"strconv"

	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/wasm/dom"
)

func (p *page) fetchExample(e state.FetchExample) {
	files, missing := dom.FetchExample(e.Files)
	p.handle(state.Event{Action: state.ActionFetched, Arg: e.Key, Files: files, Value: missing})
}

func (p *page) copied(ok bool) {
	p.handle(state.Event{Action: state.ActionCopied, Value: strconv.FormatBool(ok)})
}
