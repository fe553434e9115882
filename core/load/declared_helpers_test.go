package load_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core/data"
)

func cellsIn(c *data.Column) (cells []string) {
	for row := range c.Len() {
		cells = append(cells, c.Text(row))
	}
	return cells
}

// declaration prints all that a column holds, less what is empty.
func declaration(c *data.Column) string {
	text := fmt.Sprintf("%s %s [%s]", c.Name, c.Kind, strings.Join(cellsIn(c), "|"))
	if c.Numbers != nil {
		text += fmt.Sprint(" ", c.Numbers)
	}
	for _, part := range [][2]string{{"label", c.Label}, {"order", strings.Join(c.Order, "|")}, {"none", strings.Join(c.NoAnswer, "|")}, {"aside", c.Aside}} {
		if part[1] != "" {
			text += fmt.Sprintf(" %s=%s", part[0], part[1])
		}
	}
	return text
}

func expectDeclared(t *testing.T, d *data.Dataset, want ...string) {
	t.Helper()
	if len(d.Columns) != len(want) {
		t.Fatalf("got %d columns, want %d: %s", len(d.Columns), len(want), describe(d))
	}
	for i, c := range d.Columns {
		if got := declaration(c); got != want[i] {
			t.Errorf("got  %s\nwant %s", got, want[i])
		}
	}
}

// expectRefusedCheaply checks that a small file is refused before memory is spent on what it claims.
func expectRefusedCheaply(t *testing.T, content, want string) {
	t.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := loadAll(t, "", content)
	runtime.ReadMemStats(&after)
	expectProblem(t, err, want)
	if spent := (after.TotalAlloc - before.TotalAlloc) >> 20; spent > 32 {
		t.Errorf("it took %d MiB to say %q", spent, want)
	}
}
