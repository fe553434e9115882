package records

import (
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/internal/unique"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/load/internal/table"
)

// readDocument finds the table in the text and adds its rows. Chosen picks
// among several lists of records.
func (f *flattener) readDocument(chosen string, source *data.Source) error {
	opening := f.peek()
	start := f.at
	if !isNested(opening) {
		return f.fail("it does not start with [ or {")
	}
	if err := f.skip(""); err != nil {
		return err
	}
	more := f.peek() != 0
	f.at = start
	switch {
	case more:
		source.Format = "JSON Lines"
		return f.eachLine(f.record)
	case opening == '[':
		return f.each(f.record)
	}
	top, err := f.members(start)
	if err != nil {
		return err
	}
	return f.readObject(top, chosen, source)
}

// readObject reads a table from the members of the document's one object.
func (f *flattener) readObject(top []member, chosen string, source *data.Source) error {
	lists, err := f.findLists(top, "", 0)
	if err != nil {
		return err
	}
	vectors := slices.DeleteFunc(slices.Clone(top), func(m member) bool { return f.text[m.at] != '[' })
	objects := slices.DeleteFunc(slices.Clone(top), func(m member) bool { return f.text[m.at] != '{' })
	names := slices.IndexFunc(vectors, func(m member) bool {
		_, inner := f.opening(m.at)
		return inner != '{' && slices.Contains([]string{"columns", "header", "headers", "fields"}, strings.ToLower(m.key))
	})
	if names >= 0 && len(lists) == 1 {
		if _, inner := f.opening(lists[0].at); inner == '[' {
			return f.readNamedRows(vectors[names], lists[0])
		}
	}
	if slices.ContainsFunc(vectors, func(m member) bool { _, inner := f.opening(m.at); return !isNested(inner) && inner != ']' }) {
		columns, uneven, err := f.columnsOf(vectors)
		switch {
		case err != nil:
			return err
		case uneven == nil:
			f.noteOthers(top, vectors)
			return f.readColumns(vectors, columns)
		case len(lists) == 0:
			return uneven
		}
	}
	switch {
	case len(objects) > 1 && len(objects) == len(top) && (len(lists) == 0 || len(lists) >= len(objects) && len(objects) > 2):
		return f.readKeyed(objects)
	case len(lists) > 0:
		return f.readList(lists, chosen, source)
	case len(objects) == 1 && objects[0].end-objects[0].at > (top[len(top)-1].end-top[0].at)/2 && f.isWrapper(objects[0]):
		inner, err := f.members(objects[0].at)
		if err != nil {
			return err
		}
		f.noteOthers(top, objects)
		return f.readObject(inner, chosen, source)
	}
	return f.readColumns(top, singleRow(top))
}

// isWrapper reports whether an object holds further objects or arrays.
func (f *flattener) isWrapper(m member) bool {
	return strings.ContainsAny(f.text[m.at+1:m.end], "[{")
}

func singleRow(members []member) [][]member {
	columns := make([][]member, len(members))
	for i := range members {
		columns[i] = members[i : i+1]
	}
	return columns
}

func (f *flattener) noteOthers(all, read []member) {
	var others []string
	for _, m := range all {
		if len(read) > 0 && read[0] == m {
			read = read[1:]
		} else {
			others = append(others, m.key)
		}
	}
	if len(others) > 0 {
		f.note(say.KeysLeftOut, others)
	}
}

// findLists returns the arrays of objects or arrays among members and in the
// objects there, keyed by their paths.
func (f *flattener) findLists(members []member, prefix string, nesting int) ([]member, error) {
	var lists []member
	for _, m := range members {
		m.key = prefix + m.key
		if outer, inner := f.opening(m.at); isNested(inner) {
			lists = append(lists, m)
		} else if outer == '{' && spreads(m.key, nesting) {
			within, err := f.members(m.at)
			if err == nil {
				within, err = f.findLists(within, m.key+".", nesting+1)
			}
			if err != nil {
				return nil, err
			}
			lists = append(lists, within...)
		}
	}
	return lists, nil
}

// readList reads the chosen list of records, or else the longest.
func (f *flattener) readList(lists []member, chosen string, source *data.Source) (err error) {
	best := 0
	for i, list := range lists {
		source.Sheets = append(source.Sheets, strings.Clone(list.key))
		if list.end-list.at > lists[best].end-lists[best].at {
			best = i
		}
	}
	if chosen != "" && len(lists) > 1 {
		if best, err = table.Choose(source.Sheets, chosen, "list of records"); err != nil {
			return err
		}
	} else if len(lists) > 1 {
		f.note(say.ListChosen, lists[best].key, source.Sheets)
	}
	source.Sheet, f.at = source.Sheets[best], lists[best].at
	return f.each(f.record)
}

// readNamedRows reads {"columns": [names], "data": [[values], …]}.
func (f *flattener) readNamedRows(header, rows member) error {
	var names []string
	taken := unique.Names{}
	f.at = header.at
	err := f.each(func(string) error {
		name, err := f.cell()
		names = append(names, taken.Take(name))
		return err
	})
	if err != nil {
		return err
	}
	f.at = rows.at
	return f.each(func(string) error {
		if err := f.startRow(); err != nil {
			return err
		}
		if f.peek() != '[' {
			return f.fail("a row is not a list")
		}
		rest := names
		return f.each(func(string) error {
			if len(rest) == 0 {
				return f.fail("a row has more values than there are columns")
			}
			name := rest[0]
			rest = rest[1:]
			return f.field(name, 0)
		})
	})
}

// columnsOf lists the values of arrays. Uneven says so if their lengths differ.
func (f *flattener) columnsOf(vectors []member) (columns [][]member, uneven *data.Error, err error) {
	for _, vector := range vectors {
		values, err := f.members(vector.at)
		if err == nil {
			err = limit.Values(len(values) * (len(columns) + 1))
		}
		if err != nil {
			return nil, nil, err
		}
		if columns = append(columns, values); len(values) != len(columns[0]) {
			return nil, fault.New(say.UnevenLists, vector.key, len(values), vectors[0].key, len(columns[0])), nil
		}
	}
	return columns, nil, nil
}

// readColumns reads {"age": [31, 45], …}.
func (f *flattener) readColumns(names []member, columns [][]member) error {
	for row := 0; len(columns) > 0 && row < len(columns[0]); row++ {
		if err := f.startRow(); err != nil {
			return err
		}
		for i, values := range columns {
			if err := f.fieldAt(names[i].key, values[row]); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f *flattener) fieldAt(name string, value member) error {
	if err := f.tick(); err != nil {
		return err
	}
	f.at = value.at
	return f.field(name, 0)
}

// readKeyed reads an object of objects: {row: {column: value}}, or {column:
// {row: value}} as pandas writes it. The rows' keys become the column "id",
// unless they only count from 0.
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
	byColumn := numbered(inner[0])
	if byColumn == numbered(outer) {
		byColumn = len(inner[0]) > len(outer)
		level := map[bool]string{false: "outer", true: "inner"}[byColumn]
		f.note(say.KeysAsRows, level)
	}
	rows, fields := outer, inner
	if byColumn {
		rows, fields = transpose(outer, inner)
	}
	counted, taken := true, unique.Names{}
	for i, row := range rows {
		counted = counted && row.key == strconv.Itoa(i)
		for _, field := range fields[i] {
			taken[field.key] = 1
		}
	}
	id := taken.Take("id")
	for i, row := range rows {
		err := f.startRow()
		if err == nil && !counted {
			err = f.set(id, row.key, false)
		}
		for j := 0; err == nil && j < len(fields[i]); j++ {
			err = f.fieldAt(fields[i][j].key, fields[i][j])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func numbered(members []member) bool {
	return !slices.ContainsFunc(members, func(m member) bool { return !table.IsNumber(m.key) })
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
