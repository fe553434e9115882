package data

import (
	"slices"
	"strings"
)

// Personal says how a column tells of single people. It is empty if it does not.
type Personal string

// The ways in which a column is personal.
const (
	// PersonalNames is the rows' own names.
	PersonalNames Personal = "names"
	// PersonalOthers mostly names other people of the list, such as friends.
	PersonalOthers Personal = "others"
	// PersonalNotes is headed as notes or comments.
	PersonalNotes Personal = "notes"
	// PersonalMentions has someone's full name here and there.
	PersonalMentions Personal = "mentions"
)

// The reasons for setting such columns aside.
const (
	NamesAside  = "it holds names"
	OthersAside = "it names people of the list; teams can take it as wishes, or as people to keep apart"
	NotesAside  = "it holds notes about single people"
)

// mostKnown is the most rows whose names are sought in other columns.
const mostKnown = 20_000

// Personal judges a column of the input by its heading and a sample of its cells.
func (r *Roster) Personal(c *Column) Personal {
	heading := wordsIn(c.Name)
	headed := func(words string) bool {
		return slices.ContainsFunc(heading, func(word string) bool { return isOneOf(word, words) })
	}
	ofFriends := headed("friend friends wish wishes buddy partner") || HeadedApart(c.Name)
	switch {
	case slices.Contains(r.names, c):
		return PersonalNames
	case c.Numeric() && (c.Kind != Number || !ofFriends || !onlyPoints(heading)):
		return ""
	case c.Kind != Words && isOneOf(strings.Join(heading, ""), "firstname lastname surname forename givenname familyname middlename nickname preferredname"):
		return PersonalNames
	}
	found := r.mentionsIn(c, ofFriends)
	switch {
	case 2*found.own > found.cells:
		return PersonalNames
	case c.Numeric() && 3*len(found.different) <= min(found.cells, 36): // a rating or a count keeps to a few small numbers
		return ""
	case 2*found.others > found.cells && (found.inFull || ofFriends || len(found.different) > max(2, min(found.cells/4, 12))):
		return PersonalOthers
	case c.Kind == Words || c.Numeric(): // the user has asked what its words say
		return ""
	case len(heading) > 0 && isOneOf(heading[len(heading)-1], "notes comment comments remark remarks"), headed("note") && found.phrases: // a Note may be a mark
		return PersonalNotes
	case found.inFull:
		return PersonalMentions
	}
	return ""
}

// onlyPoints tells a heading such as "Friend 2 ID" from one such as "Days away" or "Hours with friends", whose numbers are no IDs.
func onlyPoints(heading []string) bool {
	const words = "friend friends wish wishes buddy partner best first second third choice id ids no keep apart from avoid not with"
	return !slices.ContainsFunc(heading, func(word string) bool {
		return !isOneOf(strings.TrimRight(word, "0123456789"), words) && strings.Trim(word, "0123456789") != ""
	})
}

// HeadedApart reports whether the heading of a column that names people says that they are to be avoided.
func HeadedApart(heading string) bool {
	return slices.ContainsFunc(wordsIn(heading), func(word string) bool {
		return isOneOf(word, "apart avoid avoids away separate separated separation not never don dont cannot conflict conflicts clash clashes dislikes enemies")
	})
}

func isOneOf(word, words string) bool { return slices.Contains(strings.Fields(words), word) }

// mentions counts a sample of a column's filled cells by what they hold.
type mentions struct {
	// own have the row's full name, and others someone else's name or ID.
	cells, own, others int
	// inFull is true if any has a full name, and phrases if any has several words.
	inFull, phrases bool
	// different holds the given names and IDs among them.
	different map[string]bool
}

// mentionsIn takes a bare number for an ID only with byNumber, as marks and counts would pass for some.
func (r *Roster) mentionsIn(c *Column, byNumber bool) mentions {
	const sample, enough, longestName = 300, 12, 4
	found, rows := mentions{different: map[string]bool{}}, min(r.rows, mostKnown)
	for row := 0; row < rows; row += rows/sample + 1 {
		if len(r.names) == 0 && found.cells == enough && found.others == 0 { // a table may have thousands of columns
			break
		}
		for row+1 < rows && c.Text(row) == "" { // so that a few names in a long list are found
			row++
		}
		cell := c.Text(row)
		if c.MeansNothing(cell) || NamesNoOne(cell) {
			continue
		}
		own := plainWords(r.plainName(row))
		var isOwn, isOther, inFull bool
		for _, part := range strings.FieldsFunc(cell, func(r rune) bool { return strings.ContainsRune(",;|&/\n", r) }) {
			words := plainWords(part)
			key := inOrder(words)
			way, isNumber := r.waysToCall()[key], strings.Trim(key, "0123456789 ") == ""
			if way == byName && !slices.Contains(own, key) || way == byID && c != r.codes[0] && (byNumber || !isNumber) {
				isOther, found.different[key] = true, true
			}
		}
		words := plainWords(cell)
		for from := range words {
			for to := from + 2; to <= min(from+longestName, len(words)); to++ {
				if key := inOrder(words[from:to]); r.waysToCall()[key] == byFullName {
					inFull, isOwn, isOther = true, isOwn || key == inOrder(own), isOther || key != inOrder(own)
				}
			}
		}
		found.cells++
		if isOther {
			found.others++
		} else if isOwn {
			found.own++
		}
		found.inFull, found.phrases = found.inFull || inFull, found.phrases || len(words) > 1
	}
	return found
}

// NamesNoOne reports whether a cell of friends says that there are none in particular.
func NamesNoOne(cell string) bool {
	return slices.Contains([]string{"none", "nobody", "no one", "anyone"}, FoldText(cell))
}

// way is how a text calls someone.
type way int

const (
	byID way = iota + 1
	byName
	byFullName
)

// waysToCall holds the IDs, the first words of the names, and the names in full.
func (r *Roster) waysToCall() map[string]way {
	if r.ways != nil {
		return r.ways
	}
	r.ways = map[string]way{}
	for row := range min(r.rows, mostKnown) {
		if len(r.codes) > 0 {
			key := inOrder(plainWords(r.codes[0].Text(row)))
			r.ways[key] = max(r.ways[key], byID)
		}
		if name := plainWords(r.plainName(row)); len(name) > 0 {
			r.ways[inOrder(name)] = byFullName
			r.ways[name[0]] = byName
		}
	}
	delete(r.ways, "")
	return r.ways
}
