package core

import (
	"cmp"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/notice"
)

// auditJob is an AuditSpec checked against the data. Its job has columns, features,
// weights and groups, but no settings for clustering, and may have no features.
type auditJob struct {
	*job
	asked  AuditSpec
	column *data.Column
	labels data.Levels
}

func (e *Engine) resolveAudit(spec AuditSpec) (*auditJob, error) {
	s := spec.Spec
	j := &job{groups: []Groups{}, proxies: []Proxy{}, notices: notice.Match(e.data.Notices, e.data.Notes), spec: Spec{
		Protected: s.Protected, Crossed: s.Crossed, Weight: s.Weight, ID: s.ID, Ignore: s.Ignore, Describe: s.Describe, Views: s.Views,
		Scaling: s.Scaling, Distance: s.Distance, Truth: s.Truth, Seed: cmp.Or(s.Seed, new(int64(1))),
		Method: MethodGiven, Init: spec.Labels, MeasureOnly: true,
	}}
	if spec.Outcome != "" {
		j.spec.Describe = append(slices.Clone(s.Describe), spec.Outcome)
	}
	switch j.fail(checkShape(e.data)); {
	case spec.Labels == "":
		j.reject(say.NoLabels)
	case len(s.Protected) == 0:
		j.reject(say.NothingToAudit)
	}
	if j.problem != nil {
		return nil, j.problem
	}
	e.resolveColumns(j)
	e.resolveWeights(j)
	e.resolveGroups(j)
	if j.problem != nil {
		return nil, j.problem
	}
	a := &auditJob{job: j, asked: spec}
	a.column, _ = e.data.Find(spec.Labels) // found with the roles
	a.asked.Labels, a.asked.Spec.Seed = e.refs[a.column], j.spec.Seed
	switch distinct := e.distinctIn(a.column); {
	case j.columns[slices.Index(e.data.Columns, a.column)].Role != RoleLabels:
		j.reject(say.LabelsHaveARole, a.asked.Labels)
	case distinct < 2 || distinct > MaxGroups:
		j.reject(say.NoGrouping, a.asked.Labels, MaxGroups)
	}
	if j.problem != nil {
		return nil, j.problem
	}
	if a.labels = e.levelsOf(a.column); countMissing(a.labels.Codes) > 0 {
		j.note(say.UnlabelledRows, a.asked.Labels, countMissing(a.labels.Codes))
	}
	return a, nil
}
