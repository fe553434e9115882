package dom

import (
	"syscall/js"

	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/wasm/port"
)

// Lend returns a blob: address for content, which lasts until it is revoked.
func Lend(content []byte, mediaType string) string {
	return js.Global().Get("URL").Call("createObjectURL", port.Blob(content, mediaType)).String()
}

// Revoke frees an address from Lend.
func Revoke(address string) { js.Global().Get("URL").Call("revokeObjectURL", address) }

// Player plays one recording at a time.
type Player struct {
	audio   js.Value
	address string
	ended   func(why string)
}

// NewPlayer returns a Player that calls ended, with a value of state.ActionSilence, when a recording ends or fails.
func NewPlayer(ended func(why string)) *Player {
	p := &Player{audio: js.Global().Get("Audio").New(), ended: ended}
	listen(p.audio, "ended", func(js.Value) { p.end("") })
	listen(p.audio, "error", func(js.Value) { p.end(state.SoundFailed) })
	return p
}

func (p *Player) end(why string) {
	p.Play(nil)
	p.ended(why)
}

// Play stops what is playing, and starts content unless it is empty.
func (p *Player) Play(content []byte) {
	p.audio.Call("removeAttribute", "src")
	p.audio.Call("load") // during a click, this also wins Safari's leave to play later
	if p.address != "" {
		Revoke(p.address)
		p.address = ""
	}
	if len(content) == 0 {
		return
	}
	mediaType := "audio/mpeg"
	if content[0] == 'R' { // RIFF or RF64
		mediaType = "audio/wav"
	}
	p.address = Lend(content, mediaType)
	p.audio.Set("src", p.address)
	go p.watchForRefusal(p.address, p.audio.Call("play"))
}

// watchForRefusal reports the one failure that raises no error event.
func (p *Player) watchForRefusal(address string, playing js.Value) {
	reason, started := awaitPromise(playing)
	if !started && address == p.address && reason.Get("name").String() == "NotAllowedError" {
		p.end(state.SoundRefused)
	}
}
