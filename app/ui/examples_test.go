package ui_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/state"
)

// effectOf raises an event, and returns its effect of one type, if it has one.
func effectOf[E state.Effect](u *user, action, value string) (effect E, ok bool) {
	effects := u.ui.Handle(state.Event{Action: action, Value: value})
	u.perform(effects)
	for _, e := range effects {
		if effect, ok = e.(E); ok {
			break
		}
	}
	return effect, ok
}

func withLink(t *testing.T, fragment string) *user {
	u := newUser(t, fragment)
	u.answer()
	return u
}

func (u *user) labels() []byte {
	u.do("download-labels", "", "")
	u.answer()
	return u.downloads[len(u.downloads)-1].Content
}

func TestCopiedLinkReproducesTheRun(t *testing.T) {
	const start = "#example=students"
	usual := withLink(t, start).labels()
	for want, steps := range map[string][][3]string{
		"&clusters=5&fairness=0.95&seed=7":      {{"set", "clusters", "5"}, {"set", "seed", "7"}, {"set-target", "", "0.95"}},
		"&lambda=0.5&neighbors=8&seed=1":        {{"set", "lambda", "0.5"}, {"set", "neighbors", "8"}},
		"&method=kmeans&seed=1":                 {{"set-method", "", "kmeans"}},
		"&fairness=0.8&equal_sizes=true&seed=1": {{"set", "equal_sizes", "true"}},
	} {
		sender := withLink(t, start)
		for _, step := range steps {
			sender.do(step[0], step[1], step[2])
			sender.answer()
		}
		sender.run()
		sender.do("copy-link", "", "")
		if sender.address() != start+want {
			t.Errorf("the link is %s, want %s", sender.address(), start+want)
		}
		receiver := withLink(t, sender.address())
		if !bytes.Equal(receiver.labels(), sender.labels()) || bytes.Equal(sender.labels(), usual) {
			t.Errorf("%s gives other labels than its sender had, or the usual ones", sender.address())
		}
	}
}

func TestLinksKeepTheirForm(t *testing.T) {
	for _, fragment := range []string{
		"#example=students&protected=&views=&seed=1",
		"#example=customers&protected=sex&fairness=0.9&seed=0",
		`#example=students&protected=[{"column":"maths","cuts":[65]}]&views=[{"name":"100%25","columns":["art","science"]}]&fairness=0.8&seed=2`,
		`#example=moons&fairness=0.8&pins=[{"row":3,"cluster":2}]&seed=1`,
	} {
		u := withLink(t, fragment)
		u.want("done")
		if u.do("copy-link", "", ""); u.address() != fragment {
			t.Errorf("%s came back as %s", fragment, u.address())
		}
	}
}

func TestNonsenseSettingsGiveTheDefaults(t *testing.T) {
	usual := withLink(t, "#example=moons").labels()
	for _, setting := range []string{
		"clusters=many", "clusters=-2", "clusters=1", "clusters=9999999", "fairness=7", "fairness=1e999", "seed=-1", "seed=1.5", "neighbors=-3",
		"method=magic", "preset=x", "scaling=x", "protected=nobody", "protected=[1]", "views=[{", "min_size=399", "auto_clusters=true",
		`pins=[{"row":400,"cluster":1}]`, `pins=[{"row":0,"cluster":3}]`,
	} {
		t.Run(setting, func(t *testing.T) {
			u := withLink(t, "#example=moons&"+setting)
			u.want("done", "not understood")
			if !bytes.Equal(u.labels(), usual) {
				t.Error("the labels are not the usual ones")
			}
		})
	}
}

func TestOwnFilesNeverReachALink(t *testing.T) {
	for _, action := range []string{"open-files", "add-files"} {
		u := withLink(t, "#example=moons")
		u.give(action, file("moons.csv", "x,y,secret\n1,2,a\n2,3,b\n5,1,a\n7,7,b\n"))
		u.want("ready")
		if _, made := effectOf[state.CopyAddress](u, "copy-link", ""); made || u.address() != "" {
			t.Errorf("after %s there is the link %s", action, u.address())
		}
	}
}

func TestHostsExample(t *testing.T) {
	u := newUser(t, "")
	u.do(state.ActionManifest, "", `{"format": 1, "examples": [{"name": "own", "title": "<b>Ours", "files": ["people.csv"],
		"settings": {"protected": [{"column": "gone"}]}}, {"name": "bare"}]}`)
	u.want("empty", "&lt;b&gt;Ours", "example 2", "no files")
	open := func(meanwhile string, answer state.Event) {
		fetch, _ := effectOf[state.FetchExample](u, state.ActionNavigate, "#example=own")
		if u.want("loading"); !slices.Equal(fetch.Files, []string{"people.csv"}) {
			t.Fatalf("the page fetches %q", fetch.Files)
		}
		u.do(meanwhile, "", "")
		answer.Action, answer.Arg = state.ActionFetched, fetch.Key
		u.perform(u.ui.Handle(answer))
		u.answer()
	}
	arrived := state.Event{Files: []job.File{people()}}
	open("stop-reading", arrived)
	u.want("empty")
	open("keep-working", state.Event{Value: "people.csv"})
	u.want("error", "examples/people.csv", "could not be fetched")
	open("keep-working", arrived)
	u.want("done", "(“gone”) that its files lack", "Copy link")
	u.do("start-over", "", "")
	u.want("empty", "&lt;b&gt;Ours")
}

func TestThumbnailsThatAreLentLateStillShow(t *testing.T) {
	u := newUser(t, "#example=pictures")
	u.answer()
	for _, lend := range u.lent {
		u.do(state.ActionLent, lend.Key, strings.Repeat("blob:picture ", len(lend.Images)))
	}
	if shown := strings.Count(u.page(), `src="blob:picture"`); shown != 4*6 {
		t.Errorf("%d thumbnails show, want six for each of four clusters", shown)
	}
}
