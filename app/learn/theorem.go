package learn

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core/cut"
	"github.com/fmsc-go/fmsc/core/graph"
)

const people = 10

func theoremLesson() *lesson {
	return &lesson{
		name: "theorem", title: "Fairness is a graph too", run: runTheorem, react: movePerson,
		blurb:       "Drag ten people between two clusters, and discover the theorem behind FMSC.",
		lockedBlurb: "Watch ten people move between two clusters, and discover the theorem behind FMSC.",
		// sides gives each person's cluster, and neither may be empty.
		settings: []setting{{key: "sides", usual: "1111122222", coded: true, takes: func(sides string) bool {
			ones := strings.Count(sides, "1")
			return len(sides) == people && ones+strings.Count(sides, "2") == people && ones > 0 && ones < people
		}}},
		steps: []step{{
			title:  "Link each group",
			text:   "Link every two people who share a group and a cluster. A person’s number of links is their degree. Take each cluster’s average degree, and add the two. With the groups apart, that is 4 + 4 = 8.",
			task:   "Drag someone to the other cluster. A tap or the Enter key works too.",
			demo:   "move someone to the other cluster",
			answer: values{"sides": "1111222222"},
		}, {
			title:  "How low can it go?",
			text:   "People of different groups are never linked, so mixing them thins the links out. Watch the fairness as the total falls.",
			task:   "Make the total as small as you can.",
			demo:   "make the total as small as it can be",
			start:  values{"sides": "1111222222"},
			answer: values{"sides": "1122211222"},
		}, {
			title:  "Fair is not half and half",
			text:   "Now six people are Blue and four are Orange. A fair cluster mirrors the whole, so it is 60% Blue.",
			task:   "Find the smallest total again.",
			demo:   "find the smallest total again",
			start:  values{"sides": "1111112222"},
			answer: values{"sides": "1112221122"},
		}},
		thumbnail: func() g.Node { return thumbnail(seated("1122211222", 5).scene(passing{}, false)) },
	}
}

// seated sorts the ten people, of whom the first are Blue.
func seated(sides string, blue int) sorting {
	s := sorting{crowd: &crowd{names: colours[:2]}, clusters: 2}
	for i, side := range sides {
		s.labels, s.groups = append(s.labels, side-'1'), append(s.groups, int32(min(i/blue, 1)))
	}
	s.points = seats(s.labels)
	return s
}

// groupGraph joins every two people who share a group and a cluster.
func (s sorting) groupGraph() *graph.Sparse {
	return graph.New(people, func(link func(i, j int32, weight float64)) {
		for i := range int32(people) {
			for j := range i {
				if s.groups[i] == s.groups[j] && s.labels[i] == s.labels[j] {
					link(i, j, 1)
				}
			}
		}
	}, graph.Union)
}

func (s sorting) averageDegrees() []float64 {
	degrees := s.groupGraph().Within(s.labels, 2)
	for cluster, counts := range s.byGroup() {
		degrees[cluster] /= float64(counts[0] + counts[1])
	}
	return degrees
}

func (s sorting) totalDegree() float64 {
	degrees := s.averageDegrees()
	return degrees[0] + degrees[1]
}

// everySplit plots total degree against fairness for each way to fill two clusters.
func everySplit(blue int) (splits []chart.Point) {
	share := func(first, of int) string { return strings.Repeat("1", first) + strings.Repeat("2", of-first) }
	for b := range blue + 1 {
		for o := range people - blue + 1 {
			if b+o > 0 && b+o < people {
				s := seated(share(b, blue)+share(o, people-blue), blue)
				splits = append(splits, chart.Point{X: s.totalDegree(), Y: s.fairness()})
			}
		}
	}
	return splits
}

func runTheorem(_ context.Context, s *state) (outcome, error) {
	blue := 5
	if s.step == 3 {
		blue = 6
	}
	sorted, splits := seated(s.values["sides"], blue), everySplit(blue)
	degrees, total := sorted.averageDegrees(), sorted.totalDegree()
	lowest := !slices.ContainsFunc(splits, func(p chart.Point) bool { return p.X < total-cut.Tolerance })
	o := outcome{
		figure: g.Group{sorted.room(s), legend(sorted.names, 2)},
		scores: []score{
			{"Total degree", twoPlaces(total), "The two averages: " + twoPlaces(degrees[0]) + " + " + twoPlaces(degrees[1])},
			sorted.fairnessScore(),
		},
		chart: chart.Plot{
			Description: "Fairness against total degree, for every possible split. The lowest total has fairness 1.",
			X:           chart.Axis{Title: "Total degree of every possible split"}, Y: chart.Axis{Title: "Fairness (your split is ringed)"}, Height: 8,
			Series: []chart.Series{{Points: append(splits, chart.Point{X: total, Y: sorted.fairness(), Current: true})}},
		}.Draw(),
	}
	switch {
	case s.step == 1 && total < 8:
		o.finding = fmt.Sprintf("The total fell from 8 to %s. Keeping the groups apart gives the highest total there is.", twoPlaces(total))
	case s.step == 2 && lowest:
		o.finding = fmt.Sprintf("No split beats %s, and fairness is %s. This is Theorem 1 of the FMSC paper: the total is lowest when every cluster mirrors the whole.", twoPlaces(total), twoPlaces(sorted.fairness()))
	case s.step == 3 && lowest:
		o.finding = fmt.Sprintf("The lowest is %s, with both clusters %s Blue. So fairness is one more count of links, and FMSC can lower it along with the cut.",
			twoPlaces(total), words.Percent(words.Share(sorted.byGroup()[0], 0)))
	}
	return o, nil
}

// movePerson takes a gesture on the person whose number is the event.
func movePerson(s *state, event, value string) {
	person, err := strconv.Atoi(event)
	if err != nil || person < 1 || person > people {
		return
	}
	sides := []byte(s.values["sides"])
	side := &sides[person-1]
	other := '1' + '2' - *side
	switch e := gestureOf(value); {
	case e.kind == "down":
		s.Held, s.Pressed, s.Pointer = person, e.at, e.at
	case e.kind == "move":
		s.Pointer = e.at
	case e.kind == "cancel":
		s.Held = 0
	case e.kind == "up":
		const tap = 12
		if s.Held = 0; e.at.distance(s.Pressed) < tap || (e.at.X < width/2) != (*side == '1') {
			*side = other
		}
	case e.isPress():
		*side = other
	case e.kind == "ArrowLeft":
		*side = '1'
	case e.kind == "ArrowRight":
		*side = '2'
	}
	s.set("sides", string(sides)) // which refuses to empty a cluster
}
