package example

import (
	"encoding/json"
	"reflect"
	"slices"
)

// Job is one of the page's jobs, as a link names it.
type Job string

// The jobs.
const (
	ClustersJob Job = "clusters"
	TeamsJob    Job = "teams"
	AuditJob    Job = "audit"
)

const jobKey = "job"

// Job returns the job on which the example opens.
func (e Example) Job() Job {
	switch {
	case e.Audit.Labels != "":
		return AuditJob
	case e.Teams.Teams != 0:
		return TeamsJob
	}
	return ClustersJob
}

// ownSetting is a setting that only one job has, and its key in a link.
type ownSetting struct {
	job   Job
	key   string
	field reflect.Value
}

func (e *Example) ownSettings() []ownSetting {
	own := func(job Job, key string, field any) ownSetting {
		return ownSetting{job, key, reflect.ValueOf(field).Elem()}
	}
	a, t := &e.Audit, &e.Teams
	return []ownSetting{
		own(AuditJob, "labels", &a.Labels), own(AuditJob, "adverse", &a.Adverse), own(AuditJob, "outcome", &a.Outcome),
		own(AuditJob, "right", &a.Right), own(AuditJob, "references", &a.References),
		own(TeamsJob, "teams", &t.Teams), own(TeamsJob, "team_size", &t.Size), own(TeamsJob, "team_sizes", &t.Spec.Sizes),
		own(TeamsJob, "important", &t.Important), own(TeamsJob, "team_names", &t.Names), own(TeamsJob, "keep", &t.Keep),
		own(TeamsJob, "team_rules", &t.Spec.Rules), own(TeamsJob, "even_first", &t.EvenFirst),
	}
}

// JobChanges is Changes for the job on screen and its own settings, which now holds.
func (e Example) JobChanges(job Job, now Example) (pairs []string) {
	if job != e.Job() {
		pairs = []string{jobKey, string(job)}
	}
	usual := e.ownSettings()
	for i, setting := range now.ownSettings() {
		if text := textOf(setting.field); setting.job == job && text != textOf(usual[i].field) {
			pairs = append(pairs, setting.key, text)
		}
	}
	return pairs
}

// JobChanged is Changed for the job and the jobs' own settings.
func (e Example) JobChanged(take func(key string) (value string, ok bool)) (changed Example, job Job, understood bool) {
	named, given := take(jobKey)
	known := slices.Contains([]Job{ClustersJob, TeamsJob, AuditJob}, Job(named))
	if job, understood = e.Job(), known || !given; known {
		job = Job(named)
	}
	for _, setting := range e.ownSettings() {
		value := reflect.New(setting.field.Type())
		switch text, given := take(setting.key); {
		case !given:
		case setting.field.Kind() == reflect.String:
			setting.field.SetString(text)
		case text == "" || json.Unmarshal([]byte(text), value.Interface()) == nil:
			setting.field.Set(value.Elem())
		default:
			understood = false
		}
	}
	return e, job, understood
}
