package explore

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/core/data"
)

// chunkRows is how many rows are searched between looks at the context.
const chunkRows = 2048

// matches lists the rows that the query asks for, in its order.
func (e *Explorer) matches(ctx context.Context, x *job.Exploration) ([]int32, error) {
	q, labels, before := x.Query, x.Result.Labels, baseline(x.Result)
	found, err := e.search(ctx, q.Search)
	if err != nil {
		return nil, err
	}
	pinned, selected := pinnedRows(x.Result), make([]bool, len(labels))
	for _, row := range x.Selection {
		selected[row] = true
	}
	rows := make([]int32, 0, len(labels))
	for _, row := range e.sorted(x) {
		switch {
		case found != nil && !found[row], len(x.Selection) > 0 && !selected[row], q.Cluster != 0 && labels[row] != q.Cluster:
		case q.Only == job.OnlyMoved && labels[row] == before[row], q.Only == job.OnlyPinned && !pinned[row],
			q.Only == job.OnlyMisfits && !x.Result.IsMisfit(int(row)):
		default:
			rows = append(rows, row)
		}
	}
	return rows, nil
}

// search marks the rows that hold every word, in any case; nil stands for all.
// A word such as "#12" asks for the row of that number as well.
func (e *Explorer) search(ctx context.Context, text string) ([]bool, error) {
	terms := strings.Fields(strings.ToLower(text))
	if len(terms) == 0 {
		return nil, nil
	}
	if e.found.key == text {
		return e.found.value, nil
	}
	found := make([]bool, 0, e.open.Data.Rows)
	for chunk := 0; len(found) < e.open.Data.Rows; chunk++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if chunk == len(e.texts) { // kept through a cancel, which every keystroke brings
			e.texts = append(e.texts, e.chunkText(len(found)))
		}
		for line := range strings.Lines(e.texts[chunk]) {
			found = append(found, !slices.ContainsFunc(terms, func(term string) bool { return !strings.Contains(line, term) }))
		}
	}
	if digits, ok := strings.CutPrefix(strings.Join(terms, ""), "#"); ok {
		if number, err := strconv.Atoi(strings.ReplaceAll(digits, ",", "")); err == nil && number >= 1 {
			if row, kept := e.open.Data.Kept.KeptRow(number - 1); kept && row < len(found) {
				found[row] = true
			}
		}
	}
	e.found = kept[[]bool]{text, found}
	return found, nil
}

// chunkText writes a chunk of rows, a line each.
func (e *Explorer) chunkText(first int) string {
	var text strings.Builder
	for row := first; row < min(first+chunkRows, e.open.Data.Rows); row++ {
		for _, c := range e.open.Data.Columns {
			text.WriteString(strings.ReplaceAll(c.Text(row), "\n", " "))
			text.WriteByte(' ')
		}
		text.WriteByte('\n')
	}
	return strings.ToLower(text.String())
}

// sorted lists all rows in the query's order.
func (e *Explorer) sorted(x *job.Exploration) []int32 {
	q := x.Query
	switch q.Sort {
	case job.FieldCluster:
		return byCluster(x.Result.Labels, len(x.Names), q.Descending)
	case job.FieldBaseline:
		return byCluster(baseline(x.Result), len(x.Names), q.Descending)
	}
	if key := strconv.FormatBool(q.Descending) + q.Sort; e.order.key != key {
		e.order = kept[[]int32]{key, e.byColumn(e.column(q.Sort), q.Descending)}
	}
	return e.order.value
}

func byCluster(labels []int32, clusters int, descending bool) []int32 {
	members := make([][]int32, clusters)
	for row, label := range labels {
		members[label-1] = append(members[label-1], int32(row))
	}
	if descending {
		slices.Reverse(members)
	}
	return slices.Concat(members...)
}

func (e *Explorer) byColumn(c *data.Column, descending bool) []int32 {
	switch {
	case c == nil:
		return byKey(e.open.Data.Rows, descending, func(row int) (float64, bool) { return float64(row), true })
	case c.Numeric():
		return byKey(e.open.Data.Rows, descending, func(row int) (float64, bool) { return c.Numbers[row], !math.IsNaN(c.Numbers[row]) })
	}
	return byKey(e.open.Data.Rows, descending, func(row int) (string, bool) {
		text := strings.ToLower(strings.TrimSpace(c.Text(row)))
		return text, !data.IsGap(text)
	})
}

// byKey sorts rows. Either way, ties keep the file's order and gaps come last.
func byKey[K cmp.Ordered](rows int, descending bool, keyOf func(row int) (key K, ok bool)) []int32 {
	type entry struct {
		key K
		row int32
	}
	entries := make([]entry, 0, rows)
	var gaps []int32
	for row := range rows {
		if key, ok := keyOf(row); ok {
			entries = append(entries, entry{key, int32(row)})
		} else {
			gaps = append(gaps, int32(row))
		}
	}
	slices.SortFunc(entries, func(a, b entry) int {
		switch {
		case a.key == b.key:
			return int(a.row - b.row)
		case (a.key < b.key) == descending:
			return 1
		}
		return -1
	})
	order := make([]int32, 0, rows)
	for _, e := range entries {
		order = append(order, e.row)
	}
	return append(order, gaps...)
}
