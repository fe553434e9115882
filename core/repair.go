package core

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/fmsc-go/fmsc/core/cut"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/dense"
	"github.com/fmsc-go/fmsc/core/internal/mend"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/notice"
)

// Repair is the fewest changes to a grouping that meet a fairness target.
type Repair struct {
	Format int `json:"format"`
	Rows   int `json:"rows"`
	// Labels holds each row's label after the repair, in the column's own text.
	Labels []string `json:"labels"`
	// Moved counts the rows whose label changed, and Moves lists them in order.
	Moved int    `json:"moved"`
	Moves []Move `json:"moves"`
	// Flows sums up the Moves.
	Flows     []Flow  `json:"flows"`
	Target    float64 `json:"target"`
	TargetMet bool    `json:"target_met"`
	// Minimal is true if it is proved that no fewer changes meet the target.
	Minimal bool `json:"minimal"`
	// Ordered is true if the labels are a scale, on which rows move one step.
	Ordered bool `json:"ordered"`
	// FairnessBefore and FairnessAfter are the worst fairness scores over the attributes.
	FairnessBefore float64         `json:"fairness_before"`
	FairnessAfter  float64         `json:"fairness_after"`
	Notices        []notice.Notice `json:"notices"`
	Spec           AuditSpec       `json:"spec"`
}

// Move is a change to the label of a row, which counts from 0.
type Move struct {
	Row  int32  `json:"row"`
	From string `json:"from"`
	To   string `json:"to"`
}

// Flow counts the rows of a group that go from one label to another.
type Flow struct {
	Attribute string `json:"attribute"`
	Group     string `json:"group"`
	From      string `json:"from"`
	To        string `json:"to"`
	Rows      int    `json:"rows"`
}

// Repair changes as few of a column's labels as it can to meet spec's fairness target,
// or DefaultFairness. A target out of reach is no error: no row moves, and TargetMet is false.
func (e *Engine) Repair(ctx context.Context, spec AuditSpec) (*Repair, error) {
	e.clock = newStopwatch(time.Now())
	a, err := e.resolveAudit(spec)
	if err != nil {
		return nil, err
	}
	r := &Repair{Format: AuditFormat, Rows: e.data.Rows, Target: *cmp.Or(spec.Spec.Fairness, new(DefaultFairness)), Ordered: a.column.Kind == data.Scale}
	if a.asked.Spec.Fairness = new(r.Target); !(r.Target >= 0 && r.Target <= 1) {
		a.reject(say.BadTarget, r.Target)
	}
	adverse, _ := a.mark(a.asked.Labels, a.column, a.labels, spec.Adverse)
	var gap border
	if spec.By != "" {
		r.Ordered = a.column.Numeric()
		gap = e.resolveBy(a, r.Ordered)
	}
	if a.problem != nil {
		return nil, a.problem
	}
	rows, p := a.toMend(r)
	labels := p.Labels
	if r.Minimal = p.Meets(labels); !r.Minimal {
		if gap == nil {
			if gap, err = e.borderByFeatures(ctx, a); err != nil {
				return nil, err
			}
		}
		p.Gap = func(row, from, to int32) float64 { return gap(rows[row], from, to) }
		e.report(StageFairness, 0)
		found, err := mend.Solve(ctx, p)
		if err != nil {
			return nil, err
		}
		if r.Minimal = a.judgeRepair(p, found); found.Labels != nil {
			labels = found.Labels
		}
	}
	r.FairnessBefore, r.FairnessAfter, r.TargetMet = p.Score(p.Labels), p.Score(labels), p.Meets(labels)
	a.listMoves(r, rows, labels)
	if r.Moved > 0 {
		a.noteCosts(adverse, p.Labels, labels)
	}
	a.notices = slices.Insert(a.notices, 0, notice.New(say.RepairMayBeUnlawful))
	r.Notices, _ = a.noted()
	if r.Spec = a.asked; ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return r, nil
}

// noteCosts says what a count of changes hides: who is harmed, which totals shift, and any small group that may force it all.
func (a *auditJob) noteCosts(adverse []bool, before, after []int32) {
	harmed, was, is := 0, make([]int, len(adverse)), make([]int, len(adverse))
	for row, label := range after {
		was[before[row]]++
		if is[label]++; adverse[label] && !adverse[before[row]] {
			harmed++
		}
	}
	if harmed > 0 {
		a.note(say.RepairHarms, harmed)
	}
	var totals []notice.Notice
	for label, name := range a.labels.Names {
		if was[label] != is[label] {
			totals = append(totals, notice.New(say.TotalShift, name, was[label], is[label]))
		}
	}
	if totals != nil {
		a.note(say.RepairShiftsTotals, totals)
	}
	for _, groups := range a.groups {
		var small []string
		for g, rows := range groups.Totals {
			if rows < SmallGroup {
				small = append(small, groups.Levels[g])
			}
		}
		if small != nil {
			a.note(say.RepairForFew, groups.Name, SmallGroup, small)
		}
	}
	a.note(say.RepairIsNoRatio)
}

func (e *Engine) resolveBy(a *auditJob, ordered bool) border {
	by, err := e.data.Find(a.asked.By)
	if a.fail(err); err != nil {
		return nil
	}
	if a.asked.By = e.refs[by]; !by.Numeric() {
		a.reject(say.ByNeedsNumbers, a.asked.By)
		return nil
	}
	return a.borderByScore(by, a.asked.By, ordered)
}

// toMend returns the rows that have a label, and the problem that they pose.
func (a *auditJob) toMend(r *Repair) (rows []int32, p mend.Problem) {
	for row, label := range a.labels.Codes {
		if label >= 0 {
			rows = append(rows, int32(row))
		}
	}
	p = mend.Problem{
		Labels: dense.At(a.labels.Codes, rows), Count: len(a.labels.Names), Target: r.Target,
		Ordered: r.Ordered, Ranked: r.Ordered && a.asked.By != "", Seed: uint64(*a.spec.Seed),
	}
	if a.weights != nil {
		p.Weights = dense.At(a.weights, rows)
	}
	balanced := false
	for _, attribute := range a.attributes {
		own := cut.Attribute{Codes: dense.At(attribute.Codes, rows), Groups: attribute.Groups}
		p.Attributes = append(p.Attributes, own)
		balanced = balanced || len(slices.DeleteFunc(own.Totals(), func(total int) bool { return total == 0 })) > 1
	}
	if !balanced {
		a.note(say.NothingToBalance)
	}
	return rows, p
}

// judgeRepair notes what the search fell short of, and reports whether its changes are the fewest.
func (a *auditJob) judgeRepair(p mend.Problem, found mend.Outcome) (minimal bool) {
	var how []notice.Notice
	if p.Ordered && p.Count > 2 {
		how = append(how, notice.New(say.BySingleSteps))
	}
	moved := countChanged(found.Labels, p.Labels)
	switch {
	case found.Impossible:
		a.verdict(notice.New(say.RepairImpossible, p.Target, how))
	case found.Labels == nil:
		a.verdict(notice.New(say.RepairNotFound, p.Target, how))
	case moved > found.Least && found.Least == 1 && p.Weights != nil:
		a.note(say.RepairWeighted, a.spec.Weight)
	case moved > found.Least:
		a.note(say.RepairNotProved, moved, found.Least)
	}
	if moved > 0 && a.asked.By == "" && len(a.inputs) == 0 {
		a.note(say.RepairByLot)
	}
	return moved > 0 && moved <= found.Least
}

// listMoves fills in all that follows from the new labels of the given rows.
func (a *auditJob) listMoves(r *Repair, rows, labels []int32) {
	r.Labels, r.Moves, r.Flows = make([]string, r.Rows), []Move{}, []Flow{}
	for row := range r.Labels {
		r.Labels[row] = a.column.Text(row)
	}
	names, flows := a.labels.Names, map[[4]int32]int{}
	for i, row := range rows {
		if from, to := a.labels.Codes[row], labels[i]; from != to {
			r.Labels[row], r.Moves = names[to], append(r.Moves, Move{row, names[from], names[to]})
			for at, attribute := range a.attributes {
				flows[[4]int32{int32(at), attribute.Codes[row], from, to}]++
			}
		}
	}
	r.Moved = len(r.Moves)
	for _, key := range slices.SortedFunc(maps.Keys(flows), func(x, y [4]int32) int { return slices.Compare(x[:], y[:]) }) {
		groups := a.groups[key[0]]
		r.Flows = append(r.Flows, Flow{groups.Name, groups.Levels[key[1]], names[key[2]], names[key[3]], flows[key]})
	}
}
