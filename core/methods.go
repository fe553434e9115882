package core

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/method"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// Method names a clustering method; Methods lists them.
type Method string

const (
	// MethodFMSC is Fair Multi-view Spectral Clustering, the default.
	MethodFMSC Method = "fmsc"
	// MethodGiven clusters nothing: it scores the labels in Spec.Init.
	MethodGiven Method = "given"
)

// MethodInfo describes a method, and says which settings it takes.
type MethodInfo struct {
	Name  Method `json:"name"`
	Title string `json:"title"`
	About string `json:"about"`
	// Limits is true if it takes a fairness target, size limits, rules and a start.
	Limits      bool `json:"limits"`
	Lambda      bool `json:"lambda"`
	Neighbors   bool `json:"neighbors"`
	Width       bool `json:"width"`
	Compactness bool `json:"compactness"`
	// OwnLambda is true if its λ is on a scale that no other method shares.
	OwnLambda bool `json:"own_lambda"`
	// Targeted is true if it has a fairness target without being given one.
	Targeted bool `json:"targeted"`
}

// Methods lists the clustering methods, the default first.
func Methods() []MethodInfo {
	var all []MethodInfo
	for _, m := range method.All() {
		all = append(all, infoOf(m))
	}
	return all
}

func infoOf(m method.Method) MethodInfo {
	return MethodInfo{
		Name: Method(m.Name), Title: m.Title, About: m.About, Limits: m.Limits, Lambda: m.Lambda != nil,
		Neighbors: m.Graph, Width: m.Kernel, Compactness: m.Default, OwnLambda: m.Lambdas != nil, Targeted: m.Default,
	}
}

// Info describes a method. It is empty but for the name if there is no such method.
func (name Method) Info() MethodInfo {
	m, _ := findMethod(cmp.Or(name, MethodFMSC))
	m.Name = string(cmp.Or(name, MethodFMSC))
	return infoOf(m)
}

// methodSettings lists the settings that only some methods take.
var methodSettings = []struct {
	name  string
	taken func(MethodInfo) bool
	// drop takes the setting out of a Spec.
	drop func(*Spec)
}{
	{"fairness target", takesLimits, func(s *Spec) { s.Fairness = nil }},
	{"size limits", takesLimits, func(s *Spec) { s.MinSize, s.MaxSize, s.EqualSizes = 0, 0, false }},
	{"given sizes", takesLimits, func(s *Spec) {
		if len(s.Sizes) > 0 {
			s.Clusters, s.Sizes = cmp.Or(s.Clusters, len(s.Sizes)), nil
		}
	}},
	{"rules", takesLimits, (*Spec).dropRules},
	{"labels to start from", takesLimits, func(s *Spec) {
		if s.Method != MethodGiven {
			s.dropInit()
		}
	}},
	{"λ", func(m MethodInfo) bool { return m.Lambda }, func(s *Spec) { s.Lambda = nil }},
	{"neighbours", func(m MethodInfo) bool { return m.Neighbors }, func(s *Spec) { s.Neighbors = 0 }},
	{"kernel width", func(m MethodInfo) bool { return m.Width }, func(s *Spec) { s.Width = "" }},
	{"compactness", func(m MethodInfo) bool { return m.Compactness }, func(s *Spec) { s.Compactness = nil }},
}

func takesLimits(m MethodInfo) bool { return m.Limits }

// dropInit keeps the column of labels from becoming a feature.
func (s *Spec) dropInit() {
	if s.Init != "" && !slices.Contains(s.Ignore, s.Init) {
		s.Ignore = append(slices.Clone(s.Ignore), s.Init)
	}
	s.Init = ""
}

// dropRules keeps the rules' columns from becoming features.
func (s *Spec) dropRules() {
	for _, r := range s.Rules {
		if r.Column != "" && r.Kind != RuleNeverAlone && !slices.Contains(s.Ignore, r.Column) {
			s.Ignore = append(slices.Clone(s.Ignore), r.Column)
		}
		s.Rules = nil
	}
}

// Adapt returns spec for this method, without the settings that it does not take.
func (m MethodInfo) Adapt(spec Spec) Spec {
	from := spec.Method.Info()
	if from.Name != m.Name && (from.OwnLambda || m.Name.Info().OwnLambda) {
		spec.Lambda = nil
	}
	if from.Name == MethodGiven {
		spec.dropInit()
	}
	for _, setting := range methodSettings {
		if !setting.taken(m) {
			setting.drop(&spec)
		}
	}
	if !m.Compactness {
		spec.Fit = ""
	}
	spec.Method = m.Name
	return spec
}

// Scoring returns spec changed to score the labels in a column.
func (s Spec) Scoring(column string) Spec {
	s = MethodInfo{Name: MethodGiven}.Adapt(s)
	s.Init, s.Clusters, s.AutoClusters = column, 0, false
	return s
}

func findMethod(name Method) (method.Method, error) {
	if name == MethodGiven {
		return method.Method{Name: string(MethodGiven)}, nil
	}
	for _, m := range method.All() {
		if Method(m.Name) == name {
			return m, nil
		}
	}
	return method.Method{}, fault.New(say.UnknownMethod, string(name), methodsThat(func(MethodInfo) bool { return true }))
}

func methodsThat(take func(MethodInfo) bool) string {
	var names []string
	for _, m := range Methods() {
		if take(m) {
			names = append(names, string(m.Name))
		}
	}
	return data.List(names, len(names))
}

// resolveMethod refuses the settings that the method would silently ignore.
func (j *job) resolveMethod() {
	s := &j.spec
	s.Method = cmp.Or(s.Method, MethodFMSC)
	var err error
	j.method, err = findMethod(s.Method)
	j.fail(err)
	for _, setting := range methodSettings {
		without := *s
		setting.drop(&without)
		if !setting.taken(infoOf(j.method)) && !reflect.DeepEqual(without, *s) {
			j.reject(say.SettingNotTaken, string(s.Method), setting.name, methodsThat(setting.taken))
		}
	}
}
