package work

import (
	"slices"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// InputPins returns pins on kept rows as pins on the rows of the input.
func InputPins(pins []core.Pin, kept *data.Selection) []core.Pin {
	pins = slices.Clone(pins)
	for i, pin := range pins {
		pins[i].Row = kept.InputRow(pin.Row)
	}
	return pins
}

// InputRows returns kept rows as rows of the input.
func InputRows(rows []int32, kept *data.Selection) []int32 {
	rows = slices.Clone(rows)
	for i, row := range rows {
		rows[i] = int32(kept.InputRow(int(row)))
	}
	return rows
}

// InputBroken returns broken rules with their rows counted as the input does.
func InputBroken(broken []core.BrokenRule, kept *data.Selection) []core.BrokenRule {
	broken = slices.Clone(broken)
	for i, rule := range broken {
		broken[i].Rows = InputRows(rule.Rows, kept)
	}
	return broken
}

// InInputRows returns a copy of w that counts rows as the input does, for
// commands and JSON. The engine counts only those that a filter kept.
func (w Work) InInputRows(kept *data.Selection) Work {
	if kept == nil {
		return w
	}
	w.Spec.Pins = InputPins(w.Spec.Pins, kept)
	if w.Moves != nil {
		w.Moves = &Moves{RunPins: InputPins(w.Moves.RunPins, kept), From: InputPins(w.Moves.From, kept)}
	}
	if w.Result == nil {
		return w
	}
	r := *w.Result
	r.Rows, r.Labels, r.Misfits, r.Typical = kept.Of, kept.Spread(r.Labels), InputRows(r.Misfits, kept), slices.Clone(r.Typical)
	for s, rows := range r.Typical {
		r.Typical[s] = InputRows(rows, kept)
	}
	r.Broken = InputBroken(r.Broken, kept)
	if r.Spec.Pins = InputPins(r.Spec.Pins, kept); r.Baseline != nil {
		r.Baseline = new(*r.Baseline)
		r.Baseline.Labels = kept.Spread(r.Baseline.Labels)
	}
	w.Result = &r
	return w
}
