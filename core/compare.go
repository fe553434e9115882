package core

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/method"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/notice"
)

// Contest says what to compare.
type Contest struct {
	// Methods defaults to all of them.
	Methods []Method `json:"methods"`
	// Labels names columns that hold existing groupings, to be scored as they are.
	Labels []string `json:"labels"`
	// Seeds is the number of runs of each method; 0 means 3.
	Seeds int `json:"seeds"`
}

// Comparison sets methods and existing groupings side by side.
type Comparison struct {
	Format  int     `json:"format"`
	Rows    int     `json:"rows"`
	Entries []Entry `json:"entries"`
	// Notices are those about the data, which all entries share, and Warnings their texts.
	Notices  []notice.Notice `json:"notices"`
	Warnings []string        `json:"warnings"`
}

// Entry is one method or grouping of a Comparison.
type Entry struct {
	// Title is the method's title, or the name of the labels' column.
	Title string `json:"title"`
	Summary
	// Spec gives the result of the entry's first seed.
	Spec Spec `json:"spec"`
	// Problem, unless nil, is why this entry alone could not run.
	Problem *data.Error `json:"problem,omitempty"`
}

// Compare runs each method on the same features, with those of spec's settings
// that it takes (see MethodInfo.Adapt).
func (e *Engine) Compare(ctx context.Context, spec Spec, contest Contest) (*Comparison, error) {
	seeds := cmp.Or(contest.Seeds, 3)
	if err := checkRepeats("seeds", seeds); err != nil {
		return nil, err
	}
	// An existing grouping must not leak into the features of its rivals.
	spec.Ignore, spec.Pins = e.eachOnce(slices.Concat(spec.Ignore, contest.Labels)), nil
	if spec.AutoClusters {
		suggestion, err := e.Suggest(ctx, spec)
		if err != nil {
			return nil, err
		}
		spec.Clusters, spec.AutoClusters = suggestion.Clusters, false
	}
	j, p, err := e.begin(ctx, Methods()[0].Adapt(spec))
	if err != nil {
		return nil, err
	}
	spec.Clusters = j.spec.Clusters
	entries, err := contest.entries(spec)
	if err != nil {
		return nil, err
	}
	tick, done := e.series(len(entries)*seeds - len(contest.Labels)*(seeds-1))
	defer done()
	for i := range entries {
		entry, runs := &entries[i], seeds
		if entry.Spec.Method == MethodGiven {
			runs = 1
		}
		// Each method pays for its own start, or the times would not compare.
		*p = prepared{key: p.key, views: p.views, runner: &method.Runner{Space: p.runner.Space, Enter: p.runner.Enter}}
		results, err := e.repeat(ctx, entry.Spec, runs, tick)
		if err == nil {
			entry.Summary = summarise(results)
		} else if !errors.As(err, &entry.Problem) {
			return nil, err
		}
	}
	var unbound []string
	for _, entry := range entries {
		if entry.Spec.Method != MethodGiven && !entry.Spec.Method.Info().Limits {
			unbound = append(unbound, entry.Title)
		}
	}
	if unbound != nil && j.constrains(e.data.Rows) {
		j.note(say.ComparedUnbound, unbound)
	}
	notices, warnings := j.noted()
	return &Comparison{Format: spec.formats().result, Rows: e.data.Rows, Entries: entries, Notices: notices, Warnings: warnings}, nil
}

func (c Contest) entries(spec Spec) (entries []Entry, err error) {
	methods := Methods()
	if len(c.Methods) > 0 {
		methods = nil
	}
	for _, name := range c.Methods {
		m, err := findMethod(name)
		if err != nil {
			return nil, err
		}
		methods = append(methods, infoOf(m))
	}
	for _, m := range methods {
		entries = append(entries, Entry{Title: m.Title, Spec: m.Adapt(spec)})
	}
	for _, column := range c.Labels {
		entries = append(entries, Entry{Title: column, Spec: spec.Scoring(column)})
	}
	return entries, nil
}
