package project

import (
	"context"
	"io"
	"slices"

	"github.com/fmsc-go/fmsc/app/command"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
)

// TeamsFormat is the version of the project file of teams. It is above
// AuditFormat, since a release that knows no teams would call them damaged.
const TeamsFormat = 4

// Teams is all that is known of a set of teams, short of its data.
type Teams struct {
	Origin
	// Teams is as the user left them, and holds the settings.
	Teams *core.Teams `json:"teams"`
	// Dealt holds the labels that the settings gave, if people were then moved by hand.
	// Without it, no command repeats Teams that are Edited.
	Dealt  []int32            `json:"dealt,omitempty"`
	Report work.ReportOptions `json:"report,omitzero"`
}

// NewTeams describes teams made of a job's data.
func NewTeams(job Job, teams *core.Teams) *Teams {
	return &Teams{Origin: job.origin(TeamsFormat, teams.Release), Teams: teams}
}

// Write is as for a Project.
func (p *Teams) Write(ctx context.Context, w io.Writer, withData bool) error {
	return p.write(ctx, w, p, withData)
}

// Moves lists the people who are not where they were dealt, by their rows in the input.
func (p *Teams) Moves() (moves []core.Pin) {
	for row, dealt := range p.Dealt {
		if team := p.Teams.Labels[row]; team != dealt {
			moves = append(moves, core.Pin{Row: p.Kept.InputRow(row), Cluster: team})
		}
	}
	return moves
}

// Repeatable reports whether Command gives these very teams. It cannot say that rules pass over people who have left.
func (p *Teams) Repeatable() bool {
	spec := p.Teams.Spec
	return (!p.Teams.Edited || p.Dealt != nil) && (len(spec.Left) == 0 || len(spec.Spec.Rules) == 0)
}

// Command returns the command line that makes the teams from the named files.
func (p *Teams) Command(files []string) string {
	return command.Teams(files, p.Options, p.Teams.Spec, p.Moves())
}

// Fits is as for a Project.
func (p *Teams) Fits(d *core.Dataset) error { return p.fits(d, p.Teams.Rows, "make the teams again") }

func (p *Teams) newer() bool {
	return p.Format > TeamsFormat || p.Teams.Format > core.TeamsFormat || p.Teams.Spec.Spec.Format > core.SpecFormat
}

// sound reports whether the parts fit together, so that nothing that shows them can index out of range.
func (p *Teams) sound() bool {
	t, count := p.Teams, len(p.Teams.Names)
	return t.Rows > 0 && count > 0 && len(p.Files) > 0 && soundSelection(p.Kept, t.Rows) &&
		len(t.Labels) == t.Rows && len(t.People) == t.Rows && (t.IDs == nil || len(t.IDs) == t.Rows) &&
		len(t.Sizes) == count && slices.Equal(sizesOf(t.Labels, count), t.Sizes) &&
		(p.Dealt == nil || len(p.Dealt) == t.Rows && sizesOf(p.Dealt, count) != nil) &&
		soundRows(t.Unmet, t.Rows) && len(t.Unmet) <= t.Wishes && soundRows(t.Placed, t.Rows) && soundBroken(t.Broken, t.Rows) &&
		!slices.ContainsFunc(t.Columns, func(c core.TeamColumn) bool { return !soundTeamColumn(c, t.Sizes) })
}

func soundBroken(broken []core.BrokenRule, rows int) bool {
	return !slices.ContainsFunc(broken, func(rule core.BrokenRule) bool { return !soundRows(rule.Rows, rows) })
}

func soundTeamColumn(c core.TeamColumn, sizes []int) bool {
	fit := func(counts []int) bool {
		return slices.EqualFunc(counts, sizes, func(count, size int) bool { return count >= 0 && count <= size })
	}
	return (c.Means == nil || len(c.Means) == len(sizes)) && len(c.Spreads) == len(c.Means) && (c.Missing == nil || fit(c.Missing)) &&
		!slices.ContainsFunc(c.Counts, func(count core.HeadCount) bool { return !fit(count.Counts) })
}
