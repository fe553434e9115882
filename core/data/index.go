package data

import (
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/internal/say"
)

// Index finds many columns of one Dataset, each in constant time. It is not safe
// for concurrent use.
type Index struct {
	d *Dataset
	// Each of these is made when first needed. The maps' keys are folded.
	byName, byFileAndName map[string][]*Column
	refs                  map[*Column]string
}

// Index returns an index of d, whose columns must not change while it is in use.
func (d *Dataset) Index() *Index { return &Index{d: d} }

// Find returns the column that ref names. A ref is a column's name, or
// FILE:COL where several files use that name. Case and surrounding spaces
// matter only when they tell two columns apart. It looks at every column, so
// use an Index to find many.
func (d *Dataset) Find(ref string) (*Column, error) { return d.Index().among(d.Columns, ref) }

// Find is Dataset.Find.
func (x *Index) Find(ref string) (*Column, error) {
	if x.byName == nil {
		x.byName = x.group(func(c *Column) []string { return []string{c.Name} })
	}
	key := FoldText(ref)
	if !strings.Contains(ref, ":") {
		return x.among(x.byName[key], ref)
	}
	if x.byFileAndName == nil {
		x.byFileAndName = x.group(func(c *Column) []string {
			return []string{c.Name, c.File + ":" + c.Name, baseName(c.File) + ":" + c.Name}
		})
	}
	return x.among(x.byFileAndName[key], ref)
}

func (x *Index) group(spellings func(*Column) []string) map[string][]*Column {
	groups := make(map[string][]*Column, len(x.d.Columns))
	for _, c := range x.d.Columns {
		keys := spellings(c)
		for i, key := range keys {
			keys[i] = FoldText(key)
		}
		for _, key := range slices.Compact(keys) {
			groups[key] = append(groups[key], c)
		}
	}
	return groups
}

// among finds ref among candidates, which include every column that it could name.
func (x *Index) among(candidates []*Column, ref string) (*Column, error) {
	exact := func(a, b string) bool { return a == b }
	for _, same := range []func(a, b string) bool{exact, SameText} {
		var found []*Column
		for _, c := range candidates {
			if same(c.Name, ref) || c.qualifiedBy(ref, same) {
				found = append(found, c)
			}
		}
		if len(found) == 1 {
			return found[0], nil
		}
		if len(found) > 1 {
			return nil, newError(say.AmbiguousColumn, len(found), ref, x.list(found))
		}
	}
	problem := newError(say.UnknownColumn, ref, x.list(x.d.Columns))
	if len(x.d.Columns) == 0 {
		problem = newError(say.NoColumns, ref)
	}
	if len(x.d.Sources) == 1 {
		problem.File = x.d.Sources[0].Name
	}
	return nil, problem
}

func (c *Column) qualifiedBy(ref string, same func(a, b string) bool) bool {
	if c.File == "" || !strings.Contains(ref, ":") {
		return false
	}
	return same(c.File+":"+c.Name, ref) || same(baseName(c.File)+":"+c.Name, ref)
}

func (x *Index) list(columns []*Column) string {
	const most = 40
	if x.refs == nil {
		x.refs = x.d.Refs()
	}
	var names []string
	for _, c := range columns[:min(len(columns), most)] {
		names = append(names, x.refs[c])
	}
	return andMore(names, len(columns)-len(names))
}
