package answer

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/notice"
)

// ranker gives each of a column's answers a rank, or returns nil if they are not of its kind.
type ranker func(answers []string) []float64

var rankers = []ranker{rankNumbered, rankListed, rankGraded, rankRates, rankBands}

// ordered returns the answers from low to high, or nil if they make no known scale.
func ordered(answers []string) []string {
	for _, rank := range rankers {
		ranks := rank(answers)
		if ranks == nil || len(slices.Compact(slices.Sorted(slices.Values(ranks)))) < len(answers) {
			continue
		}
		return slices.SortedFunc(slices.Values(answers), func(a, b string) int {
			return cmp.Compare(ranks[slices.Index(answers, a)], ranks[slices.Index(answers, b)])
		})
	}
	return nil
}

// onAndOff parts the column's answers into those that could lie on a scale, and those that decline to.
func (c *column) onAndOff() (on, off []string) {
	for _, answer := range c.answers(mostAnswers) {
		if !c.codesDeclared && declines(answer) {
			off = append(off, answer)
		} else {
			on = append(on, answer)
		}
	}
	return on, off
}

func (c *column) findScale() bool {
	if c.Kind == data.Number && !c.hasUnreadCells() {
		return false
	}
	on, off := c.onAndOff()
	// Two answers are as well left a category, and bare numbers as they were read.
	bare := !slices.ContainsFunc(on, func(answer string) bool { return math.IsNaN(plainNumber(answer)) })
	if len(on) < 2 || len(on)+len(off) > mostAnswers || len(off)+len(c.NoAnswer) == 0 && (len(on) == 2 || bare) || bare && c.Kind == data.Number {
		return false
	}
	order := ordered(on)
	if order != nil {
		c.NoAnswer = append(c.NoAnswer, off...)
		c.setOrder(order)
	}
	return order != nil
}

func (c *column) hasUnreadCells() bool {
	for row, v := range c.Numbers {
		if math.IsNaN(v) && !c.MeansNothing(c.Text(row)) {
			return true
		}
	}
	return false
}

// declareScale orders a column as the user said, or as well as it can if they gave no order.
func (r *reader) declareScale(c *column) error {
	place := fmt.Sprintf("column %q", c.Name)
	on, off := c.onAndOff()
	order := c.order
	if order == nil && len(on) <= mostAnswers {
		if order = ordered(on); order == nil && c.Order != nil { // the file's own codes
			order = slices.DeleteFunc(slices.Clone(c.Order), declines)
		}
	}
	if order == nil {
		return fault.At(place, say.OrderUnknown, on)
	}
	listed := map[string]bool{}
	for _, answer := range order {
		if listed[data.FoldText(answer)] {
			return fault.At(place, say.LevelTwice, answer)
		}
		listed[data.FoldText(answer)] = true
	}
	isListed := func(answer string) bool { return listed[data.FoldText(answer)] }
	if stray := slices.DeleteFunc(c.answers(c.Len()), func(answer string) bool { return isListed(answer) || declines(answer) }); len(stray) > 0 && r.newRows {
		r.table.Note(notice.New(say.AnswersOffScale, c.Name, stray)) // a place for them would shift the others'
	} else if len(stray) > 0 {
		return fault.At(place, say.LevelUnlisted, stray)
	}
	c.NoAnswer, c.Aside = append(c.NoAnswer, slices.DeleteFunc(off, isListed)...), ""
	c.setOrder(order)
	return nil
}

func (c *column) setOrder(order []string) {
	places := map[string]float64{}
	for i, answer := range order {
		places[data.FoldText(answer)] = float64(i + 1)
	}
	c.Kind, c.Order = data.Scale, order
	c.number(func(cell string) float64 {
		if place, on := places[data.FoldText(cell)]; on && !data.ContainsText(c.NoAnswer, cell) {
			return place
		}
		return math.NaN()
	})
}

// lendOrders gives a guessed scale the answers that nobody chose there, from a
// column with the same scale in full. Its steps then have their true lengths.
func (r *reader) lendOrders() {
	var found []*column
	var orders [][]string
	for _, c := range r.columns {
		if c.Kind == data.Scale && slices.Contains(r.scales, c.Name) {
			if found = append(found, c); !slices.ContainsFunc(orders, func(order []string) bool { return slices.Equal(order, c.Order) }) {
				orders = append(orders, c.Order)
			}
		}
	}
	for _, c := range found {
		for _, order := range orders {
			if len(order) == len(c.Order)+1 && !slices.ContainsFunc(c.Order, func(answer string) bool { return !slices.Contains(order, answer) }) {
				c.setOrder(order)
				break
			}
		}
	}
}
