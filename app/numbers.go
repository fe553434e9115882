package app

import (
	"math"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/core"
)

// numberField is a number input bound to a field of the Spec.
type numberField struct {
	id, label, hint string
	// placeholder says what an empty field means; without one it is required.
	placeholder string
	whole       bool
	least       float64
	// get and set use nil for an empty field.
	get func(core.Spec) *float64
	set func(*core.Spec, *float64)
	// hidden, unless nil, says when the field does not apply.
	hidden func(core.Spec) bool
	// chosen marks a field for which a result records what an empty one came to.
	chosen bool
}

// largestWhole is the bound below which a float64 holds every whole number.
const largestWhole = 1 << 53

var (
	clustersField = numberField{
		id: "clusters", label: "Clusters", whole: true, least: 2,
		hint: "How many sets of similar rows to form.",
		get:  func(s core.Spec) *float64 { return unlessZero(s.Clusters) },
		set:  func(s *core.Spec, v *float64) { s.Clusters = orZero(v) },
	}
	lambdaField = numberField{
		id: "lambda", label: "Fairness weight λ", placeholder: "Not set", chosen: true,
		hint:   "The paper’s weight, in place of a target. It promises no level of fairness.",
		hidden: func(s core.Spec) bool { return len(s.Protected) == 0 },
		get:    func(s core.Spec) *float64 { return s.Lambda },
		set:    func(s *core.Spec, v *float64) { s.Lambda = v },
	}
	neighborsField = numberField{
		id: "neighbors", label: "Neighbours", placeholder: "Automatic", whole: true, least: 1, chosen: true,
		hint: "Similar rows linked to each row.",
		get:  func(s core.Spec) *float64 { return unlessZero(s.Neighbors) },
		set:  func(s *core.Spec, v *float64) { s.Neighbors = orZero(v) },
	}
	compactnessField = numberField{
		id: "compactness", label: "Compactness", placeholder: "Not set",
		hint: "In place of the shape: 0 follows the links alone, and more draws clusters towards round ones.",
		get:  func(s core.Spec) *float64 { return s.Compactness },
		set:  func(s *core.Spec, v *float64) { s.Compactness = v },
	}
	minSizeField = numberField{
		id: "min-size", label: "Smallest size", placeholder: "Any", whole: true, least: 1,
		hint:   "Rows, at least.",
		get:    func(s core.Spec) *float64 { return unlessZero(s.MinSize) },
		set:    func(s *core.Spec, v *float64) { s.MinSize = orZero(v) },
		hidden: func(s core.Spec) bool { return s.EqualSizes },
	}
	maxSizeField = numberField{
		id: "max-size", label: "Largest size", placeholder: "Any", whole: true, least: 1,
		hint:   "Rows, at most.",
		get:    func(s core.Spec) *float64 { return unlessZero(s.MaxSize) },
		set:    func(s *core.Spec, v *float64) { s.MaxSize = orZero(v) },
		hidden: minSizeField.hidden,
	}
	seedField = numberField{
		id: "seed", label: "Seed", placeholder: "1", whole: true,
		hint: "The same seed gives the same result.",
		get:  func(s core.Spec) *float64 { return convert[float64](s.Seed) },
		set:  func(s *core.Spec, v *float64) { s.Seed = convert[int64](v) },
	}
	numberFields = []numberField{clustersField, minSizeField, maxSizeField, lambdaField, neighborsField, compactnessField, seedField}
)

func unlessZero(n int) *float64 {
	if n == 0 {
		return nil
	}
	return new(float64(n))
}

func orZero(v *float64) int {
	if v == nil {
		return 0
	}
	return int(*v)
}

func convert[To, From int64 | float64](v *From) *To {
	if v == nil {
		return nil
	}
	return new(To(*v))
}

func (f numberField) parse(text string) (value *float64, ok bool) {
	if text = strings.TrimSpace(text); text == "" {
		return nil, f.placeholder != ""
	}
	v, err := strconv.ParseFloat(text, 64)
	return &v, err == nil && v >= f.least && v < largestWhole && (!f.whole || v == math.Trunc(v))
}

// demand completes "Enter …".
func (f numberField) demand() string {
	kind := "a number"
	if f.whole {
		kind = "a whole number"
	}
	return kind + ", " + plain(f.least) + " or more"
}

func plain(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }

func (f numberField) applies(spec core.Spec) bool { return f.hidden == nil || !f.hidden(spec) }

func (s *State) keepTyped(key, text string) {
	if s.typed == nil {
		s.typed = map[string]string{}
	}
	s.typed[key] = text
}

// replaceSpec changes the settings other than by typing, and has the number
// fields that this affects show their new values.
func (s *State) replaceSpec(spec core.Spec) {
	for _, f := range numberFields {
		if f.text(spec) != f.text(s.spec) {
			delete(s.typed, f.id)
		}
	}
	s.spec = spec
}

func (f numberField) text(spec core.Spec) string {
	if value := f.get(spec); value != nil {
		return plain(*value)
	}
	return ""
}

func (s *State) typeNumber(e Event) {
	for _, f := range numberFields {
		if f.id != e.Arg {
			continue
		}
		s.keepTyped(f.id, e.Value)
		if value, ok := f.parse(e.Value); ok {
			f.set(&s.spec, value)
		}
	}
}

// fieldText returns what a field shows, and whether that is acceptable.
func (s *State) fieldText(f numberField) (text string, ok bool) {
	text, typed := s.typed[f.id]
	if !typed {
		text = f.text(s.spec)
	}
	_, ok = f.parse(text)
	return text, ok
}

func (s *State) numberInput(f numberField) g.Node {
	if !s.takes(f) {
		return nil
	}
	placeholder := f.placeholder
	if value := f.text(s.chosen()); f.chosen && value != "" {
		placeholder = automatic(value)
	}
	text, ok := s.fieldText(f)
	hint, step := g.Text(f.hint), "any"
	if !ok {
		hint = h.Span(h.Class("wrong"), g.Text("Enter "+f.demand()+"."))
	}
	if f.whole {
		step = "1"
	}
	return field(f.id, f.label, hint, h.Input,
		h.Type("number"), h.Min(plain(f.least)), h.Step(step), h.Value(text), on("input", "type-number", f.id),
		g.If(f.placeholder != "", h.Placeholder(placeholder)), g.If(!ok, h.Aria("invalid", "true")))
}
