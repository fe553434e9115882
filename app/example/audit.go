package example

import (
	"encoding/json"
	"reflect"

	"github.com/fmsc-go/fmsc/core"
)

// In a link, an audit's own settings go by their names in the AuditSpec's JSON, and jobKey names the job.
const (
	jobKey      = "job"
	auditJob    = "audit"
	clustersJob = "clusters"
)

func eachAuditSetting(a *core.AuditSpec, visit func(key string, field reflect.Value)) {
	for i, field := range []any{&a.Labels, &a.Adverse, &a.Outcome, &a.Right, &a.References} {
		visit([]string{"labels", "adverse", "outcome", "right", "references"}[i], reflect.ValueOf(field).Elem())
	}
}

// IsAudit reports whether the example opens on Audit.
func (e Example) IsAudit() bool { return e.Audit.Labels != "" }

// AuditChanges is Changes for the job on screen and, if that is an audit, its own settings.
func (e Example) AuditChanges(a core.AuditSpec, auditing bool) (pairs []string) {
	switch {
	case !auditing && e.IsAudit():
		return []string{jobKey, clustersJob}
	case !auditing:
		return nil
	case !e.IsAudit():
		pairs = []string{jobKey, auditJob}
	}
	usual := map[string]string{}
	eachAuditSetting(&e.Audit, func(key string, field reflect.Value) { usual[key] = textOf(field) })
	eachAuditSetting(&a, func(key string, field reflect.Value) {
		if text := textOf(field); text != usual[key] {
			pairs = append(pairs, key, text)
		}
	})
	return pairs
}

// AuditChanged is Changed for the job and an audit's own settings.
func (e Example) AuditChanged(take func(key string) (value string, ok bool)) (a core.AuditSpec, auditing, understood bool) {
	job, given := take(jobKey)
	a, auditing, understood = e.Audit, job == auditJob || e.IsAudit() && job != clustersJob, !given || job == auditJob || job == clustersJob
	eachAuditSetting(&a, func(key string, field reflect.Value) {
		var list []string
		switch text, given := take(key); {
		case !given:
		case field.Kind() == reflect.String:
			field.SetString(text)
		case text == "" || json.Unmarshal([]byte(text), &list) == nil:
			field.Set(reflect.ValueOf(list))
		default:
			understood = false
		}
	})
	return a, auditing, understood
}
