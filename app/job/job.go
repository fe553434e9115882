// Package job is the protocol between the page and its worker. It is not part
// of the library API.
//
// A request names the data it is about, and the worker reads those files if it
// does not hold them already. A fresh worker can therefore serve any request.
package job

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// Job names a kind of work that takes a Request and gives a Reply.
type Job[Request, Reply any] struct {
	Name string
	// Brief marks work that ignores a cancel and soon ends anyway, so that the
	// worker is never terminated for its sake.
	Brief bool
	// Long marks work that the page counts as running, and that Cancel stops.
	Long bool
}

// Kind says what a Message is.
type Kind string

// The page sends a request and perhaps a cancel. The worker answers with any
// number of progress reports and then exactly one reply or failure.
//
// A hint is a request that the page expects to make. The worker may start on it
// while it has nothing else to do, and answers only if that request comes.
const (
	KindRequest  Kind = "request"
	KindHint     Kind = "hint"
	KindCancel   Kind = "cancel"
	KindProgress Kind = "progress"
	KindReply    Kind = "reply"
	KindFailure  Kind = "failure"
)

// Message is all that passes between the page and the worker.
type Message struct {
	Kind Kind `json:"kind"`
	// Run numbers a request, and ties every other message to it.
	Run      int           `json:"run"`
	Job      string        `json:"job,omitempty"`
	Source   Source        `json:"source,omitzero"`
	Progress core.Progress `json:"progress,omitzero"`
	Problem  *data.Error   `json:"problem,omitempty"`
	// Ahead, in an answer, is how long the worker has spent on hints about its data, to use or not.
	Ahead time.Duration `json:"ahead,omitempty"`
	// Body is JSON, but travels beside the rest so that it is parsed only once.
	Body []byte `json:"-"`
	// Arrays holds the body's large slices, which travel as transferables.
	Arrays [][]byte `json:"-"`
}

// Source is a set of files and the way to read them.
type Source struct {
	// ID is never 0, and changes whenever anything else here does.
	ID      int              `json:"id"`
	Files   []File           `json:"files"`
	Options data.LoadOptions `json:"options"`
}

// File is a handle on a file. In the browser only the handle travels.
type File struct {
	Name    string      `json:"name"`
	Size    int64       `json:"size"`
	Content io.ReaderAt `json:"-"`
	// Entry, unless empty, says that Size and Content are a project's, and names the file in it.
	Entry string `json:"entry,omitempty"`
	// Origin is the folder or file that was chosen, if a project says so.
	Origin string `json:"origin,omitempty"`
}

// Made returns a file that the page itself has made.
func Made(name string, content []byte) File {
	return File{Name: name, Size: int64(len(content)), Content: bytes.NewReader(content)}
}

// Folder returns the folder that was chosen to give the file; "" if it was chosen itself.
func (f File) Folder() string {
	top, _, _ := strings.Cut(f.Name, "/")
	if origin := cmp.Or(f.Origin, top); origin != f.Name {
		return origin
	}
	return ""
}

// Pack makes the value that body points to the message's body.
func (m *Message) Pack(body any) (err error) {
	m.Arrays = nil
	for _, a := range arraysOf(body) {
		content, restore := a.take()
		defer restore()
		m.Arrays = append(m.Arrays, content)
	}
	m.Body, err = json.Marshal(body)
	return err
}

// Unpack reads the message's body into the value that body points to.
func (m *Message) Unpack(body any) error {
	if err := json.Unmarshal(m.Body, body); err != nil {
		return err
	}
	arrays := arraysOf(body)
	if len(arrays) != len(m.Arrays) {
		return fmt.Errorf("the message has %d arrays where %d belong", len(m.Arrays), len(arrays))
	}
	for i, a := range arrays {
		a.put(m.Arrays[i])
	}
	return nil
}

// Problem puts any error in the form that the page shows.
func Problem(err error) *data.Error {
	if problem, ok := errors.AsType[*data.Error](err); ok {
		return problem
	}
	return &data.Error{Cause: err.Error(), Remedy: "try again, and report this if it happens again"}
}
