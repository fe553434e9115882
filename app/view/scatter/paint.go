package scatter

import (
	"math"
	"strconv"
)

// Picture is the pixels of a window, each as the bytes red, green, blue, alpha.
type Picture struct {
	Pixels        []uint32
	Width, Height int
	// Paper and Ink are written as "#rrggbb".
	Paper, Ink string

	layers [layerCount][]int32 // kept, so that a frame allocates little
}

// Pixel converts "#rrggbb".
func Pixel(color string) uint32 {
	rgb, _ := strconv.ParseUint(color[1:], 16, 32) // anything else is black
	return uint32(0xff000000 | rgb>>16 | rgb&0xff00 | rgb&0xff<<16)
}

// Paint draws the points. As progress runs from 0 to 1, the moved rows change
// from their clusters without fairness to those with it, left to right.
// It returns the points' radius.
func (v *View) Paint(p *Picture, progress float64) (radius float64) {
	if size := p.Width * p.Height; size != len(p.Pixels) {
		if size > cap(p.Pixels) {
			p.Pixels = make([]uint32, size, size+size/2) // room for a window being dragged larger
		}
		p.Pixels = p.Pixels[:size]
	}
	paper, ink := Pixel(p.Paper), Pixel(p.Ink)
	p.Pixels[0] = paper
	for filled := 1; filled < len(p.Pixels); filled *= 2 {
		copy(p.Pixels[filled:], p.Pixels[:filled])
	}
	colors := make([]uint32, len(v.Legend))
	for i, shade := range v.Legend {
		colors[i] = Pixel(shade.Color)
	}

	radius = v.radius()
	density := float64(p.Width) / v.width
	outer, opacity := ringAround(radius)
	dot, faint := newDisc(radius*density, opacities[plain]), newDisc(radius*density, opacities[faded])
	solid, ring := newDisc(radius*density, opacities[ringed]), newDisc(outer*density, opacity)
	left, top := v.Locate(0, 0)
	left, top, scale := left*density, top*density, v.scale()*density

	for layer := range p.layers {
		p.layers[layer] = p.layers[layer][:0]
	}
	for i := range v.Rows {
		layer := v.layer(i, v.Rings || progress < 1)
		p.layers[layer] = append(p.layers[layer], int32(i))
	}
	for at, points := range p.layers {
		for _, i := range points {
			x, y := int(left+scale*float64(v.X[i])), int(top+scale*float64(v.Y[i]))
			color, turned := colors[v.Shade[i]], 1.0
			if progress < 1 && v.ByCluster && v.Before[i] != v.Cluster[i] {
				turned = max(0, min(1, 4*progress-3*float64(x)/float64(p.Width)))
				color = mix(colors[v.Before[i]-1], color, uint32(256*turned))
			}
			switch {
			case at == faded:
				p.stamp(faint, x, y, color)
			case at == plain || turned == 0:
				p.stamp(dot, x, y, color)
			default:
				p.stamp(ring, x, y, mix(color, ink, uint32(256*turned)))
				p.stamp(solid, x, y, color)
			}
		}
	}
	return radius
}

// The layers of points, from the bottom up.
const (
	faded = iota
	plain
	ringed
	layerCount
)

var opacities = [layerCount]float64{faded: 0.14, plain: 0.88, ringed: 1}

func (v *View) layer(point int, rings bool) int {
	switch {
	case v.Dimmed && v.Flags[v.Rows[point]]&Selected == 0:
		return faded
	case rings && v.Before[point] != v.Cluster[point]:
		return ringed
	}
	return plain
}

// radius shrinks as more points come into sight, which also bounds the work.
func (v *View) radius() float64 {
	sight, crowd := v.InSight(), 1.0
	for i, x := range v.X {
		if sight.Holds(x, v.Y[i]) {
			crowd++
		}
	}
	return max(0.9, min(5, 0.17*math.Sqrt(v.width*v.height/crowd)))
}

func ringAround(radius float64) (outer, opacity float64) { return 1.3*radius + 0.3, min(1, radius/2) }

// CrossArm is how far the cross on a misfit reaches from its centre, across and down.
func CrossArm(radius float64) float64 { return 0.6*radius + 0.5 }

// PinSide is the side of the square around a pinned point.
func PinSide(radius float64) float64 { return 2*radius + 6 }

// disc is a square of opacities, from 0 to 256, around a centre pixel.
type disc struct {
	reach int
	cover []uint32
}

func newDisc(radius, opacity float64) *disc {
	d := &disc{reach: int(radius + 0.4)}
	for y := -d.reach; y <= d.reach; y++ {
		for x := -d.reach; x <= d.reach; x++ {
			inside := radius + 0.5 - math.Sqrt(float64(x*x+y*y))
			d.cover = append(d.cover, uint32(256*opacity*max(0, min(1, inside))))
		}
	}
	return d
}

func (p *Picture) stamp(d *disc, x, y int, color uint32) {
	left, right := max(x-d.reach, 0), min(x+d.reach+1, p.Width)
	if left >= right {
		return
	}
	redBlue, green := color&0xff00ff, color&0xff00
	for line := max(y-d.reach, 0); line <= min(y+d.reach, p.Height-1); line++ {
		pixels := p.Pixels[line*p.Width+left : line*p.Width+right]
		cover := d.cover[(line-y+d.reach)*(2*d.reach+1)+left-x+d.reach:][:len(pixels)]
		for i, under := range pixels {
			// This is mix, written out because the interface is built without inlining.
			a := cover[i]
			pixels[i] = 0xff000000 | (under&0xff00ff*(256-a)+redBlue*a)>>8&0xff00ff | (under&0xff00*(256-a)+green*a)>>8&0xff00
		}
	}
}

// mix lays one colour over another, with an opacity from 0 to 256.
func mix(under, over, a uint32) uint32 {
	return 0xff000000 | (under&0xff00ff*(256-a)+over&0xff00ff*a)>>8&0xff00ff | (under&0xff00*(256-a)+over&0xff00*a)>>8&0xff00
}
