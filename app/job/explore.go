package job

import (
	"encoding/json"

	"github.com/fmsc-go/fmsc/core"
)

// Map lays out a result's rows and colours them.
var Map = Job[*Exploration, *Points]{Name: "map", Brief: true}

// Table searches, sorts and renders a window of the rows.
var Table = Job[*Exploration, *Window]{Name: "table", Brief: true}

// Row renders an account of one row.
var Row = Job[*Exploration, *Account]{Name: "row", Brief: true}

// Edit moves a result's rows to where they are pinned, and scores it afresh.
var Edit = Job[*Exploration, Outcome]{Name: "edit", Brief: true}

// Exploration is a result and a way of looking at it. Each job reads its own part.
type Exploration struct {
	Outcome
	// Names holds the clusters' names.
	Names []string
	Map   core.MapOptions
	// Color is a Field.
	Color string
	Query Query
	// Selection, unless empty, limits the table to these rows.
	Selection []int32
	// Row is the open row, from 0, or -1.
	Row int
	// Pins are those to apply in an Edit, and in a Row those that the result's run had.
	Pins []core.Pin
}

func (e *Exploration) arrays() []array { return append(e.Outcome.arrays(), arrayAt(&e.Selection)) }

// A field is something that each row has a value of. The empty field is the
// row's number in a table, and its cluster on a map.
const (
	FieldCluster  = "cluster"
	FieldBaseline = "baseline"
	FieldGroup    = "group:"  // and then a protected attribute's name
	FieldColumn   = "column:" // and then a column's ref
)

// Query says which rows and columns a table shows.
type Query struct {
	// Search holds words that must all be in a row's cells.
	Search string
	// Cluster, unless 0, is the only one shown.
	Cluster int32
	// Only is empty, OnlyMoved, OnlyMisfits or OnlyPinned.
	Only string
	// Sort is a field.
	Sort       string
	Descending bool
	// Page and ColumnPage count from 0; the last stands in for any beyond it.
	Page, ColumnPage int
}

// The kinds of row that a table can be limited to.
const (
	OnlyMoved   = "moved"
	OnlyMisfits = "misfits"
	OnlyPinned  = "pinned"
)

// The actions that the worker's HTML raises.
const (
	ActionOpenRow     = "open-row"    // its argument is a row
	ActionSortRows    = "sort-rows"   // a field
	ActionPageColumns = "page-fields" // a ColumnPage
)

// Window is a page of the table. The worker renders it, to keep the interface small.
type Window struct {
	HTML string
	// Count says which rows these are.
	Count    string
	LastPage int
}

// Account explains a row in two pieces of HTML.
type Account struct {
	Facts, Details string
	Name           string
	RunnerUp       int32
}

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
	// Key and Words are its legend and its text equivalent, as HTML.
	Key, Words string
}

// Shade is one colour of a map.
type Shade struct {
	Name string
	// Color is written as "#rrggbb".
	Color string
	// Label, unless empty, is to be written at X and Y, amid those points.
	Label string
	X, Y  float32
}

func (p *Points) arrays() []array {
	return []array{arrayAt(&p.Rows), arrayAt(&p.X), arrayAt(&p.Y), arrayAt(&p.Shade), arrayAt(&p.Cluster), arrayAt(&p.Before)}
}

// LayoutKey is the same for all results that can share a map. Fairness is no
// part of it, so that points stay put while their clusters change.
func LayoutKey(r *core.Result, options core.MapOptions) string {
	basis := []any{options, r.Spec.Views}
	if r.Rows > core.MaxMapRows { // the sample follows these
		basis = append(basis, len(r.Sizes), r.Spec.Protected, r.Spec.Crossed)
	}
	key, _ := json.Marshal(basis) // a Spec always encodes
	return string(key)
}
