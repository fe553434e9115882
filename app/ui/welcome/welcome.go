// Package welcome is the first screen. It is not part of the library API.
package welcome

import (
	"math"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/ui/examples"
	"github.com/fmsc-go/fmsc/app/ui/files"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
)

// firstExample is the example that the first screen offers.
const firstExample = "students"

// View shows the first screen, with the page's messages.
func View(s *state.State, messages g.Node) g.Node {
	return h.Div(h.ID("welcome"),
		h.Section(h.Class("hero"),
			h.Div(h.Class("pitch"),
				h.H1(g.Text("Clusters that are meaningful "), h.Em(g.Text("and fair"))),
				h.P(h.Class("lead"), g.Text("Sort people, or anything, into sets that belong together, while every group gets its share of each one. It all happens in your browser.")),
				h.Div(h.Class("row"),
					h.A(h.Class("button primary large"), examples.Href(s, firstExample),
						control.Icon(control.IconPlay), g.Text("Try an example")),
					h.Span(h.Class("hint"), g.Text("A school of simulated students")))),
			illustration()),
		messages,
		h.Section(h.ID("drop-zone"),
			control.Icon(control.IconUpload),
			h.Div(h.H2(g.Text("Or drop your own data anywhere on this page")),
				h.P(h.Class("muted"), g.Text("A table or survey (CSV, Excel, SPSS and more), a matrix (MATLAB, NumPy), or a folder or zip of recordings or pictures. Several files become several views. A saved project opens here too."))),
			h.Div(h.Class("row"), control.FilePicker(state.FilesID, "Data files", "open-files", "", g.Text("Choose files")),
				files.FolderPicker("", "Choose a folder"), files.PasteButton("", "Paste cells"))),
		h.Ol(h.Class("how"),
			howStep("Open a file", "It is read on this device and never uploaded. No account, no tracking."),
			howStep("Say what must be fair", "Pick a column such as sex or ethnicity, and how many clusters you want."),
			howStep("See what it changed", "Compare with and without fairness, then download your labelled rows.")),
		examples.Lists(s))
}

func howStep(title, text string) g.Node {
	return h.Li(h.H2(g.Text(title)), h.P(h.Class("muted"), g.Text(text)))
}

// illustration is a drawing of the idea, not a result.
func illustration() g.Node {
	return h.Figure(h.Class("card illustration"), h.Role("img"),
		h.Aria("label", "A drawing. Ordinary clusters each hold mostly one of two groups; fair clusters hold both evenly."),
		h.P(g.Text("Ordinary clusters"), h.Span(g.Text("can split groups apart"))),
		clusterDrawing(2, 19, 9),
		h.P(g.Text("Fair clusters"), h.Span(g.Text("give each its share"))),
		clusterDrawing(10, 10, 10))
}

// clusterDrawing draws one disc of dots for each count of the second group.
func clusterDrawing(second ...int) g.Node {
	const (
		dots        = 20
		goldenAngle = 2.399963
	)
	var shapes g.Group
	for cluster, count := range second {
		x := 62 + 128*float64(cluster)
		shapes = append(shapes, control.Circle(x, 58, 56, "disc"))
		for i := range dots {
			radius, angle := 10.2*math.Sqrt(float64(i)+0.5), goldenAngle*float64(i)+float64(cluster)
			class, size := "first", 6.0
			if (i*7+cluster*3)%dots < count { // 7 is coprime to dots, so this scatters exactly count of them
				class, size = "second", 4.6
			}
			shapes = append(shapes, control.Circle(x+radius*math.Cos(angle), 58+radius*math.Sin(angle), size, class))
		}
	}
	return h.SVG(g.Attr("viewBox", "0 0 380 116"), shapes)
}
