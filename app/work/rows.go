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
	inInput := func(rows []int32) []int32 {
		rows = slices.Clone(rows)
		for i, row := range rows {
			rows[i] = kept.Rows[row]
		}
		return rows
	}
	r := *w.Result
	r.Rows, r.Labels, r.Misfits, r.Typical = kept.Of, kept.Spread(r.Labels), inInput(r.Misfits), slices.Clone(r.Typical)
	for s, rows := range r.Typical {
		r.Typical[s] = inInput(rows)
	}
	r.Broken = slices.Clone(r.Broken)
	for i, broken := range r.Broken {
		r.Broken[i].Rows = inInput(broken.Rows)
	}
	if r.Spec.Pins = InputPins(r.Spec.Pins, kept); r.Baseline != nil {
		r.Baseline = new(*r.Baseline)
		r.Baseline.Labels = kept.Spread(r.Baseline.Labels)
	}
	w.Result = &r
	return w
}
