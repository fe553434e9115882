package fair

import "slices"

// exit holds the rows of one kind that could leave a cluster for another, as a
// heap by what that would cost. Rows that have left are dropped when they surface.
type exit struct {
	kind, to int32
	// first is the top of the heap. Its row is none if that is empty.
	first   leaver
	leavers []leaver
}

type leaver struct {
	row  int32
	cost float32
}

func (a leaver) before(b leaver) bool { return a.cost < b.cost || a.cost == b.cost && a.row < b.row }

func (e *exit) push(l leaver) {
	e.leavers = append(e.leavers, l)
	for i := len(e.leavers) - 1; i > 0 && l.before(e.leavers[(i-1)/2]); i = (i - 1) / 2 {
		e.leavers[i], e.leavers[(i-1)/2] = e.leavers[(i-1)/2], l
	}
	e.first = e.leavers[0]
}

// dropLeft brings to the top a row that is still in the cluster from.
func (e *exit) dropLeft(labels []int32, from int32) {
	for len(e.leavers) > 0 && labels[e.leavers[0].row] != from {
		e.pop()
	}
	if e.first.row = none; len(e.leavers) > 0 {
		e.first = e.leavers[0]
	}
}

func (e *exit) pop() {
	h, last := e.leavers, len(e.leavers)-1
	h[0], e.leavers = h[last], h[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && h[child+1].before(h[child]) {
			child++
		}
		if !h[child].before(h[i]) {
			break
		}
		h[i], h[child] = h[child], h[i]
	}
}

// doors holds one cluster's exits, by ascending kind and destination.
type doors []exit

// open returns the exit for a kind and destination, and whether it is new.
func (d *doors) open(kind, to int32) (e *exit, isNew bool) {
	at, found := slices.BinarySearchFunc(*d, [2]int32{kind, to}, func(e exit, key [2]int32) int {
		if e.kind != key[0] {
			return int(e.kind - key[0])
		}
		return int(e.to - key[1])
	})
	if !found {
		*d = slices.Insert(*d, at, exit{kind: kind, to: to})
	}
	return &(*d)[at], !found
}
