package core

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/feature"
)

// tabulator counts columns by the clusters of a result.
type tabulator struct {
	engine   *Engine
	job      *job
	prepared *prepared
	labels   []int32 // from 0
	clusters int
	// whole sums all of each cluster's rows.
	whole []tally
}

// tally sums some rows of a cluster: their weights, and their values times those.
type tally struct {
	rows        int
	weight, sum float64
}

func (t *tally) add(weight, value float64) {
	t.rows, t.weight, t.sum = t.rows+1, t.weight+weight, t.sum+weight*value
}

func (e *Engine) tabulate(ctx context.Context, r *Result) (*tabulator, error) {
	j, p, err := e.reopen(ctx, r)
	if err != nil {
		return nil, err
	}
	t := &tabulator{engine: e, job: j, prepared: p, labels: fromZero(r.Labels), clusters: len(r.Sizes), whole: make([]tally, len(r.Sizes))}
	for row, s := range t.labels {
		if w := j.weightOf(row); w > 0 {
			t.whole[s].add(w, 0)
		}
	}
	return t, nil
}

// lines returns a column's mean, or the shares of its answers.
func (t *tabulator) lines(c *data.Column) []Line {
	switch {
	case c.Kind == data.Multi:
		choices := c.Choices()
		return rejoined(t.shares(c, choices.Options, func(row int) []int32 { return choices.Of[row] }), c, choices)
	case c.Kind == data.Tick:
		ticks := t.mean(t.heading(c, data.Category), c.Numbers, 1)
		ticks.Level, ticks.Spread, ticks.Rows = cmp.Or(c.Label, c.Name), shareSpread(ticks.Overall), make([]int, t.clusters)
		for row, s := range t.labels {
			if c.Numbers[row] == 1 && t.job.weightOf(row) > 0 {
				ticks.Rows[s]++
			}
		}
		return []Line{ticks}
	case c.Kind == data.Scale && c.Order != nil:
		var place [1]int32
		return t.shares(c, c.Order, func(row int) []int32 {
			if v := c.Numbers[row]; v >= 1 && v <= float64(len(c.Order)) {
				place[0] = int32(v) - 1
				return place[:]
			}
			return nil
		})
	case c.Numeric() && t.engine.distinctIn(c) > 2:
		kind := data.Number
		if c.Kind == data.Date {
			kind = data.Date
		}
		return []Line{t.mean(t.heading(c, kind), c.Numbers, 1)}
	}
	return t.levelLines(c)
}

// rejoined makes one line of an option that holds the separator, as "Fruit, nuts" may: its parts never come apart.
func rejoined(lines []Line, c *data.Column, choices data.Choices) []Line {
	for row, seen := 0, map[string]bool{}; lines != nil && row < c.Len() && len(seen) < 500; row++ {
		if cell := c.Text(row); !seen[cell] && len(choices.Of[row]) > 1 {
			seen[cell] = true
			for _, a := range choices.Of[row] {
				for _, b := range choices.Of[row] {
					first, second := &lines[a], &lines[b]
					both := first.Level + c.Separator + " " + second.Level
					if first.Level != "" && second.Level != "" && slices.Equal(first.Rows, second.Rows) && strings.Contains(cell, both) && alwaysTogether(choices, a, b) {
						first.Level, second.Level = both, ""
					}
				}
			}
		}
	}
	return slices.DeleteFunc(lines, func(l Line) bool { return l.Level == "" })
}

func alwaysTogether(choices data.Choices, a, b int32) bool {
	const fewest = 3 // rows; two write-ins may meet once by chance
	rows := 0
	for _, chosen := range choices.Of {
		if has := slices.Contains(chosen, a); has != slices.Contains(chosen, b) {
			return false
		} else if has {
			rows++
		}
	}
	return rows >= fewest
}

func (t *tabulator) heading(c *data.Column, kind data.Kind) Line {
	return Line{Column: t.engine.refs[c], Question: cmp.Or(c.Question, c.Label), Kind: kind}
}

func (t *tabulator) levelLines(c *data.Column) []Line {
	levels := t.engine.levelsOf(c)
	return t.shares(c, levels.Names, func(row int) []int32 {
		if levels.Codes[row] < 0 {
			return nil
		}
		return levels.Codes[row : row+1]
	})
}

// shares gives each answer a line. A row that has chosen nil is not in the base.
func (t *tabulator) shares(c *data.Column, answers []string, chosen func(row int) []int32) []Line {
	if len(answers)*t.clusters > maxDenseCells {
		return nil
	}
	known, givers := make([]tally, t.clusters), make([]tally, len(answers)*t.clusters)
	for row, s := range t.labels {
		if own, w := chosen(row), t.job.weightOf(row); own != nil && w > 0 {
			known[s].add(w, 0)
			for _, answer := range own {
				givers[int(answer)*t.clusters+int(s)].add(w, 1)
			}
		}
	}
	lines := make([]Line, len(answers))
	for i, answer := range answers {
		lines[i] = t.heading(c, data.Category).sharesOf(answer, givers[i*t.clusters:][:t.clusters], known)
	}
	return lines
}

func (l Line) sharesOf(level string, givers, known []tally) Line {
	l.Level, l.Rows, known = level, make([]int, len(known)), slices.Clone(known)
	for s, t := range givers {
		l.Rows[s], known[s].sum = t.rows, t.weight
	}
	l = l.meansOf(known, 0, 0)
	l.Spread = shareSpread(l.Overall)
	return l
}

// shareSpread has a floor, or a few rows with a very rare answer would outweigh all else.
func shareSpread(share float64) float64 { return math.Sqrt(max(share*(1-share), 0.01)) }

// mean takes each row's value from values, stride apart.
func (t *tabulator) mean(l Line, values []float64, stride int) Line {
	known := func(v float64) bool { return math.Abs(v) < 1e125 }
	// Offsets from one of the values keep the sums exact enough, whatever their size.
	var origin float64
	for row := range t.labels {
		if known(values[row*stride]) {
			origin = values[row*stride]
			break
		}
	}
	tallies := make([]tally, t.clusters)
	var squares float64
	for row, s := range t.labels {
		if v, w := values[row*stride], t.job.weightOf(row); known(v) && w > 0 {
			tallies[s].add(w, v-origin)
			squares += w * (v - origin) * (v - origin)
		}
	}
	return l.meansOf(tallies, origin, squares)
}

// featureMean is mean for a feature of a matrix.
func (t *tabulator) featureMean(name string, block *data.Block, col int) Line {
	l := Line{Column: name, Kind: data.Number}
	if block.Sparse == nil {
		return t.mean(l, block.Values[col:], block.Cols)
	}
	tallies := slices.Clone(t.whole)
	var squares float64
	rows, values := block.Sparse.Column(col)
	for e, row := range rows {
		weighted := t.job.weightOf(int(row)) * values[e]
		tallies[t.labels[row]].sum += weighted
		squares += weighted * values[e]
	}
	return l.meansOf(tallies, 0, squares)
}

// meansOf takes sums, and the sum of all squares, measured from origin.
func (l Line) meansOf(tallies []tally, origin, squares float64) Line {
	var all tally
	for _, t := range tallies {
		all.weight, all.sum = all.weight+t.weight, all.sum+t.sum
	}
	shift := all.sum / cmp.Or(all.weight, 1)
	l.Overall, l.Spread = origin+shift, math.Sqrt(max(squares/cmp.Or(all.weight, 1)-shift*shift, 0))
	l.Values, l.Known = make([]float64, len(tallies)), make([]int, len(tallies))
	for s, t := range tallies {
		if l.Values[s], l.Known[s] = l.Overall, t.rows; t.rows > 0 {
			l.Values[s] = origin + t.sum/t.weight
		}
	}
	return l
}

// tellingWords lists, by cluster, the words of free text that it uses most in excess.
func (t *tabulator) tellingWords() [][]*Line {
	const most, fewestUsers, leastEffect = 8, 5, 0.15
	telling := make([][]*Line, t.clusters)
	for _, view := range t.prepared.views {
		if view.Words == nil {
			continue
		}
		wrote := make([]tally, t.clusters)
		for row, s := range t.labels {
			if w := t.job.weightOf(row); w > 0 && slices.ContainsFunc(view.Parts, func(p feature.Part) bool { return !p.Column.Lacks(row) }) {
				wrote[s].add(w, 0)
			}
		}
		for col, word := range view.Words.Features {
			users := make([]tally, t.clusters)
			rows, _ := view.Words.Sparse.Column(col)
			for _, row := range rows {
				if w := t.job.weightOf(int(row)); w > 0 {
					users[t.labels[row]].add(w, 1)
				}
			}
			line := t.heading(view.Parts[0].Column, data.Category).sharesOf(word, users, wrote)
			for s := range telling {
				if line.Rows[s] >= fewestUsers && line.Effect(s) >= max(leastEffect, 2/math.Sqrt(float64(line.Known[s]))) {
					telling[s] = ranked(telling[s], &line, most, func(l *Line) float64 { return l.Effect(s) })
				}
			}
		}
	}
	return telling
}

// ranked adds an item to the few strongest, behind its equals.
func ranked[T any](kept []T, item T, most int, strength func(T) float64) []T {
	at := len(kept)
	for at > 0 && strength(item) > strength(kept[at-1]) {
		at--
	}
	if at == most {
		return kept
	}
	return slices.Insert(kept[:min(len(kept), most-1)], at, item)
}
