package teams

import (
	"testing"

	"github.com/fmsc-go/fmsc/core"
)

func TestTheComparisonSaysWhetherTheTeamsBeatALot(t *testing.T) {
	for want, gaps := range map[string]core.TeamGaps{
		"These teams are about as even as a random deal.":                                     {Mean: 0.7, Spread: 0.8},
		"These teams are more even than a random deal in averages and spreads.":               {Mean: 0.1, Spread: 0.1},
		"These teams are less even than a random deal in averages.":                           {Mean: 2, Spread: 0.8},
		"These teams are more even than a random deal in averages, but less even in spreads.": {Mean: 0.1, Spread: 2},
	} {
		made := &core.Teams{Columns: []core.TeamColumn{{Means: []*float64{new(1.0), new(2.0)}}}, Gaps: gaps, ByLot: core.TeamGaps{Mean: 0.9, Spread: 0.9}}
		if got := againstLot(made); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
