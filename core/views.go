package core

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/feature"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// addView checks a view's options, and adds it or the two derived from it.
func (e *Engine) addView(j *job, view View, inputs []feature.Input) {
	if texts := slices.DeleteFunc(slices.Clone(inputs), func(in feature.Input) bool { return !in.IsWords() }); len(texts) > 0 {
		if len(texts) < len(inputs) { // words are compared another way, and so are a view of their own
			others := slices.DeleteFunc(slices.Clone(inputs), feature.Input.IsWords)
			view.Columns = refsOf(others)
			e.addView(j, view, others)
			view.Name += " (words)"
		}
		j.spec.Views = append(j.spec.Views, View{Name: view.Name, Columns: refsOf(texts), Scaling: ScalingCounts, Distance: DistanceCosine})
		j.inputs = append(j.inputs, texts)
		return
	}
	view.Scaling, view.Distance = cmp.Or(view.Scaling, j.spec.Scaling), cmp.Or(view.Distance, j.spec.Distance)
	if view.Scaling == "" {
		view.Scaling = e.scalingFor(view, inputs, j.spec.Derive)
	}
	if view.Distance == "" {
		if view.Distance = DistanceEuclidean; view.Scaling == ScalingCounts {
			view.Distance = DistanceCosine
		}
	}
	switch view.Scaling {
	case ScalingBalanced, ScalingStandard, ScalingNone:
	case ScalingCounts, ScalingShares:
		if at := slices.IndexFunc(inputs, func(in feature.Input) bool { return !in.IsNumbers() && !in.IsGraph() }); at >= 0 {
			j.reject(say.ScalingNeedsNumbers, view.Scaling, inputs[at].Ref)
		}
	default:
		j.reject(say.UnknownScaling, view.Scaling)
	}
	if view.Distance != DistanceEuclidean && view.Distance != DistanceCosine {
		j.reject(say.UnknownDistance, view.Distance)
	}
	if view.Transform != "" && view.Transform != TransformSigmoid && view.Transform != TransformReLU {
		j.reject(say.UnknownTransform, view.Transform)
	}
	isGraph := slices.ContainsFunc(inputs, feature.Input.IsGraph)
	if isGraph && len(inputs) > 1 {
		j.reject(say.GraphNotAlone, view.Name)
	}
	views := []View{view}
	if j.spec.Derive && view.Transform == "" && !isGraph {
		views = []View{view, view}
		views[0].Name, views[0].Transform = view.Name+" (sigmoid)", TransformSigmoid
		views[1].Name, views[1].Transform = view.Name+" (ReLU)", TransformReLU
	}
	for _, view := range views {
		j.spec.Views, j.inputs = append(j.spec.Views, view), append(j.inputs, inputs)
	}
}

func refsOf(inputs []feature.Input) (refs []string) {
	for _, input := range inputs {
		refs = append(refs, input.Ref)
	}
	return refs
}

// scalingFor chooses a view's scaling, around whatever else was asked of it.
func (e *Engine) scalingFor(view View, inputs []feature.Input, derive bool) Scaling {
	switch {
	case view.Distance == DistanceCosine:
		return ScalingNone // centring would change the angles
	case derive || view.Transform != "":
		return ScalingStandard // a transform sets the range itself
	case view.Distance != "":
		return ScalingBalanced
	}
	key := strings.Join(view.Columns, "\x00")
	if e.scalings[key] == "" {
		e.scalings[key] = Scaling(feature.Recognise(e.data.Rows, inputs))
	}
	return e.scalings[key]
}

func (e *Engine) statedInputs(j *job) [][]feature.Input {
	inputs := make([][]feature.Input, len(j.spec.Views))
	for v, view := range j.spec.Views {
		if len(view.Columns) == 0 {
			j.reject(say.EmptyView, view.Name)
		}
		if slices.ContainsFunc(j.spec.Views[:v], func(other View) bool { return other.Name == view.Name }) {
			j.reject(say.ViewNamedTwice, view.Name)
		}
		seen := map[feature.Input]bool{}
		for _, ref := range view.Columns {
			input, err := e.findInput(ref)
			if j.fail(err); err == nil && !seen[input] {
				inputs[v], seen[input] = append(inputs[v], input), true
			}
		}
	}
	return inputs
}

func (e *Engine) findInput(ref string) (feature.Input, error) {
	if block := e.findBlock(ref); block != nil {
		return feature.Input{Ref: e.blockRef(block), Block: block}, nil
	}
	c, err := e.index.Find(ref)
	return feature.Input{Ref: e.refs[c], Column: c}, err
}

// defaultInputs makes a view of each block, and of each file's free columns.
func (e *Engine) defaultInputs(j *job, roles map[*data.Column]Role) (views []View, inputs [][]feature.Input) {
	for _, block := range e.data.Blocks {
		if !slices.ContainsFunc(j.spec.Ignore, func(ref string) bool { return e.findBlock(ref) == block }) {
			views = append(views, View{Name: e.blockRef(block)})
			inputs = append(inputs, []feature.Input{{Ref: e.blockRef(block), Block: block}})
		}
	}
	viewOfFile := map[string]int{}
	for _, c := range e.data.Columns {
		if roles[c] != "" {
			continue
		}
		if _, known := viewOfFile[c.File]; !known {
			viewOfFile[c.File] = len(views)
			views, inputs = append(views, View{Name: freeViewName(c.File, views)}), append(inputs, nil)
		}
		v := viewOfFile[c.File]
		inputs[v] = append(inputs[v], feature.Input{Ref: e.refs[c], Column: c})
	}
	return views, inputs
}

func freeViewName(file string, views []View) string {
	base := path.Base(strings.ReplaceAll(cmp.Or(file, "columns"), `\`, "/"))
	stem := cmp.Or(strings.TrimSuffix(base, path.Ext(base)), base)
	name := stem
	for n := 2; slices.ContainsFunc(views, func(v View) bool { return v.Name == name }); n++ {
		name = fmt.Sprintf("%s %d", stem, n)
	}
	return name
}

func (e *Engine) blockRef(block *data.Block) string {
	if slices.ContainsFunc(e.data.Blocks, func(b *data.Block) bool { return b != block && b.Name == block.Name }) {
		return block.File + ":" + block.Name
	}
	return block.Name
}

func (e *Engine) findBlock(ref string) *data.Block {
	for _, b := range e.data.Blocks {
		if ref == e.blockRef(b) || ref == b.File+":"+b.Name || ref == path.Base(b.File)+":"+b.Name {
			return b
		}
	}
	return nil
}
