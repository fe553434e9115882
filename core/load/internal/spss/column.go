package spss

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/load/internal/spell"
	"github.com/fmsc-go/fmsc/core/notice"
)

// keep adds a cell, and counts it, since labels can make far more text than the file holds.
func (f *file) keep(cells *data.Cells, cell string) {
	if f.cellBytes += int64(len(cell)); f.cellBytes <= limit.MaxBytes {
		cells.Append(cell)
	}
}

func (f *file) check() error { return cmp.Or(f.ctx.Err(), limit.Bytes(f.cellBytes)) }

// fill gives a variable's column its kind, labels and missing values.
func (f *file) fill(v *variable, chosen data.Kind) error {
	if err := f.check(); err != nil {
		return err
	}
	if v.width > 0 {
		return f.fillStrings(v)
	}
	if v.weight {
		v.column.Aside = data.WeightAside
	}
	return f.fillNumbers(v, chosen)
}

func (f *file) fillStrings(v *variable) error {
	decode := func(value []byte) string { return f.text.decode(value[:min(len(value), v.width)]) }
	labels := labelsOf(f, v, decode, func(value string) string { return value })
	column, missing := v.column, map[string]bool{}
	for _, value := range v.missing {
		missing[decode(value)] = true
	}
	for _, value := range slices.Sorted(maps.Keys(missing)) {
		if text := cmp.Or(labels[value], value); text != "" {
			column.NoAnswer = append(column.NoAnswer, text)
		}
	}
	if len(labels) == 0 {
		return nil
	}
	stored, allLabelled := column.Cells, true
	column.Cells = data.Cells{}
	for row := range stored.Len() {
		if row%slotsPerCheck == 0 && f.check() != nil {
			break
		}
		value := stored.At(row)
		allLabelled = allLabelled && (labels[value] != "" || value == "" || missing[value])
		f.keep(&column.Cells, cmp.Or(labels[value], value))
	}
	if order := inOrder(labels, func(value string) bool { return missing[value] }); allLabelled && len(order) > 0 {
		column.Kind, column.Order = data.Category, order
	}
	return f.check()
}

func (f *file) fillNumbers(v *variable, chosen data.Kind) error {
	column, values, missing := v.column, v.column.Numbers, f.missingTest(v)
	labels := labelsOf(f, v, f.number, spell.Number)
	valid := func(value float64) bool { return !math.IsNaN(value) && !missing(value) }
	order := inOrder(labels, missing)
	answers := len(order) > 0 && !v.weight && chosen != data.Number &&
		!slices.ContainsFunc(values, func(value float64) bool { return valid(value) && labels[value] == "" })
	form := plain
	if !answers {
		form = formOf(v, valid)
	}
	// Declared codes are listed even if no case has them, as a later file may.
	unanswered := map[float64]string{}
	for _, code := range v.missing {
		if value := f.number(code); !math.IsNaN(value) {
			unanswered[value] = spell.Number(value)
		}
	}
	for value, label := range labels {
		if missing(value) {
			unanswered[value] = label
		}
	}
	var example string
	for row, value := range values {
		if row%slotsPerCheck == 0 && f.check() != nil {
			break
		}
		var cell string
		switch {
		case math.IsNaN(value):
		case missing(value):
			if cell = unanswered[value]; cell == "" {
				cell = spell.Number(value)
				unanswered[value] = cell
			}
			values[row] = math.NaN()
		case answers, chosen == data.Category && labels[value] != "":
			cell = labels[value]
		default:
			cell, values[row] = form.text(value), form.number(value)
			example = cmp.Or(example, cell)
		}
		f.keep(&column.Cells, cell)
	}
	column.NoAnswer = inOrder(unanswered, func(float64) bool { return false })
	switch {
	case answers && v.ordered:
		column.Kind, column.Order = data.Scale, order
	case answers:
		column.Kind, column.Order, column.Numbers = data.Category, order, nil
	default:
		column.Kind = form.kind
	}
	if form.hours && example != "" && (chosen == "" || chosen == data.Number) {
		f.notices = append(f.notices, notice.New(say.TimesAsHours, column.Name, example))
	}
	return f.check()
}

// missingTest returns a function that tells a numeric variable's user-missing values.
func (f *file) missingTest(v *variable) func(float64) bool {
	low, high := math.Inf(1), math.Inf(-1)
	if v.missingRange != nil {
		low, high = f.in.float(v.missingRange[0]), f.in.float(v.missingRange[1])
	}
	var codes []float64
	for _, code := range v.missing {
		codes = append(codes, f.in.float(code))
	}
	return func(value float64) bool { return low <= value && value <= high || slices.Contains(codes, value) }
}

// labelsOf returns a variable's labels by value. Where values share a label it
// adds the value, as in "Other (8)", or they would merge.
func labelsOf[T cmp.Ordered](f *file, v *variable, read func([]byte) T, write func(T) string) map[T]string {
	labels := map[T]string{}
	for _, l := range v.labels {
		value, label := read(l.value), f.text.label(l.label)
		if label != "" && !isNaN(value) {
			labels[value] = label
		}
	}
	uses := map[string]int{}
	for _, label := range labels {
		uses[data.FoldText(label)]++
	}
	for value, label := range labels {
		if uses[data.FoldText(label)] > 1 {
			labels[value] = fmt.Sprintf("%s (%s)", label, strings.TrimSpace(write(value)))
		}
	}
	return labels
}

func isNaN(value any) bool {
	number, ok := value.(float64)
	return ok && math.IsNaN(number)
}

// inOrder lists labels by their values, less those to omit.
func inOrder[T cmp.Ordered](labels map[T]string, omit func(T) bool) (order []string) {
	for _, value := range slices.Sorted(maps.Keys(labels)) {
		if !omit(value) {
			order = append(order, labels[value])
		}
	}
	return order
}
