package feature

import (
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/notice"
)

// SpreadUnanswered finds the rows that answered almost nothing, and fills their
// gaps from rows like them in what they did answer. Filled with typical values,
// they would all be one point, and so a cluster of their own.
func (v *View) SpreadUnanswered() {
	const fewestQuestions, candidates = 6, 20
	if v.Topics != nil || slices.ContainsFunc(v.Parts, func(p Part) bool { return p.Column == nil }) {
		return
	}
	answered, questions := make([]int, v.Rows), map[string]bool{}
	for _, part := range v.Parts {
		if part.isTick() && questions[part.Column.Question] {
			continue
		}
		questions[part.Column.Question] = true
		for row := range answered {
			if !part.HasGap(row) {
				answered[row]++
			}
		}
	}
	usual := slices.Sorted(slices.Values(answered))[v.Rows/2]
	var thin, full []int
	for row, count := range answered {
		if 3*count < usual {
			thin = append(thin, row)
		} else if count >= usual {
			full = append(full, row)
		}
	}
	if usual < fewestQuestions || len(thin) == 0 {
		return
	}
	rng := dense.FixedRand()
	for _, row := range thin {
		own := v.Row(row)
		known := slices.DeleteFunc(slices.Clone(v.Parts), func(p Part) bool { return p.HasGap(row) })
		var donor []float64
		least := math.Inf(1)
		for range candidates {
			other, distance := v.Row(full[rng.IntN(len(full))]), 0.0
			for _, part := range known {
				distance += dense.Distance2(own[part.First:part.Last], other[part.First:part.Last])
			}
			if float32(distance) < float32(least) { // a last bit must not break a tie
				donor, least = other, distance
			}
		}
		for _, part := range v.Parts {
			if part.HasGap(row) {
				copy(own[part.First:part.Last], donor[part.First:part.Last])
			}
		}
	}
	v.Notices = append(v.Notices, notice.New(say.HardlyAnswered, len(thin)))
}
