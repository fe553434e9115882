//go:build !js

package main

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/fmsc-go/fmsc/build/e2e"
)

// guide does the job of docs/guide.md on the example's result, and pictures each step.
func guide(p *e2e.Page, dir string) {
	scratch, err := os.MkdirTemp("", "fmsc-guide")
	must(err)
	defer func() { _ = os.RemoveAll(scratch) }()
	// shoot pictures the box around the elements that a selector matches.
	shoot := func(name, selector string) {
		p.Emulate(1280, e2e.Eval[int64](p, "document.documentElement.scrollHeight"), "light")
		box := e2e.Eval[[4]int](p, fmt.Sprintf(`{
			scrollTo(0, 0);
			document.activeElement.blur();
			const boxes = [...document.querySelectorAll(%q)].map((element) => element.getBoundingClientRect());
			const edge = (pick, side) => Math.round(pick(...boxes.map((box) => box[side])));
			[edge(Math.min, "left"), edge(Math.min, "top"), edge(Math.max, "right"), edge(Math.max, "bottom")] }`, selector))
		path := filepath.Join(dir, "guide-"+name+".png")
		p.Screenshot(path)
		must(crop(path, image.Rect(box[0], box[1], box[2], box[3]).Inset(-10)))
		p.Emulate(1280, 850, "light")
	}

	p.Type("Name of cluster 1", "Keen readers")
	shoot("profiles", "#profiles")
	p.ClickOn(".profile-typical button:last-child")
	p.Wait(`document.querySelector("#move-row") && document.querySelector("#map") && !document.querySelector("#panel-explore [aria-busy=true]")`)
	shoot("explore", "#score-bar, #explore")

	p.Click("Save and share")
	report, _ := p.Download("Download report", scratch)
	p.Visit("file://" + filepath.ToSlash(filepath.Join(scratch, report)))
	shoot("report", ".report-head, .profile:nth-child(2)")
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

// crop rewrites a PNG file as one part of it, in the 256 colours that serve it best.
func crop(path string, part image.Rectangle) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	whole, err := png.Decode(file)
	if err = cmp.Or(err, file.Close()); err != nil {
		return err
	}
	part = part.Intersect(whole.Bounds())
	small := image.NewPaletted(part, paletteOf(whole, part))
	draw.Draw(small, part, whole, part.Min, draw.Src)
	if file, err = os.Create(path); err != nil {
		return err
	}
	return cmp.Or((&png.Encoder{CompressionLevel: png.BestCompression}).Encode(file, small), file.Close())
}

// paletteOf takes the commonest colours, passing over those too like one already taken.
func paletteOf(picture image.Image, part image.Rectangle) (palette color.Palette) {
	counts := map[uint32]int{}
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			r, g, b, _ := picture.At(x, y).RGBA()
			counts[r>>8<<16|g>>8<<8|b>>8]++
		}
	}
	const flatArea, coarse = 2000, 0xf0f0f0
	taken := map[uint32]bool{}
	for _, rgb := range slices.SortedFunc(maps.Keys(counts), func(a, b uint32) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) }) {
		if len(palette) < 256 && (counts[rgb] > flatArea || !taken[rgb&coarse]) {
			taken[rgb&coarse], palette = true, append(palette, color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255})
		}
	}
	return palette
}
