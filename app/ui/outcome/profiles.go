package outcome

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/ui/explorer"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/profile"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core/data"
)

const (
	// profilesPerStep is how many profiles are shown at first, and added on request.
	profilesPerStep = 12
	typicalShown    = 3
	// A trait longer than wordyTrait, such as a survey's question, gives each profile the whole width.
	wordyTrait = 80
)

var profileEvents = state.Events{
	"name-cluster": func(s *state.State, e state.Event) {
		if s.Shown() == nil {
			return
		}
		if i, ok := state.Index(e.Arg, len(s.Shown().Result.Sizes)); ok {
			s.NameCluster(i, e.Value)
		}
	},
	"more-profiles": func(s *state.State, e state.Event) {
		shown := unfolded(s)
		shown.more += profilesPerStep
		s.Do(state.Focus{ID: nameID(shown.more)})
	},
}

func nameID(index int) string { return "name-" + strconv.Itoa(index) }

func profiles(s *state.State) g.Node {
	shown, names := s.Shown(), s.Names()
	clusters := profile.Clusters(shown.Result, shown.Profiles(profilesPerStep+unfolded(s).more), nil)
	var cards g.Group
	wordy := false
	for i, c := range clusters {
		wordy = wordy || slices.ContainsFunc(c.Traits, func(t profile.Trait) bool { return len(t.Text()) > wordyTrait })
		suggested := c.Name
		c.Name = c.Called(names)
		cards = append(cards, c.Card(
			h.Div(h.Class("profile-naming"), h.Span(h.Aria("hidden", "true"), g.Text(c.Name)), h.Input(h.ID(nameID(i)), h.Type("text"), h.Class("profile-name"), h.Aria("label", "Name of cluster "+words.Int(c.Number)),
				h.Value(c.Name), h.Placeholder(suggested), h.MaxLength(strconv.Itoa(profile.MaxName)), h.AutoComplete("off"),
				control.On("input", "name-cluster", strconv.Itoa(i)))),
			typicalRows(s, shown.Result.Typical[i])))
	}
	left := len(shown.Result.Sizes) - len(clusters)
	return h.Section(h.ID("profiles"), h.Class("stack"), g.If(wordy, h.Data("wordy", "")),
		h.Div(h.Class("results-title"), h.H2(g.Text("What is each cluster like?")),
			h.P(h.Class("hint"), g.Text("The names are suggestions: type your own."))),
		waitingNames(s.WaitingNames()),
		profile.Cards(cards...),
		h.P(h.ID("profile-key"), h.Class("hint"), g.Text(profile.Key)),
		g.If(left > 0, control.Button("", control.On("click", "more-profiles"), g.Text("Show more of the other "+words.Count(left, "cluster")))))
}

func typicalRows(s *state.State, rows []int32) g.Node {
	return h.Div(h.Class("row profile-typical"), h.Span(h.Class("hint"), g.Text("Typical")),
		g.Map(rows[:min(len(rows), typicalShown)], func(row int32) g.Node {
			return control.Button("small quiet", control.On("click", explorer.ActionExploreRow, strconv.Itoa(int(row))), g.Text(s.RowName(int(row))))
		}))
}

// unfolding counts the profiles shown beyond the first step.
type unfolding struct{ more int }

func unfolded(s *state.State) *unfolding { return state.Model[unfolding](s, state.ForRows) }

func waitingNames(names []string) g.Node {
	for i, name := range names {
		names[i] = "“" + name + "”"
	}
	return g.If(len(names) > 0, h.P(h.ID("waiting-names"), h.Class("notice"),
		g.Text("No cluster here is like "+data.List(names, 4)+". Your names are kept, and return when a run has their clusters.")))
}
