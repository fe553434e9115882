// Package rule holds rules about which rows share a group, be it a team or a
// cluster. It counts their breaches, and finds rules that cannot hold together.
package rule

import (
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/forest"
)

// Kind is what a rule asks of its rows.
type Kind uint8

// The kinds. All but Wish must be kept.
const (
	Together   Kind = iota // all in one group
	Apart                  // no two in one group
	Fixed                  // all in Rule.Group
	NeverAlone             // no group holds exactly one
	Wish                   // the first shares a group with one of the others
)

// Rule lists each of its rows once.
type Rule struct {
	Kind  Kind
	Rows  []int32
	Group int32
}

// Sizes bounds the rows in each group.
type Sizes struct{ Least, Most []int }

// SameSizes gives every group the same bounds.
func SameSizes(groups, least, most int) Sizes {
	return Sizes{slices.Repeat([]int{least}, groups), slices.Repeat([]int{most}, groups)}
}

// Excess returns by how many rows a group of some size is outside its bounds.
func (s Sizes) Excess(group int32, size int) int {
	return max(s.Least[group]-size, size-s.Most[group], 0)
}

// Culprits returns the rows through which labels break the rule, or nil if it is kept.
func (r Rule) Culprits(labels []int32) (rows []int32) {
	counts := map[int32]int{}
	for _, row := range r.Rows {
		counts[labels[row]]++
	}
	for i, row := range r.Rows {
		var guilty bool
		switch count := counts[labels[row]]; r.Kind {
		case Together:
			guilty = len(counts) > 1
		case Apart:
			guilty = count > 1
		case Fixed:
			guilty = labels[row] != r.Group
		case NeverAlone:
			guilty = count == 1
		case Wish:
			guilty = count == 1 && i == 0
		}
		if guilty {
			rows = append(rows, row)
		}
	}
	return rows
}

// Blocks is the rows as they move: those that must be together, as one.
type Blocks struct {
	// Rows lists each block's rows, in order of the first. Of gives each row's block.
	Rows [][]int32
	Of   []int32
}

// BlocksOf joins the rows that the Together rules link.
func BlocksOf(rules []Rule, rows int) Blocks {
	linked := forest.New(rows)
	for _, r := range rules {
		for i := 1; r.Kind == Together && i < len(r.Rows); i++ {
			linked.Join(r.Rows[0], r.Rows[i])
		}
	}
	const unseen = -1
	blocks := Blocks{Of: slices.Repeat([]int32{unseen}, rows)}
	for row := range int32(rows) {
		root := linked.Root(row)
		if blocks.Of[root] == unseen {
			blocks.Of[root], blocks.Rows = int32(len(blocks.Rows)), append(blocks.Rows, nil)
		}
		block := blocks.Of[root]
		blocks.Of[row], blocks.Rows[block] = block, append(blocks.Rows[block], row)
	}
	return blocks
}
