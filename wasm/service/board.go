package service

import (
	"errors"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/audit"
	"github.com/fmsc-go/fmsc/app/view/teams"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/notice"
)

const (
	// mostDescribed is the longest list whose people's values and friends are shown on the board.
	mostDescribed = 3000
	// columnsOnBoard is how many columns are shown for a person, and totalled under a team.
	columnsOnBoard = 6
)

// board words teams for the page, with the totals of those on screen from first on.
func (s *Service) board(t *core.Teams, first int) (*job.Board, error) {
	b := &job.Board{
		Labels: t.Labels, Names: t.Names, People: job.LinesOf(t.People), IDs: job.LinesOf(t.IDs), Placed: t.Placed, Unmet: t.Unmet,
		Broken: map[int32]string{}, First: first, Summary: words.TeamsVerdict(t),
	}
	for _, rule := range slices.Backward(t.Broken) {
		for _, row := range rule.Rows[:min(len(rule.Rows), mostDescribed)] {
			b.Broken[row] = rule.Text
		}
	}
	var failures error
	html := func(view g.Node) string {
		r, err := render(view, "")
		failures = errors.Join(failures, err)
		return r.HTML
	}
	blocks := shownBlocks(t)
	for team := first; team < min(first+job.TeamsAtOnce, len(t.Names)); team++ {
		b.Totals = append(b.Totals, html(totals(blocks, team)))
	}
	if t.Rows <= mostDescribed {
		b.About, b.Friends = s.about(blocks), t.Friends
	}
	b.UnevenForWishes = notice.Has(t.Notices, "teams-uneven-wishes")
	b.Pills, b.Details = html(teams.Pills(t)), html(g.Group{teams.Verdict(t), teams.Evenness(t), teams.Rivals(t), audit.Notices(t.Notices)})
	return b, failures
}

// shownBlocks picks the columns that most need watching, in an order that a move does not change.
func shownBlocks(t *core.Teams) []teams.Block {
	// Names and notes stay off what may be a classroom's screen, even if they are evened out.
	blocks := slices.DeleteFunc(teams.Blocks(t), func(b teams.Block) bool { return slices.Contains(t.Personal, b.Name) })
	blocks = blocks[:min(len(blocks), columnsOnBoard)]
	place := func(b teams.Block) int {
		return slices.IndexFunc(t.Columns, func(c core.TeamColumn) bool { return c.Name == b.Name })
	}
	slices.SortFunc(blocks, func(a, b teams.Block) int { return place(a) - place(b) })
	return blocks
}

// totals gives a team's average or head counts in each column.
func totals(blocks []teams.Block, team int) g.Node {
	const mostCounts = 6
	var lines g.Group
	for _, b := range blocks {
		var parts g.Group
		if b.Means != nil {
			parts = g.Group{g.Text(b.Figures[0].Text(team))}
		}
		for _, count := range b.Counts[:min(len(b.Counts), mostCounts)] {
			parts = append(parts, h.Span(h.Small(g.Text(count.Value)), g.Text(" "+words.Int(count.Counts[team]))), g.Text(" "))
		}
		if len(b.Counts) > mostCounts {
			parts = append(parts, g.Text("…"))
		}
		lines = append(lines, h.Div(g.If(b.Uneven, h.Class("uneven")),
			h.Dt(g.Text(b.Name), g.If(b.Uneven, h.Span(h.Class("visually-hidden"), g.Text(", uneven")))), h.Dd(parts)))
	}
	return g.Group{g.If(lines != nil, h.Dl(h.Class("totals"), lines))}
}

// about gives each person's values, as in "girl · needs support · maths 64".
func (s *Service) about(blocks []teams.Block) job.Lines {
	parts := make([][]string, s.held.Data.Rows)
	counted := slices.DeleteFunc(slices.Clone(blocks), func(b teams.Block) bool { return b.Means != nil })
	averaged := slices.DeleteFunc(slices.Clone(blocks), func(b teams.Block) bool { return b.Means == nil })
	for _, b := range slices.Concat(counted, averaged) {
		c, err := s.held.Data.Find(b.Name)
		if err != nil { // a crossing, or a part of a matrix
			continue
		}
		yesNo := isYesNo(c) || c.Kind == data.Tick
		for row := range parts {
			switch {
			case c.Lacks(row), yesNo && c.Numbers[row] == 0:
			case yesNo:
				parts[row] = append(parts[row], c.Name)
			case c.Kind == data.Category:
				parts[row] = append(parts[row], cut(c.Text(row)))
			default:
				parts[row] = append(parts[row], c.Name+"\u00a0"+cut(c.Text(row))) // a line must not part them
			}
		}
	}
	texts := make([]string, len(parts))
	for row := range parts {
		texts[row] = strings.Join(parts[row], " · ")
	}
	return job.LinesOf(texts)
}
