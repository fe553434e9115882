package core

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
)

// Crosstab sets the columns of a table against the clusters.
type Crosstab struct {
	// Lines follows the order of the columns.
	Lines []Line `json:"lines"`
	// Omitted counts the last columns, for which MaxCrosstabCells left no room.
	Omitted int `json:"omitted,omitempty"`
}

// MaxCrosstabCells limits a Crosstab's lines times its clusters.
const MaxCrosstabCells = 100_000

// Line holds one figure for each cluster: the mean of a column, or the share of
// rows that gave an answer. Figures follow Spec.Weight, and counts of rows do not.
type Line struct {
	Column string `json:"column"`
	// Question is what the column asks, if its name is not that. Tick boxes share theirs.
	Question string `json:"question,omitempty"`
	// Kind is data.Category for the shares of a Level, and else data.Number or data.Date.
	Kind  data.Kind `json:"kind"`
	Level string    `json:"level,omitempty"`
	// Values is by cluster, from 0. Overall and Spread are the mean and standard deviation of all rows.
	Values  []float64 `json:"values"`
	Overall float64   `json:"overall"`
	Spread  float64   `json:"spread"`
	// Known counts the rows that have a value, which are the figure's base, and Rows those with the Level.
	Known []int `json:"known"`
	Rows  []int `json:"rows,omitempty"`
}

// Base counts the rows of all clusters that have a value.
func (l *Line) Base() (rows int) {
	for _, known := range l.Known {
		rows += known
	}
	return rows
}

// Effect is a cluster's figure less the overall one, in standard deviations.
func (l *Line) Effect(cluster int) float64 {
	if l.Known[cluster] == 0 || l.Spread == 0 {
		return 0
	}
	return (l.Values[cluster] - l.Overall) / l.Spread
}

// Mark is 1 or -1 if a cluster's figure stands out above or below the overall one:
// by a fifth of a standard deviation, and three standard errors of its base. Else it is 0.
func (l *Line) Mark(cluster int) int {
	const fewest = 5
	effect, known := l.Effect(cluster), l.Known[cluster]
	switch {
	case known < fewest || math.Abs(effect) < max(0.2, 3/math.Sqrt(float64(known))):
		return 0
	case effect < 0:
		return -1
	case l.Rows != nil && l.Rows[cluster] < fewest:
		return 0
	}
	return 1
}

// Crosstab gives every answer's share, and every number's mean, in each cluster of a result.
// It passes over matrices, and columns that are ignored, left out, or name or weight the rows.
func (e *Engine) Crosstab(ctx context.Context, r *Result) (*Crosstab, error) {
	t, err := e.tabulate(ctx, r)
	if err != nil {
		return nil, err
	}
	table, words := &Crosstab{Lines: []Line{}}, t.tellingWords()
	for i, c := range e.data.Columns {
		if !slices.Contains([]Role{RoleFeature, RoleProtected, RoleDescribe, RoleTruth}, t.job.columns[i].Role) {
			continue
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		var lines []Line
		if table.Omitted == 0 {
			lines = t.tableLines(c, words)
		}
		if table.Omitted > 0 || (len(table.Lines)+len(lines))*t.clusters > MaxCrosstabCells {
			table.Omitted++
		} else {
			table.Lines = append(table.Lines, lines...)
		}
	}
	return table, nil
}

func (t *tabulator) tableLines(c *data.Column, words [][]*Line) (lines []Line) {
	const fewValues = 7
	switch distinct := t.engine.distinctIn(c); {
	case c.Kind == data.Words:
		for _, line := range slices.Concat(words...) {
			if line.Column == t.engine.refs[c] && !slices.ContainsFunc(lines, func(l Line) bool { return l.Level == line.Level }) {
				lines = append(lines, *line)
			}
		}
	case c.Kind == data.Number && distinct > 2 && distinct <= fewValues: // most likely the codes of answers
		return append(t.levelLines(c), t.lines(c)...)
	case c.Kind != data.Text:
		lines = t.lines(c)
	}
	if len(lines) > MaxGroups {
		slices.SortStableFunc(lines, func(a, b Line) int { return cmp.Compare(b.Overall, a.Overall) })
	}
	return lines[:min(len(lines), MaxGroups)]
}
