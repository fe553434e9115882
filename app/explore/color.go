package explore

import (
	"cmp"
	"slices"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core/data"
)

const (
	// mostCategories is how many colours of chart.Color all readers tell apart.
	mostCategories = 7
	otherColor     = "#8d9099"
	missingColor   = "#bdb5a4"
)

// ramp runs from dark to light, so it reads without colour vision. It stops
// short of both ends, to show on a light page and on a dark one.
var ramp = [...]string{"#5b3fa8", "#3d66b0", "#2a8ca3", "#2fae8a", "#86c84f", "#e8c51c"}

// color fills in the points' shades and their legend.
func (e *Explorer) color(p *job.Points, x *job.Exploration) {
	if c := e.column(x.Color); c != nil {
		levels := subset(c, p.Rows).Levels()
		if p.Title = e.refs[c]; c.Numeric() && c.Kind != data.Scale && len(levels.Names) > 2 {
			byBand(p, levels)
		} else {
			byCategory(p, levels, mostCategories)
		}
		return
	}
	for a, levels := range e.open.Groups(x.Result.Spec) {
		if name := x.Result.Attributes[a].Name; x.Color == job.FieldGroup+name {
			p.Title, levels.Codes = name, pick(levels.Codes, p.Rows)
			byCategory(p, levels, len(levels.Names))
			return
		}
	}
	if x.Color == job.FieldBaseline {
		p.Title, p.Shade = words.Without, slices.Clone(p.Before)
	} else {
		p.Title, p.Shade, p.ByCluster = "Cluster", slices.Clone(p.Cluster), true
	}
	for i := range p.Shade {
		p.Shade[i]--
	}
	for i, name := range x.Names {
		p.Legend = append(p.Legend, job.Shade{Name: name, Color: chart.ClusterColor(i)})
	}
}

func subset(c *data.Column, rows []int32) *data.Column {
	part := &data.Column{Kind: c.Kind, NoAnswer: c.NoAnswer}
	if c.Numeric() {
		part.Numbers = pick(c.Numbers, rows)
	}
	for _, row := range rows {
		part.Cells.Append(c.Text(int(row)))
	}
	return part
}

func tally(levels data.Levels) (counts []int, total int) {
	counts = make([]int, len(levels.Names))
	for _, code := range levels.Codes {
		if code >= 0 {
			counts[code]++
			total++
		}
	}
	return counts, total
}

// byCategory gives the commonest levels a colour each, and the rest one together.
func byCategory(p *job.Points, levels data.Levels, most int) {
	counts, _ := tally(levels)
	shadeOf, ranked := make([]int32, len(counts)), make([]int, len(counts))
	for level := range ranked {
		ranked[level], shadeOf[level] = level, int32(most)
	}
	slices.SortStableFunc(ranked, func(a, b int) int { return cmp.Compare(counts[b], counts[a]) })
	for i, level := range slices.Sorted(slices.Values(ranked[:min(most, len(ranked))])) {
		shadeOf[level] = int32(i)
		p.Legend = append(p.Legend, job.Shade{Name: shorten(levels.Names[level], cellRunes), Color: chart.Color(i)})
	}
	if rest := len(ranked) - most; rest > 0 {
		p.Legend = append(p.Legend, job.Shade{Name: words.Count(rest, "other value"), Color: otherColor})
	}
	shade(p, levels, shadeOf)
}

// byBand cuts ordered levels into bands of about as many points each.
func byBand(p *job.Points, levels data.Levels) {
	counts, left := tally(levels)
	shadeOf := make([]int32, len(counts))
	first, held := 0, 0
	for level, count := range counts {
		shadeOf[level], held = int32(len(p.Legend)), held+count
		bands := len(ramp) - len(p.Legend)
		if held*bands < left && len(counts)-level > bands {
			continue
		}
		name := levels.Names[first]
		if level > first {
			name += " to " + levels.Names[level]
		}
		p.Legend = append(p.Legend, job.Shade{Name: name})
		first, left, held = level+1, left-held, 0
	}
	for i := range p.Legend {
		p.Legend[i].Color = ramp[i*(len(ramp)-1)/max(1, len(p.Legend)-1)]
	}
	shade(p, levels, shadeOf)
}

func shade(p *job.Points, levels data.Levels, shadeOf []int32) {
	p.Shade = make([]int32, len(levels.Codes))
	for i, code := range levels.Codes {
		if p.Shade[i] = int32(len(p.Legend)); code >= 0 {
			p.Shade[i] = shadeOf[code]
		}
	}
	if slices.Contains(levels.Codes, -1) {
		p.Legend = append(p.Legend, job.Shade{Name: "No value", Color: missingColor})
	}
}
