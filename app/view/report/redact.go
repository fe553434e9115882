package report

import (
	"cmp"
	"slices"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/notice"
)

// omissions is what was taken out of a project, for the report to own up to.
type omissions struct {
	pins, rules, sizeLimits, weights bool
	// notices is true if some had no code to redact them by, and alerts if any of those was one.
	notices, alerts bool
}

// redact replaces the project by a copy without the notices, settings and names
// that may not be told. Nothing else in the report sees the original.
func (d *document) redact() {
	p, r := *d.Project, *d.Result
	r.Notices, r.Names = d.notices(), d.labels()
	r.Warnings, r.Alerts = notice.Texts(r.Notices), nil
	for _, n := range r.Notices {
		if n.Severity == notice.Alert {
			r.Alerts = append(r.Alerts, n.Text)
		}
	}
	if d.floor > 0 {
		r.TruthFairness = nil // it is one class's count of one group, in disguise
	}
	if d.omitted.weights {
		dropWeights(&r)
	}
	if d.rows == nil {
		d.omitted.pins = hasPins(&p)
		p.Spec.Pins, r.Spec.Pins, p.Moves = nil, nil, nil
		rules := d.floor.tellableRules(p.Spec.Rules, r.Broken, d.personal)
		d.omitted.rules = len(rules) < len(p.Spec.Rules)
		p.Spec.Rules, r.Spec.Rules, r.Broken = rules, rules, make([]core.BrokenRule, len(r.Broken))
	}
	if d.smallClusters != nil || d.floor.anySmall(p.Spec.Sizes) { // a limit that binds is the hidden size itself
		for _, spec := range []*core.Spec{&p.Spec, &r.Spec} {
			d.omitted.sizeLimits = d.omitted.sizeLimits || spec.MinSize > 0 || spec.MaxSize > 0 || spec.EqualSizes || spec.Sizes != nil
			spec.Clusters = cmp.Or(spec.Clusters, len(spec.Sizes))
			spec.MinSize, spec.MaxSize, spec.EqualSizes, spec.Sizes = 0, 0, false, nil
		}
	}
	p.Result, d.Project = &r, &p
}

func hasPins(p *project.Project) bool {
	return len(p.Spec.Pins)+len(p.Result.Spec.Pins) > 0 || p.Moves != nil && len(p.Moves.RunPins)+len(p.Moves.From) > 0
}

// labels names the clusters in charts: as the user did, or else by their value in
// a column that was scored. A suggested name describes its cluster, so none is used.
func (d *document) labels() []string {
	r := core.Result{Names: slices.Clone(d.Result.Names)}
	for s := range r.Names {
		if slices.Contains(d.smallClusters, s) {
			r.Names[s] = ""
		}
	}
	return work.Labelled(&r, d.Names).Names
}

// notices words each notice again with only what may be told.
func (d *document) notices() (kept []notice.Notice) {
	all := d.Result.AllNotices()
	if d.rows != nil {
		return all
	}
	for i, n := range all {
		text, known := n.Reword(d.floor.tellsOf(n, d.personal))
		if !known && i == 0 && words.Missed(d.Result.TargetMet) { // the verdict needs an account to stand on
			text, known = "The reason is left out, as it could not be checked for what it tells.", true
		}
		switch {
		case !known:
			d.omitted.notices, d.omitted.alerts = true, d.omitted.alerts || n.Severity == notice.Alert
		case slices.ContainsFunc(n.Args, d.namesHiddenCluster):
		default:
			kept = keepReworded(kept, n, text)
		}
	}
	return kept
}

// reworded returns the notices that have a code, with only what may be told, and owns up to any others.
func (f floor) reworded(all []notice.Notice, personal []string) (kept []notice.Notice, alerts []string) {
	for _, n := range all {
		if text, known := n.Reword(f.tellsOf(n, personal)); known {
			kept = keepReworded(kept, n, text)
		} else {
			alerts = []string{"Some notices are left out, as they could not be checked for what they tell."}
		}
	}
	return kept, alerts
}

// keepReworded adds a notice by its new text alone, and only once, as repeats could be counted.
func keepReworded(kept []notice.Notice, n notice.Notice, text string) []notice.Notice {
	if slices.ContainsFunc(kept, func(other notice.Notice) bool { return other.Text == text }) {
		return kept
	}
	return append(kept, notice.Notice{Code: n.Code, Severity: n.Severity, Text: text})
}

func personalAmong(columns []core.ColumnPlan) (refs []string) {
	for _, c := range columns {
		if c.Personal != "" {
			refs = append(refs, c.Ref)
		}
	}
	return refs
}

// tellsOf is tells for one notice, whose categories are withheld too if it speaks of a personal column.
func (f floor) tellsOf(n notice.Notice, personal []string) func(notice.Arg) bool {
	var namesOne func(notice.Arg) bool
	namesOne = func(arg notice.Arg) bool {
		return arg.Kind == notice.Column && slices.Contains(personal, arg.Text) || slices.ContainsFunc(arg.Args, namesOne)
	}
	discreet := slices.ContainsFunc(n.Args, namesOne)
	return func(arg notice.Arg) bool { return f.tells(arg) && (!discreet || arg.Kind != notice.Group) }
}

// tells lists the kinds that a report without rows may show. Any other is withheld.
func (f floor) tells(arg notice.Arg) bool {
	switch arg.Kind {
	case notice.File, notice.Column, notice.Setting, notice.Cluster:
		return true
	case notice.Count, notice.Score, notice.Group: // even a large count may leave a small rest
		return f == 0
	default:
		return false
	}
}

// namesHiddenCluster also covers a cluster that was small only without fairness.
func (d *document) namesHiddenCluster(arg notice.Arg) bool {
	if arg.Kind != notice.Cluster {
		return slices.ContainsFunc(arg.Args, d.namesHiddenCluster)
	}
	before := d.Result.Baseline
	return slices.Contains(d.smallClusters, arg.Number-1) || before != nil && slices.Contains(d.floor.smallClusters(before.Sizes), arg.Number-1)
}
