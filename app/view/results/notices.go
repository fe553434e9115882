package results

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/notice"
)

// alerts shares one box among them. None is ever folded away.
func alerts(r *core.Result) g.Node {
	_, texts := words.Alerts(r)
	if len(texts) == 0 {
		return nil
	}
	line := func(text string) g.Node { return h.P(g.Text(text)) }
	return h.Div(h.Class("notice warn results-alerts"),
		h.P(h.Strong(g.Text("Take care: ")), g.Text(texts[0])), g.Map(texts[1:], line))
}

func noticeItems(r *core.Result) (items g.Group) {
	for _, n := range r.AllNotices() {
		if n.Severity != notice.Alert {
			items = append(items, h.Li(g.Text(n.Text)))
		}
	}
	return items
}

// Notices lists the notices that are no alerts.
func Notices(r *core.Result) g.Node {
	items := noticeItems(r)
	if len(items) == 0 {
		return nil
	}
	return Card("Notices", "What was guessed, filled in or left out along the way.", h.Ul(h.Class("results-notices"), items))
}
