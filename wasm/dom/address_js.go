package dom

import (
	"syscall/js"
	"time"

	"github.com/fmsc-go/fmsc/app/ui/state"
)

// rewriteInterval paces the rewriting of the address, which Safari refuses when it comes as fast as a drag.
const rewriteInterval = 350 * time.Millisecond

// entry is the history's current entry: its fragment, and the mark that is its state.
type entry struct{ fragment, mark string }

func currentEntry() entry {
	e := entry{fragment: js.Global().Get("location").Get("hash").String()}
	if mark := js.Global().Get("history").Get("state"); mark.Type() == js.TypeString {
		e.mark = mark.String()
	}
	return e
}

// address keeps the browser's history in step with the page.
type address struct {
	// known is the entry as last reported or set.
	known   entry
	written time.Time
	// waiting, unless nil, is a rewrite that came too soon after the last.
	waiting *state.SetAddress
}

// listen reports the entry now, and whenever the user comes to another.
func (a *address) listen(handle func(state.Event)) {
	report := func() {
		a.known, a.waiting = currentEntry(), nil
		handle(state.Event{Action: state.ActionNavigate, Value: a.known.fragment, Arg: a.known.mark})
	}
	for _, name := range []string{"popstate", "hashchange"} {
		listen(js.Global(), name, func(js.Value) {
			if currentEntry() != a.known {
				report()
			}
		})
	}
	// The entry that is about to be left can only be rewritten now.
	listen(document, "click", func(js.Value) { a.flush() })
	listen(js.Global(), "beforeunload", func(js.Value) { a.flush() })
	report()
}

// SetAddress changes the address, soon if not at once.
func (r *Root) SetAddress(e state.SetAddress) {
	a := &r.address
	if e.Push {
		a.flush()
	}
	scheduled, wait := a.waiting != nil, rewriteInterval-time.Since(a.written)
	if a.waiting = &e; e.Push || wait <= 0 {
		a.flush()
	} else if !scheduled {
		time.AfterFunc(wait, a.flush)
	}
}

// flush gives way to a link that was followed and is yet to be reported.
func (a *address) flush() {
	e := a.waiting
	if a.waiting = nil; e == nil || currentEntry() != a.known {
		return
	}
	to, method := js.Global().Get("URL").New(js.Global().Get("location").Get("href")), "replaceState"
	if to.Set("hash", e.Fragment); e.Push {
		method = "pushState"
	}
	mark := js.Null()
	if e.Mark != "" {
		mark = js.ValueOf(e.Mark)
	}
	js.Global().Get("history").Call(method, mark, "", to)
	a.known, a.written = currentEntry(), time.Now()
}

// CopyAddress puts the page's address on the clipboard, and later says whether that was allowed.
func (r *Root) CopyAddress(done func(ok bool)) {
	r.address.flush()
	copyText(js.Global().Get("location").Get("href"), done)
}
