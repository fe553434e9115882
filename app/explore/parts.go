package explore

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/chart"
)

// button raises an action, in the way of package control.
func button(class, action, arg string, children ...g.Node) g.Node {
	return h.Button(h.Type("button"), h.Class(class), h.Data("on-click", action), h.Data("arg", arg), g.Group(children))
}

func rowArg(row int32) string { return strconv.Itoa(int(row)) }

// swatch is a dot in a cluster's colour.
func swatch(cluster int32) g.Node { return chart.Swatch(chart.ClusterColor(int(cluster) - 1)) }

func clusterChip(x *job.Exploration, cluster int32) g.Node {
	return h.Span(h.Class("cluster-chip"), swatch(cluster), h.Span(g.Text(x.Names[cluster-1])))
}

// shorten keeps a long text from swelling the page.
func shorten(text string, most int) string {
	for at := range text {
		if most--; most < 0 {
			return text[:at] + "…"
		}
	}
	return text
}
