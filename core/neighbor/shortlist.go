package neighbor

import "slices"

// candidate is a row whose scaled squared distance lies in [low, high].
type candidate struct {
	low, high float32
	row       int32
}

// shortlists holds, for each row of a block, every row seen so far that may be
// among its k nearest. A list starts with a max-heap of the k lowest upper
// bounds, whose top is the row's limit. Spares follow: rows that the bounds
// cannot rule out. When those pile up, as ties do, float64 settles the list.
type shortlists struct {
	frame   frame
	rows    []int32
	k, room int
	entries []candidate // room for each row
	count   []int32
	limit   []float32
	scratch []keyed
}

func newShortlists(f frame, rows []int32, k int) shortlists {
	room := k + max(8, k/2)
	return shortlists{
		frame: f, rows: rows, k: k, room: room,
		entries: make([]candidate, len(rows)*room),
		count:   make([]int32, len(rows)),
		limit:   slices.Repeat([]float32{infinity}, len(rows)),
	}
}

func (s *shortlists) list(r int) []candidate {
	return s.entries[r*s.room:][:s.count[r]:s.room]
}

// offer adds c to list r, which must not hold it yet.
func (s *shortlists) offer(r int, c candidate) {
	list := s.list(r)
	if len(list) >= s.k && c.high < list[0].high {
		c, list[0] = list[0], c
		siftDown(list[:s.k], 0)
		s.limit[r] = list[0].high
	}
	if c.low > s.limit[r] {
		return
	}
	list = append(list, c)
	s.count[r]++
	switch len(list) {
	case s.k:
		for i := s.k/2 - 1; i >= 0; i-- {
			siftDown(list, i)
		}
		s.limit[r] = list[0].high
	case s.room:
		s.makeRoom(r)
	}
}

// makeRoom drops the spares that the limit has since ruled out, and settles
// the list if that frees too little.
func (s *shortlists) makeRoom(r int) {
	list := s.list(r)
	spares := slices.DeleteFunc(list[s.k:], func(c candidate) bool { return c.low > s.limit[r] })
	s.count[r] = int32(s.k + len(spares))
	if 2*len(spares) <= s.room-s.k {
		return
	}
	s.scratch = s.rank(r, s.scratch)
	for i, near := range s.scratch {
		low, high := s.frame.bounds(near.key)
		list[s.k-1-i] = candidate{low: low, high: high, row: near.row} // descending order is a max-heap
	}
	s.count[r], s.limit[r] = int32(s.k), list[0].high
}

// rank returns the k nearest of list r in exact order, reusing into.
func (s *shortlists) rank(r int, into []keyed) []keyed {
	points := s.frame.points
	into = into[:0]
	for _, c := range s.list(r) {
		if c.low <= s.limit[r] {
			into = append(into, keyed{row: c.row})
		}
	}
	measure(points, points.Row(int(s.rows[r])), into)
	sortKeyed(into)
	return into[:min(s.k, len(into))]
}

func siftDown(heap []candidate, i int) {
	moved := heap[i]
	for child := 2*i + 1; child < len(heap); child = 2*i + 1 {
		if child+1 < len(heap) && heap[child+1].high > heap[child].high {
			child++
		}
		if heap[child].high <= moved.high {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i] = moved
}
