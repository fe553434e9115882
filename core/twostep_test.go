package core_test

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/internal/simulate"
)

// metered counts the looks at a context. Row moves take one for every so many rows visited.
type metered struct {
	context.Context
	looks atomic.Int64
}

func (m *metered) Err() error {
	m.looks.Add(1)
	return nil
}

// A descent under the full fairness term needs more sweeps the more rows there are.
func TestTwoStepFairnessCostsLittleOnManyRows(t *testing.T) {
	d := simulate.Blobs(20000, 4, 4, 3, 2)
	work := func(lambda float64) (*core.Result, int64) {
		spec := protecting(4, simulate.Group)
		spec.Method, spec.Lambda = "fmsc-ts", &lambda
		ctx := &metered{Context: t.Context()}
		r, err := core.Run(ctx, d, spec)
		if err != nil {
			t.Fatal(err)
		}
		return r, ctx.looks.Load()
	}
	_, plain := work(0)
	r, fair := work(0.1)
	if fair > 4*plain {
		t.Errorf("the run took %d steps of work, and %d without fairness", fair, plain)
	}
	if falling := slices.IsSortedFunc(r.Objective, func(a, b float64) int { return cmp.Compare(b, a) }); !falling || r.Metrics.Fairness < 0.95 {
		t.Errorf("fairness is %.3f, by way of the objectives %v", r.Metrics.Fairness, r.Objective)
	}
}
