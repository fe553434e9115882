// Package scatter draws a map of rows into pixels, and follows the pointer and
// the keys over it. It needs no browser, and is not part of the library API.
package scatter

import (
	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/core/data"
)

// Box is a rectangle of the unit square.
type Box struct{ Left, Top, Right, Bottom float32 }

// Holds reports whether a place lies in the box.
func (b Box) Holds(x, y float32) bool {
	return x >= b.Left && x <= b.Right && y >= b.Top && y <= b.Bottom
}

// Within returns the rows whose points lie in the box.
func (b Box) Within(p *job.Points) (rows []int32) {
	for i, x := range p.X {
		if b.Holds(x, p.Y[i]) {
			rows = append(rows, p.Rows[i])
		}
	}
	return rows
}

// Scene is a map with what the user has marked on it. It is replaced, never changed.
type Scene struct {
	*job.Points
	// Source changes whenever the data does.
	Source int
	// Kept gives the rows their numbers in the input.
	Kept *data.Selection
	// Flags holds the flags of each row of the data.
	Flags []Flag
	// Dimmed fades the rows that are not Selected.
	Dimmed bool
	// Rings marks the moved rows.
	Rings bool
	// Selecting makes a drag select, where it would pan.
	Selecting bool
}

// Flag is a way in which a row is marked.
type Flag byte

// The flags.
const (
	Selected Flag = 1 << iota
	Pinned
	Open
	Misfit
)
