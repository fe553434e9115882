// Package teams shows a core.Teams as HTML styled by evenness.css, as text and as
// sheets. It is not part of the library API.
package teams

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/results"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

// What there is room for.
const (
	teamsAbreast = 10
	columnsOpen  = 12
	// cellsFolded bounds the table of every team, which is drawn again after each move.
	cellsFolded = 6000
)

// Verdict says how alike the teams are, and names any rule or wish that they fail.
func Verdict(t *core.Teams) g.Node { return VerdictOf(t, Pills(t), Closeness(t)) }

// VerdictOf is Verdict for teams of which a report has taken parts out, and so judges them itself.
func VerdictOf(t *core.Teams, pills g.Node, closeness string) g.Node {
	unmet := words.Unmet(t)
	return h.Div(h.Class("results-verdict"), pills,
		h.P(h.Class("results-sentence"), g.Text(words.TeamsOutline(t)+".")),
		g.If(closeness != "", h.P(h.Class("muted"), g.Text(closeness))),
		results.Broken(t.Broken),
		g.If(unmet != "", h.P(h.Class("notice warn"), g.Text(unmet))))
}

// Pills is the part of Verdict that holds no figure and no one's name.
func Pills(t *core.Teams) g.Node {
	return h.Div(h.Class("results-pills"), g.Map(words.TeamChecks(t), func(c words.Check) g.Node { return results.Pill(c.Text, c.Good, c.Bad) }))
}

// Evenness sets the teams side by side on every column. Of many teams it shows the extremes, and folds the rest.
func Evenness(t *core.Teams) g.Node {
	const title = "Column by column"
	blocks := Blocks(t)
	if len(blocks) == 0 {
		return nil
	}
	open := min(len(blocks), columnsOpen)
	var more, everyTeam g.Node
	if rest := blocks[open:]; len(rest) > 0 {
		label := words.Count(len(rest), "more column")
		more = results.More("Show "+label, table(label, t, rest))
	}
	if len(t.Names) > teamsAbreast {
		everyTeam = teamByTeam(t, blocks)
	}
	return results.Card(title, EvennessKey(t), table(title, t, blocks[:open]), more, everyTeam)
}

func table(title string, t *core.Teams, blocks []Block) g.Node {
	headings := Headings(t, teamsAbreast)
	line := func(f Figure) g.Node {
		return h.Tr(h.Th(h.Scope("row"), g.Text(f.Label)), g.Map(f.Cells(teamsAbreast), func(text string) g.Node { return h.Td(h.Class("number"), g.Text(text)) }))
	}
	return h.Div(h.Class("scroll evenness"), h.TabIndex("0"), h.Role("region"), h.Aria("label", title), h.Table(h.Class("table"),
		h.THead(h.Tr(h.Td(), g.Map(headings, func(text string) g.Node { return h.Th(h.Scope("col"), h.Class("number"), g.Text(text)) }))),
		h.TBody(line(Sizes(t))),
		g.Map(blocks, func(b Block) g.Node {
			return h.TBody(g.If(b.Uneven, h.Class("evenness-uneven")),
				h.Tr(h.Th(h.Scope("rowgroup"), h.ColSpan(strconv.Itoa(len(headings)+1)), h.Span(g.Text(b.Name),
					g.Map(b.Tags(), func(tag string) g.Node { return g.Group{g.Text(" "), h.Span(h.Class("badge"), g.Text(tag))} })))),
				g.Map(b.Figures, line))
		})))
}

// Tags are the words that follow the column's name.
func (b Block) Tags() (tags []string) {
	if b.Uneven {
		tags = append(tags, "uneven")
	}
	if b.Important {
		tags = append(tags, "matters more")
	}
	return tags
}

// inOneList returns the sizes and all figures, each labelled with its column.
func inOneList(t *core.Teams, blocks []Block) []Figure {
	figures := []Figure{Sizes(t)}
	for _, b := range blocks {
		for _, f := range b.Figures {
			f.Label = b.Name + ": " + f.Label
			figures = append(figures, f)
		}
	}
	return figures
}

func teamByTeam(t *core.Teams, blocks []Block) g.Node {
	figures := inOneList(t, blocks)
	if len(figures)*len(t.Names) > cellsFolded {
		return h.P(h.Class("hint"), g.Text("The workbook has these figures for each of the "+words.Count(len(t.Names), "team")+"."))
	}
	grid := words.Grid{{"Team"}}
	for _, name := range t.Names {
		grid = append(grid, []string{name})
	}
	for _, f := range figures {
		grid[0] = append(grid[0], f.Label)
		for team := range t.Names {
			grid[team+1] = append(grid[team+1], f.Text(team))
		}
	}
	label := "each of the " + words.Count(len(t.Names), "team")
	return h.Div(h.Class("evenness-all"), results.More("Show "+label, results.Table("Figures of "+label, grid)))
}

// Grid is Evenness as text, for the first mostColumns.
func Grid(t *core.Teams, mostTeams, mostColumns int) words.Grid {
	line := func(label string, f Figure) []string { return slices.Insert(f.Cells(mostTeams), 0, label) }
	grid, blocks := words.Grid{slices.Insert(Headings(t, mostTeams), 0, ""), line("People", Sizes(t))}, Blocks(t)
	for _, b := range blocks[:min(len(blocks), mostColumns)] {
		if tags := b.Tags(); tags != nil {
			b.Name += " (" + strings.Join(tags, ", ") + ")"
		}
		grid = append(grid, []string{b.Name})
		for _, f := range b.Figures {
			grid = append(grid, line("  "+f.Label, f))
		}
	}
	return grid
}
