package app

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/profile"
	"github.com/fmsc-go/fmsc/app/view/words"
)

const (
	// profilesPerStep is how many profiles are shown at first, and added on request.
	profilesPerStep = 12
	typicalShown    = 3
)

// naming holds the names that the user gave. A name belongs to a set of rows,
// not to a number, so it finds its cluster again after another run.
type naming struct {
	given []givenName
	// data identifies the rows that the names are for.
	data string
	// in gives, for each cluster of the result of, its name's index in given, or -1.
	in []int
	of *job.Outcome
	// more counts the profiles shown beyond the first step.
	more int
}

type givenName struct {
	text    string
	labels  []int32
	cluster int32
}

var profileEvents = events{
	"name-cluster": func(s *State, e Event) {
		if s.shown() == nil {
			return
		}
		if i, ok := index(e.Arg, len(s.shown().Result.Sizes)); ok {
			s.nameCluster(i, e.Value)
		}
	},
	"more-profiles": func(s *State, e Event) {
		s.naming.more += profilesPerStep
		s.do(Focus{nameID(s.naming.more)})
	},
	"explore-row": func(s *State, e Event) {
		s.tab = exploreTab
		rowEvents[job.ActionOpenRow](s, e)
	},
}

func nameID(index int) string { return "name-" + strconv.Itoa(index) }

// nameCluster names a cluster of the result on screen. An empty text restores the suggestion.
func (s *State) nameCluster(index int, text string) {
	s.keepNames()
	n, name := &s.naming, givenName{text, s.shown().Result.Labels, int32(index + 1)}
	if n.in[index] < 0 {
		n.in[index], n.given = len(n.given), append(n.given, name)
	}
	n.given[n.in[index]] = name
}

// keepNames follows every update, and ties the names to the result on screen.
func (s *State) keepNames() {
	n, shown := &s.naming, s.shown()
	if s.data == nil {
		return
	}
	first := s.data.source.Files[0]
	if data := first.Name + " " + strconv.FormatInt(first.Size, 10) + " " + strconv.Itoa(s.data.preview.Rows); data != n.data {
		*n = naming{data: data}
	}
	if shown == nil || shown == n.of {
		return
	}
	n.of, n.in = shown, slices.Repeat([]int{-1}, len(shown.Result.Sizes))
	for i, name := range n.given {
		if cluster := name.heir(shown.Result.Labels, shown.Result.Sizes); cluster >= 0 {
			n.in[cluster] = i
		}
	}
}

// heir returns the index of the cluster that holds most of the named rows and
// consists mostly of them, or -1.
func (name givenName) heir(labels []int32, sizes []int) int {
	shared, size := make([]int, len(sizes)), 0
	for row, label := range name.labels {
		if label == name.cluster {
			shared[labels[row]-1]++
			size++
		}
	}
	for i, count := range shared {
		if 2*count > max(size, sizes[i]) {
			return i
		}
	}
	return -1
}

// names returns the user's names by cluster of the result on screen; nil if there are none.
func (s *State) names() (names []string) {
	for i, at := range s.naming.in {
		if at >= 0 && strings.TrimSpace(s.naming.given[at].text) != "" {
			names = append(append(names, make([]string, i-len(names))...), strings.TrimSpace(s.naming.given[at].text))
		}
	}
	return names
}

// clusterName is what lists and legends call a cluster, from 1. Suggested names are too long for them.
func (s *State) clusterName(cluster int32) string {
	number := strconv.Itoa(int(cluster))
	if n := s.naming; int(cluster) <= len(n.in) && n.in[cluster-1] >= 0 {
		if name := strings.TrimSpace(n.given[n.in[cluster-1]].text); name != "" {
			return number + ". " + name
		}
	}
	return "Cluster " + number
}

func (s *State) profiles() g.Node {
	shown, names := s.shown(), s.names()
	clusters := shown.Profiles(profilesPerStep + s.naming.more)
	var cards g.Group
	for i, c := range clusters {
		suggested := c.Name
		c.Name = c.Called(names)
		cards = append(cards, c.Card(
			h.Input(h.ID(nameID(i)), h.Type("text"), h.Class("profile-name"), h.Aria("label", "Name of cluster "+words.Int(c.Number)),
				h.Value(c.Name), h.Placeholder(suggested), h.MaxLength(strconv.Itoa(profile.MaxName)), h.AutoComplete("off"),
				on("input", "name-cluster", strconv.Itoa(i))),
			typicalRows(shown.Result.Typical[i])))
	}
	left := len(shown.Result.Sizes) - len(clusters)
	return h.Section(h.ID("profiles"), h.Class("stack"),
		h.Div(h.Class("results-title"), h.H2(g.Text("What is each cluster like?")),
			h.P(h.Class("hint"), g.Text("The names are suggestions: type your own. "+profile.Key))),
		profile.Cards(cards...),
		g.If(left > 0, button("", on("click", "more-profiles"), g.Text("Show more of the other "+words.Count(left, "cluster")))))
}

func typicalRows(rows []int32) g.Node {
	return h.Div(h.Class("row profile-typical"), h.Span(h.Class("hint"), g.Text("Typical")),
		g.Map(rows[:min(len(rows), typicalShown)], func(row int32) g.Node {
			return button("small quiet", on("click", "explore-row", strconv.Itoa(int(row))), g.Text(words.Row(row)))
		}))
}
