package call

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"strings"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/view/report"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// AuditSettings is a core.AuditSpec with the fields of its Spec beside its own.
type AuditSettings struct {
	core.Spec
	core.AuditSpec
}

// TeamSettings is the same for a core.TeamSpec.
type TeamSettings struct {
	core.Spec
	core.TeamSpec
}

// read opens the files for a job with spec, and completes spec as the command line does.
func (c call) read(ctx context.Context, spec *core.Spec) (*workspace.Workspace, error) {
	rules, err := core.ParseRules(c.Rules, "rules")
	if err != nil {
		return nil, err
	}
	spec.Rules = append(spec.Rules, rules...)
	setting.StateDefaults(spec)
	spec.ID = cmp.Or(spec.ID, c.Read.ID)
	c.Read.ID, c.Read.Recognise = spec.ID, !c.Plain && spec.Preset != core.PresetPaper
	return workspace.Open(ctx, workspace.Input{Files: c.files, Paths: c.Files, Options: c.Read}, c.options)
}

func (c call) cluster(ctx context.Context) (Response, error) {
	var spec core.Spec
	if err := decode(c.Settings, &spec); err != nil {
		return Response{}, err
	}
	w, err := c.read(ctx, &spec)
	if err != nil {
		return Response{}, err
	}
	if spec.Pins, err = w.KeptPins(spec.Pins, spec.Clusters); err != nil {
		return Response{}, err
	}
	result, err := w.Cluster(ctx, spec, nil)
	if err != nil {
		return Response{}, err
	}
	p, err := w.Project(ctx, work.Work{Spec: spec, Result: result}, workspace.Use{Table: c.Report != nil, Saving: c.Project != nil})
	if err != nil {
		return Response{}, err
	}
	return c.deliverClusters(ctx, p, w.Data)
}

func (c call) teams(ctx context.Context) (Response, error) {
	var settings TeamSettings
	if err := decode(c.Settings, &settings); err != nil {
		return Response{}, err
	}
	spec := settings.TeamSpec
	if err := refuseNested(spec.Spec); err != nil {
		return Response{}, err
	}
	spec.Spec = settings.Spec
	w, err := c.read(ctx, &spec.Spec)
	if err != nil {
		return Response{}, err
	}
	spec.Spec.Method = "" // a default of clustering
	made, err := w.Teams(ctx, spec)
	if err != nil {
		return Response{}, err
	}
	return c.deliverTeams(ctx, w.TeamsProject(made))
}

func (c call) readAudit(ctx context.Context) (*workspace.Workspace, core.AuditSpec, error) {
	var settings AuditSettings
	if err := decode(c.Settings, &settings); err != nil {
		return nil, core.AuditSpec{}, err
	}
	spec := settings.AuditSpec
	if err := refuseNested(spec.Spec); err != nil {
		return nil, spec, err
	}
	spec.Spec = settings.Spec
	w, err := c.read(ctx, &spec.Spec)
	return w, spec, err
}

func (c call) audit(ctx context.Context) (Response, error) {
	w, spec, err := c.readAudit(ctx)
	if err != nil {
		return Response{}, err
	}
	a, err := w.Audit(ctx, spec)
	if err != nil {
		return Response{}, err
	}
	return c.deliverAudit(ctx, w.AuditProject(a))
}

func (c call) repair(ctx context.Context) (Response, error) {
	if err := c.refuseExtras(); err != nil {
		return Response{}, err
	}
	w, spec, err := c.readAudit(ctx)
	if err != nil {
		return Response{}, err
	}
	r, err := w.Repair(ctx, spec)
	if err != nil {
		return Response{}, err
	}
	result, err := w.RepairJSON(r)
	return Response{Result: result, Verdict: words.RepairSentence(r)}, err
}

func (c call) assign(ctx context.Context) (Response, error) {
	var options core.AssignOptions
	if err := cmp.Or(c.refuseExtras(), decode(c.Settings, &options)); err != nil {
		return Response{}, err
	}
	saved, err := c.openProject(ctx)
	if err != nil {
		return Response{}, err
	}
	p, err := saved.Clusters(c.Files[0])
	if err != nil {
		return Response{}, err
	}
	placed, err := workspace.Place(ctx, p, workspace.Input{Files: c.files[1:], Paths: c.Files[1:], Options: c.Read}, options)
	if err != nil {
		return Response{}, err
	}
	return Response{Result: placed.JSON()}, nil
}

// open gives a saved project's result again, so as to report on it or to add its data.
func (c call) open(ctx context.Context) (Response, error) {
	saved, err := c.openProject(ctx)
	if err == nil && len(c.files) > 1 {
		err = saved.Attach(ctx, c.files[1:])
	}
	if err != nil {
		return Response{}, err
	}
	if saved.Audit != nil {
		return c.deliverAudit(ctx, saved.Audit)
	}
	if saved.Teams != nil {
		return c.deliverTeams(ctx, saved.Teams)
	}
	var rows *core.Dataset
	if c.Report != nil && c.Report.Rows && saved.Inputs != nil {
		w, err := workspace.Reopen(ctx, saved.Clustering, c.options)
		if err != nil {
			return Response{}, err
		}
		rows = w.Data
	}
	return c.deliverClusters(ctx, saved.Clustering, rows)
}

func (c call) openProject(ctx context.Context) (*project.Saved, error) {
	return project.Open(ctx, c.Files[0], bytes.NewReader(c.parts[0]), int64(len(c.parts[0])))
}

func (c call) refuseExtras() error {
	if c.Report == nil && c.Project == nil {
		return nil
	}
	return &data.Error{Cause: c.Job + " makes no report or project", Remedy: "ask for neither"}
}

func (c call) deliverClusters(ctx context.Context, p *project.Project, rows *core.Dataset) (Response, error) {
	return c.deliver(ctx, Response{Result: workspace.ProjectJSON(p), Verdict: clustersVerdict(p.Result)}, p.Write, func(out io.Writer, options report.Options) error {
		p.Sharing.Report = options
		return report.Write(out, p, rows, options)
	})
}

func clustersVerdict(r *core.Result) string {
	var lines []string
	miss, alerts := words.Alerts(r)
	if target := words.Target(r); target != "" {
		lines = append(lines, strings.TrimSpace(target+". "+miss))
	}
	if r.Structure != "" {
		lines = append(lines, words.Structure(r.Structure)+". "+words.StructureMeaning(r.Structure))
	}
	for attribute := range max(len(r.Attributes), 1) {
		lines = append(lines, words.Sentence(r, attribute))
	}
	for _, alert := range alerts {
		lines = append(lines, "Take care: "+alert)
	}
	return strings.Join(lines, "\n")
}

func (c call) deliverTeams(ctx context.Context, p *project.Teams) (Response, error) {
	return c.deliver(ctx, Response{Result: workspace.TeamsJSONOf(p), Verdict: words.TeamsVerdict(p.Teams)}, p.Write, func(out io.Writer, options report.Options) error {
		p.Report = options
		return report.WriteTeams(out, p, options)
	})
}

func (c call) deliverAudit(ctx context.Context, p *project.Audit) (Response, error) {
	verdict := strings.Join(append([]string{words.AuditVerdict(p.Audit) + "."}, words.Findings(p.Audit)...), "\n")
	return c.deliver(ctx, Response{Result: p.Audit, Verdict: verdict}, p.Write, func(out io.Writer, options report.Options) error {
		p.Report = options
		return report.WriteAudit(out, p, options)
	})
}

// deliver adds the report and the project, if they were asked for. The report
// comes first, so that the project keeps its options.
func (c call) deliver(ctx context.Context, response Response,
	writeProject func(ctx context.Context, out io.Writer, withData bool) error, writeReport func(io.Writer, report.Options) error,
) (Response, error) {
	var page strings.Builder
	var saved bytes.Buffer
	var err error
	if c.Report != nil {
		err = writeReport(&page, *c.Report)
	}
	if c.Project != nil && err == nil {
		err = writeProject(ctx, &saved, c.Project.Data)
	}
	response.Report, response.Project = page.String(), saved.Bytes()
	return response, err
}
