package core

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/fmsc-go/fmsc/core/cut"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/feature"
	"github.com/fmsc-go/fmsc/core/internal/method"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/metric"
	"github.com/fmsc-go/fmsc/core/notice"
)

const (
	// proxyStrength is the Cramér's V from which a feature is named a proxy.
	proxyStrength = 0.4
	proxySample   = 1500
	maxProxies    = 8 // for each attribute
)

// findProxies names the features that go with a protected attribute.
func (e *Engine) findProxies(j *job) {
	var sample []int32
	for a, attribute := range j.attributes {
		name := j.groups[a].Name
		known, _ := e.proxies.Get(fmt.Sprint(name, j.groups[a].Levels), func() (map[feature.Input][]Proxy, error) {
			return map[feature.Input][]Proxy{}, nil
		})
		var found []Proxy
		for _, input := range slices.Concat(j.inputs...) {
			if _, done := known[input]; !done {
				if sample == nil {
					sample = dense.Sample(e.data.Rows, proxySample, method.Settings{}.Rand())
				}
				known[input] = e.proxiesIn(input, name, attribute, sample)
			}
			found = append(found, known[input]...)
		}
		slices.SortFunc(found, func(p, q Proxy) int {
			return cmp.Or(cmp.Compare(q.Strength, p.Strength), cmp.Compare(p.Feature, q.Feature))
		})
		if found = slices.Compact(found); len(found) == 0 {
			continue
		}
		names := make([]notice.Notice, len(found))
		for i, proxy := range found {
			names[i] = notice.New(say.ColumnScore, proxy.Feature, proxy.Strength)
		}
		j.note(say.Proxies, name, names)
		j.proxies = append(j.proxies, found[:min(len(found), maxProxies)]...)
	}
}

func (e *Engine) proxiesIn(input feature.Input, name string, attribute cut.Attribute, sample []int32) (found []Proxy) {
	const tenths = 10
	groups := dense.At(attribute.Codes, sample)
	test := func(ref string, ordered bool, values []float64) {
		bins, count := feature.Bins(values, ordered, tenths)
		if v := metric.Count(bins, count, groups, attribute.Groups).CramersV(); v >= proxyStrength {
			found = append(found, Proxy{Feature: ref, Attribute: name, Strength: v})
		}
	}
	switch c, block := input.Column, input.Block; {
	case block != nil:
		for col := range block.Cols {
			// A feature that hardly any row has cannot sort the rows.
			if block.Sparse == nil || 100*int(block.Sparse.Start[col+1]-block.Sparse.Start[col]) >= block.Rows {
				test(input.FeatureName(col), true, block.Column(col, sample))
			}
		}
	case input.IsWords(): // nearly every text differs, so it would pass for a copy of anything
	case c.Numeric():
		test(input.Ref, true, dense.At(c.Numbers, sample))
	default:
		values := make([]float64, len(sample))
		for i, code := range dense.At(e.levelsOf(c).Codes, sample) {
			values[i] = float64(code)
		}
		test(input.Ref, false, values)
	}
	return found
}
