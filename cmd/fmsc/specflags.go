package main

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// specFlags are the flags that make a core.Spec. They check only their own
// syntax; the engine checks the rest, as it does for the page.
type specFlags struct {
	set *pflag.FlagSet
	// spec receives the flags that need no more parsing.
	spec                    core.Spec
	groups                  groupFlags
	measures                viewFlags
	clusters                string
	ignore, describe, views []string
	compactness             float64
}

func (f *specFlags) register(set *pflag.FlagSet) {
	f.set = set
	s := &f.spec
	set.StringVar(&f.clusters, "clusters", "", "make `N` clusters, or as many as auto suggests (required without --init)")
	f.groups.register(set)
	set.BoolVar(&s.Crossed, "cross", false, "balance every combination of the protected attributes")
	set.IntVar(&s.MinSize, "min-size", 0, "put at least `N` rows in each cluster")
	set.IntVar(&s.MaxSize, "max-size", 0, "put at most `N` rows in each cluster")
	set.BoolVar(&s.EqualSizes, "equal-sizes", false, "make the sizes differ by one row at most")
	set.StringVar(&s.OrderBy, "order-by", "", "number the clusters from the lowest mean of column `COL` to the highest")
	set.StringVar(&s.Truth, "truth", "", "score the clusters against the known classes in column `COL`")
	set.StringArrayVar(&f.ignore, "ignore", nil, "leave out the columns `COL,...`")
	set.StringArrayVar(&f.describe, "describe", nil, "keep the outcome columns `COL,...` from shaping the clusters")
	set.StringArrayVar(&f.views, "view", nil, "make a view, `NAME=COL,...` (repeatable); only views are then used")
	set.StringVar((*string)(&s.Preset), "preset", "", "take the defaults of `NAME`: paper runs FMSC as published")
	set.StringVar((*string)(&s.Method), "method", string(core.MethodFMSC), "cluster by the method `NAME`: "+methodNames())
	set.StringVar(&s.Init, "init", "", "start from the grouping in column `COL`")
	set.IntVar(&s.Neighbors, "neighbors", 0, "link each row to its `K` nearest (default: chosen for the data)")
	set.StringVar((*string)(&s.Width), "width", "", "weigh links by the `KIND` of distance: local (default) or median")
	set.StringVar((*string)(&s.Fit), "fit", "", "find clusters of the `KIND` compact or graph (default: chosen for the data)")
	set.Float64Var(&f.compactness, "compactness", 0, "cut the graph, and favour round clusters by `X`, in place of that choice")
	set.BoolVar(&s.Exact, "exact", false, "take no short cuts above 50,000 rows: exact neighbours, and a start from all rows")
	f.measures.register(set)
	s.Seed = set.Int64("seed", 1, "seed every random choice with `N`")
}

// given returns value if the named flag was typed, and otherwise nil.
func (f *specFlags) given(name string, value *float64) *float64 {
	if f.set.Changed(name) {
		return value
	}
	return nil
}

// build leaves out the protected attributes, which take the data to parse.
func (f *specFlags) build() (spec core.Spec, err error) {
	spec = f.spec
	spec.Compactness, spec.AutoClusters = f.given("compactness", &f.compactness), strings.EqualFold(f.clusters, "auto")
	if !spec.AutoClusters && (spec.Init == "" || f.clusters != "") {
		if spec.Clusters, err = strconv.Atoi(f.clusters); err != nil {
			cause := fmt.Sprintf("--clusters %q is not a whole number", f.clusters)
			if f.clusters == "" {
				cause = "the number of clusters is missing"
			}
			return spec, &data.Error{Cause: cause, Remedy: "write, say, --clusters 4 or --clusters auto"}
		}
	}
	if err := refuseZero(f.set, "neighbors", "max-size"); err != nil {
		return spec, err
	}
	if spec.Crossed && len(f.groups.protected) < 2 {
		return spec, &data.Error{Cause: "--cross needs two or more attributes", Remedy: "repeat --protected for each, or drop --cross"}
	}
	if spec.Ignore, err = nameList("--ignore", "column", f.ignore...); err != nil {
		return spec, err
	}
	if spec.Describe, err = nameList("--describe", "column", f.describe...); err != nil {
		return spec, err
	}
	for _, text := range f.views {
		view, err := parseView(text)
		if err != nil {
			return spec, err
		}
		spec.Views = append(spec.Views, view)
	}
	return spec, nil
}

var quotedViewName = regexp.MustCompile(`(?s)^"((?:[^"]|"")+)"=(.*)`)

func parseView(text string) (core.View, error) {
	name, list, found := strings.Cut(text, "=")
	name = strings.TrimSpace(name)
	if parts := quotedViewName.FindStringSubmatch(text); parts != nil {
		name, list = strings.ReplaceAll(parts[1], `""`, `"`), parts[2]
	}
	if !found || name == "" {
		return core.View{}, &data.Error{
			Cause:  fmt.Sprintf("--view %q has no name", text),
			Remedy: "write NAME=COL,..., as in --view marks=maths,art",
		}
	}
	columns, err := nameList("--view "+name, "column", list)
	return core.View{Name: name, Columns: columns}, err
}

// nameList splits lists of names at commas, except within double quotes.
func nameList(flag, noun string, lists ...string) ([]string, error) {
	var all []string
	for _, list := range lists {
		reader := csv.NewReader(strings.NewReader(list))
		reader.LazyQuotes, reader.TrimLeadingSpace, reader.FieldsPerRecord = true, true, -1
		lines, err := reader.ReadAll()
		names := slices.DeleteFunc(slices.Concat(lines...), func(name string) bool { return name == "" })
		if err != nil || len(names) == 0 {
			return nil, &data.Error{Cause: flag + " names no " + noun, Remedy: "list " + noun + "s with commas between them"}
		}
		all = append(all, names...)
	}
	return all, nil
}

// numberList parses numbers with commas between them.
func numberList(list string) (numbers []float64, ok bool) {
	for text := range strings.SplitSeq(list, ",") {
		number, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		if err != nil {
			return nil, false
		}
		numbers = append(numbers, number)
	}
	return numbers, true
}
