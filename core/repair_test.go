package core_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/notice"
)

// banded has 60 rows of a and 60 of b in three bands, of which b has more of the top.
// Its score falls as the band rises. Then come an unlabelled row and one of group c.
func banded(t *testing.T) *core.Dataset {
	text := "group,band,score,x\n"
	for row := range 120 {
		merit := row/2 + row%2*12
		text += fmt.Sprintf("%c,%d,%d,%d\n", 'a'+row%2, 1+merit/24, 100-merit, merit)
	}
	return csv(t, text+"a,,50,50\nc,1,99,1\n")
}

func repairing(by string) core.AuditSpec {
	return core.AuditSpec{Labels: "band", By: by, Spec: core.Spec{Protected: []core.Attribute{{Column: "group", Exempt: []string{"c"}}}}}
}

func repair(t *testing.T, d *core.Dataset, spec core.AuditSpec, codes ...string) *core.Repair {
	t.Helper()
	r, err := core.NewEngine(d, core.Options{}).Repair(t.Context(), spec)
	if err != nil {
		t.Fatal(err)
	}
	for _, code := range append(codes, "repair-may-be-unlawful") {
		if !slices.ContainsFunc(r.Notices, func(n notice.Notice) bool { return n.Code == code }) {
			t.Errorf("no notice %s in %v", code, notice.Texts(r.Notices))
		}
	}
	return r
}

func TestRepairMovesTheRowsNearestABorder(t *testing.T) {
	d := banded(t)
	for _, by := range []string{"score", "x", ""} {
		r := repair(t, d, repairing(by))
		if !r.TargetMet || !r.Minimal || r.Moved == 0 || r.Ordered != (by != "") || r.Labels[120] != "" || r.Labels[121] != "1" {
			t.Fatalf("by %q: got %+v", by, r)
		}
		for row := 2; by != "" && row < 120; row++ {
			if r.Labels[row] < r.Labels[row-2] {
				t.Errorf("by %q: row %d passed row %d", by, row-2, row)
			}
		}
		for _, move := range r.Moves { // its neighbour on the way must have gone too, or be beyond
			next := int(move.Row) + 2*strings.Compare(move.To, move.From)
			if next >= 0 && next < 120 && r.Labels[next] == move.From && d.Columns[1].Text(next) == move.From {
				t.Errorf("by %q: row %d moved before row %d", by, move.Row, next)
			}
		}
	}
}

func TestRepairSaysWhatItCouldNotDo(t *testing.T) {
	d, spec := banded(t), repairing("")
	spec.Spec.Ignore = []string{"score", "x"}
	if first, second := repair(t, d, spec, "repair-by-lot"), repair(t, d, spec); !slices.Equal(first.Labels, second.Labels) {
		t.Error("the same seed drew other lots")
	}
	spec.Spec.Protected[0].Exempt = nil
	if r := repair(t, d, spec, "repair-impossible"); r.TargetMet || r.Minimal || r.Moved > 0 {
		t.Errorf("one row cannot be in three bands, yet got %+v", r)
	}
	spec = repairing("score")
	spec.Spec.Weight = "x"
	if r := repair(t, d, spec, "repair-weighted"); !r.TargetMet || r.Minimal {
		t.Errorf("with weights, got %+v", r)
	}
	spec = repairing("")
	spec.Spec.Fairness = new(1.5)
	for _, bad := range []core.AuditSpec{spec, repairing("group"), repairing("nothing")} {
		if _, err := core.NewEngine(d, core.Options{}).Repair(t.Context(), bad); err == nil {
			t.Errorf("%+v was not refused", bad)
		}
	}
}

func TestARunFromAColumnCountsItsChanges(t *testing.T) {
	// The features put the second row with the last three, and the gap is not counted.
	d := csv(t, "x,class\n0.1,p\n9.2,p\n0.3,p\n0.2,p\n0.4,\n9.1,q\n9.4,q\n9.3,q\n")
	if r := run(t, d, core.Spec{Init: "class", Method: "kmeans"}); r.ChangedFromInit == nil || *r.ChangedFromInit != 1 {
		t.Errorf("got %v with labels %v", r.ChangedFromInit, r.Labels)
	}
	if r := run(t, d, core.Spec{}.Scoring("class")); r.ChangedFromInit != nil {
		t.Error("a score changes nothing")
	}
}

func TestRepairSaysWhenItLevelsDown(t *testing.T) {
	d := csv(t, "g,label\n"+strings.Repeat("a,yes\n", 4)+strings.Repeat("b,yes\nb,no\n", 40))
	for adverse, want := range map[string]bool{"no": true, "yes": false} {
		spec := core.AuditSpec{Labels: "label", Adverse: []string{adverse}, Spec: core.Spec{Protected: []core.Attribute{{Column: "g"}}}}
		r := must(core.NewEngine(d, core.Options{}).Repair(t.Context(), spec))
		if texts := strings.Join(notice.Texts(r.Notices), " "); !strings.Contains(texts, "goes from 40 to 42 rows") || !strings.Contains(texts, "many changes: a.") || r.Moved != 2 || notice.Has(r.Notices, "repair-harms") != want {
			t.Errorf("with %s adverse: %+v", adverse, r)
		}
	}
}
