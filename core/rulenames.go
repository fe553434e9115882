package core

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// Doubt is a name in a rule that fits no one, or several people. A RuleCorrect settles it, and for a Wish so does a RuleSkip.
type Doubt struct {
	Typed string `json:"typed"`
	// For names the person whose wish it is, if the name fits several: others may mean another of them.
	For string `json:"for,omitempty"`
	// Likely names those who may be meant.
	Likely []string `json:"likely,omitempty"`
	// Details tells namesakes apart by a few of their cells. Its keys are among Likely.
	Details map[string]string `json:"details,omitempty"`
	// Wish is true if the name is only in wishes, or in a column's cells.
	Wish bool `json:"wish,omitempty"`
	// Problem is the error that it would give alone.
	Problem *data.Error `json:"problem"`
}

// maxDoubts is the most that are listed at once.
const maxDoubts = 20

const (
	// gone stands in for the row of someone who has left, or whose name is skipped or in doubt.
	gone = -1
	// noWisher is for names that are no friends of anyone's.
	noWisher = -1
)

// naming is where some names stand: in a rule, and perhaps as the friends of one of the input's rows.
type naming struct {
	Rule
	wisher int
}

// find returns the input's rows that some names stand for. Two entries may be one
// name that a comma has split, and one entry several names with spaces between.
func (r *ruleReader) find(source naming, names []string) (people []int) {
	for i := 0; i < len(names) && len(r.doubts) < maxDoubts; i++ {
		rows := r.rowsOf(names[i])
		if len(rows) != 1 && i+1 < len(names) {
			if joined := r.roster.Find(names[i] + ", " + names[i+1]); len(joined) == 1 {
				rows, i = joined, i+1
			}
		}
		if len(rows) > 0 {
			people = append(people, r.only(source, names[i], rows))
		} else {
			people = append(people, r.findAmongWords(source, names[i])...)
		}
		if source.Kind == RuleWish && source.Column == "" && len(people) > 0 {
			source.wisher = people[0]
		}
	}
	return people
}

// rowsOf finds a name in the data, or else among the words of a leaver's name.
func (r *ruleReader) rowsOf(name string) []int {
	wordsOf := func(text string) []string { return strings.Fields(data.FoldText(strings.ReplaceAll(text, ",", " "))) }
	rows := r.roster.Find(name)
	r.byNumber = r.byNumber || r.roster.IsPlace(name)
	for i := 0; rows == nil && i < len(r.j.left); i++ {
		own := wordsOf(r.j.left[i])
		if !slices.ContainsFunc(wordsOf(name), func(word string) bool { return !slices.Contains(own, word) }) {
			return []int{gone}
		}
	}
	return rows
}

// findAmongWords reads "12 15" or "Ann Lee and Bo Chan", taking the longest name at each word.
func (r *ruleReader) findAmongWords(source naming, text string) (people []int) {
	const longest = 6
	if row, ok := r.corrected(source, text); ok {
		return []int{row}
	}
	joins := func(word string) bool { return data.ContainsText([]string{"and", "&", "+", "/", "or"}, word) }
	for words := strings.Fields(text); len(words) > 0 && len(r.doubts) < maxDoubts; {
		length := min(longest, len(words))
		if at := slices.IndexFunc(words[:length], joins); at == 0 {
			words = words[1:]
			continue
		} else if at > 0 {
			length = at
		}
		// Only alone will a given name do. Else "Ann Chan" would be read as Ann Lee and Bo Chan.
		phrase := strings.Join(words[:length], " ")
		name := phrase
		for length > 0 && (r.rowsOf(name) == nil || name != phrase && r.isPartOfAName(name)) {
			length--
			name = strings.Join(words[:length], " ")
		}
		if length == 0 {
			if len(r.roster.Likely(text)) > 0 { // all of it is one name, misspelt
				return []int{r.unknown(source, text)}
			}
			people, words = append(people, r.unknown(source, phrase)), words[len(strings.Fields(phrase)):]
			continue
		}
		people, words = append(people, r.only(source, name, r.rowsOf(name))), words[length:]
	}
	return people
}

// isPartOfAName reports whether a text that finds someone is only their given or family name.
func (r *ruleReader) isPartOfAName(text string) bool {
	row, columns := r.rowsOf(text)[0], r.roster.Columns()
	if row == gone {
		return !data.ContainsText(r.j.left, text)
	}
	return len(columns) > 1 && slices.ContainsFunc(columns, func(c *data.Column) bool { return data.SortKey(c.Text(row)) == data.SortKey(text) })
}

// unknown returns the row that a name which fits no one is corrected to, or else gone.
func (r *ruleReader) unknown(source naming, name string) int {
	if row, ok := r.corrected(source, name); ok {
		return row
	}
	doubt := Doubt{Typed: name, Likely: r.roster.Likely(name), Problem: fault.New(say.UnknownPerson, name, r.roster.Name(0))}
	if len(doubt.Likely) > 0 {
		doubt.Problem = fault.New(say.UnknownPersonLike, name, doubt.Likely)
	}
	r.doubt(source, doubt)
	return gone
}

// only returns the one row that a name finds, or that is left of them without the wisher and those filtered out.
func (r *ruleReader) only(source naming, name string, rows []int) int {
	present := slices.DeleteFunc(slices.Clone(rows), func(row int) bool {
		_, kept := r.e.data.Kept.KeptRow(row)
		return !kept || row == source.wisher
	})
	if len(present) <= 1 {
		return append(present, rows...)[0]
	}
	if row, ok := r.corrected(source, name); ok {
		return row
	}
	var names []string
	for _, row := range present {
		names = append(names, r.roster.InputName(row))
	}
	doubt := Doubt{Typed: name, Likely: names[:min(len(names), 6)], Problem: fault.New(say.AmbiguousPerson, name, len(present), names)}
	doubt.Details = r.differences(present[:len(doubt.Likely)])
	if source.wisher != noWisher {
		doubt.For = r.roster.InputName(source.wisher)
	}
	r.doubt(source, doubt)
	return gone
}

// differences gives, by name, the first cells in which some of the input's rows differ. It is nil unless they have only their places to go by.
func (r *ruleReader) differences(rows []int) map[string]string {
	const most = 2
	if !strings.Contains(r.roster.InputName(rows[0]), "("+rowWord) {
		return nil
	}
	cells, found := make([][]string, len(rows)), 0
	for i, c := range r.e.data.Input().Columns {
		differs := slices.ContainsFunc(rows, func(row int) bool { return c.Text(row) != c.Text(rows[0]) })
		if found == most || !differs || r.e.personalOf(i) != "" || c.Kind == data.Text {
			continue
		}
		found++
		for at, row := range rows {
			cells[at] = append(cells[at], c.Name+" "+cmp.Or(c.Text(row), "blank"))
		}
	}
	details := map[string]string{}
	for at, row := range rows {
		details[r.roster.InputName(row)] = strings.Join(cells[at], ", ")
	}
	return details
}

// corrected applies the correction of a doubtful name. One that is for this wisher comes before one for all.
func (r *ruleReader) corrected(source naming, name string) (row int, ok bool) {
	for _, c := range r.corrections[data.FoldText(name)] {
		meant := []int{gone}
		if c.Kind == RuleCorrect {
			meant = r.rowsOf(c.People[1])
		}
		switch {
		case len(meant) != 1, c.Kind == RuleSkip && source.wisher == noWisher:
		case c.For == "":
			row, ok = meant[0], true
		case slices.Equal(r.roster.Find(c.For), []int{source.wisher}):
			return meant[0], true
		}
	}
	return row, ok
}

// doubt lists a name once, with the first place that has it.
func (r *ruleReader) doubt(source naming, d Doubt) {
	d.Wish, d.Problem.File, d.Problem.Place = source.wisher != noWisher, source.File, source.Place
	if at := slices.IndexFunc(r.doubts, func(other Doubt) bool { return other.For == d.For && data.SameText(other.Typed, d.Typed) }); at >= 0 {
		r.doubts[at].Wish = r.doubts[at].Wish && d.Wish
	} else if len(r.doubts) < maxDoubts {
		r.doubts = append(r.doubts, d)
	}
}

// refuseDoubts makes one error of them all.
func (r *ruleReader) refuseDoubts() {
	if len(r.doubts) == 0 {
		return
	}
	// If the rows have no names, and none of these is near an ID, the one fault is that nothing says who the rows are.
	nameless := len(r.roster.Columns()) == 0 && !slices.ContainsFunc(r.doubts, func(d Doubt) bool { return d.Likely != nil })
	if len(r.doubts) == 1 || nameless {
		r.j.fail(r.doubts[0].Problem)
		return
	}
	var texts []string
	for _, d := range r.doubts {
		text := strconv.Quote(d.Typed)
		if d.Problem.Place != "" {
			text += " in " + d.Problem.Place
		}
		if len(d.Likely) > 0 {
			text += ", which may be " + strings.Join(d.Likely, " or ")
		}
		texts = append(texts, text)
	}
	first := r.doubts[0]
	example := Rule{Kind: RuleCorrect, People: []string{first.Typed, append(slices.Clone(first.Likely), "NAME")[0]}, For: first.For}
	r.j.fail(fault.New(say.DoubtfulNames, texts, example.Line()))
}
