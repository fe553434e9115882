package job

import (
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// The jobs behind the board. The worker keeps no teams: each request brings them.
var (
	// PlanTeams says what a TeamSpec would do with the data.
	PlanTeams = Job[core.TeamSpec, TeamPlan]{Name: "plan-teams", Brief: true}
	// Teams makes teams, or adds to earlier ones the people whom they lack.
	Teams = Job[*TeamOrder, *Board]{Name: "teams", Long: true}
	// ScoreTeams describes teams as they stand.
	ScoreTeams = Job[*Arrangement, *Board]{Name: "score-teams", Brief: true}
)

// TeamPlan is as much of a plan as the settings of Teams show.
type TeamPlan struct {
	// NameColumns holds the refs of the columns that give the people's names.
	NameColumns []string
	// Offers holds a rule for each column that names other people of the list.
	Offers []core.Rule
	// NoteColumns holds the refs of the columns of notes.
	NoteColumns []string
	Doubts      []core.Doubt
	Notes       []string
	Problem     *data.Error
	// OfRules is true if the settings would do without their rules. Culprit is then
	// the rule that the Problem names, from 1, or 0.
	OfRules bool
	Culprit int
}

// TeamOrder asks for teams.
type TeamOrder struct {
	Spec core.TeamSpec
	// People, IDs and Labels, unless empty, are Count earlier teams, out of which no one is moved.
	People, IDs Lines
	Labels      []int32
	Count       int
	// Columns names those that the earlier teams knew. No other is evened out.
	Columns []string
	// OldRules counts the leading rules of the Spec that were written for the earlier list.
	OldRules int
}

func (o *TeamOrder) arrays() []array {
	return []array{o.People.array(), o.IDs.array(), arrayAt(&o.Labels)}
}

// Arrangement is teams, and the settings by which to judge them.
type Arrangement struct {
	Spec core.TeamSpec
	// Labels holds each row's team, from 1.
	Labels []int32
	// Dealt holds the labels that Spec gave, before any move by hand. It is empty if Spec gave none.
	Dealt []int32
	// First is the first team on screen, from 0.
	First int
}

func (a *Arrangement) arrays() []array { return []array{arrayAt(&a.Labels), arrayAt(&a.Dealt)} }

// Edited reports whether Spec alone would not give the Labels.
func (a *Arrangement) Edited() bool { return !slices.Equal(a.Labels, a.Dealt) }

// TeamsAtOnce is the most teams that the board shows at a time.
const TeamsAtOnce = 60

// Board is teams as the page shows them. The worker words all that rests on the data.
type Board struct {
	// Problem, unless nil, says why the settings cannot judge the teams. Nothing else is then set.
	Problem *data.Error `json:",omitempty"`

	// Spec is set if people were added. It names those who left, and ignores new columns.
	Spec *core.TeamSpec `json:",omitempty"`
	// Arrivals says where they went, and who left.
	Arrivals string

	Labels []int32
	Names  []string
	// People and IDs are as in core.Teams.
	People, IDs Lines
	// About gives a few of each person's values. It is empty for a long list.
	About Lines
	// Placed lists the rows that were added to earlier teams, and Unmet those with none of their friends.
	Placed, Unmet []int32
	// Friends is as in core.Teams, and empty for a long list.
	Friends map[int32][]int32
	// UnevenForWishes is true if the teams are uneven while wishes come first.
	UnevenForWishes bool
	// Broken words the first rule that is broken through a row.
	Broken map[int32]string
	// Totals holds the HTML for the foot of each team on screen, from First on.
	Totals []string
	First  int
	// Pills and Details are the HTML above and below the board. Summary is what a screen reader hears.
	Pills, Details, Summary string
}

func (b *Board) arrays() []array {
	return []array{arrayAt(&b.Labels), b.People.array(), b.IDs.array(), b.About.array(), arrayAt(&b.Placed), arrayAt(&b.Unmet)}
}

// Lines is a text for each row, in a form that travels as a transferable.
type Lines []byte

func (l *Lines) array() array { return arrayAt((*[]byte)(l)) }

// LinesOf packs texts. A line break within one becomes a space.
func LinesOf(texts []string) (lines Lines) {
	for _, text := range texts {
		lines = append(append(lines, strings.ReplaceAll(text, "\n", " ")...), '\n')
	}
	return lines
}

// Texts undoes LinesOf.
func (l *Lines) Texts() []string {
	if len(*l) == 0 {
		return nil
	}
	texts := strings.Split(string(*l), "\n")
	return texts[:len(texts)-1]
}

// The files that teams can be written to, and the command that repeats them.
var (
	TeamLists    = Job[*TeamWork, Document]{Name: "team-lists"}
	ExportTeams  = Job[*TeamWork, Document]{Name: "export-teams"}
	TeamsReport  = Job[*TeamWork, Document]{Name: "teams-report"}
	SaveTeams    = Job[*TeamWork, Document]{Name: "save-teams"}
	TeamsCommand = Job[*TeamWork, string]{Name: "teams-command", Brief: true}
)

// TeamWork is teams, and how to write them. Each job reads its own part.
type TeamWork struct {
	Arrangement
	Report   work.ReportOptions
	WithData bool
	Format   work.Format
	Lists    work.ListOptions
}

// The jobs behind the editor of rules.
var (
	// FindPeople suggests people for the start of a name.
	FindPeople = Job[Search, []string]{Name: "find-people", Brief: true}
	// ParseRules reads typed rules.
	ParseRules = Job[string, ParsedRules]{Name: "parse-rules", Brief: true}
	// ReadRules reads the source's files as rules.
	ReadRules = Job[struct{}, ParsedRules]{Name: "read-rules"}
)

// Search is a part of a name. ID is the Spec's, and Except lists people who are chosen already.
type Search struct {
	Text, ID string
	Except   []string
}

// ParsedRules is rules, or why there are none.
type ParsedRules struct {
	Rules   []core.Rule
	Problem *data.Error `json:",omitempty"`
}

// AddPerson writes the data as a CSV file with one more row.
var AddPerson = Job[Newcomer, *LongerList]{Name: "add-person"}

// Newcomer holds a person's cells by their columns' refs. Options say how the new file will be read.
type Newcomer struct {
	Cells   map[string]string
	Options data.LoadOptions
	// Teams has the rules, which may read names in the cells.
	Teams core.TeamSpec
}

// LongerList is the file, and anything that is wrong with the cells.
type LongerList struct {
	Document
	// Novel lists the cells whose values no one else has, in columns with few.
	Novel   []string
	Problem *data.Error `json:",omitempty"`
}
