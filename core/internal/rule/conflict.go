package rule

import (
	"slices"
)

// Conflict returns the places of some rules that no grouping of these sizes keeps
// together, with none to spare if they are few. It returns nil unless that is proved.
func Conflict(rules []Rule, rows int, sizes Sizes) []int {
	const fewRules = 200
	var suspects []int
	for at, r := range rules {
		if r.Kind != Wish {
			suspects = append(suspects, at)
		}
	}
	p := prover{rules: rules, rows: rows, sizes: sizes}
	if suspects = p.convict(suspects); len(suspects) > fewRules {
		return suspects
	}
	for i := len(suspects) - 1; i >= 0; i-- {
		if fewer := slices.Delete(slices.Clone(suspects), i, i+1); p.convict(fewer) != nil {
			suspects = fewer
		}
	}
	return suspects
}

// prover shares one budget among its searches, so that a hard case costs little.
type prover struct {
	rules []Rule
	rows  int
	sizes Sizes
	spent int
}

// convict returns some of the given rules that cannot hold together, or nil.
func (p *prover) convict(places []int) []int {
	if len(places) == 0 {
		return nil
	}
	c := newCase(p.rules, places)
	if guilty := c.plainFault(p.sizes); guilty != nil {
		return guilty
	}
	// A small knot of rules is settled at once alone, and perhaps never among the others.
	// Rules of never being alone would join every knot into one.
	knots := c.knots()
	for _, knot := range knots {
		if len(knot) < len(places) && p.hopeless(newCase(p.rules, knot)) {
			return knot
		}
	}
	if p.hopeless(c) {
		return places
	}
	return nil
}

// A ruleCase is some rules, with the rows that they name numbered from 0.
type ruleCase struct {
	rules  []Rule
	places []int // of each, among all the rules
	blocks Blocks
	// naming lists the rules that name each block, once for each row that they name.
	naming [][]int32
}

func newCase(all []Rule, places []int) *ruleCase {
	c, numbers := &ruleCase{places: places}, map[int32]int32{}
	for _, at := range places {
		r := all[at]
		r.Rows = slices.Clone(r.Rows)
		for i, row := range r.Rows {
			if _, known := numbers[row]; !known {
				numbers[row] = int32(len(numbers))
			}
			r.Rows[i] = numbers[row]
		}
		c.rules = append(c.rules, r)
	}
	c.blocks = BlocksOf(c.rules, len(numbers))
	c.naming = make([][]int32, len(c.blocks.Rows))
	for at, r := range c.rules {
		for _, row := range r.Rows {
			c.naming[c.blocks.Of[row]] = append(c.naming[c.blocks.Of[row]], int32(at))
		}
	}
	return c
}

// around returns the places of the rules that bind or fix some blocks, and of some others.
func (c *ruleCase) around(blocks []int32, others ...int32) (places []int) {
	for _, block := range blocks {
		for _, at := range c.naming[block] {
			if kind := c.rules[at].Kind; kind == Together || kind == Fixed {
				others = append(others, at)
			}
		}
	}
	for _, at := range slices.Compact(slices.Sorted(slices.Values(others))) {
		places = append(places, c.places[at])
	}
	return places
}

// plainFault finds the conflicts that need no search, however many the rules.
func (c *ruleCase) plainFault(sizes Sizes) []int {
	const free = -1
	groups, roomiest := len(sizes.Most), slices.Max(sizes.Most)
	home, residents, filled := slices.Repeat([]int32{free}, len(c.naming)), make([][]int32, groups), make([]int, groups)
	for block, rules := range c.naming {
		self := []int32{int32(block)}
		for i, at := range rules {
			switch r := c.rules[at]; {
			case r.Kind == Apart && i > 0 && rules[i-1] == at:
				return c.around(self, at)
			case r.Kind == Fixed && home[block] != free && home[block] != r.Group:
				return c.around(self)
			case r.Kind == Fixed:
				home[block] = r.Group
			}
		}
		size := len(c.blocks.Rows[block])
		if size > roomiest {
			return c.around(self)
		}
		if group := home[block]; group != free {
			residents[group], filled[group] = append(residents[group], int32(block)), filled[group]+size
			if filled[group] > sizes.Most[group] {
				return c.around(residents[group])
			}
		}
	}
	for at, r := range c.rules {
		if r.Kind == Apart && len(r.Rows) > groups || r.Kind == NeverAlone && len(r.Rows) == 1 {
			return c.around(nil, int32(at))
		}
		occupant := map[int32]int32{}
		for i := 0; r.Kind == Apart && i < len(r.Rows); i++ {
			block := c.blocks.Of[r.Rows[i]]
			if other, taken := occupant[home[block]]; taken && home[block] != free {
				return c.around([]int32{block, other}, int32(at))
			}
			occupant[home[block]] = block
		}
	}
	return nil
}

// knots returns the places of each set of two or more rules that are linked by the rows they name.
func (c *ruleCase) knots() (knots [][]int) {
	links := make([]Rule, len(c.naming))
	for block, rules := range c.naming {
		links[block].Rows = slices.DeleteFunc(slices.Clone(rules), func(at int32) bool { return c.rules[at].Kind == NeverAlone })
	}
	for _, linked := range BlocksOf(links, len(c.rules)).Rows {
		if len(linked) > 1 {
			knots = append(knots, c.around(nil, linked...))
		}
	}
	slices.SortStableFunc(knots, func(a, b []int) int { return len(a) - len(b) })
	return knots
}
