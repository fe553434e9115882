package records

import (
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/internal/unique"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/load/internal/table"
)

// readKeyed reads an object of objects: {row: {column: value}}, or {column:
// {row: value}} as pandas writes it.
func (f *flattener) readKeyed(outer []member) error {
	inner := make([][]member, len(outer))
	values := 0
	for i, object := range outer {
		var err error
		if inner[i], err = f.members(object.at); err != nil {
			return err
		}
		if values += len(inner[i]); values > limit.MaxValues {
			return limit.Values(values)
		}
	}
	rows, fields := outer, inner
	byColumn, sure := f.byKinds(inner)
	if !sure {
		byColumn, sure = byKeys(outer, inner[0])
	}
	if !sure {
		f.note(say.KeysAsRows, map[bool]string{false: "outer", true: "inner"}[byColumn])
	}
	if byColumn {
		rows, fields = transpose(outer, inner)
	}
	taken := unique.Names{}
	for i := range rows {
		for _, field := range fields[i] {
			taken[field.key] = 1
		}
	}
	f.nameRows(rows, taken)
	for i := range rows {
		err := f.startRow()
		for j := 0; err == nil && j < len(fields[i]); j++ {
			err = f.fieldAt(fields[i][j].key, fields[i][j])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// byKinds tells if objects are columns by where texts and numbers mix, which they do along a row.
func (f *flattener) byKinds(objects [][]member) (byColumn, sure bool) {
	var within, across bool
	kindOfKey := map[string]byte{}
	for _, object := range objects[:min(len(objects), judgedKeys)] {
		var last byte
		for _, value := range object[:min(len(object), judgedKeys)] {
			if kind := f.kindOf(value); kind != 0 {
				within = within || last != 0 && last != kind
				across = across || kindOfKey[value.key] != 0 && kindOfKey[value.key] != kind
				last, kindOfKey[value.key] = kind, kind
			}
		}
	}
	return across, within != across
}

// judgedKeys is how many keys of each level byKinds looks at.
const judgedKeys = 500

// kindOf returns a byte that values of one type share, or 0 for a gap.
func (f *flattener) kindOf(value member) byte {
	switch text := f.text[value.at:value.end]; {
	case data.IsGap(strings.Trim(text, `"`)):
		return 0
	case text[0] == '"' || isNested(text[0]):
		return text[0]
	case text == "true" || text == "false":
		return 't'
	}
	return '0'
}

// byKeys tells if the outer keys name columns. Keys that are numbers name rows,
// unless they are too few, or are years where pandas puts the columns. Otherwise
// there are more rows than columns.
func byKeys(outer, inner []member) (byColumn, sure bool) {
	const fewestRows = 10
	byColumn = numbered(inner)
	rows, columns := len(outer), len(inner)
	if byColumn {
		rows, columns = columns, rows
	}
	switch {
	case byColumn == numbered(outer):
	case rows >= columns:
		return byColumn, true
	case rows < fewestRows && columns >= fewestRows, !byColumn && years(outer):
	default:
		return byColumn, false
	}
	return len(inner) > len(outer), false
}

func numbered(members []member) bool {
	return !slices.ContainsFunc(members, func(m member) bool { return !table.IsNumber(m.key) })
}

func years(members []member) bool {
	return !slices.ContainsFunc(members, func(m member) bool {
		year, _ := strconv.Atoi(m.key)
		return year < 1800 || year > 2100
	})
}

// transpose regroups the values of columns by their keys, in order of appearance.
func transpose(columns []member, values [][]member) (rows []member, fields [][]member) {
	rowOf := map[string]int{}
	for i, column := range columns {
		for _, value := range values[i] {
			row, known := rowOf[value.key]
			if !known {
				row = len(rows)
				rowOf[value.key], rows, fields = row, append(rows, value), append(fields, nil)
			}
			value.key = column.key
			fields[row] = append(fields[row], value)
		}
	}
	return rows, fields
}
