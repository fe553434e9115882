package core

import "github.com/fmsc-go/fmsc/core/internal/say"

// noteSplitTies says when a limit has parted rows that the features cannot tell apart.
func (j *job) noteSplitTies(p *prepared, labels []int32) {
	const several = -1
	if len(p.views) == 0 || j.spec.Fairness == nil && !j.constrains(len(labels)) || j.spec.Method == MethodGiven {
		return
	}
	twins, clusterOf := p.runner.Space.Twins(), make([]int32, p.runner.Space.Distinct()) // from 1
	for row, s := range labels {
		if known := &clusterOf[twins[row]]; *known == 0 {
			*known = s + 1
		} else if *known != s+1 {
			*known = several
		}
	}
	split := 0
	for _, twin := range twins {
		if clusterOf[twin] == several {
			split++
		}
	}
	if split > 0 {
		j.note(say.TiesSplit, split)
	}
}
