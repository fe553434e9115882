package workspace

import (
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// RowNames calls rows by the ID that spec names, or else by the first column that tells them apart.
func (w *Workspace) RowNames(spec core.Spec) *data.Roster { return w.Data.Roster(spec.ID) }
