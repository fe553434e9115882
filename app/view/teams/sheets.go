package teams

import (
	"math"
	"slices"
	"strconv"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// NamesSheet lays out the names for package save: a column for each team, or a row if they are many and small.
func NamesSheet(t *core.Teams) *data.Dataset {
	const teamsAcross = 30
	members, largest := Members(t), slices.Max(t.Sizes)
	name := func(team, place int) string {
		if place >= len(members[team]) {
			return ""
		}
		return t.People[members[team][place]]
	}
	if len(t.Names) <= max(teamsAcross, largest) {
		sheet := &data.Dataset{Rows: largest}
		for team, title := range t.Names {
			sheet.Columns = append(sheet.Columns, textColumn(title, largest, func(place int) string { return name(team, place) }))
		}
		return sheet
	}
	sheet := teamRows(t)
	for place := range largest {
		sheet.Columns = append(sheet.Columns, textColumn("Member "+strconv.Itoa(place+1), sheet.Rows, func(team int) string { return name(team, place) }))
	}
	return sheet
}

// EvennessSheet has a row for each team, and a column for each figure.
func EvennessSheet(t *core.Teams) *data.Dataset {
	sheet := teamRows(t)
	for _, f := range inOneList(t, Blocks(t)) {
		column := data.NumberColumn(f.Label, slices.Clone(f.Values))
		for team, value := range f.Values {
			if math.Abs(value) >= 0.01 && math.Abs(value) < 1e12 {
				column.Numbers[team] = math.Round(value*1e4) / 1e4
			}
		}
		if f.date {
			column = textColumn(f.Label, sheet.Rows, f.Text)
		}
		sheet.Columns = append(sheet.Columns, column)
	}
	return sheet
}

func teamRows(t *core.Teams) *data.Dataset {
	return &data.Dataset{Rows: len(t.Names), Columns: []*data.Column{textColumn("Team", len(t.Names), func(team int) string { return t.Names[team] })}}
}

func textColumn(name string, rows int, text func(row int) string) *data.Column {
	column := &data.Column{Name: name, Kind: data.Text}
	for row := range rows {
		column.Cells.Append(text(row))
	}
	return column
}
