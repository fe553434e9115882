//go:build js

// Ui is the program that runs on the page's main thread.
package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"syscall/js"
	"time"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/lazy"
	"github.com/fmsc-go/fmsc/wasm/dom"
	"github.com/fmsc-go/fmsc/wasm/supervisor"
)

type page struct {
	ui     ui.Page
	root   *dom.Root
	player *dom.Player
	atlas  *dom.Map
	worker *supervisor.Supervisor
	// updates queues what arrives during an update: removing or blurring a
	// control makes the browser raise events there and then.
	updates []func() []state.Effect
}

func main() {
	p := &page{root: dom.Mount(ui.RootID)}
	p.worker = supervisor.New(startWorker, func(m job.Message) { go p.receive(m) })
	p.player = dom.NewPlayer(func(why string) { p.handle(state.Event{Action: state.ActionSilence, Value: why}) })
	p.atlas = dom.NewMap(p.handle)
	// Nothing is drawn until Listen reports the address.
	if manifest, ok := dom.Manifest(); ok {
		p.ui.Handle(state.Event{Action: state.ActionManifest, Value: manifest})
	}
	p.ui.Handle(state.Event{Action: state.ActionDeviceMemory, Value: dom.DeviceMemory()})
	if dom.AppleTouch() {
		p.ui.Handle(state.Event{Action: state.ActionAppleTouch})
	}
	dom.AskBeforeLeaving(p.ui.Visit.Unsaved)
	p.root.Listen(p.handle)
	select {}
}

func (p *page) handle(e state.Event) {
	p.update(func() []state.Effect { return p.ui.Handle(e) }, func() {})
}

// receive takes a message from the worker. Unlike an event's handler it may
// block, so new data or the answer to long work is shown over several short tasks.
func (p *page) receive(m job.Message) {
	const longEnough = 30 * time.Millisecond
	since, awaited := time.Now(), p.ui.Visit.Busy() || p.ui.Visit.Reading()
	p.update(func() []state.Effect { return p.ui.Receive(m) }, func() {
		if awaited && time.Since(since) > longEnough {
			dom.Yield()
			since = time.Now()
		}
	})
}

// update changes the state and shows it, and calls breathe between the steps.
func (p *page) update(change func() []state.Effect, breathe func()) {
	if p.updates = append(p.updates, change); len(p.updates) > 1 {
		return
	}
	for ; len(p.updates) > 0; p.updates = p.updates[1:] {
		effects := slices.DeleteFunc(p.updates[0](), p.tellWorker)
		breathe()
		html, err := lazy.HTML(p.ui.View(), breathe)
		if err != nil {
			panic(err)
		}
		breathe()
		p.root.Render(html)
		if len(p.updates) == 1 { // or else a control may hold an edit that the state has yet to hear of
			p.root.SyncControls()
		}
		p.atlas.Show(p.ui.Scene())
		for _, effect := range effects {
			p.perform(effect)
		}
	}
}

// tellWorker carries out an effect that is for the worker, which can then work
// while the page renders. It reports whether the effect was one.
func (p *page) tellWorker(effect state.Effect) bool {
	switch e := effect.(type) {
	case state.Send:
		p.worker.Send(e.Message)
	case state.Hint:
		p.worker.Hint(e.Message)
	case state.Abort:
		p.worker.Abort(e.Run, e.Force)
	default:
		return false
	}
	return true
}

func (p *page) perform(effect state.Effect) {
	switch e := effect.(type) {
	case state.Download:
		dom.Download(e.Name, e.MediaType, e.Content)
	case state.SaveFigure:
		dom.SaveFigure(e, p.atlas)
	case state.Copy:
		dom.Copy(e.ID, func(copied bool) {
			p.handle(state.Event{Action: state.ActionTextCopied, Value: strconv.FormatBool(copied)})
		})
	case state.Focus:
		dom.Focus(e.ID)
	case state.Clear:
		dom.Clear(e.ID)
	case state.Reveal:
		dom.Reveal(e.ID)
	case state.SetAddress:
		p.root.SetAddress(e)
	case state.FetchExample:
		go p.fetchExample(e)
	case state.CopyAddress:
		p.root.CopyAddress(p.copied)
	case state.Later:
		time.AfterFunc(e.Delay, func() { p.handle(state.Event{Action: e.Action}) })
	case state.StopGathering:
		p.root.StopGathering()
	case state.Lend:
		addresses := make([]string, len(e.Images))
		for i, image := range e.Images {
			addresses[i] = dom.Lend(image, "") // browsers tell an image's type by its content
		}
		p.handle(state.Event{Action: state.ActionLent, Arg: e.Key, Value: strings.Join(addresses, " ")})
	case state.Revoke:
		for _, address := range e.Addresses {
			dom.Revoke(address)
		}
	case state.Play:
		p.player.Play(e.Content)
	case ui.UnknownAction:
		js.Global().Get("console").Call("error", "FMSC has no action "+e.Action)
	default:
		panic(fmt.Sprintf("unknown effect %T", e))
	}
}
