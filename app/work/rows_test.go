package work_test

import (
	"slices"
	"testing"

	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

func TestBrokenRulesCountTheInputsRows(t *testing.T) {
	r := &core.Result{Rows: 3, Partition: core.Partition{Labels: []int32{1, 2, 1}}, Broken: []core.BrokenRule{{Kind: core.RuleApart, Rows: []int32{0, 2}}}}
	spread := work.Work{Result: r}.InInputRows(&data.Selection{Of: 6, Rows: []int32{1, 2, 5}}).Result
	if !slices.Equal(spread.Broken[0].Rows, []int32{1, 5}) || !slices.Equal(r.Broken[0].Rows, []int32{0, 2}) {
		t.Errorf("the copy has %v, and the original %v", spread.Broken, r.Broken)
	}
}
