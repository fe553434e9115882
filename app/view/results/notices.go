package results

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/notice"
)

// alerts shares one box among them, and folds all but two so the result stays in sight.
func alerts(r *core.Result) g.Node {
	_, texts := words.Alerts(r)
	if len(texts) == 0 {
		return nil
	}
	line := func(text string) g.Node { return h.P(g.Text(text)) }
	shown := min(len(texts), 2)
	return h.Div(h.Class("notice warn results-alerts"),
		h.P(h.Strong(g.Text("Take care: ")), g.Text(texts[0])), g.Map(texts[1:shown], line),
		g.If(shown < len(texts), More("Show "+words.Int(len(texts)-shown)+" more", g.Map(texts[shown:], line))))
}

// Notices lists the notices that are no alerts.
func Notices(r *core.Result) g.Node {
	var items g.Group
	for _, n := range r.AllNotices() {
		if n.Severity != notice.Alert {
			items = append(items, h.Li(g.Text(n.Text)))
		}
	}
	if len(items) == 0 {
		return nil
	}
	return Card("Notices", "What was guessed, filled in or left out along the way.", h.Ul(h.Class("results-notices"), items))
}
