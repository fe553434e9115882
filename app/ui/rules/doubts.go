package rules

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/core"
)

const doubtsID = "doubts"

var doubtEvents = state.Events{
	// Its Arg is the correction's For and then its People, one to a line.
	"settle-name": func(s *state.State, e state.Event) {
		if parts := strings.Split(e.Arg, "\n"); len(parts) > 1 {
			rule := core.Rule{Kind: core.RuleSkip, For: parts[0], People: parts[1:]}
			if len(rule.People) > 1 {
				rule.Kind = core.RuleCorrect
			}
			add(s, rule)
			s.Do(state.Focus{ID: doubtsID})
		}
	},
	"use-offer": func(s *state.State, e state.Event) {
		add(s, s.RulesOffered(core.RuleKind(e.Arg))...)
		s.Data.Tab = state.RulesTab
		s.FocusTab()
	},
	"even-first": func(s *state.State, e state.Event) {
		s.ClearMessages()
		s.Data.Teams.EvenFirst = e.Arg == "true"
	},
}

// doubts offers, for each name that fits no one or several, those who may be meant.
func doubts(all []core.Doubt) g.Node {
	return h.Div(h.ID(doubtsID), h.TabIndex("-1"), g.If(all != nil, h.P(h.Strong(g.Text("Who is meant?")), g.Text(" These names fit no one, or several people."))),
		g.Map(all, func(d core.Doubt) g.Node {
			arg := d.For + "\n" + d.Typed
			return h.Div(h.Class("row"), h.Role("group"), h.Aria("label", d.Typed+" in "+d.Problem.Place),
				h.P(h.Strong(g.Text("“"+d.Typed+"”")), g.Text(" in "+d.Problem.Place)),
				h.Div(h.Class("row"), g.Map(d.Likely, func(name string) g.Node {
					return control.Button("small", control.On("click", "settle-name", arg+"\n"+name), g.Text(name), g.If(d.Details[name] != "", h.Small(g.Text(d.Details[name]))))
				}), g.If(d.Wish, control.Button("small quiet", control.On("click", "settle-name", arg), g.Text("Skip this name")))))
		}))
}

// priority chooses between friends and evenness, once there are wishes.
func priority(s *state.State) g.Node {
	if !slices.ContainsFunc(s.Rules(), func(r core.Rule) bool { return r.Kind == core.RuleWish }) {
		return nil
	}
	even, hint := s.Data.Teams.EvenFirst, "Everyone gets a friend where that can be done, even if the teams are then less even."
	if even {
		hint = "Wishes are met only where they cost little evenness."
	}
	choice := func(text string, value bool) g.Node {
		return h.Button(h.Type("button"), h.Aria("pressed", strconv.FormatBool(value == even)), control.On("click", "even-first", strconv.FormatBool(value)), g.Text(text))
	}
	return h.Div(h.ID("priority"), h.Div(h.Class("segments"), h.Role("group"), h.Aria("label", "What comes first"), choice("Friends first", false), choice("Even teams first", true)),
		h.P(h.Class("hint"), g.Text(hint)))
}
