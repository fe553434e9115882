package report

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/view/audit"
	"github.com/fmsc-go/fmsc/app/view/results"
	"github.com/fmsc-go/fmsc/app/view/teams"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// leastAveraged is the fewest people whose average and spread do not give their own values away.
const leastAveraged = 3

// namesListed is the most teams that the settings name.
const namesListed = 12

// teamsDocument is a project of teams, with all that its report must keep back taken out.
type teamsDocument struct {
	project.Teams
	source source
	// withheld are the columns whose figures are not shown.
	withheld []core.TeamColumn
	// lacks lists what the command leaves out.
	lacks  []string
	alerts []string
}

// WriteTeams writes the report of teams. It names people only with Options.Rows.
func WriteTeams(w io.Writer, p *project.Teams, options Options) error {
	if err := Check(options, p.Teams.Rows); err != nil {
		return err
	}
	d := &teamsDocument{Teams: *p, source: source{Origin: &p.Origin, rows: p.Teams.Rows, floor: floorOf(options), showsRows: options.Rows}}
	if !options.Rows {
		d.redact()
	}
	t, outline := d.Teams.Teams, words.Count(len(p.Teams.Names), "team")+", compared column by column"
	// The teams are judged on all their columns and rules, and not just on those shown.
	pills, rivals, closeness := teams.Pills(p.Teams), teams.Rivals(p.Teams), ""
	if d.withheld == nil {
		closeness = teams.Closeness(t)
	}
	verdict := teams.VerdictOf(t, pills, closeness)
	if d.source.floor > 0 {
		verdict, rivals = h.Div(h.Class("results-verdict"), pills), nil
	}
	var names g.Node
	if options.Rows {
		names = lists(t, nil)
	}
	return frame("Teams report", cmp.Or(options.Title, "Teams from "+d.source.name()), outline+d.source.floor.clause()+".", p.Version,
		verdict, takeCare(d.alerts), names, teams.Evenness(t), d.withheldCard(), rivals, audit.Notices(t.Notices), d.settings(), d.reproduction(p.Repeatable())).Render(w)
}

func (d *teamsDocument) redact() {
	t, least := *d.Teams.Teams, d.source.floor
	if d.Moves() != nil {
		d.lacks = append(d.lacks, "the people moved by hand")
	}
	spec := &t.Spec.Spec
	rules := least.tellableRules(spec.Rules, t.Broken, t.Personal)
	if len(rules) < len(spec.Rules) {
		d.lacks = append(d.lacks, lacksRules)
	}
	d.Dealt, spec.Rules, t.People, t.IDs, t.Broken = nil, rules, nil, nil, make([]core.BrokenRule, len(t.Broken))
	t.Notices, d.alerts = least.reworded(t.Notices, t.Personal)
	columns := t.Columns
	t.Columns = nil
	for _, column := range columns {
		personal := slices.ContainsFunc(t.Personal, func(ref string) bool {
			return ref == column.Name || spec.Crossed && strings.Contains(column.Name, ref)
		})
		if !personal && least.showsTeamColumn(column, t.Sizes) {
			t.Columns = append(t.Columns, column)
		} else {
			d.withheld = append(d.withheld, column)
		}
	}
	if least.anySmall(t.Sizes) || least.anySmall(spec.Sizes) { // the rows and the number of teams would give the sizes
		if d.source.rows = 0; spec.Sizes != nil {
			d.lacks = append(d.lacks, "the teams’ sizes")
		}
		t.Spec.Teams, t.Spec.Size, spec.Sizes = len(t.Names), 0, nil
	}
	d.Teams.Teams = &t
}

// showsTeamColumn reports whether a column's figures tell of no single person, and give no count under
// the floor. An average would: with a team's size it is a sum, which counts the people above zero.
func (f floor) showsTeamColumn(c core.TeamColumn, sizes []int) bool {
	less := func(whole, part []int) []int {
		rest := slices.Clone(whole)
		for team, count := range part {
			rest[team] -= count
		}
		return rest
	}
	known, singles := less(sizes, c.Missing), 0
	if f > 0 && c.Means != nil || max(f, leastAveraged).anySmall(known) || f.anySmall(sizes) || f.anySmall(c.Missing) {
		return false
	}
	for _, count := range c.Counts {
		if f.anySmall(count.Counts) || f.anySmall(less(known, count.Counts)) {
			return false
		}
		if held := slices.DeleteFunc(slices.Clone(count.Counts), func(n int) bool { return n == 0 }); slices.Equal(held, []int{1}) {
			singles++
		}
	}
	return singles <= max(len(c.Counts)/2, 1) // or else its values are names, or much like them
}

func (d *teamsDocument) withheldCard() g.Node {
	var alike, uneven []string
	for _, column := range d.withheld {
		if column.Uneven {
			uneven = append(uneven, column.Name)
		} else {
			alike = append(alike, column.Name)
		}
	}
	var f facts
	f.add("Uneven in", data.List(uneven, maxListed))
	f.add("Alike in", data.List(alike, maxListed))
	key := "Each team’s figures would tell of single people."
	if d.source.floor > 0 {
		key = "Each team’s figures could give a small count away, as averages can too."
	}
	return g.If(d.withheld != nil, results.Card("Columns without figures", key, f.list()))
}

func (d *teamsDocument) settings() g.Node {
	f, t := d.source.facts(), d.Teams.Teams
	spec := t.Spec.Spec
	f.add("Teams", data.List(t.Names, namesListed))
	f.add("Teams kept from", t.Spec.Keep)
	f.add("Matter more", data.List(t.Spec.Important, maxListed))
	if t.Spec.EvenFirst {
		f.add("Comes first", "Even teams, before wishes")
	}
	f.addProtected(spec.Protected)
	f.add("Ignored", data.List(slices.Concat(spec.Ignore, spec.Describe), maxListed))
	f.addRules(spec, slices.Contains(d.lacks, lacksRules))
	if spec.Seed != nil {
		f.add("Seed", strconv.FormatInt(*spec.Seed, 10))
	}
	return results.Card("Data and settings", "", f.list())
}

func (d *teamsDocument) reproduction(repeatable bool) g.Node {
	told, lacks := d.Teams, d.lacks
	if d.source.hidesFilter() {
		told.Options.Where, lacks = nil, append(lacks, lacksFilter)
	}
	key := "With the same files and version of FMSC, this command gives the same teams."
	switch {
	case !repeatable:
		key = "People were added or moved after the teams were made, so this command would deal everyone afresh. The project holds these teams."
	case lacks != nil:
		key = "This command leaves out " + strings.Join(lacks, ", and ") + ". So it may give other teams; the project holds all the settings."
	}
	return d.source.commandCard(key, told.Command)
}
