package workbook

import (
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load/internal/markup"
)

// sheetColumns is the width of a sheet, which ends at XFD.
const sheetColumns = 1 << 14

// hideColumns takes a col tag, which describes a range of columns.
func (s *sheetCells) hideColumns(t *markup.Scanner) {
	if !flag(t, "hidden") && string(t.Raw("width")) != "0" {
		return
	}
	first, last := max(whole(t.Raw("min")), 1), min(whole(t.Raw("max")), sheetColumns)
	s.hiddenColumns = append(s.hiddenColumns, make([]bool, max(0, last-len(s.hiddenColumns)))...)
	for column := first; column <= last; column++ {
		s.hiddenColumns[column-1] = true
	}
}

// hiddenNames names the hidden columns that hold anything: as the table does or,
// if its columns are not the sheet's one for one, by their letters.
func (s *sheetCells) hiddenNames(columns []*data.Column) (names []string) {
	alike, place := len(columns) == len(s.grid.Hints().Fractions), 0
	for column, hidden := range s.hiddenColumns {
		if !s.grid.Uses(column) {
			continue
		}
		if hidden && alike {
			names = append(names, columns[place].Name)
		} else if hidden {
			names = append(names, letters(column))
		}
		place++
	}
	return names
}

func letters(column int) string {
	if column < 0 {
		return ""
	}
	return letters(column/26-1) + string(rune('A'+column%26))
}
