//go:build !js

package e2e_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"image/png"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/build/e2e"
)

// needsPage matches what means nothing without the page's style sheet.
var needsPage = regexp.MustCompile(`class=|style=|var\(|currentColor|\dem"|[xy]\d?="[\d.]+%"`)

func hexAt(picture image.Image, x, y int) string {
	r, g, b, _ := picture.At(x, y).RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}

// wantSavedFigure saves a figure both ways, and checks its texts and colours.
func wantSavedFigure(t *testing.T, p *e2e.Page, title, file, paper string, palette func(int) string, colors int, texts ...string) {
	t.Helper()
	name, svg := p.Download("Save “"+title+"” as SVG", t.TempDir())
	var root struct {
		XMLName xml.Name `xml:"http://www.w3.org/2000/svg svg"`
		Width   float64  `xml:"width,attr"`
	}
	if err := xml.Unmarshal(svg, &root); err != nil || name != file+".svg" || needsPage.Match(svg) {
		t.Fatalf("%s does not stand alone: %v, %q", name, err, needsPage.Find(svg))
	}
	for _, text := range append(texts, title) {
		if !bytes.Contains(svg, []byte(">"+text+"</text>")) {
			t.Errorf("%s lacks the text %q", name, text)
		}
	}

	name, content := p.Download("Save “"+title+"” as PNG", t.TempDir())
	picture, err := png.Decode(bytes.NewReader(content))
	if err != nil || name != file+".png" {
		t.Fatalf("%s: %v", name, err)
	}
	size, pixels := picture.Bounds().Size(), make([]int, colors)
	if corner := hexAt(picture, 0, 0); size.X != 2*int(root.Width) || corner != paper {
		t.Errorf("%s is %d wide on %s, want twice %v on %s", name, size.X, corner, root.Width, paper)
	}
	for i := range pixels {
		var r, g, b uint32
		if _, err := fmt.Sscanf(palette(i), "#%02x%02x%02x", &r, &g, &b); err != nil {
			t.Fatal(err)
		}
		// Points let a little of the paper through.
		near := func(got, want uint32) bool { return max(got>>8, want)-min(got>>8, want) < 30 }
		for at := range size.X * size.Y {
			if red, green, blue, _ := picture.At(at%size.X, at/size.X).RGBA(); near(red, r) && near(green, g) && near(blue, b) {
				pixels[i]++
			}
		}
	}
	const swatch = 24 * 24
	if slices.Min(pixels) < 3*swatch {
		t.Errorf("%s has little but its legend: %v pixels of each colour", name, pixels)
	}
}

func TestChartsAndTheMapSaveAsFilesThatStandAlone(t *testing.T) {
	table := strings.ReplaceAll(readFile(t, people(t, 600, 6)), ",f,", ",<f>&\x01😀,")
	p := openProtected(t, writeFile(t, "people.csv", table), "5")
	p.Click("Run")
	p.WaitState("done")
	wantSavedFigure(t, p, "Clusters by Sex", "people-clusters-by-sex", "#ffffff", chart.Color, 2, "With fairness", "Cluster 5", "&lt;f&gt;&amp; 😀")

	p.Emulate(1280, 900, "dark")
	p.Click("Explore")
	settled(p)
	wantSavedFigure(t, p, "Map", "people-map", "#1a1e29", chart.ClusterColor, 5, "Cluster 5")
	wantNothingBlocked(t, p)
}
