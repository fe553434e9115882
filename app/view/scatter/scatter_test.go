package scatter_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/scatter"
)

const red, blue = "#ff0000", "#0000ff"

// corners has a point in each corner. Fairness moved the last from red to blue.
func corners() *scatter.View {
	v := &scatter.View{}
	v.Resize(240, 240)
	v.Show(&scatter.Scene{Flags: make([]scatter.Flag, 4), Points: &job.Points{
		Rows: []int32{0, 1, 2, 3}, X: []float32{0, 1, 0, 1}, Y: []float32{0, 0, 1, 1},
		Shade: []int32{0, 0, 1, 1}, Cluster: []int32{1, 1, 2, 2}, Before: []int32{1, 1, 2, 1}, ByCluster: true,
		Legend: []job.Shade{{Name: "<a>", Color: red, Label: "<a>"}, {Name: "b", Color: blue}}, Names: []string{"<a>", "b"},
	}})
	return v
}

func TestZoomKeepsTheSpotUnderThePointer(t *testing.T) {
	v := corners()
	left, top := v.Locate(0.75, 0.25)
	v.ZoomAt(4, left, top)
	if x, y := v.Locate(0.75, 0.25); x != left || y != top || len(v.InSight().Within(v.Points)) != 0 {
		t.Errorf("the spot went from %v, %v to %v, %v, with %v in sight", left, top, x, y, v.InSight())
	}
}

func TestClickOpensAndDragSelects(t *testing.T) {
	v := corners()
	near := scatter.Pointer{Left: 215, Top: 22}
	if v.Press(near, false); v.Release(near) != 1 {
		t.Error("a click beside the top right point missed it")
	}
	v.Press(scatter.Pointer{Left: 0, Top: 100}, true)
	v.Move(scatter.Pointer{Left: 240, Top: 240})
	if box, ok := v.Band(); !ok || !slices.Equal(box.Within(v.Points), []int32{2, 3}) || v.Release(near) != scatter.None {
		t.Errorf("a drag over the lower half took %v", box.Within(v.Points))
	}
}

func TestArrowsWalkFromPointToPoint(t *testing.T) {
	v := corners()
	v.Cursor = 0
	v.Step(1, 0)
	v.Step(1, 0) // there is nothing further right
	v.Step(0, 1)
	if got := strings.Join(v.Caption(v.Cursor), ", "); got != "Row 4, b, Without fairness: <a>" {
		t.Errorf("the cursor is on %q", got)
	}
}

func TestReplayTurnsAMovedRow(t *testing.T) {
	v, p := corners(), &scatter.Picture{Width: 240, Height: 240, Paper: "#000000", Ink: "#ffffff"}
	for progress, color := range map[float64]string{0: red, 1: blue} {
		v.Paint(p, progress)
		// On black, a point has only the channels of its colour.
		if got := p.Pixels[220*240+220]; got&^scatter.Pixel(color) != 0 || got == scatter.Pixel(p.Paper) {
			t.Errorf("at %v the moved point is %08x, want a shade of %s", progress, got, color)
		}
	}
}

func TestSVGHasThePointsInSightAndEscapesNames(t *testing.T) {
	v := corners()
	v.ZoomAt(4, 20, 20)
	var svg bytes.Buffer
	v.WritePoints(&svg, "#000000")
	v.WriteMarks(&svg, "#ffffff", "#000000")
	if got := svg.String(); strings.Count(got, "h0") != 1 || !strings.Contains(got, `h0" stroke="`+red) || !strings.Contains(got, ">&lt;a&gt;<") {
		t.Errorf("want one red point and its name in %s", got)
	}
}
