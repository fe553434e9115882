package main

import (
	"maps"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/core/data"
)

// columnFlag overrides a guess about one column, as COL=VALUE.
type columnFlag struct {
	name, usage string
	// cut finds the column; it is empty if the flag is for all.
	cut func(text string) (column, value string)
	// set returns what it would take instead, or "" if it took the value.
	set   func(o *data.FileOptions, column, value string) (takes string)
	clear func(o *data.FileOptions)
}

var columnFlags = []columnFlag{{
	name: "kind", usage: "read a column as a number, category, date, text, scale, multi, tick or words, `COL=KIND` (repeatable)",
	cut: func(text string) (string, string) {
		at := strings.LastIndexByte(text, '=')
		return text[:max(at, 0)], text[at+1:]
	},
	set: func(o *data.FileOptions, column, value string) string {
		kind := strings.ToLower(value)
		if column == "" || !slices.ContainsFunc(setting.Kinds, func(c setting.Choice) bool { return c.Value == kind }) {
			return "COL=KIND, where KIND is number, category, date, text, scale, multi, tick or words"
		}
		put(&o.Kinds, column, data.Kind(kind))
		return ""
	},
	clear: func(o *data.FileOptions) { o.Kinds = nil },
}, {
	name: "levels", usage: "order a column's answers from low to high, `COL=A,B,...` (repeatable)", cut: cutColumn,
	set: func(o *data.FileOptions, column, value string) string {
		levels := setting.SplitNames(value)
		if column == "" || len(levels) < 2 {
			return "COL=A,B,... with two answers or more, and double quotes around any that has a comma"
		}
		put(&o.Levels, column, levels)
		return ""
	},
	clear: func(o *data.FileOptions) { o.Levels = nil },
}, {
	name: "missing", usage: "take these values for no answer, in one column or all, `[COL=]V,...`; COL= alone for none (repeatable)", cut: cutColumn,
	set: func(o *data.FileOptions, column, value string) string {
		codes := setting.SplitNames(value)
		if len(codes) == 0 {
			codes = []string{""} // which rules out guesses
		}
		put(&o.Missing, column, slices.Concat(o.Missing[column], codes))
		return ""
	},
	clear: func(o *data.FileOptions) { o.Missing = nil },
}}

func cutColumn(text string) (column, value string) {
	if column, value, found := cutName(text); found {
		return column, value
	}
	return "", text
}

// put leaves alone the map that was there, which saved options may share.
func put[T any](options *map[string]T, column string, value T) {
	own := map[string]T{}
	maps.Copy(own, *options)
	own[column], *options = value, own
}
