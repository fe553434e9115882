package fair

import (
	"cmp"
	"context"
	"slices"

	"github.com/fmsc-go/fmsc/core/cut"
)

// Deal sorts the rows by the attributes in order, unknown groups last, and
// sends the i-th to cluster i mod clusters. With weights the head counts are the
// same, but each full round gives its heaviest row to the cluster that has least.
func (g *Goal) Deal(rows, clusters int) []int32 {
	labels := make([]int32, rows)
	dealt, masses := 0, g.masses()
	for _, cell := range cells(rows, g.Attributes) {
		if masses != nil {
			heaviestFirst(cell, masses)
		}
		for _, row := range cell {
			labels[row] = int32(dealt % clusters)
			dealt++
		}
		if masses != nil {
			evenOut(cell, masses, labels, clusters)
		}
	}
	return labels
}

// evenOut deals a cell's full rounds again. The few light rows beyond them stay.
func evenOut(cell []int, masses []float64, labels []int32, clusters int) {
	full := len(cell) - len(cell)%clusters
	if full == 0 {
		return
	}
	loads, order := make([]float64, clusters), make([]int32, clusters)
	for s := range order {
		order[s] = int32(s)
	}
	for _, row := range cell[full:] {
		loads[labels[row]] += masses[row]
	}
	for round := range slices.Chunk(cell[:full], clusters) {
		slices.SortFunc(order, func(s, t int32) int { return cmp.Or(cmp.Compare(loads[s], loads[t]), int(s-t)) })
		for i, row := range round {
			labels[row] = order[i]
			loads[order[i]] += masses[row]
		}
	}
}

// cells returns the rows in the deal's order, split wherever a group changes.
func cells(rows int, attributes []cut.Attribute) [][]int {
	all := make([]int, rows)
	for row := range all {
		all[row] = row
	}
	cells := [][]int{all}
	for _, attribute := range attributes {
		var split [][]int
		for _, cell := range cells {
			byGroup := make([][]int, attribute.Groups+1)
			for _, row := range cell {
				g := int(attribute.Codes[row])
				if g < 0 {
					g = attribute.Groups
				}
				byGroup[g] = append(byGroup[g], row)
			}
			split = append(split, slices.DeleteFunc(byGroup, func(rows []int) bool { return len(rows) == 0 })...)
		}
		cells = split
	}
	return cells
}

// fromDeal is the route behind the guarantee. Rows of one kind are alike to every
// limit, so it keeps the deal's head counts and picks which rows fill them. It
// returns nil if the deal breaks a limit, or if rows are pinned.
func (a *attempt) fromDeal(ctx context.Context) (labels []int32, err error) {
	dealt := a.goal.Deal(len(a.rows), a.clusters)
	room := a.tally(dealt)
	if a.goal.Pinned != nil || !a.limits.hold(room) {
		return nil, nil
	}
	if a.fill(room.heads); !a.limits.hold(a.tally(a.labels)) { // masses differ within a kind
		a.labels = dealt
	}
	if a.offers, err = newOffers(ctx, a.crowd, a.costs, a.labels, a.prices); err != nil {
		return nil, err
	}
	return a.mover(a.unpinned()).polish(ctx, slices.Clone(a.labels))
}

// fill sends each row to its cheapest cluster that has room for its kind. Those
// with most to lose choose first.
func (a *attempt) fill(room []float64) {
	order, leads := a.unpinned(), make([]float64, len(a.rows))
	for row, kind := range a.kinds {
		_, leads[row] = a.offers.cheapest(row, a.prices, a.count, kind)
	}
	slices.SortStableFunc(order, func(i, j int32) int { return cmp.Compare(leads[j], leads[i]) })
	prices, spare := slices.Clone(a.prices), make([]int32, a.count)
	for cell, places := range room {
		if places == 0 {
			prices[cell] = infinity
		}
	}
	for _, row := range order {
		kind := a.kinds[row]
		s, _ := a.offers.cheapest(int(row), prices, a.count, kind)
		for ; room[int(s)*a.count+int(kind)] == 0; spare[kind]++ { // all that it was offered are full
			if s = spare[kind]; room[int(s)*a.count+int(kind)] > 0 {
				break
			}
		}
		cell := int(s)*a.count + int(kind)
		if a.labels[row], room[cell] = s, room[cell]-1; room[cell] == 0 {
			prices[cell] = infinity
		}
	}
}
