package workspace

import (
	"context"
	"io"
	"slices"
	"strconv"

	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
)

// repairInInputRows returns a copy of a repair of w's data whose labels and moves
// refer to the input's rows. Those that the filter left out keep their own label.
func (w *Workspace) repairInInputRows(r *core.Repair) (*core.Repair, error) {
	if w.Data.Kept == nil {
		return r, nil
	}
	input := w.Data.Input()
	column, err := input.Find(r.Spec.Labels)
	if err != nil {
		return nil, err
	}
	whole := *r
	whole.Rows, whole.Labels, whole.Moves = input.Rows, make([]string, input.Rows), slices.Clone(r.Moves)
	for row := range whole.Labels {
		whole.Labels[row] = column.Text(row)
	}
	for i, move := range r.Moves {
		row := w.Data.Kept.InputRow(int(move.Row))
		whole.Moves[i].Row, whole.Labels[row] = int32(row), move.To
	}
	return &whole, nil
}

// WriteRepair writes the input rows, each with its repaired label and whether it
// moved. r is as the engine gave it.
func (w *Workspace) WriteRepair(ctx context.Context, out io.Writer, r *core.Repair, format work.Format) error {
	r, err := w.repairInInputRows(r)
	if err != nil {
		return err
	}
	moved := make([]bool, r.Rows)
	for _, move := range r.Moves {
		moved[move.Row] = true
	}
	return writeTable(ctx, out, format, w.Data.Input(),
		texts("repaired", r.Rows, func(row int) string { return r.Labels[row] }),
		texts("moved", r.Rows, func(row int) string { return strconv.FormatBool(moved[row]) }))
}
