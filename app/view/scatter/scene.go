// Package scatter draws a map of rows into pixels, and follows the pointer and
// the keys over it. It needs no browser, and is not part of the library API.
package scatter

// Points is a map of rows. Its slices run in step, in the order of drawing.
type Points struct {
	// Rows counts from 0.
	Rows []int32
	// X and Y lie in the unit square, with Y running down.
	X, Y []float32
	// Shade is each point's index into Legend.
	Shade []int32
	// Cluster and Before hold its cluster with and without fairness, from 1.
	Cluster, Before []int32
	Legend          []Shade
	// Names holds the clusters' names.
	Names []string
	// Layout changes whenever the points' places do.
	Layout string
	// Title says what the colours stand for.
	Title string
	// ByCluster is true if Legend lists the clusters that Cluster numbers.
	ByCluster bool
}

// Shade is one colour of a map.
type Shade struct {
	Name string
	// Color is written as "#rrggbb".
	Color string
	// Labelled is true if Name is to be written at X and Y, amid those points.
	Labelled bool
	X, Y     float32
}

// Box is a rectangle of the unit square.
type Box struct{ Left, Top, Right, Bottom float32 }

// Holds reports whether a place lies in the box.
func (b Box) Holds(x, y float32) bool {
	return x >= b.Left && x <= b.Right && y >= b.Top && y <= b.Bottom
}

// Within returns the rows whose points lie in a box.
func (p *Points) Within(b Box) (rows []int32) {
	for i, x := range p.X {
		if b.Holds(x, p.Y[i]) {
			rows = append(rows, p.Rows[i])
		}
	}
	return rows
}

// Scene is a map with what the user has marked on it. It is replaced, never changed.
type Scene struct {
	*Points
	// Source changes whenever the data does.
	Source int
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
