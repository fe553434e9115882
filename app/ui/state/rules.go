package state

import (
	"cmp"
	"slices"

	"github.com/fmsc-go/fmsc/core"
)

// Rules returns the rules of the job on screen. Each job has its own, as one that suits teams seldom suits clusters.
func (s *State) Rules() []core.Rule {
	if s.Teaming() {
		return s.Data.Teams.Rules
	}
	return s.Data.Spec.Rules
}

// SetRules replaces them.
func (s *State) SetRules(rules []core.Rule) {
	if len(rules) == 0 {
		rules = nil
	}
	if s.ClearMessages(); s.Teaming() {
		s.Data.Teams.Rules = rules
	} else {
		s.Data.Spec.Rules = rules
	}
}

// SameRule compares rules, wherever they were written.
func SameRule(a, b core.Rule) bool {
	return a.Kind == b.Kind && a.Team == b.Team && a.Column == b.Column && a.Value == b.Value && a.For == b.For && slices.Equal(a.People, b.People)
}

// refitRules follows rules through a new reading. One whose column is gone stays, for the plan to name.
func refitRules(rules []core.Rule, refs map[string]string) []core.Rule {
	rules = slices.Clone(rules)
	for i, r := range rules {
		rules[i].Column = cmp.Or(refs[r.Column], r.Column)
	}
	return rules
}

func rulesKey(rules []core.Rule) string {
	if len(rules) == 0 {
		return ""
	}
	return keyOf(rules)
}

func (d *Data) unsavedRules() bool {
	return d != nil && len(d.Spec.Rules) > 0 && rulesKey(d.Spec.Rules) != d.savedRules
}

// keepingRules goes back to an earlier form, and asks first if that lacks rules which are not saved.
func (s *State) keepingRules(earlier Form, back func()) {
	if !s.losesRules(earlier) {
		back()
		return
	}
	s.ask(Question{Title: "Your rules are not saved.", Text: "That result was made without some of them, and going back removes those.", Yes: "Go back without them", No: "Keep working", agree: back})
}

func (s *State) losesRules(earlier Form) bool {
	return s.Data.unsavedRules() && slices.ContainsFunc(s.Data.Spec.Rules, func(r core.Rule) bool {
		return !slices.ContainsFunc(earlier.Spec.Rules, func(other core.Rule) bool { return SameRule(r, other) })
	})
}

// AskToGoBack is GoBack, once the user agrees to lose any rules made since.
func (s *State) AskToGoBack() {
	if s.CanGoBack() {
		s.keepingRules(s.Data.last.result.form, s.GoBack)
	}
}

// TurnToUnsaved shows the job whose work a project should keep, with its result if that costs no rule.
func (s *State) TurnToUnsaved() {
	d := s.Data
	if d.unsavedTeamwork() && (s.Teaming() || !d.unsavedHandwork() && !d.unsavedRules()) {
		s.TurnTo(TeamsTask)
		return
	}
	if s.TurnTo(ClustersTask); s.CanGoBack() && !s.losesRules(d.last.result.form) {
		s.GoBack()
	}
}

const sizesKey = "each cluster's size"

// SetSizes gives each cluster's size, and so their number. Text that is not usable is kept only as typed.
func (s *State) SetSizes(text string) {
	spec, sizes := s.Data.Spec, ParseSizes(text)
	if spec.Sizes = nil; len(sizes) > 1 {
		spec.Sizes, spec.Clusters = sizes, len(sizes)
	}
	s.ReplaceSpec(spec)
	s.Data.keepTyped(sizesKey, text)
}

// ClusterSizes returns what the field of each cluster's size shows, and whether that is acceptable.
func (s *State) ClusterSizes() (text string, ok bool) {
	text, typed := s.Data.typed[sizesKey]
	if !typed {
		text = SizesText(s.Data.Spec.Sizes)
	}
	return text, text == "" || len(ParseSizes(text)) > 1
}
