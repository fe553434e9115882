package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// groupFlags are the flags that define the protected groups. Names may hold
// the flags' own ":" and "=", so they are parsed against the data's columns.
type groupFlags struct {
	protected, pools, exemptions []string
}

func (f *groupFlags) register(set *pflag.FlagSet) {
	set.StringArrayVar(&f.protected, "protected", nil, "spread the groups of column `COL` evenly; age:25,60 cuts numbers into bands (repeatable)")
	set.StringArrayVar(&f.pools, "pool", nil, "count some groups of a protected column as one, `COL=A,B`")
	set.StringArrayVar(&f.exemptions, "exempt", nil, "leave some groups of a protected column out of the fairness score, `COL=A,B`")
}

// apply adds the typed attributes to spec. Typed pools or exemptions replace all that were saved.
func (f *groupFlags) apply(d *core.Dataset, spec *core.Spec) error {
	attributes := slices.Clone(spec.Protected)
	for _, text := range f.protected {
		attribute, err := parseAttribute(d, text)
		if err != nil {
			return err
		}
		attributes = append(attributes, attribute)
	}
	protected := map[*data.Column]int{}
	for i, attribute := range attributes {
		if column, err := d.Find(attribute.Column); err == nil {
			protected[column] = i
		}
		if len(f.pools) > 0 {
			attributes[i].Pool = nil
		}
		if len(f.exemptions) > 0 {
			attributes[i].Exempt = nil
		}
	}
	parseGroups := func(flag, text string) (*core.Attribute, []string, error) {
		for at, r := range text {
			if r != '=' {
				continue
			}
			column, _ := d.Find(text[:at])
			if i, found := protected[column]; found {
				groups, err := nameList(flag, "group", text[at+1:])
				return &attributes[i], groups, err
			}
		}
		return nil, nil, &data.Error{
			Cause: fmt.Sprintf("%s %q names no protected column", flag, text), Remedy: "write COL=A,B, and give COL to --protected too",
		}
	}
	for _, text := range f.pools {
		attribute, groups, err := parseGroups("--pool", text)
		switch {
		case err != nil:
			return err
		case attribute.Pool != nil:
			return &data.Error{Cause: attribute.Column + " can have only one pool", Remedy: "give --pool once for it"}
		case len(groups) < 2:
			return &data.Error{Cause: fmt.Sprintf("--pool %q names one group", text), Remedy: "list two or more, with commas between them"}
		}
		attribute.Pool = groups
	}
	for _, text := range f.exemptions {
		attribute, groups, err := parseGroups("--exempt", text)
		if err != nil {
			return err
		}
		attribute.Exempt = append(attribute.Exempt, groups...)
	}
	spec.Protected = attributes
	return nil
}

// parseAttribute takes what follows the last colon for cut points, unless the whole text names a column.
func parseAttribute(d *core.Dataset, text string) (core.Attribute, error) {
	_, err := d.Find(text)
	colon := strings.LastIndexByte(text, ':')
	if first, _, listed := strings.Cut(text, ","); err != nil && listed {
		if _, unknown := d.Find(first); unknown == nil {
			return core.Attribute{}, &data.Error{Cause: fmt.Sprintf("--protected takes one column, not %q", text), Remedy: "give the flag once for each"}
		}
	}
	if err == nil || colon < 0 {
		return core.Attribute{Column: text}, err
	}
	cuts, numeric := numberList(text[colon+1:])
	_, stemErr := d.Find(text[:colon])
	if numeric {
		err = stemErr
	} else if stemErr == nil {
		err = &data.Error{Cause: fmt.Sprintf("the cut points in --protected %q are not numbers", text), Remedy: "write them as in age:25,60"}
	}
	return core.Attribute{Column: text[:colon], Cuts: cuts}, err
}
