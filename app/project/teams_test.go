package project_test

import (
	"bytes"
	"io"
	"os"
	"slices"
	"testing"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/view/report"
	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core"
)

// teamsFixture is three teams of a simulated class, with its data, in format 4. It must never be made again.
func teamsFixture() []byte { return must(os.ReadFile("testdata/format4.fmsc")) }

func TestFormat4StillOpens(t *testing.T) {
	p := must(open(t, teamsFixture())).Teams
	w := must(workspace.Reopen(t.Context(), p, core.Options{}))
	if scored := must(w.ScoreTeams(p.Teams.Spec, p.Teams.Labels, true)); !slices.Equal(scored.People, p.Teams.People) || p.Report.HideUnder != 3 {
		t.Errorf("people %v and options %+v", scored.People, p.Report)
	}
	const want = "fmsc teams f.csv --names Red,Green,Blue --id pupil --rule 'apart: P01, P02' --never-alone sex=F --where year=7 --move 5=3,6=1"
	if got := p.Command([]string{"f.csv"}); got != want {
		t.Errorf("its command is %s", got)
	}
	if err := report.WriteTeams(io.Discard, p, p.Report); err != nil {
		t.Error(err)
	}
	_, err := read(t, teamsFixture())
	wantProblem(t, err, "holds teams")
}

func TestUnsoundTeamsAreRefused(t *testing.T) {
	const unsound = "do not agree"
	for _, c := range []struct {
		cause string
		spoil func(*project.Teams)
	}{
		{"newer FMSC", func(p *project.Teams) { p.Format++ }},
		{"newer FMSC", func(p *project.Teams) { p.Teams.Format++ }},
		{unsound, func(p *project.Teams) { p.Teams.Labels[0] = 4 }},
		{unsound, func(p *project.Teams) { p.Teams.Sizes[0]++ }},
		{unsound, func(p *project.Teams) { p.Teams.Names = p.Teams.Names[1:] }},
		{unsound, func(p *project.Teams) { p.Teams.People = nil }},
		{unsound, func(p *project.Teams) { p.Teams.Placed = []int32{24} }},
		{unsound, func(p *project.Teams) { p.Teams.Broken = []core.BrokenRule{{Rows: []int32{-1}}} }},
		{unsound, func(p *project.Teams) { p.Teams.Columns[0].Counts[0].Counts = nil }},
		{unsound, func(p *project.Teams) { p.Teams.Columns[1].Spreads = nil }},
		{unsound, func(p *project.Teams) { p.Dealt = append(p.Dealt, 1) }},
	} {
		p := must(open(t, teamsFixture())).Teams
		c.spoil(p)
		var out bytes.Buffer
		if err := p.Write(t.Context(), &out, false); err != nil {
			t.Fatal(err)
		}
		_, err := open(t, out.Bytes())
		wantProblem(t, err, c.cause)
	}
}
