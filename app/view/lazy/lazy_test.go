package lazy_test

import (
	"strings"
	"testing"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/lazy"
)

func TestPausesFallBetweenTheBuildingOfParts(t *testing.T) {
	text, steps := strings.Repeat("x", 3000), ""
	part := lazy.Part(func() g.Node {
		steps += "build "
		return h.P(g.Text(text))
	})
	html, err := lazy.HTML(h.Div(part, lazy.Part(func() g.Node { return nil }), part), func() { steps += "pause " })
	if want := "<div>" + strings.Repeat("<p>"+text+"</p>", 2) + "</div>"; err != nil || html != want {
		t.Errorf("wrote %d bytes, want %d (%v)", len(html), len(want), err)
	}
	if steps != "build pause build pause " {
		t.Errorf("the steps were %q", steps)
	}
}
