package rule

import "slices"

const (
	// The groups that one search, and all of a prover's, may try.
	searchSteps, proverSteps = 100_000, 2_000_000
	// searchCells is the most rules times groups for which a search is made.
	searchCells = 1_000_000
)

// search tries every way to place a case's blocks. Rows that no rule names can fill any room.
type search struct {
	*ruleCase
	sizes Sizes
	order []int32
	// filled is by group, and counts by rule and group.
	filled []int
	counts []int32
	// lonely counts the groups that hold one of a rule's rows, and waiting its rows not yet placed.
	lonely, waiting []int
	// named marks the groups in which a rule fixes rows. Empty ones are otherwise alike.
	named []bool
	// spare is the rows that can go beyond the groups' least sizes.
	spare, steps int
}

// hopeless reports whether a search within the budget proves that the case's rules cannot hold.
func (p *prover) hopeless(c *ruleCase) bool {
	groups := len(p.sizes.Most)
	if p.spent > proverSteps || len(c.rules)*groups > searchCells || len(c.naming) > searchSteps {
		return false
	}
	s := &search{
		ruleCase: c, sizes: p.sizes, order: c.tightestFirst(), filled: make([]int, groups), counts: make([]int32, len(c.rules)*groups),
		lonely: make([]int, len(c.rules)), named: make([]bool, groups), spare: p.rows,
	}
	for _, least := range p.sizes.Least {
		s.spare -= least
	}
	for _, r := range c.rules {
		s.waiting = append(s.waiting, len(r.Rows))
		s.named[r.Group] = s.named[r.Group] || r.Kind == Fixed
	}
	possible := s.mayPlace(0)
	p.spent += s.steps + len(s.counts)/16
	return !possible
}

// tightestFirst orders the blocks so that dead ends come early: the fixed, the large, and those with many rules.
func (c *ruleCase) tightestFirst() []int32 {
	order, tightness := make([]int32, len(c.naming)), make([]int, len(c.naming))
	for block, rules := range c.naming {
		order[block], tightness[block] = int32(block), len(rules)
		if slices.ContainsFunc(rules, func(at int32) bool { return c.rules[at].Kind == Fixed }) {
			tightness[block] += 1 << 20
		}
	}
	slices.SortStableFunc(order, func(a, b int32) int { return tightness[b] - tightness[a] })
	return order
}

// mayPlace reports whether the blocks from a place in the order on can be placed, or the budget ran out.
func (s *search) mayPlace(from int) bool {
	if from == len(s.order) {
		return true
	}
	triedEmpty := [2]int{-1, -1}
	for group := range s.filled {
		if s.steps++; s.steps > searchSteps {
			return true
		}
		if bounds := [2]int{s.sizes.Least[group], s.sizes.Most[group]}; s.filled[group] == 0 && !s.named[group] {
			if bounds == triedEmpty {
				continue
			}
			triedEmpty = bounds
		}
		possible := s.shift(s.order[from], group, 1) && s.mayPlace(from+1)
		s.shift(s.order[from], group, -1)
		if possible {
			return true
		}
	}
	return false
}

// shift puts a block in a group, or with a sign of -1 takes it out, and reports whether all may still be well.
func (s *search) shift(block int32, group, sign int) (well bool) {
	s.spare += max(s.filled[group]-s.sizes.Least[group], 0)
	s.filled[group] += sign * len(s.blocks.Rows[block])
	s.spare -= max(s.filled[group]-s.sizes.Least[group], 0)
	for _, at := range s.naming[block] {
		count := &s.counts[int(at)*len(s.filled)+group]
		if *count == 1 {
			s.lonely[at]--
		}
		*count += int32(sign)
		if *count == 1 {
			s.lonely[at]++
		}
		s.waiting[at] -= sign
	}
	return s.spare >= 0 && s.filled[group] <= s.sizes.Most[group] && !slices.ContainsFunc(s.naming[block], func(at int32) bool {
		r := s.rules[at]
		return r.Kind == Apart && s.counts[int(at)*len(s.filled)+group] > 1 ||
			r.Kind == Fixed && int(r.Group) != group ||
			r.Kind == NeverAlone && s.lonely[at] > s.waiting[at]
	})
}
