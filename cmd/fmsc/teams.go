package main

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/view/report"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

type teamsFlags struct {
	jobFlags
	teams                     core.TeamSpec
	columns, important, names []string
	moves                     []string
}

func teamsCommand() *cobra.Command { return new(teamsFlags).command() }

func (f *teamsFlags) command() *cobra.Command {
	command := &cobra.Command{
		Use:   "teams FILE... --teams N",
		Short: "Split people into teams or classes that resemble each other",
		Long: `Split people into teams that are alike in their averages, spreads and head counts,
within your rules about who goes with whom. Every column with no other role is
evened out, unless --columns chooses some.`,
		Example: `  fmsc teams pupils.csv --teams 4 --lists classes.html --out classes.xlsx
  fmsc teams pupils.csv --size 5 --columns maths,sex,internet --important maths
  fmsc teams pupils.csv --teams 4 --rule 'apart: Ana, Ben' --never-alone sex=F --wishes friends
  fmsc teams classes.xlsx --keep team --out with-late-arrivals.xlsx`,
		RunE: f.run,
	}
	set := command.Flags()
	set.IntVar(&f.teams.Teams, "teams", 0, "make `N` teams (required without --size, --sizes, --names or --keep)")
	set.IntVar(&f.teams.Size, "size", 0, "make teams of about `N` people")
	set.StringArrayVar(&f.columns, "columns", nil, "even out only the columns `COL,...`")
	set.StringArrayVar(&f.important, "important", nil, "let the columns `COL,...` matter more than the others")
	set.BoolVar(&f.teams.EvenFirst, "even-first", false, "put even teams before friends: meet only the wishes that cost little")
	set.StringArrayVar(&f.names, "names", nil, "call the teams `NAME,...`")
	set.StringVar(&f.teams.Keep, "keep", "", "keep the teams in column `COL`, and place only the people who have none")
	set.StringArrayVar(&f.moves, "move", nil, "move people once the teams are made, by name, ID or row from 1: `WHO=TEAM,...`")
	f.spec.rules.registerForTeams(set)
	f.result = &resultFlags{}
	f.register(set, "the rows, with a team column,",
		only(ruleFlagNames+" protected cross pool exempt truth weight ignore describe view seed "+teamOutputFlags))
	f.result.registerLists(set)
	for name, usage := range map[string]string{
		"report-rows": "name the people in the report",
		"exempt":      "leave some groups of a protected column uncounted, `COL=A,B`",
		"protected":   "spread the groups of column `COL` evenly, as an important one; age:25,60 cuts numbers into bands (repeatable)",
		"view":        "even out the columns `NAME=COL,...` (repeatable)",
		"seed":        "seed every random choice with `N`; another gives another arrangement",
		"describe":    "leave out the columns `COL,...`, as --ignore does",
		"truth":       "leave out column `COL`, as --ignore does",
		"weight":      "leave out the sampling weights in column `COL`",
	} {
		set.Lookup(name).Usage = usage
	}
	return command
}

// teamOutputFlags are those of a report and a project.
const teamOutputFlags = "report report-title report-hide-under report-rows save save-data"

// job is open with the flags that only this command has.
func (f *teamsFlags) job(command *cobra.Command, paths []string) (j *job, spec core.TeamSpec, err error) {
	spec = f.teams
	columns, columnsErr := nameList("--columns", "column", f.columns...)
	important, importantErr := nameList("--important", "column", f.important...)
	names, namesErr := nameList("--names", "team", f.names...)
	if err := cmp.Or(columnsErr, importantErr, namesErr, refuseZero(command.Flags(), "teams", "size")); err != nil {
		return nil, spec, err
	}
	if !slices.ContainsFunc([]string{"teams", "size", "sizes", "names", "keep"}, command.Flags().Changed) {
		return nil, spec, &data.Error{Cause: "the number of teams is missing", Remedy: "write, say, --teams 4, --size 5 or --sizes 10,10,8"}
	}
	if j, err = f.open(command, paths); err != nil {
		return nil, spec, err
	}
	spec.Spec, spec.Important, spec.Names = j.spec, important, names
	spec.Spec.Method = "" // a default of clustering
	if columns != nil {
		spec.Spec.Views = append(spec.Spec.Views, core.View{Name: "columns", Columns: columns})
	}
	return j, spec, nil
}

func (f *teamsFlags) run(command *cobra.Command, paths []string) error {
	j, spec, err := f.job(command, paths)
	if err != nil {
		return err
	}
	run, err := j.Teams(command.Context(), spec)
	if j.progress.clear(); err != nil {
		return err
	}
	moves, err := parsePins("--move", "team", numberTeams(f.moves, run.Names), j.RowNames(j.spec))
	if err != nil {
		return err
	}
	p, err := j.MoveInTeams(run, moves)
	if err != nil {
		return err
	}
	return cmp.Or(f.result.deliverTeams(command, p, j.Workspace, f.json), brokenError(p.Teams.Broken))
}

// numberTeams splits lists of WHO=TEAM, and gives each team that is named by its number.
// A whole number is always a team's place, as in a copied command.
func numberTeams(lists, names []string) (moves []string) {
	for _, list := range lists {
		for _, move := range setting.SplitNames(list) {
			at := strings.LastIndexByte(move, '=') + 1
			team := slices.IndexFunc(names, func(name string) bool { return data.SameText(name, move[at:]) })
			if _, err := strconv.Atoi(strings.TrimSpace(move[at:])); err != nil && team >= 0 {
				move = move[:at] + strconv.Itoa(team+1)
			}
			moves = append(moves, move)
		}
	}
	return moves
}

// deliverTeams writes the outputs and prints the teams, be they new or saved. Only outputs with cells need w.
func (f *resultFlags) deliverTeams(command *cobra.Command, p *project.Teams, w *workspace.Workspace, asJSON bool) error {
	ctx := command.Context()
	p.Report = f.sharing(command.Flags(), work.Sharing{Report: p.Report}).Report
	var rows *core.Dataset
	if w != nil {
		rows = w.Data
	}
	err := writeAll(ctx,
		pending{f.rows, func(out io.Writer) error { return w.WriteTeams(ctx, out, p.Teams, f.rows.format) }},
		pending{f.lists, func(out io.Writer) error { return report.WriteTeamLists(out, p, rows, f.listOptions) }},
		pending{f.report, func(out io.Writer) error { return report.WriteTeams(out, p, p.Report) }},
		pending{f.save, func(out io.Writer) error { return p.Write(ctx, out, f.withData) }})
	if err != nil {
		return err
	}
	printed, closing := workspace.TeamsJSONOf(p), ""
	if f.rows != nil {
		closing += f.rows.wrote(words.Count(printed.Rows, "row"))
	}
	if f.lists != nil {
		closing += f.lists.wrote("the lists of names")
	}
	closing = cmp.Or(closing+f.wroteShared(),
		"Add --lists FILE for lists to print, --out FILE to save the rows with their\nteams, --report FILE for a report, or --save FILE for a project.\n")
	return show(command, asJSON, printed, paragraphs(teamsSummary(p.Teams), closing))
}
