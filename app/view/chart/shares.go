package chart

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/lazy"
	"github.com/fmsc-go/fmsc/app/view/words"
)

// MaxMarkedGroups is the most groups for which Shares marks the overall shares
// on every bar. More marks would hide the bars.
const MaxMarkedGroups = 6

const (
	shareRow = 3.5
	shareBar = 1.5
	shareTop = 1.5 // from a row's top to its bar
	overhang = 0.3 // of the marks and the band, beyond a bar
)

// Shares draws a stacked bar of group shares for all rows, then one for each cluster.
func Shares(m Mix) g.Node {
	base, share := words.Count(sum(m.Totals), "row"), "share"
	if m.Weights != nil {
		base, share = "weighted · "+base, "weighted share"
	}
	rows := g.Group{m.shareBar(0, m.whole(), base)}
	y := shareRow + 0.2
	rows = append(rows, rule("chart-grid", 0, y, 1, y))
	y += 0.7
	for _, c := range m.Clusters {
		note := words.Count(c.Size, "row")
		if sum(c.Counts) > 0 && words.Below(words.LeastEvenness(c.amounts(), m.whole().amounts()), m.Target) {
			note = "off target · " + note
		}
		top := y
		rows = append(rows, m.band(top), lazy.Part(func() g.Node { return m.shareBar(top, c, note) }), m.overallMarks(top))
		y += shareRow
	}
	return frame(m.Title+": each group’s "+share+" of each cluster, against its share of all rows. "+m.spoken(), y, rows)
}

// spoken reads out the shares, if they are few enough to listen to.
func (m Mix) spoken() (text string) {
	const mostShares = 24
	if len(m.Clusters)*len(m.Groups) > mostShares {
		return "The table has the figures."
	}
	for _, c := range append([]Cluster{m.whole()}, m.Clusters...) {
		text += c.Name()
		for group, share := range words.Percents(c.amounts()) {
			text += ", " + m.Groups[group] + " " + share
		}
		text += ". "
	}
	return text
}

func (m Mix) shareBar(y float64, c Cluster, note string) g.Node {
	name, counts, amounts := c.Name(), c.Counts, c.amounts()
	bar := g.Group{heading(y+0.65, name, note)}
	y += shareTop
	if sum(counts) == 0 {
		return append(bar, rect(0, y, 1, shareBar, h.Class("chart-track")), label(0.02, y+shareBar/2, start, "No row has a known group", faint()))
	}
	x, texts := 0.0, words.Percents(amounts)
	for place := range counts {
		group := m.groupAt(place)
		if counts[group] == 0 {
			continue
		}
		share := words.Share(amounts, group)
		bar = append(bar, rect(x, y, share, shareBar, h.Class("chart-segment"), groupColor(group).fill(), m.cellTooltip(name, group, counts[group], texts[group])))
		if text := texts[group]; textWidth(text)+0.7 < share*minWidth {
			// The marks tend to fall near the joins, so the figures keep away from those.
			at, align, inset := x+share/2, middle, 0.0
			if place == 0 {
				at, align, inset = 0, start, 0.5
			} else if place == len(counts)-1 {
				at, align, inset = 1, end, -0.5
			}
			bar = append(bar, label(at, y+shareBar/2, align, text, ems("dx", inset), h.Class("chart-value"), groupColor(group).ink()))
		}
		x += share
	}
	return bar
}

// groupAt gives the group at a place in a bar. Of two, the reference group
// leads, so that the band and the marks are read from the left.
func (m Mix) groupAt(place int) int {
	if len(m.Totals) == 2 {
		return (words.Reference(m.whole().amounts()) + place) % 2
	}
	return place
}

// Band gives the shares of a cluster that the target allows the reference group.
// Only with two groups does one range say it all; otherwise ok is false.
func (m Mix) Band() (low, high float64, ok bool) {
	if len(m.Totals) != 2 || m.Target <= 0 {
		return 0, 0, false
	}
	low, high = words.Band(words.Share(m.whole().amounts(), m.groupAt(0)), m.Target)
	return low, high, true
}

// band lies behind a bar, and shows above and below it.
func (m Mix) band(y float64) g.Node {
	low, high, ok := m.Band()
	if !ok {
		return nil
	}
	return rect(low, y+shareTop-overhang, high-low, shareBar+2*overhang, h.Class("chart-band"))
}

// overallMarks shows where a bar's segments would end if it mirrored all rows.
func (m Mix) overallMarks(y float64) g.Node {
	var marks g.Group
	if len(m.Totals) > MaxMarkedGroups {
		return marks
	}
	x := 0.0
	for place := range len(m.Totals) - 1 {
		x += words.Share(m.whole().amounts(), m.groupAt(place))
		marks = append(marks, rule("chart-mark", x, y+shareTop-overhang, x, y+shareTop+shareBar+overhang))
	}
	return marks
}
