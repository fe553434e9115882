package core

import (
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/feature"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/metric"
	"github.com/fmsc-go/fmsc/core/notice"
)

// decided is a cluster that is wholly or nearly the rows with one value of a column.
type decided struct {
	cluster       int32
	column, value string
}

func (d decided) alert() notice.Notice {
	return notice.New(say.OneColumnDecides, d.cluster+1, d.column, d.value)
}

// decidedByOneColumn finds clusters that are simply one value of one column.
func (e *Engine) decidedByOneColumn(p *prepared, base *baseline) []decided {
	const overlap, most = 0.9, 3
	var parts []feature.Part
	for _, view := range p.views {
		parts = append(parts, view.Parts...)
	}
	clusters := base.fit.Settings.Clusters
	sizes, named := dense.Sizes(base.labels, clusters), make([]bool, clusters)
	var found []decided
	for _, part := range parts {
		if part.Column == nil || part.IsWords() || len(parts) == 1 || e.distinctIn(part.Column) > MaxGroups {
			continue
		}
		levels := e.levelsOf(part.Column)
		table := metric.Count(base.labels, clusters, levels.Codes, len(levels.Names))
		for level, name := range levels.Names {
			total := 0
			for s := range table {
				total += table[s][level]
			}
			for s := range table {
				if both := table[s][level]; both >= 3 && !named[s] && float64(both) >= overlap*float64(total+sizes[s]-both) {
					named[s] = true
					found = append(found, decided{int32(s), part.Ref, name})
				}
			}
		}
	}
	slices.SortFunc(found, func(a, b decided) int { return int(a.cluster - b.cluster) })
	return found[:min(len(found), most)]
}
