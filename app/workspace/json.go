package workspace

import (
	"slices"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// The forms that --json prints and the bindings return. Each has a label for every row of the input.

// FilterJSON says how many of the input's rows a filter kept.
type FilterJSON struct {
	Clustered int              `json:"clustered"`
	Where     []data.Condition `json:"where,omitempty"`
}

// FilterJSON describes the workspace's filter.
func (w *Workspace) FilterJSON() FilterJSON { return FilterJSON{w.Data.Rows, w.Options.Where} }

// ResultJSON is a clustering.
type ResultJSON struct {
	*core.Result
	FilterJSON
	Profiles  []core.Profile  `json:"profiles"`
	Stability *core.Stability `json:"stability,omitempty"`
}

// ProjectJSON describes a project's clusters, under the user's names.
func ProjectJSON(p *project.Project) ResultJSON {
	profiles := slices.Clone(p.Profiles)
	for i, name := range p.ClusterNames() {
		profiles[i].Name = name
	}
	return ResultJSON{p.InInputRows(p.Kept).Result, FilterJSON{p.Result.Rows, p.Options.Where}, profiles, p.Stability}
}

// RepairJSON is a repair.
type RepairJSON struct {
	*core.Repair
	FilterJSON
}

// RepairJSON describes a repair of w's data, as the engine gave it.
func (w *Workspace) RepairJSON(r *core.Repair) (RepairJSON, error) {
	whole, err := w.repairInInputRows(r)
	return RepairJSON{whole, w.FilterJSON()}, err
}

// PlacementJSON is a Placement.
type PlacementJSON struct {
	*Placement
	FilterJSON
}

// JSON describes the placement. A row that the filter left out has the label 0.
func (p *Placement) JSON() PlacementJSON {
	a, d := *p.Assignment, p.Data()
	a.Rows, a.Labels, a.Nearest = d.Input().Rows, d.Kept.Spread(a.Labels), d.Kept.Spread(a.Nearest)
	return PlacementJSON{&Placement{&a, p.Names, p.rows}, p.rows.FilterJSON()}
}
