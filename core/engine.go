// Package core clusters a data set fairly. Describe the job in a Spec and call
// Run, or keep an Engine to reuse the costly stages from one run to the next.
//
// The library's API is this package and those below it that are not internal.
// None of them touches the disk, prints or keeps global state.
package core

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/graph"
	"github.com/fmsc-go/fmsc/core/internal/feature"
	"github.com/fmsc-go/fmsc/core/internal/judge"
	"github.com/fmsc-go/fmsc/core/internal/memo"
	"github.com/fmsc-go/fmsc/core/internal/method"
	"github.com/fmsc-go/fmsc/core/internal/space"
	"github.com/fmsc-go/fmsc/core/neighbor"
)

// Dataset is the data to cluster; package load reads one from files.
type Dataset = data.Dataset

// Options are the Engine's ties to its host. None of them changes a result.
type Options struct {
	// Kernel speeds up the neighbour search. Nil means the best built in.
	Kernel neighbor.Kernel
	// Progress, unless nil, is called as a run advances.
	Progress func(Progress)
}

// Engine runs specs on one Dataset and recomputes only the stages whose inputs
// changed. It is not safe for concurrent use.
type Engine struct {
	data    *Dataset
	options Options
	refs    map[*data.Column]string
	index   *data.Index
	// distinct counts each column's values, up to one more than MaxGroups.
	distinct map[*data.Column]int
	levels   map[*data.Column]data.Levels
	scalings map[string]Scaling // as recognised, by a view's columns
	starts   memo.Cache[startKey, *start]
	proxies  memo.Cache[string, map[feature.Input][]Proxy] // by attribute
	// rulebooks holds jobs that have read only their rules, and conflicts what contradicts, if anything.
	rulebooks memo.Cache[string, *job]
	conflicts memo.Cache[string, error]

	roster   *data.Roster // by the ID column rosterID
	rosterID string
	personal []data.Personal // by column
	clock    stopwatch
	prepared *prepared
}

// prepared holds all that follows from a choice of features.
type prepared struct {
	key       string
	views     []*feature.View
	runner    *method.Runner
	sample    *judge.Sample
	baselines memo.Cache[baselineKey, *baseline]
}

// NewEngine returns an engine for d, which must not change afterwards.
func NewEngine(d *Dataset, options Options) *Engine {
	return &Engine{
		data: d, options: options, refs: d.Refs(), index: d.Index(),
		distinct: map[*data.Column]int{}, levels: map[*data.Column]data.Levels{}, scalings: map[string]Scaling{},
	}
}

// Run clusters d as spec says. Input that the user can mend gives a *data.Error.
func Run(ctx context.Context, d *Dataset, spec Spec) (*Result, error) {
	return NewEngine(d, Options{}).Run(ctx, spec)
}

// prepare encodes the job's views, unless they are those of the last run.
func (e *Engine) prepare(ctx context.Context, j *job) (*prepared, error) {
	key := j.viewsKey()
	if p := e.prepared; p != nil && key == p.key {
		return p, nil
	}
	e.prepared = nil // free the old graphs before the new ones are built
	e.report(StageFeatures, 0)
	p := &prepared{key: key}
	var matrices []data.Matrix
	var traits space.Traits
	links := map[int]*graph.Sparse{}
	for v, inputs := range j.inputs {
		spec := j.spec.Views[v]
		reshape := feature.Reshape{Curve: feature.Curve(spec.Transform), Unit: spec.Distance == DistanceCosine}
		view, err := feature.Build(ctx, e.data.Rows, inputs, feature.Scaling(spec.Scaling), reshape)
		if err != nil {
			return nil, err
		}
		if spec.Scaling == ScalingBalanced && 2*len(inputs) > len(slices.Concat(j.inputs...)) { // other views cannot speak for its rows
			view.SpreadUnanswered()
		}
		p.views, matrices, links[v] = append(p.views, view), append(matrices, view.Matrix), view.Links
		traits.Spans = append(traits.Spans, view.Spans())
		traits.Tabular = traits.Tabular || inputs[0].Column != nil && spec.Scaling != ScalingCounts
		traits.Even = traits.Even || spec.Scaling != ScalingStandard && spec.Scaling != ScalingNone
	}
	if len(matrices) == 0 { // given labels can be scored without features
		matrices = append(matrices, data.NewMatrix(e.data.Rows, 1))
	}
	search := neighbor.Options{
		Approximate: !j.spec.Exact, Kernel: e.options.Kernel,
		Progress: func(done float64) { e.report(StageNeighbors, done) },
	}
	p.runner = &method.Runner{Space: space.New(matrices, search), Enter: func(phase method.Phase) {
		e.report([]Stage{method.Starting: StageStart, method.Solving: StageClusters}[phase], 0)
	}}
	s := p.runner.Space
	s.Links, s.Traits = links, traits
	var err error
	if s.Weights, err = judge.ViewWeights(ctx, s); err != nil {
		return nil, err
	}
	e.prepared = p
	return p, nil
}

func (j *job) viewsKey() string { return keyOf(Spec{Views: j.spec.Views, Exact: j.spec.Exact}) }

// keyOf tells apart the settings on which a kept stage depends.
func keyOf(settings Spec) string {
	key, _ := json.Marshal(settings) // texts and whole numbers always encode
	return string(key)
}

func (e *Engine) report(stage Stage, done float64) {
	e.clock.enter(stage)
	if e.options.Progress != nil {
		e.options.Progress(Progress{Stage: stage, Done: done})
	}
}

func (e *Engine) levelsOf(c *data.Column) data.Levels {
	if _, known := e.levels[c]; !known {
		e.levels[c] = c.Levels()
	}
	return e.levels[c]
}

// scoredViews returns the features by which a partition's fit is measured.
func (p *prepared) scoredViews() []data.Matrix {
	if s := p.runner.Space; s.Even {
		return s.Blend().Views
	}
	return p.runner.Space.Views
}

// judged returns the sample on which verdicts are reached.
func (p *prepared) judged() *judge.Sample {
	if p.sample == nil {
		p.sample = judge.NewSample(p.runner.Space)
	}
	return p.sample
}
