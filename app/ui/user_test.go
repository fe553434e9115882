package ui_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/wasm/service"
)

// user drives a State against the real worker logic. Requests wait until
// answer is called and are never aborted, as with the slowest possible worker.
type user struct {
	t        *testing.T
	ui       ui.Page
	waiting  []job.Message
	lastSent job.Message
	// hints are noted, and not passed on.
	hints     []job.Message
	downloads []state.Download
	lent      []state.Lend
	worker    *service.Service
	answers   chan job.Message
	// history is the browser's, and at its current entry.
	history []state.SetAddress
	at      int
}

func newUser(t *testing.T, fragment string) *user {
	u := &user{t: t, answers: make(chan job.Message)}
	u.worker = service.New(func(m job.Message) { u.answers <- m }, func() {})
	u.at = -1
	u.follow(fragment)
	return u
}

// withPeople returns a user who has opened a table with the columns id, sex, a, b and c.
func withPeople(t *testing.T) *user {
	u := newUser(t, "")
	u.give("open-files", people())
	return u
}

func people() job.File {
	csv := "id,sex,a,b,c\n"
	for i := range 60 {
		csv += fmt.Sprintf("%d,%c,%d.5,%d.25,%d.1\n", i+1, "fm"[i%2], i%3*20+i%7, i*i%11, i%13)
	}
	return file("people.csv", csv)
}

func file(name, content string) job.File {
	return job.File{Name: name, Size: int64(len(content)), Content: strings.NewReader(content)}
}

func (u *user) perform(effects []state.Effect) {
	for _, effect := range effects {
		switch e := effect.(type) {
		case state.Send:
			u.waiting, u.lastSent = append(u.waiting, e.Message), e.Message
		case state.Hint:
			u.hints = append(u.hints, e.Message)
		case state.Download:
			u.downloads = append(u.downloads, e)
		case state.Lend:
			u.lent = append(u.lent, e)
		case state.SetAddress:
			if e.Push {
				u.at++
				u.history = append(u.history[:u.at], e)
			}
			u.history[u.at] = e
		case ui.UnknownAction:
			u.t.Errorf("no screen handles the action %q", e.Action)
		}
	}
}

// follow follows a link, as the browser does.
func (u *user) follow(fragment string) {
	u.history = append(u.history[:u.at+1], state.SetAddress{Fragment: fragment})
	u.travel(1)
}

// travel goes Forward or Back, and reports whether that stayed on the site.
func (u *user) travel(steps int) bool {
	if u.at+steps < 0 || u.at+steps >= len(u.history) {
		return false
	}
	u.at += steps
	u.do(state.ActionNavigate, u.history[u.at].Mark, u.address())
	return true
}

func (u *user) address() string { return u.history[u.at].Fragment }

func (u *user) do(action, arg, value string) {
	u.perform(u.ui.Handle(state.Event{Action: action, Arg: arg, Value: value}))
}

func (u *user) give(action string, files ...job.File) {
	u.perform(u.ui.Handle(state.Event{Action: action, Files: files}))
	u.answer()
}

func (u *user) answer() {
	for ; len(u.waiting) > 0; u.waiting = u.waiting[1:] {
		u.worker.Receive(u.waiting[0])
		for m := (job.Message{Kind: job.KindProgress}); m.Kind == job.KindProgress; {
			m = <-u.answers
			u.perform(u.ui.Receive(m))
		}
	}
}

// run presses Run and returns the Spec that was sent.
func (u *user) run() core.Spec {
	u.t.Helper()
	u.do("run", "", "")
	u.answer()
	u.want("done")
	return u.sent()
}

// sent returns the Spec of the last request.
func (u *user) sent() (spec core.Spec) {
	u.t.Helper()
	if err := u.lastSent.Unpack(&spec); err != nil {
		u.t.Fatal(err)
	}
	return spec
}

func (u *user) page() string {
	var html strings.Builder
	if err := u.ui.View().Render(&html); err != nil {
		u.t.Fatal(err)
	}
	for _, action := range actionPattern.FindAllStringSubmatch(html.String(), -1) {
		if count := ui.Handlers(action[1]); count != 1 {
			u.t.Errorf("%d screens handle the action %q", count, action[1])
		}
	}
	return html.String()
}

var (
	statePattern  = regexp.MustCompile(`data-state="(\w+)"`)
	actionPattern = regexp.MustCompile(` data-on-\w+="([^"]*)"`)
	tagPattern    = regexp.MustCompile(`(<[^>]*>)+`)
)

// want checks the page's state, and that its HTML has the given parts.
func (u *user) want(state string, parts ...string) {
	u.t.Helper()
	page := u.page()
	text := tagPattern.ReplaceAllString(page, " ")
	if got := statePattern.FindStringSubmatch(page)[1]; got != state {
		u.t.Fatalf("the state is %s, want %s: %s", got, state, text)
	}
	for _, part := range parts {
		if !strings.Contains(page, part) {
			u.t.Errorf("the page lacks %q: %s", part, text)
		}
	}
	if strings.Contains(page, " style=") {
		u.t.Error("the page has a style attribute, which its security policy blocks")
	}
}
