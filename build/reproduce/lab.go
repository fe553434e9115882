package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load"
)

// seeds is how many runs, with seeds from 1, each figure is the mean of.
const seeds = 5

// lab runs specs on the data sets. After an error it does nothing more, so that
// tables can be written without checking each step.
type lab struct {
	ctx    context.Context
	folder string
	// promisesOnly lets a table skip the slow runs that promise nothing.
	promisesOnly bool
	err          error
	missed       []error

	// The engine of the last file, whose graphs the next spec can often reuse.
	file   string
	engine *core.Engine
	// downwards is the order in which the seeds were last taken.
	downwards bool
}

func newLab(ctx context.Context, folder string) *lab { return &lab{ctx: ctx, folder: folder} }

// runs holds one result per seed.
type runs []*core.Result

func (l *lab) load(file string) (d *core.Dataset) {
	var content []byte
	if l.err == nil {
		content, l.err = os.ReadFile(filepath.Join(l.folder, file))
	}
	if l.err == nil {
		d, l.err = load.FilesSparse(l.ctx, []load.File{load.Bytes(file, content)}, data.LoadOptions{Recognise: true})
	}
	return d
}

func (l *lab) run(file string, spec core.Spec) runs {
	l.open(file)
	return l.repeat(func(int64) *core.Engine { return l.engine }, spec)
}

// once is a single run with the default seed. After an error its result is empty.
func (l *lab) once(file string, spec core.Spec) *core.Result {
	l.open(file)
	return l.onceWith(l.engine, spec)
}

func (l *lab) onceWith(engine *core.Engine, spec core.Spec) (r *core.Result) {
	if l.err == nil {
		r, l.err = engine.Run(l.ctx, spec)
	}
	return cmp.Or(r, &core.Result{})
}

func (l *lab) open(file string) {
	if l.file != file {
		if d := l.load(file); l.err == nil {
			l.file, l.engine = file, core.NewEngine(d, core.Options{})
		}
	}
}

// repeat takes the seeds up and down by turns. An engine keeps fewer fits than there are seeds, and so still has the first ones needed.
func (l *lab) repeat(engine func(seed int64) *core.Engine, spec core.Spec) runs {
	all := make(runs, seeds)
	l.downwards = !l.downwards
	for step := int64(0); step < seeds && l.err == nil; step++ {
		seed := 1 + step
		if l.downwards {
			seed = seeds - step
		}
		spec.Seed = &seed
		all[seed-1], l.err = engine(seed).Run(l.ctx, spec)
	}
	if l.err != nil {
		return nil
	}
	return all
}

// promise notes a figure that falls short.
func (l *lab) promise(what string, got, least float64) {
	if l.err == nil && !(got >= least) {
		l.missed = append(l.missed, fmt.Errorf("%s is %.4f, below the promised %g", what, got, least))
	}
}

func (all runs) mean(of func(*core.Result) float64) float64 {
	var sum float64
	for _, r := range all {
		sum += of(r)
	}
	return sum / float64(len(all))
}

func acc(r *core.Result) float64       { return r.Metrics.ACC }
func nmiMax(r *core.Result) float64    { return r.Metrics.NMIMax }
func ari(r *core.Result) float64       { return r.Metrics.ARI }
func balance(r *core.Result) float64   { return r.Metrics.Balance }
func mnce(r *core.Result) float64      { return r.Metrics.MNCE }
func fairness(r *core.Result) float64  { return r.Metrics.Fairness }
func explained(r *core.Result) float64 { return r.Metrics.Explained }
func smallest(r *core.Result) float64  { return float64(slices.Min(r.Sizes)) / float64(r.Rows) }
func largest(r *core.Result) float64   { return float64(slices.Max(r.Sizes)) / float64(r.Rows) }

func met(r *core.Result) float64 {
	if *r.TargetMet {
		return 1
	}
	return 0
}

// scores is ACC, NMI over the larger entropy, balance and MNCE: the paper's four.
type scores [4]float64

func (all runs) scores() scores {
	return scores{all.mean(acc), all.mean(nmiMax), all.mean(balance), all.mean(mnce)}
}

var scoreNames = [4]string{"ACC", "NMI", "Balance", "MNCE"}

// row puts the scores after some leading cells.
func (s scores) row(cells ...string) []string {
	for _, score := range s {
		cells = append(cells, figure(score))
	}
	return cells
}

func figure(v float64) string { return strings.TrimPrefix(fmt.Sprintf("%.3f", v), "0") }

func percent(v float64) string { return fmt.Sprintf("%.1f%%", 100*v) }

func protect(columns ...string) (attributes []core.Attribute) {
	for _, column := range columns {
		attributes = append(attributes, core.Attribute{Column: column})
	}
	return attributes
}
