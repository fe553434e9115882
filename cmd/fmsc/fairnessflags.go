package main

import (
	"github.com/spf13/pflag"

	"github.com/fmsc-go/fmsc/core"
)

// fairnessFlags ask for one level of fairness.
type fairnessFlags struct {
	set            *pflag.FlagSet
	target, lambda float64
	measureOnly    bool
}

func (f *fairnessFlags) register(set *pflag.FlagSet) {
	f.set = set
	set.Float64Var(&f.target, "fairness", 0,
		"keep each group's share of every cluster within `T` and 1/T times its overall share (default 0.8 for fmsc)")
	set.BoolVar(&f.measureOnly, "measure-only", false, "score fairness, but move no row for it: wiser when clusters describe people than when they allocate")
	set.Float64Var(&f.lambda, "lambda", 0, "in place of a target, give the method's fairness term the weight `X`")
}

func (f *fairnessFlags) apply(spec *core.Spec) {
	spec.MeasureOnly = f.measureOnly
	if f.set.Changed("fairness") {
		spec.Fairness = &f.target
	}
	if f.set.Changed("lambda") {
		spec.Lambda = &f.lambda
	}
}
