package results

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

// Broken lists the rules that are not kept. If a report has taken out their texts, it only counts them.
func Broken(rules []core.BrokenRule) g.Node {
	const listed = 12
	if len(rules) == 0 {
		return nil
	}
	item := func(text string) g.Node { return h.Li(g.Text(text)) }
	return h.Div(h.Class("notice bad"), h.Strong(g.Text(words.BrokenHeading(len(rules)))),
		g.If(rules[0].Text != "", h.Ul(g.Map(words.BrokenTexts(rules, listed), item))))
}
