package core

import (
	"errors"
	"slices"

	"github.com/fmsc-go/fmsc/core/cut"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/feature"
	"github.com/fmsc-go/fmsc/core/internal/method"
	"github.com/fmsc-go/fmsc/core/internal/rule"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/notice"
)

// job is a Spec checked against the data, with its defaults filled in.
type job struct {
	spec    Spec
	method  method.Method
	start   *start // nil without Spec.Init
	columns []ColumnPlan
	inputs  [][]feature.Input // by view
	// groups describes the protected attributes, and attributes codes them.
	groups     []Groups
	attributes []cut.Attribute
	weights    []float64 // by row, 0 for a gap; nil without Spec.Weight
	truth      *data.Levels
	order      []float64 // the values of Spec.OrderBy
	orderName  string
	// minSize and maxSize bound every cluster, whether or not the spec does.
	minSize, maxSize int
	// book is nil without rules or given sizes. rules holds its rules, by this job's rows.
	book  *rulebook
	rules []rule.Rule

	obstacle *Obstacle
	// hindrance is the obstacle's Reason, and ways its remedies by their Text, as phrases.
	hindrance notice.Notice
	ways      map[string]notice.Notice

	proxies       []Proxy
	truthFairness *float64

	// people holds the columns of names, where those are never features.
	people []*data.Column
	// left names the people who have left, whom the rules pass over.
	left []string
	// partial is true of new rows, which need not show every group.
	partial bool
	// naIsGroup is true if the old rows had a group named NA.
	naIsGroup bool

	notices []notice.Notice
	// problem is the first reason found why the job cannot run.
	problem *data.Error
}

// Plan says what spec would do, without starting the long work. It describes as
// much as it can even of a spec that cannot run.
func (e *Engine) Plan(spec Spec) *Plan {
	j := e.resolve(spec)
	e.checkFeasible(j)
	notices, warnings := j.noted()
	return &Plan{
		Rows: e.data.Rows, Columns: j.columns, Views: j.spec.Views, Attributes: j.groups,
		Notices: notices, Warnings: warnings, Problem: j.problem, Memory: e.memory(j),
		Target: j.spec.Fairness, Obstacle: j.obstacle, Proxies: j.proxies, TruthFairness: j.truthFairness,
	}
}

func (e *Engine) resolve(spec Spec) *job {
	j := &job{spec: spec, groups: []Groups{}, proxies: []Proxy{}, ways: map[string]notice.Notice{}, notices: notice.Match(e.data.Notices, e.data.Notes)}
	if j.fail(checkShape(e.data)); j.problem != nil {
		return j
	}
	j.resolveMethod()
	j.countSizes(e.data.Rows)
	e.resolveStart(j)
	j.resolveSettings(e.data.Rows)
	j.checkPins(e.data.Rows)
	e.resolveColumns(j)
	e.resolveWeights(j)
	e.resolveGroups(j)
	e.resolveOrder(j)
	e.resolveClusterRules(j)
	e.findProxies(j)
	j.checkTruth()
	if j.problem == nil && !j.spec.AutoClusters {
		j.checkTarget(e.data.Rows)
	}
	return j
}

func (j *job) fail(err error) {
	if j.problem == nil && err != nil && !errors.As(err, &j.problem) {
		j.problem = &data.Error{Cause: err.Error()}
	}
}

func (j *job) reject(code string, args ...any) { j.fail(fault.New(code, args...)) }

func (j *job) note(code string, args ...any) {
	j.notices = append(j.notices, notice.New(code, args...))
}

// noted returns the notices, alerts first, and their texts. Neither is nil.
func (j *job) noted() (notices []notice.Notice, texts []string) {
	notices = alertsIn(j.notices)
	notices = append(notices, slices.DeleteFunc(slices.Clone(j.notices), isAlert)...)
	return notices, notice.Texts(notices)
}

func isAlert(n notice.Notice) bool { return n.Severity == notice.Alert }

func alertsIn(notices []notice.Notice) []notice.Notice {
	return slices.DeleteFunc(append([]notice.Notice{}, notices...), func(n notice.Notice) bool { return !isAlert(n) })
}

// checkShape guards against a Dataset that a program put together wrongly.
func checkShape(d *Dataset) error {
	mismatch := func(name string, rows int) error {
		return fault.New(say.UnevenDataset, name, rows, d.Rows)
	}
	for _, c := range d.Columns {
		if c.Len() != d.Rows || c.Numeric() && len(c.Numbers) != d.Rows {
			return mismatch("column "+c.Name, c.Len())
		}
	}
	for _, b := range d.Blocks {
		if b.Sparse != nil && (b.Rows != d.Rows || len(b.Sparse.Start) != b.Cols+1) {
			return mismatch("block "+b.Name, b.Rows)
		}
		if b.Sparse == nil && (b.Rows != d.Rows || len(b.Values) != b.Rows*b.Cols) {
			return mismatch("block "+b.Name, len(b.Values)/max(1, b.Cols))
		}
	}
	return nil
}
