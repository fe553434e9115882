package state

import (
	"slices"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// AuditRequest returns the audit's own settings with those that it shares. What only
// clustering shows is left out, so that nothing out of sight shapes an audit.
func (s *State) AuditRequest() core.AuditSpec {
	a, all := s.Data.Audit, s.Data.Spec
	a.Adverse = slices.Sorted(slices.Values(a.Adverse)) // the same ticks are the same settings
	a.Spec = core.Spec{
		Protected: all.Protected, Crossed: all.Crossed && len(all.Protected) > 1, Weight: all.Weight, ID: all.ID, Seed: all.Seed,
		Ignore: Without(all.Ignore, s.Audits), Describe: Without(all.Describe, s.Audits),
	}
	if !s.Audits(all.Truth) {
		a.Spec.Truth = all.Truth
	}
	for _, view := range all.Views {
		if view.Columns = Without(view.Columns, s.Audits); len(view.Columns) > 0 {
			a.Spec.Views = append(a.Spec.Views, view)
		}
	}
	return a
}

// Audits reports whether a column is the audit's grouping or its outcome, whatever its role in clustering.
func (s *State) Audits(ref string) bool {
	return ref != "" && (ref == s.Data.Audit.Labels || ref == s.Data.Audit.Outcome)
}

// AuditProblem says why the settings do not amount to an audit, if they do not.
func (s *State) AuditProblem() *data.Error {
	switch a := s.Data.Audit; {
	case a.Labels == "":
		return &data.Error{Cause: "there is no grouping to audit yet", Remedy: "choose the column that holds it"}
	case len(s.Data.Spec.Protected) == 0:
		return &data.Error{Cause: "there are no groups to compare yet", Remedy: "choose a protected attribute"}
	case a.Outcome != "" && len(a.Adverse) == 0:
		return &data.Error{Cause: "“What really happened” needs adverse labels", Remedy: "tick those that are bad for a person, and choose a value under “An adverse label was right if”"}
	case a.Outcome != "" && a.Right == "":
		return &data.Error{Cause: "“An adverse label was right if” has no value yet", Remedy: "choose one from that menu"}
	}
	if _, ok := s.FieldText(setting.Find("seed")); !ok {
		return unusable(setting.Find("seed"))
	}
	return s.cutsProblem()
}

// AuditKey identifies the audit's settings as they stand.
func (s *State) AuditKey() string { return keyOf(s.AuditRequest(), s.AuditProblem()) }

// Audited returns the audit that belongs to the data and settings shown, or nil.
func (s *State) Audited() *job.Rendered { return Answer(s, job.Audit) }

func (s *State) runAudit() {
	if s.Accept(s.AuditProblem()) {
		Study(s, job.Audit, (*State).AuditKey, s.AuditRequest(), "The audit did not finish", nil)
		s.Data.Tab = ResultsTab
		s.Do(Reveal{WorkID})
	}
}

func (s *State) resumeAudit(o *job.Opened) {
	d := s.Data
	d.Task, d.Tab, d.Audit, d.Sharing, d.WithData = AuditTask, ResultsTab, o.AuditSpec, o.Work.Sharing, o.WithData
	d.studies[job.Audit.Name] = &study{basis: (*State).AuditKey, key: s.AuditKey(), current: true, answer: o.Audit}
}

// hasAudit reports whether an audit was made, for these settings or others.
func (d *Data) hasAudit() bool {
	st := d.studies[job.Audit.Name]
	return st != nil && st.answer != nil
}

// refitAudit follows the audit's columns through a new reading, and drops what rested on one that is gone.
func (d *Data) refitAudit(refs map[string]string) {
	a := &d.Audit
	if a.Labels = refs[a.Labels]; a.Labels == "" {
		a.Adverse = nil
	}
	if a.Outcome = refs[a.Outcome]; a.Outcome == "" {
		a.Right = ""
	}
}
