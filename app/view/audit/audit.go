// Package audit shows a core.Audit as HTML, for the page and the report. It is not part of the library API.
package audit

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/app/view/profile"
	"github.com/fmsc-go/fmsc/app/view/results"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/notice"
)

// View shows all of an audit.
func View(a *core.Audit) g.Node {
	return h.Div(h.Class("results audit"), Verdict(a), Rates(a), Hotspot(a), Proxies(a), Notices(a.Notices))
}

// Verdict leads with the best-supported difference. It has no tick, since no audit shows fairness.
func Verdict(a *core.Audit) g.Node {
	var findings g.Group
	for i, f := range a.Findings {
		switch lead, text := words.Lead(a, f), g.Text(words.Finding(a, f)); {
		case i > 0:
			findings = append(findings, h.P(h.Class("muted"), text))
		case lead == "":
			findings = append(findings, h.P(h.Class("results-sentence"), text))
		default:
			findings = append(findings, h.P(h.Class("results-sentence"), g.Text(lead+" "), h.Span(h.Class("results-evidence"), text)))
		}
	}
	return h.Div(h.Class("results-verdict"), h.Div(h.Class("results-pills"), results.Pill(words.AuditVerdict(a), false, words.Disparate(a))),
		findings, h.P(h.Class("hint"), g.Text(words.AuditLimits)))
}

// Rates has a card for each measure, with a chart and a table for each attribute.
func Rates(a *core.Audit) g.Node {
	return g.Map(words.Gauges(a), func(gauge words.Gauge) g.Node {
		key := gauge.Key(a) + " Each track runs from 0 to 100%, and the upright line is the reference group’s rate."
		return results.Card(gauge.Title(a), key, g.Map(words.Attributes(a), func(groups []core.AuditGroup) g.Node {
			title := gauge.Title(a) + ", by " + groups[0].Attribute
			return g.Group{chart.Figure(title, key, chart.Intervals(title, intervals(groups, gauge))), results.Table(title, words.RateGrid(groups, gauge))}
		}))
	})
}

func intervals(groups []core.AuditGroup, gauge words.Gauge) (lines []chart.Interval) {
	for i := range groups {
		rate := groups[i].Of(gauge.Measure, gauge.Label)
		line := chart.Interval{Name: groups[i].Group, Text: "cannot be estimated", Unknown: rate.Rate == nil, Reference: groups[i].Reference}
		if !line.Unknown {
			line.Text, line.Value, line.Low, line.High = words.Rate(rate.Rate)+" of "+words.Int(rate.Rows), *rate.Rate, *rate.Low, *rate.High
		}
		lines = append(lines, line)
	}
	return lines
}

// Hotspot says where the harm concentrates and, if that was confirmed, who those rows are.
func Hotspot(a *core.Audit) g.Node {
	if a.Hotspot == nil {
		return nil
	}
	var who g.Node
	if a.Hotspot.PValue <= core.Significance {
		who = profile.OfHotspot(a.Hotspot).Figures()
	}
	return results.Card("Where does it concentrate?", "", h.P(g.Text(words.Hotspot(a))), who)
}

// Proxies names the columns through which a protected attribute could reach the labels.
func Proxies(a *core.Audit) g.Node {
	const title = "Columns that stand in for a group"
	var bars []chart.Bar
	for _, p := range a.Proxies {
		bars = append(bars, chart.Bar{Name: p.Feature + ", for " + p.Attribute, Length: p.Strength, Text: words.Fixed(p.Strength, 2)})
	}
	return g.If(bars != nil, results.Card(title, "A decision that uses these can treat groups differently without naming them. 1 would be a copy.", chart.Bars(title, bars)))
}

// Notices lists those of an audit or a repair.
func Notices(notices []notice.Notice) g.Node {
	return g.If(len(notices) > 0, results.Card("Notices", "", h.Ul(h.Class("results-notices"), g.Map(notices, func(n notice.Notice) g.Node { return h.Li(g.Text(n.Text)) }))))
}
