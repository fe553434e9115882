package words_test

import (
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

func TestAssignmentAgreesWithItsRoundedScore(t *testing.T) {
	old := &core.Result{Spec: core.Spec{Fairness: new(0.8)}}
	old.Metrics.Equity = &core.Equity{Fairness: 0.81}
	for fairness, want := range map[float64]string{
		0.79:   "0.790, which misses the target of 0.8.",
		0.7998: "0.800, which before rounding is just under the target of 0.8.",
		0.8:    "0.800, which meets the target of 0.8.",
	} {
		if got := words.Assignment(&core.Assignment{Rows: 1, Fairness: &fairness}, old); !strings.HasSuffix(got, want) {
			t.Errorf("%v gave %q", fairness, got)
		}
	}
}
