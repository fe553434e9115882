package core

import "github.com/fmsc-go/fmsc/core/notice"

// TeamsFormat is the version of the JSON form of Teams.
const TeamsFormat = 1

// TeamSpec says how to split the rows into teams that resemble each other. It needs
// Teams, Size or Spec.Sizes, unless Keep or Names shows the number of teams.
type TeamSpec struct {
	// Spec gives the columns' roles, the rules, each team's size and the seed. Every column with
	// no other role is evened out, or those that its Views name. So are the groups of the protected
	// attributes, which count as important. Its settings for clustering are passed over.
	Spec Spec `json:"spec"`
	// Teams is the number of teams, whose sizes then differ by one at most.
	Teams int `json:"teams,omitempty"`
	// Size asks for the number of teams that brings them nearest this size.
	Size int `json:"size,omitempty"`
	// Important names columns that matter more than the others.
	Important []string `json:"important,omitempty"`
	// EvenFirst meets only the wishes that cost little evenness. Otherwise wishes come first.
	EvenFirst bool `json:"even_first,omitempty"`
	// Names names the teams in order. An empty or missing name is "Team N".
	Names []string `json:"names,omitempty"`
	// Keep names a column that holds the teams made so far. Only its gaps are filled,
	// from the smallest teams up.
	Keep string `json:"keep,omitempty"`
	// Left names people who are no longer in the data, and whom the rules pass over. ExtendTeams adds to it.
	Left []string `json:"left,omitempty"`
}

// TeamsOfSize returns the number of teams that a positive TeamSpec.Size gives. Unless
// the size is 1, no one is left as a team of one.
func TeamsOfSize(rows, size int) int { return min((2*rows+size)/(2*size), rows/min(size, 2)) }

// LargestTeamSize returns the largest TeamSpec.Size that rounds to two teams.
func LargestTeamSize(rows int) int { return 2 * rows / 3 }

// Teams is a split of the rows into teams.
type Teams struct {
	Format  int    `json:"format"`
	Release string `json:"release"`
	Rows    int    `json:"rows"`
	// Labels holds each row's team, from 1. People holds what data.Roster.Name calls the row,
	// and IDs what its ID does, unless the two are the same throughout.
	Labels []int32  `json:"labels"`
	People []string `json:"people"`
	IDs    []string `json:"ids,omitempty"`
	Sizes  []int    `json:"sizes"`
	Names  []string `json:"names"`
	// Broken lists the rules and sizes that are not kept; never nil.
	Broken []BrokenRule `json:"broken"`
	// Wishes counts the people who listed friends, and Unmet lists the rows, from 0, that have none of theirs.
	Wishes int     `json:"wishes"`
	Unmet  []int32 `json:"unmet"`
	// Friends lists the rows that each of those people wished for. It is never saved.
	Friends map[int32][]int32 `json:"-"`
	// Columns compares the teams, column by column.
	Columns []TeamColumn `json:"columns"`
	// Personal names the data's columns whose values tell of single people, evened out or not.
	Personal []string `json:"personal,omitempty"`
	// Gaps holds the widest over the Columns.
	Gaps TeamGaps `json:"gaps"`
	// ByLot is the same for random dealing, as a mean of several deals. BackAndForth is for
	// a deal in the order of SortedBy, which is empty if no column holds numbers. Both ignore the rules.
	ByLot        TeamGaps `json:"by_lot"`
	BackAndForth TeamGaps `json:"back_and_forth"`
	SortedBy     string   `json:"sorted_by"`
	// Placed lists the rows, from 0, that were added to existing teams.
	Placed []int32 `json:"placed,omitempty"`
	// Edited is true if Spec alone would not give these labels, as people were moved or added.
	Edited  bool            `json:"edited,omitempty"`
	Notices []notice.Notice `json:"notices"`
	Spec    TeamSpec        `json:"spec"`
}

// TeamGaps says how far apart the two most unlike teams are.
type TeamGaps struct {
	// Mean and Spread compare the teams' means and standard deviations, in standard deviations of all rows.
	Mean   float64 `json:"mean"`
	Spread float64 `json:"spread"`
	// Count compares head counts. Where sizes differ by more than one, it compares each count's lead over the team's share.
	Count float64 `json:"count"`
}

// TeamColumn compares the teams on one column. Its slices are by team.
type TeamColumn struct {
	Name      string `json:"name"`
	Important bool   `json:"important,omitempty"`
	// Means and Spreads are nil unless the column holds numbers. A team with no value has nil.
	Means   []*float64 `json:"means,omitempty"`
	Spreads []*float64 `json:"spreads,omitempty"`
	// Date is true if the Means are days since 1970.
	Date bool `json:"date,omitempty"`
	// Counts has an entry for each category or choice, and Missing counts the gaps if there are any.
	Counts  []HeadCount `json:"counts,omitempty"`
	Missing []int       `json:"missing,omitempty"`
	Gaps    TeamGaps    `json:"gaps"`
	// WidestInMissing is true if Gaps.Count is that of Missing, and of none of the Counts.
	WidestInMissing bool `json:"widest_in_missing,omitempty"`
	// Uneven is true if the teams differ enough to be noticed: in their means by over half a
	// deviation, or in a head count by over one and over 2% of a team.
	Uneven bool `json:"uneven,omitempty"`
}

// noticeableMean is the gap between means, in standard deviations, beyond which teams are uneven.
const noticeableMean = 0.5

// UnevenInMissing reports whether the column is Uneven above all in its people with no value.
func (c *TeamColumn) UnevenInMissing() bool {
	return c.Uneven && c.WidestInMissing && c.Gaps.Mean <= noticeableMean
}

// HeadCount counts each team's rows that have a value.
type HeadCount struct {
	Value  string `json:"value"`
	Counts []int  `json:"counts"`
}
