package core

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/teams"
)

// recognised is the people of earlier teams, as found in the data.
type recognised struct {
	held []int32
	// left names those who were not found, and byOrder those whom only their place told from others.
	left, byOrder []string
	// renamed gives, by FoldText, what now stands for each name or row number that no longer finds the same person.
	renamed map[string]string
}

// following returns rules, with the present names in those that are among the old ones.
func (r recognised) following(rules, old []Rule) []Rule {
	if len(r.renamed) == 0 {
		return rules
	}
	key := func(r Rule) string { return fmt.Sprintf("%s %q %q", r.Kind, r.People, r.For) }
	now := func(name string) string { return cmp.Or(r.renamed[data.FoldText(name)], name) }
	isOld := map[string]bool{}
	for _, rule := range old {
		isOld[key(rule)] = true
	}
	rules = slices.Clone(rules)
	for i, rule := range rules {
		if !isOld[key(rule)] {
			continue
		}
		rules[i].For, rules[i].People = now(rule.For), slices.Clone(rule.People)
		for at, name := range rule.People {
			if at > 0 && rule.Kind == RuleCorrect || !rule.Kind.Corrects() { // a doubtful name stays as it was typed
				rules[i].People[at] = now(name)
			}
		}
	}
	return rules
}

// rename notes the ways of calling someone that a new row, or a new namesake, has changed.
func (r recognised) rename(name, id string, roster *data.Roster, row int) {
	nameNow := roster.Name(row)
	if name != nameNow {
		r.renamed[data.FoldText(name)] = nameNow
	}
	if number, isRow := strings.CutPrefix(id, rowWord); isRow && id != roster.ID(row) {
		if r.renamed[data.FoldText(id)] = nameNow; !roster.NumberedByID() { // or else a bare number is an ID
			r.renamed[strings.ReplaceAll(number, ",", "")] = nameNow
		}
	}
}

// rowWord begins the ID of someone who has none but their place.
const rowWord = "Row "

// bareName drops the ID that a namesake's arrival adds to a name.
func bareName(name string) string {
	name, _, _ = strings.Cut(name, " (")
	return name
}

// renumbered reports whether anyone with a name of their own is now in another row, as when a row is put in above them.
func renumbered(roster *data.Roster, rows int, people, ids []string) bool {
	was := map[string]string{}
	for at, person := range people {
		if person == bareName(person) {
			was[person] = ids[at]
		}
	}
	for row := range rows {
		if id := was[roster.Name(row)]; strings.HasPrefix(id, rowWord) && id != roster.ID(row) {
			return true
		}
	}
	return false
}

// recognise tries name and ID, and then the name alone, as a list that is sorted again is often numbered again.
func (e *Engine) recognise(roster *data.Roster, earlier *Teams) recognised {
	known, found := recognised{held: slices.Repeat([]int32{teams.Free}, e.data.Rows), renamed: map[string]string{}}, make([]bool, len(earlier.People))
	ids := earlier.IDs
	if ids == nil {
		ids = earlier.People
	}
	shifted := renumbered(roster, e.data.Rows, earlier.People, ids)
	keys := []func(name, id string) string{
		func(name, id string) string {
			if shifted && strings.HasPrefix(id, rowWord) { // a namesake's old number may now be the other's
				id = ""
			}
			return bareName(name) + "\n" + id
		},
		func(name, id string) string {
			if name == id && roster.NumberedByID() { // an ID reads as "Row 7" in that row, and as "id 7" in any other
				return strings.ReplaceAll(id[strings.LastIndex(id, " ")+1:], ",", "")
			}
			return bareName(name)
		},
	}
	for _, key := range keys {
		rows := map[string][]int{}
		for row, team := range known.held {
			if k := data.FoldText(key(roster.Name(row), roster.ID(row))); team == teams.Free {
				rows[k] = append(rows[k], row)
			}
		}
		for at, person := range earlier.People {
			k := data.FoldText(key(person, ids[at]))
			if found[at] || len(rows[k]) == 0 {
				continue
			}
			if len(rows[k]) > 1 || strings.HasPrefix(person, rowWord) || strings.Contains(roster.Name(rows[k][0]), "("+rowWord) {
				known.byOrder = append(known.byOrder, person)
			}
			known.rename(person, ids[at], roster, rows[k][0])
			known.held[rows[k][0]], found[at], rows[k] = earlier.Labels[at]-1, true, rows[k][1:]
		}
	}
	for at, person := range earlier.People {
		if !found[at] {
			known.left = append(known.left, person)
		}
	}
	return known
}
