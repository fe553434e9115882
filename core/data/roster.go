package data

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// longestID is the most characters by which a row is called.
const longestID = 40

// Roster calls rows by their IDs or names, and finds them by either. It is not
// safe for concurrent use.
type Roster struct {
	kept *Selection
	rows int
	// ids are the columns that tell the rows apart, the chief one first. Like the
	// names, they are of the whole input.
	ids []*Column
	// codes is the ids that are not names.
	codes []*Column
	// names is one column of names, or the given and the family name.
	names []*Column
	// These are made when first needed.
	indexes []map[string][]int
	// accentless is the last resort, and ways what Personal seeks.
	accentless map[string][]int
	ways       map[string]way
	called     []string
}

// RowNumbers is the roster of rows whose data is not at hand.
func RowNumbers(kept *Selection) *Roster { return &Roster{kept: kept} }

// Roster takes as the ID the column that id names, or else the first that was set
// aside and tells the rows apart.
func (d *Dataset) Roster(id string) *Roster {
	input := d.Input()
	r := &Roster{kept: d.Kept, rows: input.Rows, names: nameColumns(input.Columns)}
	if c, err := input.Find(id); id != "" && err == nil {
		r.ids = append(r.ids, c)
	}
	for _, c := range input.Columns {
		if !slices.Contains([]string{"", WeightAside, LikelyWeightAside, OthersAside, NotesAside}, c.Aside) && c.Kind != Date && !slices.Contains(r.ids, c) && identifies(c) {
			r.ids = append(r.ids, c)
		}
	}
	r.codes = slices.DeleteFunc(slices.Clone(r.ids), func(c *Column) bool { return slices.Contains(r.names, c) })
	return r
}

// identifies judges a column by its first cells, which must be short and distinct. Codes, which
// have no spaces, may have a few gaps, as for people who have yet to be given one.
func identifies(c *Column) bool {
	judged, gaps, spaced := min(c.Len(), 2000), 0, false
	seen := map[string]bool{}
	for row := range judged {
		switch cell := c.Text(row); {
		case IsGap(cell):
			gaps++
		case seen[cell] || utf8.RuneCountInString(cell) > 2*longestID:
			return false
		default:
			seen[cell], spaced = true, spaced || strings.Contains(strings.TrimSpace(cell), " ")
		}
	}
	return gaps == 0 || !spaced && gaps < len(seen) && gaps <= 1+judged/5
}

// nameColumns finds the people's own names by their headings, and so not those of a friend or a school.
func nameColumns(columns []*Column) (names []*Column) {
	headed := func(headings string) *Column {
		for _, c := range columns {
			heading := strings.Join(wordsIn(c.Name), "")
			for _, owner := range []string{"pupils", "pupil", "students", "student", "participant", "person", "employee", "child", "your"} {
				if rest, owned := strings.CutPrefix(heading, owner); owned && !c.Numeric() {
					heading = rest
					break
				}
			}
			if !c.Numeric() && c.Name != "" && slices.Contains(strings.Split(headings, ","), heading) && mostlyDiffers(c) {
				return c
			}
		}
		return nil
	}
	given := headed("firstname,givenname,forename,first,vorname,prénom,nombre")
	family := headed("lastname,familyname,surname,last,nachname,nom,apellido,apellidos")
	whole := headed("name,fullname,names,") // or just "Pupil"
	for _, pair := range [][]*Column{{given, family}, {given, whole}, {whole, family}, {whole}, {given}, {family}} {
		if !slices.Contains(pair, nil) {
			return pair
		}
	}
	return nil
}

// mostlyDiffers tells names from categories, by the first cells.
func mostlyDiffers(c *Column) bool {
	judged, seen := min(c.Len(), 30), map[string]bool{}
	for row := range judged {
		seen[c.Text(row)] = true
	}
	return len(seen) > min(judged/2, 5)
}

func wordsIn(text string) []string {
	return strings.FieldsFunc(FoldText(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r) })
}

// Columns returns those from which the people's names are taken.
func (r *Roster) Columns() []*Column { return r.names }

// NumberedByID reports whether the rows have an ID that is a number.
func (r *Roster) NumberedByID() bool { return len(r.codes) > 0 && r.codes[0].Numeric() }

// Of calls one of the kept rows, counted from 0, by its ID, or else by its number in the input.
func (r *Roster) Of(row int) string { return callBy(r.ids, r.kept.InputRow(row)) }

// ID is Of, but never takes a name for an ID.
func (r *Roster) ID(row int) string { return callBy(r.codes, r.kept.InputRow(row)) }

func callBy(ids []*Column, row int) string {
	if len(ids) == 0 {
		return rowName(row)
	}
	switch cell := []rune(strings.TrimSpace(ids[0].Text(row))); {
	case IsGap(string(cell)) || string(cell) == strconv.Itoa(row+1):
		return rowName(row)
	case len(cell) > longestID:
		return "…" + string(cell[len(cell)-longestID:]) // a path differs at its end
	case ids[0].Numeric(): // which could pass for a row's number
		return ids[0].Name + " " + string(cell)
	default:
		return string(cell)
	}
}

func rowName(row int) string {
	number := strconv.Itoa(row + 1)
	for at := len(number) - 3; at > 0; at -= 3 {
		number = number[:at] + "," + number[at:]
	}
	return "Row " + number
}

// Name calls one of the kept rows by the person's name, with their ID if another has
// that name too. Without a name it is ID. Find finds the row, and no other, by it.
func (r *Roster) Name(row int) string { return r.InputName(r.kept.InputRow(row)) }

// InputName is Name for a row of the input.
func (r *Roster) InputName(row int) string {
	if r.called == nil {
		r.called = make([]string, r.rows)
		for row := range r.called {
			r.called[row] = cmp.Or(r.plainName(row), callBy(r.codes, row))
		}
		plain := slices.Clone(r.called)
		for _, ids := range [][]*Column{r.codes, nil} { // a stated ID may repeat too
			for _, namesakes := range r.index(func(row int) string { return FoldText(r.called[row]) }) {
				for i := 0; len(namesakes) > 1 && i < len(namesakes); i++ {
					r.called[namesakes[i]] = plain[namesakes[i]] + " (" + callBy(ids, namesakes[i]) + ")"
				}
			}
		}
	}
	return r.called[row]
}

func (r *Roster) plainName(row int) string {
	var parts []string
	for _, c := range r.names {
		if cell := strings.TrimSpace(c.Text(row)); cell != "" { // Na and Nan are names, not gaps
			parts = append(parts, cell)
		}
	}
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}
