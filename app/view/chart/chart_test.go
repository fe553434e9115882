package chart_test

import (
	"encoding/xml"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	g "maragu.dev/gomponents"

	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/app/view/words"
)

// lengths returns an attribute of each such element, without its unit.
func lengths(t *testing.T, node g.Node, element, attribute string) []float64 {
	t.Helper()
	var values []float64
	decoder := xml.NewDecoder(strings.NewReader(fmt.Sprint(node)))
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
		start, ok := token.(xml.StartElement)
		if !ok || start.Name.Local != element {
			continue
		}
		for _, a := range start.Attr {
			if a.Name.Local == attribute {
				value, err := strconv.ParseFloat(strings.TrimRight(a.Value, "%em"), 64)
				if err != nil {
					t.Fatal(err)
				}
				values = append(values, value)
			}
		}
	}
	return values
}

var mix = chart.Mix{
	Groups: []string{"a", "b"}, Totals: []int{40, 60},
	Clusters: []chart.Cluster{{Number: 1, Size: 50, Counts: []int{10, 40}}, {Number: 2, Size: 50, Counts: []int{30, 20}}},
}

func TestSharesAreWidths(t *testing.T) {
	if got := fmt.Sprint(lengths(t, chart.Shares(mix), "rect", "width")); got != "[40 60 20 80 60 40]" {
		t.Errorf("segment widths are %s", got)
	}
	if got := fmt.Sprint(lengths(t, chart.Shares(mix), "line", "x2")); got != "[100 40 40]" {
		t.Errorf("the divider and the overall marks end at %s", got)
	}
}

func TestFewSharesAreReadOut(t *testing.T) {
	if svg := fmt.Sprint(chart.Shares(mix)); !strings.Contains(svg, "All rows, a 40%, b 60%. Cluster 1, a 20%, b 80%.") {
		t.Errorf("the description lacks the shares: %s", svg)
	}
}

func TestBandHoldsJustTheSharesThatMeetTheTarget(t *testing.T) {
	for _, totals := range [][]int{{50, 50}, {10, 90}, {75, 25}} {
		low, high, _ := chart.Mix{Totals: totals, Target: 0.8}.Band()
		for count := range 997 {
			counts := []int{count, 997 - count}
			share, meets := words.Share(counts, words.Reference(totals)), words.LeastEvenness(counts, totals) >= 0.8
			if inside := share >= low && share <= high; inside != meets {
				t.Fatalf("totals %v: %v is inside %v to %v: %v, meets: %v", totals, share, low, high, inside, meets)
			}
		}
	}
}

func TestBubbleAreasAreCounts(t *testing.T) {
	radii := lengths(t, chart.Bubbles(mix, 40), "circle", "r")
	for i, count := range []float64{10, 30, 40, 20} {
		if area := 10 * math.Pow(radii[i]/radii[0], 2); math.Abs(area-count) > 0.3 {
			t.Errorf("circle %d has the area of %.1f rows, want %v", i, area, count)
		}
	}
}

func TestLineStaysInsideItsFrame(t *testing.T) {
	for _, values := range [][]float64{{0}, {3, 3}, {5, 2, 1.9}, {-1e7, -3e7}, {1e-17, 0}, {1e9 + 1e-6, 1e9}} {
		series := chart.Series{Joined: true}
		for i, value := range values {
			series.Points = append(series.Points, chart.Point{X: float64(i), Y: value})
		}
		line := chart.Plot{Series: []chart.Series{series}, Height: 9}.Draw()
		height, ys := lengths(t, line, "svg", "height")[0], lengths(t, line, "circle", "cy")
		if len(ys) != len(values) {
			t.Fatalf("%v: %d dots", values, len(ys))
		}
		for i, y := range ys {
			if !(y >= 0 && y <= height) || i > 0 && y < ys[i-1] {
				t.Errorf("%v: dots at %v in a height of %v", values, ys, height)
			}
		}
	}
}

func TestLogAxisSpacesPowersEvenly(t *testing.T) {
	points := []chart.Point{{X: 1e-5}, {X: 1e-2}, {X: 10}}
	plot := chart.Plot{X: chart.Axis{Scale: chart.Log}, Series: []chart.Series{{Points: points}}, Height: 9}.Draw()
	if xs := lengths(t, plot, "circle", "cx"); math.Abs(xs[0]+xs[2]-2*xs[1]) > 0.03 || !strings.Contains(fmt.Sprint(plot), ">10⁻⁵<") {
		t.Errorf("dots at %v in %s", xs, plot)
	}
}

func TestCrowdedLabelsYieldToTheCurrentPoint(t *testing.T) {
	points := append([]chart.Point{{Label: "a", Current: true}}, slices.Repeat([]chart.Point{{Label: "b"}}, 9)...)
	plot := chart.Plot{Series: []chart.Series{{Points: points}}, Y: chart.Axis{Spans: []float64{-1, 1}}, Height: 9}
	if svg := fmt.Sprint(plot.Draw()); strings.Count(svg, "chart-label") != 8 || !strings.Contains(svg, ">a<") {
		t.Errorf("want a label on each side and corner in %s", svg)
	}
	plot.Gather = true
	if svg := fmt.Sprint(plot.Draw()); strings.Count(svg, "chart-label") != 1 || !strings.Contains(svg, ">a +9<") {
		t.Errorf("want one label for all in %s", svg)
	}
}

func TestLabelsKeepOffTheTicks(t *testing.T) {
	points := append(slices.Repeat([]chart.Point{{Label: "low"}}, 9), chart.Point{X: 1, Y: 1})
	plot := chart.Plot{Series: []chart.Series{{Points: points}}, Height: 9}.Draw()
	axis, labels := slices.Max(lengths(t, plot, "line", "y1")), 0
	for _, text := range strings.SplitAfter(fmt.Sprint(plot), "</text>") {
		if strings.HasSuffix(text, ">low</text>") {
			labels++
			if y := lengths(t, g.Raw(text[strings.LastIndex(text, "<text"):]), "text", "y")[0]; y > axis+0.5 {
				t.Errorf("a label is at %v, among the ticks under %v", y, axis)
			}
		}
	}
	if labels == 0 {
		t.Error("no label is drawn")
	}
}

func TestColorsDoNotRepeat(t *testing.T) {
	seen := map[string]int{}
	for i := range 1000 {
		if first, repeated := seen[chart.Color(i)]; repeated {
			t.Fatalf("colours %d and %d are both %s", first, i, chart.Color(i))
		}
		seen[chart.Color(i)] = i
	}
}

func TestLongNamesKeepBothEnds(t *testing.T) {
	name := "first " + strings.Repeat("x", 200) + " last"
	svg := fmt.Sprint(chart.Bars("Weights", []chart.Bar{{Name: name, Length: 1, Text: "100%"}}))
	for _, want := range []string{"<title>" + name + "</title>first x", "x…x", "x last</text>"} {
		if !strings.Contains(svg, want) {
			t.Errorf("no %q in %s", want, svg)
		}
	}
}

func TestOnlyASavableFigureHasButtons(t *testing.T) {
	figure := g.El("div", chart.Figure("Sizes", "", chart.Shares(mix)))
	if plain, savable := fmt.Sprint(figure), fmt.Sprint(chart.Savable(figure)); strings.Contains(plain, "<button") || strings.Count(savable, "<button") != 2 {
		t.Errorf("want no buttons in %s\nand two in %s", plain, savable)
	}
}
