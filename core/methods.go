package core

import (
	"cmp"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/method"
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
	// Limits is true if it takes a fairness target, size limits and a start.
	Limits      bool `json:"limits"`
	Lambda      bool `json:"lambda"`
	Neighbors   bool `json:"neighbors"`
	Width       bool `json:"width"`
	Compactness bool `json:"compactness"`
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
		Neighbors: m.Graph, Width: m.Kernel, Compactness: Method(m.Name) == MethodFMSC,
	}
}

// Adapt returns spec for this method, without the settings that it does not take.
func (m MethodInfo) Adapt(spec Spec) Spec {
	// VFC's λ is on a scale of its own.
	if !m.Lambda || (m.Name == "vfc") != (spec.Method == "vfc") {
		spec.Lambda = nil
	}
	if !m.Limits {
		spec.Fairness, spec.MinSize, spec.MaxSize, spec.EqualSizes = nil, 0, 0, false
	}
	if spec.Init != "" && (!m.Limits || spec.Method == MethodGiven) {
		spec.Ignore, spec.Init = append(slices.Clone(spec.Ignore), spec.Init), ""
	}
	if !m.Neighbors {
		spec.Neighbors = 0
	}
	if !m.Width {
		spec.Width = ""
	}
	if !m.Compactness {
		spec.Compactness, spec.Fit = nil, ""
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
		return method.Method{Name: string(MethodGiven), Fit: method.Given}, nil
	}
	for _, m := range method.All() {
		if Method(m.Name) == name {
			return m, nil
		}
	}
	return method.Method{}, &data.Error{
		Cause: `there is no method "` + string(name) + `"`, Remedy: "choose from " + methodsThat(func(MethodInfo) bool { return true }),
	}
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
	limits := func(m MethodInfo) bool { return m.Limits }
	for _, setting := range []struct {
		name  string
		given bool
		taken func(MethodInfo) bool
	}{
		{"fairness target", s.Fairness != nil, limits},
		{"size limits", s.MinSize != 0 || s.MaxSize != 0 || s.EqualSizes, limits},
		{"labels to start from", s.Init != "" && s.Method != MethodGiven, limits},
		{"λ", s.Lambda != nil, func(m MethodInfo) bool { return m.Lambda }},
		{"neighbours", s.Neighbors != 0, func(m MethodInfo) bool { return m.Neighbors }},
		{"kernel width", s.Width != "", func(m MethodInfo) bool { return m.Width }},
		{"compactness", s.Compactness != nil, func(m MethodInfo) bool { return m.Compactness }},
	} {
		if setting.given && !setting.taken(infoOf(j.method)) {
			j.refuse("drop that setting, or use a method that does: "+methodsThat(setting.taken), "the method %s takes no %s", s.Method, setting.name)
		}
	}
}
