package workspace

import (
	"context"
	"io"
	"strconv"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/save"
)

// WriteComparison writes a line for each entry, with scores under their JSON names.
func WriteComparison(ctx context.Context, w io.Writer, c *core.Comparison) error {
	t := table{rows: len(c.Entries)}
	for row, e := range c.Entries {
		t.set(row, "name", e.Title)
		t.set(row, "method", string(e.Spec.Method))
		if e.Problem != nil {
			t.set(row, "problem", e.Problem.Error())
		} else {
			t.summary(row, e.Summary)
		}
	}
	return t.write(ctx, w)
}

// WriteNeighbors writes a line for each number of neighbours.
func WriteNeighbors(ctx context.Context, w io.Writer, s *core.NeighborSweep) error {
	t := table{rows: len(s.Points)}
	for row, p := range s.Points {
		t.set(row, "neighbors", strconv.Itoa(p.Neighbors))
		t.set(row, "samples", strconv.Itoa(p.Samples))
		t.set(row, "sample_ari", words.Setting(p.SampleARI))
		t.set(row, "least_sample_ari", words.Setting(p.LeastSampleARI))
		t.set(row, "seed_ari", words.Setting(p.SeedARI))
		t.summary(row, p.Summary)
	}
	return t.write(ctx, w)
}

// WriteSweep writes a line for each target or λ.
func WriteSweep(ctx context.Context, w io.Writer, s *core.Sweep) error {
	t := table{rows: len(s.Points)}
	for row, p := range s.Points {
		if p.TargetMet == nil {
			t.set(row, "lambda", words.Setting(p.Value))
		} else {
			t.set(row, "target", words.Setting(p.Value))
			t.set(row, "target_met", strconv.FormatBool(*p.TargetMet))
		}
		t.set(row, "moved", strconv.Itoa(p.Moved))
		t.scores(row, p.Metrics, "")
	}
	return t.write(ctx, w)
}

// table has its columns in the order in which they were first set.
type table struct {
	rows  int
	names []string
	cells map[string][]string
}

func (t *table) set(row int, name, cell string) {
	if t.cells == nil {
		t.cells = map[string][]string{}
	}
	if t.cells[name] == nil {
		t.names, t.cells[name] = append(t.names, name), make([]string, t.rows)
	}
	t.cells[name][row] = cell
}

// scores sets each score that m has, under its JSON name and a suffix.
func (t *table) scores(row int, m core.Metrics, suffix string) {
	add := func(name string, value float64) {
		// Equal scores would otherwise deviate by a long tail of rounding error.
		if suffix != "" && value < 1e-12 {
			value = 0
		}
		t.set(row, name+suffix, words.Setting(value))
	}
	if m.Equity != nil {
		add("fairness", m.Fairness)
		add("balance", m.Balance)
		add("mnce", m.MNCE)
	}
	add("explained", m.Explained)
	add("silhouette", m.Silhouette)
	if m.Agreement != nil {
		add("acc", m.ACC)
		add("nmi", m.NMI)
		add("nmi_max", m.NMIMax)
		add("ari", m.ARI)
	}
}

func (t *table) summary(row int, s core.Summary) {
	met := ""
	if s.TargetMet != nil {
		met = strconv.Itoa(*s.TargetMet)
	}
	t.set(row, "seeds", strconv.Itoa(s.Seeds))
	t.set(row, "target_met", met)
	t.scores(row, s.Mean, "")
	t.scores(row, s.Deviation, "_deviation")
	t.set(row, "seconds", words.Setting(s.Seconds))
}

// write goes through package save, which keeps a column's name from running as a formula.
func (t *table) write(ctx context.Context, w io.Writer) error {
	d := &data.Dataset{Rows: t.rows}
	for _, name := range t.names {
		d.Columns = append(d.Columns, data.CategoryColumn(name, t.cells[name]))
	}
	return save.CSV(ctx, w, d)
}
