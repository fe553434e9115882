package chart_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/fmsc-go/fmsc/app/view/chart"
)

type matrix [3][3]float64

func (m matrix) times(v [3]float64) (product [3]float64) {
	for i, row := range m {
		product[i] = row[0]*v[0] + row[1]*v[1] + row[2]*v[2]
	}
	return product
}

// visions act on linear RGB. The three dichromacies are those of Machado, Oliveira and Fernandes (2009).
var visions = map[string]matrix{
	"full":   {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	"protan": {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
	"deutan": {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
	"tritan": {{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}},
}

// seen places a colour in Oklab, where distances follow perceived differences.
func seen(t *testing.T, color string, vision matrix) [3]float64 {
	t.Helper()
	var bytes [3]uint8
	if _, err := fmt.Sscanf(color, "#%02x%02x%02x", &bytes[0], &bytes[1], &bytes[2]); err != nil {
		t.Fatal(err)
	}
	var v [3]float64
	for i, b := range bytes {
		if v[i] = float64(b) / 255 / 12.92; b > 10 {
			v[i] = math.Pow((float64(b)/255+0.055)/1.055, 2.4)
		}
	}
	v = vision.times(v)
	for i := range v {
		v[i] = min(1, max(0, v[i]))
	}
	v = matrix{{0.41222147, 0.53633254, 0.05144599}, {0.21190350, 0.68069955, 0.10739696}, {0.08830246, 0.28171884, 0.62997870}}.times(v)
	for i := range v {
		v[i] = math.Cbrt(v[i])
	}
	return matrix{{0.21045426, 0.79361779, -0.00407205}, {1.97799850, -2.42859221, 0.45059371}, {0.02590404, 0.78277177, -0.80867577}}.times(v)
}

// closest is the least distance between two palettes' first seven colours, a colour and itself aside.
func closest(t *testing.T, one, other func(int) string, vision matrix) float64 {
	t.Helper()
	least := math.Inf(1)
	for i := range 7 * 7 {
		if first, second := one(i/7), other(i%7); first != second {
			a, b := seen(t, first, vision), seen(t, second, vision)
			least = min(least, math.Hypot(math.Hypot(a[0]-b[0], a[1]-b[1]), a[2]-b[2]))
		}
	}
	return least
}

func TestClustersAreAsEasyToTellApartAsOkabeAndItosColours(t *testing.T) {
	for name, vision := range visions {
		if got, want := closest(t, chart.ClusterColor, chart.ClusterColor, vision), closest(t, chart.Color, chart.Color, vision); got < want {
			t.Errorf("to %s vision two clusters are %.3f apart, and two groups at least %.3f", name, got, want)
		}
	}
}

func TestClustersAndGroupsShareNoColour(t *testing.T) {
	const plainlyDifferent = 0.1
	if got := closest(t, chart.ClusterColor, chart.Color, visions["full"]); got < plainlyDifferent {
		t.Errorf("a cluster's colour is only %.3f from a group's", got)
	}
	taken := map[string]bool{}
	for i := range 200 {
		for _, color := range []string{chart.Color(i), chart.ClusterColor(i)} {
			if taken[color] {
				t.Fatalf("%s comes again at %d", color, i)
			}
			taken[color] = true
		}
	}
}
