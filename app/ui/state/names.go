package state

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
)

// naming holds every name that the user gave, whichever run it was for.
type naming struct {
	given []work.Name
	// in gives, for each cluster of the result of, its name's index in given, or -1.
	in []int
	of *job.Outcome
	// waiting are the texts of the names whose rows make no cluster of it.
	waiting []string
}

// placed ties the names to the last result, which is the one on screen if any is.
func (s *State) placed() *naming {
	n, o := &s.Data.names, cmp.Or(s.Shown(), s.Data.anchor)
	if o == nil || o == n.of {
		return n
	}
	n.of, n.in, n.waiting = o, slices.Repeat([]int{-1}, len(o.Result.Sizes)), nil
	best := make([]float64, len(n.in))
	for i, name := range n.given {
		switch heir, overlap := work.Heir(name.Rows, &o.Result.Partition); {
		case heir > 0 && overlap >= best[heir-1]:
			n.in[heir-1], best[heir-1] = i, overlap
		case heir == 0 && strings.TrimSpace(name.Text) != "":
			n.waiting = append(n.waiting, strings.TrimSpace(name.Text))
		}
	}
	return n
}

// NameCluster names a cluster of the result on screen, from 0. An empty text restores the suggestion.
func (s *State) NameCluster(index int, text string) {
	n := s.placed()
	name := work.Name{Text: text, Rows: work.Members(n.of.Result.Labels, int32(index+1))}
	// A name that only passed on to this cluster stays with the one that it was given to.
	if at := n.in[index]; at >= 0 && slices.Equal(n.given[at].Rows, name.Rows) {
		n.given[at] = name
	} else {
		n.in[index], n.given = len(n.given), append(n.given, name)
	}
}

// Names returns the user's names by cluster; nil if there are none.
func (s *State) Names() (names []string) {
	n := s.placed()
	for i, at := range n.in {
		if at >= 0 && strings.TrimSpace(n.given[at].Text) != "" {
			names = append(append(names, make([]string, i-len(names))...), strings.TrimSpace(n.given[at].Text))
		}
	}
	return names
}

// WaitingNames lists the names that no cluster on screen has.
func (s *State) WaitingNames() []string {
	shown := s.Names()
	return Without(s.placed().waiting, func(text string) bool { return slices.Contains(shown, text) })
}

// otherNames returns the names that Names does not give for just their own rows.
func (s *State) otherNames() []work.Name {
	p := &s.Shown().Result.Partition
	return Without(s.Data.names.given, func(name work.Name) bool {
		_, overlap := work.Heir(name.Rows, p)
		return overlap == 1 || strings.TrimSpace(name.Text) == ""
	})
}

// ClusterName is what lists and legends call a cluster, from 1. Suggested names are too long for them.
func (s *State) ClusterName(cluster int32) string {
	number := strconv.Itoa(int(cluster))
	if n := s.placed(); int(cluster) <= len(n.in) && n.in[cluster-1] >= 0 {
		if name := strings.TrimSpace(n.given[n.in[cluster-1]].Text); name != "" {
			return number + ". " + name
		}
	}
	return "Cluster " + number
}

// Labelled returns the result on screen with the names that its charts show.
func (s *State) Labelled() *core.Result { return work.Labelled(s.Shown().Result, s.Names()) }
