//go:build !js

package e2e_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/fmsc-go/fmsc/build/e2e"
)

func TestWorkAheadShowsNothingAndChangesNoLabel(t *testing.T) {
	path := people(t, 3000, 6)
	p, _ := start(t)
	p.Choose("Data files", path)
	p.WaitState("ready")
	e2e.Eval[bool](p, `{
		window.states = [];
		const main = document.querySelector("main");
		new MutationObserver(() => states.push(main.dataset.state)).observe(main, { attributeFilter: ["data-state"] });
		const post = MessagePort.prototype.postMessage;
		MessagePort.prototype.postMessage = function (...args) {
			this.addEventListener("message", ({ data }) => { window.ahead = JSON.parse(data.header).ahead; });
			post.apply(this, args);
		};
		true }`)
	p.Select("Protected attribute", "Sex")
	p.Type("Clusters", "5")
	time.Sleep(2 * time.Second) // the user thinks
	if states := e2e.Eval[[]string](p, "states"); len(states) > 0 || p.Text("#result") != "" {
		t.Errorf("before Run the page went through %q", states)
	}
	p.Click("Run")
	p.WaitState("done")
	p.Wait("window.ahead > 0")
	wantCommandLabels(t, p, path, "--protected", "Sex", "--clusters", "5")
}

func TestALongListKeepsTheItemsAfterAChange(t *testing.T) {
	const features = 30
	p, _ := start(t)
	p.Choose("Data files", people(t, 300, features))
	p.WaitState("ready")
	chips := func() []string {
		return e2e.Eval[[]string](p, `[...document.querySelectorAll("#chips input")].map((box) => box.ariaLabel)`)
	}
	all, last := chips(), fmt.Sprintf(`document.querySelector('[aria-label="Group by x%d"]')`, features)
	e2e.Eval[bool](p, last+".marked = true")
	for _, column := range []string{"Sex", "x9", "x1"} {
		p.Select("Protected attribute", column)
		want := slices.DeleteFunc(slices.Clone(all), func(chip string) bool { return chip == "Group by "+column })
		if got := chips(); !slices.Equal(got, want) {
			t.Errorf("with %s protected the list is %q", column, got)
		}
	}
	if !e2e.Eval[bool](p, last+".marked === true") {
		t.Error("the last item was replaced, or patched from another")
	}
}
