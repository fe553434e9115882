package examples

import (
	"math"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/control"
)

func thumbnailID(example string) string { return "thumbnail-" + example }

// Sketch shows one of the Thumbnails.
func Sketch(name string) g.Node {
	return h.SVG(h.Class("thumbnail"), h.Aria("hidden", "true"), g.El("use", h.Href("#"+thumbnailID(name))))
}

// Thumbnails holds a sketch of fair clusters, and one of each built-in example.
// Like the PrivacyPanel, it goes beside the View and costs the program nothing.
func Thumbnails() g.Node {
	sketch := func(example string, shapes g.Group) g.Node {
		return g.El("symbol", h.ID(thumbnailID(example)), g.Attr("viewBox", "0 0 240 96"), shapes)
	}
	return h.SVG(g.Attr("hidden"),
		sketch("clusters", clustersSketch()), sketch("students", tableSketch(4, 0)), sketch("customers", tableSketch(5, 7)), sketch("library.survey", surveySketch()),
		sketch("school.class", teamsSketch()), sketch("loan.decisions", ratesSketch()), sketch("rings", ringsSketch()), sketch("moons", moonsSketch()),
		sketch("sounds", soundsSketch()), sketch("pictures", picturesSketch()))
}

// sketchInk is the class of a stroke: of the first group or the second.
func sketchInk(second bool) string {
	if second {
		return "ink ink-second"
	}
	return "ink"
}

// stroke draws a line with round ends; one of no length is a dot.
func stroke(class string, x, y, dx, dy float64) g.Node {
	return g.El("path", h.Class(class), g.Attr("d", "M"+control.Tenths(x)+" "+control.Tenths(y)+"l"+control.Tenths(dx)+" "+control.Tenths(dy)))
}

// clustersSketch draws three clusters, each with as many of either group.
func clustersSketch() (shapes g.Group) {
	const dots, goldenAngle = 12, 2.399963
	for cluster := range 3 {
		for i := range dots {
			y, x := math.Sincos(goldenAngle*float64(i) + float64(cluster))
			radius := 7.6 * math.Sqrt(float64(i)+0.5)
			shapes = append(shapes, stroke(sketchInk((i+cluster)%4 < 2)+" ink-bold", 42+78*float64(cluster)+radius*x, 48+radius*y, 0, 0))
		}
	}
	return shapes
}

// tableSketch draws a table with a dot for each row's group, and a gap in every so many cells.
func tableSketch(columns, gapEvery int) (shapes g.Group) {
	width := 150 / float64(columns)
	for row := range 5 {
		y := 20 + 14*float64(row)
		shapes = append(shapes, stroke(sketchInk((row+columns)%3 == 0)+" ink-bold", 40, y, 0, 0))
		for column := range columns {
			if gapEvery == 0 || (row*columns+column)%gapEvery != 2 {
				shapes = append(shapes, stroke("ink ink-faint", 58+width*float64(column), y, width*float64(4+(3*row+2*column)%4)/10, 0))
			}
		}
	}
	return shapes
}

// surveySketch draws questions, each with one answer chosen on its scale.
func surveySketch() (shapes g.Group) {
	for row, chosen := range []int{3, 1, 4, 2} {
		y := 21 + 18*float64(row)
		shapes = append(shapes, stroke("ink ink-faint", 40, y, 44+float64(row*11%18), 0))
		for answer := range 5 {
			class := "ink ink-faint"
			if answer == chosen {
				class = sketchInk(row%2 == 1)
			}
			shapes = append(shapes, stroke(class+" ink-bold", 128+18*float64(answer), y, 0, 0))
		}
	}
	return shapes
}

// teamsSketch draws teams as columns of names, each with as many of either group.
func teamsSketch() (shapes g.Group) {
	for team := range 4 {
		for place := range 4 {
			x, y := 38+45*float64(team), 21+18*float64(place)
			shapes = append(shapes, stroke(sketchInk((place+team)%4 < 2)+" ink-bold", x, y, 0, 0), stroke("ink ink-faint", x+12, y, float64(10+(3*team+5*place)%9), 0))
		}
	}
	return shapes
}

// ratesSketch draws groups' rates, each with its interval on a track.
func ratesSketch() (shapes g.Group) {
	for row, rate := range []float64{84, 146, 76, 128} {
		y, ink := 21+18*float64(row), sketchInk(row%2 == 1)
		shapes = append(shapes, stroke("ink ink-faint", 40, y, 160, 0), stroke(ink, rate-16, y, 32, 0), stroke(ink+" ink-bold", rate, y, 0, 0))
	}
	return shapes
}

func ringsSketch() (shapes g.Group) {
	for ring := 1; ring <= 3; ring++ {
		for i := range 10 * ring {
			y, x := math.Sincos(2 * math.Pi * float64(i) / float64(10*ring))
			shapes = append(shapes, stroke(sketchInk(x+0.6*math.Sin(float64(5*i)) > 0), 120+12.5*float64(ring)*x, 48+12.5*float64(ring)*y, 0, 0))
		}
	}
	return shapes
}

func moonsSketch() (shapes g.Group) {
	for i := range 19 {
		y, x := math.Sincos(math.Pi * float64(i) / 18)
		radius := 44 + 3*float64(i%2)
		shapes = append(shapes, stroke(sketchInk(i%4 == 1), 98+radius*x, 58-radius*y, 0, 0), stroke(sketchInk(i%4 != 2), 142-radius*x, 38+radius*y, 0, 0))
	}
	return shapes
}

func soundsSketch() (shapes g.Group) {
	for i := range 23 {
		height := 56 * math.Abs(math.Sin(math.Pi*float64(i+1)/12)) * (0.7 + 0.3*math.Cos(2.4*float64(i)))
		shapes = append(shapes, stroke(sketchInk(i > 11), 32+8*float64(i), 48-height/2, 0, height))
	}
	return shapes
}

func picturesSketch() (shapes g.Group) {
	for i, outline := range []string{"M28 48a17 17 0 1 0 34 0a17 17 0 1 0-34 0", "M81 32h32v32h-32z", "M148 32l19 32h-38z", "M183 33l30 30m0-30l-30 30"} {
		shapes = append(shapes, g.El("path", h.Class(sketchInk(i%2 == 1)), g.Attr("d", outline)))
	}
	return shapes
}
