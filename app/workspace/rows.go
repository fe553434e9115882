package workspace

import (
	"fmt"
	"slices"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// RowNames calls rows by the ID that spec names, or else by the first column that tells them apart.
func (w *Workspace) RowNames(spec core.Spec) *data.Roster { return w.Data.Roster(spec.ID) }

// KeptPins returns pins on the input's rows as the engine counts them. It makes the
// engine's checks too, which would name another row. clusters is 0 if that is not yet known.
func (w *Workspace) KeptPins(pins []core.Pin, clusters int) ([]core.Pin, error) {
	kept := w.Data.Kept
	if kept == nil {
		return pins, nil
	}
	pins = slices.Clone(pins)
	for i, pin := range pins {
		row, found := kept.KeptRow(pin.Row)
		problem := &data.Error{Cause: fmt.Sprintf("row %d cannot be put in cluster %d", pin.Row+1, pin.Cluster)}
		switch {
		case pin.Row < 0 || pin.Row >= kept.Of:
			problem.Remedy = fmt.Sprintf("choose a row from 1 to %d", kept.Of)
		case !found:
			problem.Cause, problem.Remedy = problem.Cause+", as the filter leaves it out", "choose another row, or change --where"
		case pin.Cluster < 1 || clusters > 0 && int(pin.Cluster) > clusters:
			problem.Remedy = "choose one of the clusters, counted from 1"
		default:
			pins[i].Row = row
			continue
		}
		return nil, problem
	}
	return pins, nil
}
