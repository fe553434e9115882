package records

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/internal/unique"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
)

// split is {"columns": [names], "index": [names], "data": [[values], …]}.
type split struct {
	header, rows member
	index        *member
}

// findSplit reports whether an object's arrays, and the lists within it, are a split.
func (f *flattener) findSplit(vectors, lists []member) (s split, ok bool) {
	header := slices.IndexFunc(vectors, func(m member) bool {
		_, inner := f.opening(m.at)
		return inner != '{' && slices.Contains([]string{"columns", "header", "headers", "fields"}, strings.ToLower(m.key))
	})
	if header < 0 {
		return s, false
	}
	s.header = vectors[header]
	if i := slices.IndexFunc(vectors, func(m member) bool { return m.key == "index" }); i >= 0 {
		s.index = &vectors[i]
	}
	// Names of several levels are lists too.
	lists = slices.DeleteFunc(slices.Clone(lists), func(m member) bool { return m == s.header || s.index != nil && m == *s.index })
	if len(lists) != 1 {
		return s, false
	}
	s.rows = lists[0]
	_, inner := f.opening(s.rows.at)
	return s, inner == '['
}

// labels returns the values of an array as keys, with the levels of each joined.
func (f *flattener) labels(array member) (labels []member, err error) {
	f.at = array.at
	err = f.each(func(string) error {
		var levels []string
		level := func(string) error {
			text, err := f.cell()
			levels = append(levels, text)
			return err
		}
		read := level
		if f.peek() == '[' {
			read = func(string) error { return f.each(level) }
		}
		err := read("")
		labels = append(labels, member{key: strings.Join(levels, " ")})
		return cmp.Or(err, limit.Shape(len(labels), 1))
	})
	return labels, err
}

func (f *flattener) readSplit(s split) error {
	names, err := f.labels(s.header)
	if err != nil {
		return err
	}
	taken := unique.Names{}
	for i := range names {
		names[i].key = taken.Take(names[i].key)
	}
	if s.index != nil {
		index, err := f.labels(*s.index)
		if err != nil {
			return err
		}
		f.nameRows(index, taken)
	}
	f.at = s.rows.at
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
			name := rest[0].key
			rest = rest[1:]
			return f.field(name, 0)
		})
	})
}
