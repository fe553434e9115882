// Package explore is the worker's part of the Explore tab: it colours the map,
// searches and sorts the rows, and renders them. It is not part of the library API.
package explore

import (
	"strings"

	g "maragu.dev/gomponents"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// Explorer serves one data set, and keeps what is slow to compute.
type Explorer struct {
	open *workspace.Workspace
	refs map[*data.Column]string

	layouts []layout // the latest first
	texts   []string // the rows in lower case, a chunk at a time
	found   kept[[]bool]
	order   kept[[]int32]
}

// kept is the last value computed, and what from.
type kept[T any] struct {
	key   string
	value T
}

// New returns an Explorer for a workspace.
func New(w *workspace.Workspace) *Explorer { return &Explorer{open: w, refs: w.Data.Refs()} }

// column returns the column that a field names, or nil.
func (e *Explorer) column(field string) *data.Column {
	for _, c := range e.open.Data.Columns {
		if field == job.FieldColumn+e.refs[c] {
			return c
		}
	}
	return nil
}

// baseline returns each row's cluster without fairness.
func baseline(r *core.Result) []int32 {
	if r.Baseline == nil {
		return r.Labels
	}
	return r.Baseline.Labels
}

func pinnedRows(r *core.Result) []bool {
	pinned := make([]bool, r.Rows)
	for _, pin := range r.Spec.Pins {
		pinned[pin.Row] = true
	}
	return pinned
}

func render(nodes ...g.Node) string {
	var html strings.Builder
	_ = g.Group(nodes).Render(&html) // a Builder cannot fail
	return html.String()
}
