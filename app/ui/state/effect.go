package state

import (
	"time"

	"github.com/fmsc-go/fmsc/app/job"
)

// Effect is something that an update asks the browser to do: one of the types below.
type Effect any

type (
	// Send posts a request to the worker. Its answers go to State.Receive.
	Send struct{ Message job.Message }
	// Hint tells the worker of a request that may come. It has no answer.
	Hint struct{ Message job.Message }
	// Abort cancels a request. With Force, a worker that does not stop is replaced.
	Abort struct {
		Run   int
		Force bool
	}
	// Download offers a file to save.
	Download struct {
		Name, MediaType string
		Content         []byte
	}
	// SaveFigure offers the chart.Figure with this title as a file, in SVG or PNG.
	SaveFigure struct {
		Title, Name string
		PNG         bool
	}
	// Focus moves the keyboard focus to the element with this id.
	Focus struct{ ID string }
	// Clear empties the field with this id, even while it has the focus.
	Clear struct{ ID string }
	// Reveal scrolls to the element with this id, unless its top is in plain sight.
	Reveal struct{ ID string }
	// SetAddress changes the address's fragment and the history entry's mark, without
	// raising ActionNavigate. With Push it makes a new entry.
	SetAddress struct {
		Fragment, Mark string
		Push           bool
	}
	// Later raises an action after a delay.
	Later struct {
		Delay  time.Duration
		Action string
	}
	// StopGathering abandons the files announced by ActionGather.
	StopGathering struct{}
	// Lend asks for an address for each of some images, which ActionLent brings.
	Lend struct {
		Key    string
		Images [][]byte
	}
	// Revoke frees addresses that were lent.
	Revoke struct{ Addresses []string }
	// Play stops any recording, and plays this one unless it is empty. ActionSilence follows.
	Play struct{ Content []byte }
	// Copy puts the text of the element with this id on the clipboard. ActionTextCopied answers.
	Copy struct{ ID string }
	// CopyAddress puts the page's address on the clipboard. ActionCopied answers.
	CopyAddress struct{}
	// FetchExample asks for files in the host's folder of examples. ActionFetched answers.
	FetchExample struct {
		Key   string
		Files []string
	}
)

// The actions that the browser raises.
const (
	// ActionNavigate is the page starting, or the address changing. Its Value is the
	// fragment, and its Arg the history entry's mark.
	ActionNavigate = "navigate"
	// ActionManifest comes first, if the host has a manifest of examples. Its Value is the text.
	ActionManifest = "manifest"
	// ActionDeviceMemory has the device's memory in GiB as its Value.
	ActionDeviceMemory = "device-memory"
	// ActionAppleTouch says that the device is an iPad or an iPhone.
	ActionAppleTouch = "apple-touch"
	// ActionGather names in its Value the files being gathered, or nothing once all are.
	ActionGather = "gather"
	// ActionNoFiles says that there were none, as in an empty folder.
	ActionNoFiles = "no-files"
	// ActionFetched has the Key as its Arg, and the Files, or else in its Value the name of one that did not come.
	ActionFetched = "fetched"
	// ActionLent has the Key as its Arg, and the addresses, between spaces, as its Value.
	ActionLent = "lent"
	// ActionSilence has SoundFailed or SoundRefused as its Value, or none if the recording played to its end.
	ActionSilence = "silence"
	// ActionCopied and ActionTextCopied have the Value "true" if the browser allowed it.
	ActionCopied     = "copied"
	ActionTextCopied = "text-copied"
)

// Do asks for an effect.
func (s *State) Do(e Effect) { s.effects = append(s.effects, e) }

// TakeEffects returns the effects asked for since it was last called.
func (s *State) TakeEffects() []Effect {
	effects := s.effects
	s.effects = nil
	return effects
}

// Why a recording did not play.
const (
	SoundFailed  = "failed"
	SoundRefused = "refused"
)
