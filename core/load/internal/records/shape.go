package records

import (
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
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
	if s, ok := f.findSplit(vectors, lists); ok {
		return f.readSplit(s)
	}
	if len(lists) == 2 && lists[0].key == "schema.fields" && lists[1].key == "data" { // a Table Schema describes the records
		lists = lists[1:]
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
	case len(objects) > 1 && len(objects) == len(top) && (len(lists) == 0 || len(lists) >= len(objects) && len(objects) > 2),
		len(objects) == 1 && len(top) == 1 && !f.isWrapper(objects[0]):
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
