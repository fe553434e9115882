// Package setting declares each setting once, for the page, the command line,
// copied commands and reports. It is not part of the library API.
package setting

import (
	"cmp"
	"math"
	"reflect"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/core"
)

// Setting is a field of core.Spec that holds a switch, a number, a word or a list of names.
type Setting struct {
	// Key is the field's name in JSON and in links.
	Key string
	// Flag is the command line's name for it, if that is not the Key with dashes.
	Flag string
	// Usage is the flag's help. Without it, the command line sees to the flag itself.
	Usage string
	// Label names it on the page and in reports, and Hint explains it.
	Label, Hint string
	// Advanced has the page offer it under that heading, in the table's order.
	Advanced bool
	// Research keeps it off the page until the switch of that name is on.
	Research bool

	// Least bounds a number, and Empty says what none means. Without Empty one is required.
	Least float64
	Empty string
	// Choices lists a word's values.
	Choices []Choice
	// Columns marks a setting that names columns.
	Columns bool
	// Default is a value that says no more than none does.
	Default string
	// Recorded marks a setting for which a result records what none came to.
	Recorded bool

	// Displaces lists the keys of the saved settings that give way when this one is typed.
	Displaces []string
	// Idle, unless nil, says when other settings override this one.
	Idle func(core.Spec) bool
	// Offered, unless nil, says when it is worth a place on the page.
	Offered func(spec core.Spec, rows int) bool
}

// Choice is one value of a setting.
type Choice struct {
	Value, Name string
	// Word is the command line's spelling, if that is not the Value.
	Word string
}

// Spelling is the choice as a flag takes it.
func (c Choice) Spelling() string { return cmp.Or(c.Word, c.Value) }

// Kind is the sort of value that a setting holds.
type Kind int

// The kinds.
const (
	Word Kind = iota
	Switch
	Whole
	Number
	Names
)

// Find returns the setting with a key, or nil.
func Find(key string) *Setting {
	for _, s := range All {
		if s.Key == key {
			return s
		}
	}
	return nil
}

// FlagName is the setting's flag, without its dashes.
func (s *Setting) FlagName() string { return cmp.Or(s.Flag, strings.ReplaceAll(s.Key, "_", "-")) }

// Kind follows from the field's type.
func (s *Setting) Kind() Kind { return kindOf(fieldOf(&core.Spec{}, s.Key).Type()) }

// IsSwitch reports whether the setting is on or off, as a word with one choice is too.
func (s *Setting) IsSwitch() bool { return s.Kind() == Switch || len(s.Choices) == 1 }

// Switched is the text of such a setting.
func (s *Setting) Switched(on bool) string {
	switch {
	case !on:
		return ""
	case len(s.Choices) == 1:
		return s.Choices[0].Value
	}
	return "true"
}

// IsNumber reports whether the setting is typed as a number.
func (s *Setting) IsNumber() bool { return s.Kind() == Whole || s.Kind() == Number }

// Text writes the setting's value; it is empty for none, and "true" for a switch that is on.
func (s *Setting) Text(spec core.Spec) string { return textOf(fieldOf(&spec, s.Key)) }

// Set reads text as Text writes it. It reports whether that was a value of the
// right kind, and leaves its range for the engine to judge.
func (s *Setting) Set(spec *core.Spec, text string) bool { return setText(fieldOf(spec, s.Key), text) }

// largestWhole is the bound below which a float64 holds every whole number.
const largestWhole = 1 << 53

// Typed reads a number as a person typed it, and returns it as Text would write it.
func (s *Setting) Typed(text string) (plain string, ok bool) {
	if text = strings.TrimSpace(text); text == "" {
		return "", s.Empty != ""
	}
	v, err := strconv.ParseFloat(text, 64)
	return Plain(v), err == nil && v >= s.Least && v < largestWhole && (s.Kind() != Whole || v == math.Trunc(v))
}

// Demand completes "Enter …" for a number.
func (s *Setting) Demand() string {
	kind := "a number"
	if s.Kind() == Whole {
		kind = "a whole number"
	}
	return kind + ", " + Plain(s.Least) + " or more"
}

// Says gives the setting's value in words; it is empty for none.
func (s *Setting) Says(spec core.Spec) string {
	text := s.Text(spec)
	for _, c := range s.Choices {
		if c.Value == text {
			return c.Name
		}
	}
	if text == "true" && s.Kind() == Switch {
		return "Yes"
	}
	return text
}

// TakenBy reports whether a method takes the setting. The engine alone knows, so this asks it.
func (s *Setting) TakenBy(m core.MethodInfo) bool {
	probe := core.Spec{Method: m.Name}
	s.Set(&probe, "1") // a value of every kind
	return s.Text(m.Adapt(probe)) != ""
}

// Plain writes a number in full, with no exponent.
func Plain(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }

// InForce returns spec without the settings that others override.
func InForce(spec core.Spec) core.Spec {
	for _, s := range All {
		if s.Idle != nil && s.Idle(spec) {
			s.Set(&spec, "")
		}
	}
	return spec
}

// Essential returns spec without the settings that only repeat a default.
func Essential(spec core.Spec) core.Spec {
	implied := spec.Method.Info().Targeted && spec.Preset == "" && spec.Lambda == nil && len(spec.Protected) > 0
	if implied && spec.Fairness != nil && *spec.Fairness == core.DefaultFairness {
		spec.Fairness = nil
	}
	for _, s := range All {
		if s.Default != "" && s.Text(spec) == s.Default {
			s.Set(&spec, "")
		}
	}
	spec.Crossed = spec.Crossed && len(spec.Protected) > 1
	return spec
}

// StateDefaults spells out the defaults that programs read back from a result's spec.
func StateDefaults(spec *core.Spec) {
	for _, s := range All {
		if s.Default != "" && s.Text(*spec) == "" {
			s.Set(spec, s.Default)
		}
	}
}

// Displace takes out of saved settings those that contradict this one, or depend on it.
func (s *Setting) Displace(saved *core.Spec) {
	for _, key := range s.Displaces {
		fieldOf(saved, key).SetZero()
	}
}

// MapColumns returns spec with each column that it names replaced by what to
// gives. Those for which that is "" are left out, and so are all the views if one loses any.
func MapColumns(spec core.Spec, to func(ref string) string) core.Spec {
	all := func(refs []string) (mapped []string) {
		for _, ref := range refs {
			if ref = to(ref); ref != "" {
				mapped = append(mapped, ref)
			}
		}
		return mapped
	}
	for _, s := range All {
		switch field := fieldOf(&spec, s.Key); {
		case !s.Columns || field.IsZero():
		case s.Kind() == Names:
			field.Set(reflect.ValueOf(all(field.Interface().([]string))))
		default:
			field.SetString(to(field.String()))
		}
	}
	protected, views := spec.Protected, spec.Views
	spec.Protected, spec.Views = nil, nil
	for _, attribute := range protected {
		if attribute.Column = to(attribute.Column); attribute.Column != "" {
			spec.Protected = append(spec.Protected, attribute)
		}
	}
	for _, view := range views {
		columns := all(view.Columns)
		if len(columns) < len(view.Columns) {
			spec.Views = nil
			break
		}
		view.Columns = columns
		spec.Views = append(spec.Views, view)
	}
	return spec
}
