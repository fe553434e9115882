package state

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/core"
)

// CutsDemand completes "Enter …".
const CutsDemand = "numbers such as 25, 60, with no thousands separators"

func cutsKey(ref string) string { return "cuts of " + ref }

func parseCuts(text string) (cuts []float64, ok bool) {
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",; \t", r) }) {
		v, err := strconv.ParseFloat(part, 64)
		thousands := len(part) > 1 && part[0] == '0' && part[1] != '.' // the end of 25,000
		if err != nil || thousands || math.IsNaN(v) || math.IsInf(v, 0) {
			return nil, false
		}
		cuts = append(cuts, v)
	}
	return cuts, true
}

func FormatCuts(cuts []float64) string {
	texts := make([]string, len(cuts))
	for i, v := range cuts {
		texts[i] = setting.Plain(v)
	}
	return strings.Join(texts, ", ")
}

// CutsText returns what an attribute's field for cut points shows, and whether that is acceptable.
func (s *State) CutsText(a core.Attribute) (text string, ok bool) {
	text, typed := s.Data.typed[cutsKey(a.Column)]
	if !typed {
		text = FormatCuts(a.Cuts)
	}
	_, ok = parseCuts(text)
	return text, ok
}

// TypeCuts takes the text of that field, for the attribute at an index.
func (s *State) TypeCuts(i int, text string) {
	s.Data.keepTyped(cutsKey(s.Data.Spec.Protected[i].Column), text)
	if cuts, ok := parseCuts(text); ok {
		s.SetCuts(i, cuts)
	}
}

// HasCuts reports whether an attribute has cut points, or is being given some.
func (s *State) HasCuts(a core.Attribute) bool {
	_, typed := s.Data.typed[cutsKey(a.Column)]
	return typed || len(a.Cuts) > 0
}

// SetCuts forgets pooled and exempt groups, whose names go with the old bands.
func (s *State) SetCuts(i int, cuts []float64) {
	if a := s.EditAttribute(i); FormatCuts(a.Cuts) != FormatCuts(cuts) {
		*a = core.Attribute{Column: a.Column, Cuts: cuts}
	}
}

// takeProposedCuts bands the attributes that have too many values to be groups.
// With fewer values, numbers may be codes, so there the cuts are only offered.
func (s *State) takeProposedCuts() {
	for i, a := range s.Data.Spec.Protected {
		if plan := s.PlanOf(s.ColumnIndex(a.Column)); plan.Distinct > core.MaxGroups && len(plan.Cuts) > 0 && !s.HasCuts(a) {
			s.SetCuts(i, plan.Cuts)
			s.Data.Plan.Problem = nil // the next plan says if any is left
		}
	}
	s.Follow()
}

// EditAttribute returns the attribute at an index, in a list that nothing shares.
func (s *State) EditAttribute(i int) *core.Attribute {
	s.Data.Spec.Protected = slices.Clone(s.Data.Spec.Protected)
	return &s.Data.Spec.Protected[i]
}
