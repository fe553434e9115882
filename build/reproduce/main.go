// Command reproduce reruns the published comparisons and rewrites the tables of
// docs/results.md. It reads the data sets from the folder in FMSC_DATA, and fails
// if a figure that the project promises is missed. It is not API.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
)

const page = "docs/results.md"

// A table is written between the marks <!-- NAME --> and <!-- end --> of the page.
type table struct {
	name  string
	write func(*lab) [][]string // the header, then the rows
	// promises is true if the table checks figures, and so is also a test.
	promises bool
}

func tables() []table {
	return []table{
		{"battery", batteryTable, true},
		{"columns", columnTable, true},
		{"many", manyTable, true},
		{"price", priceTable, true},
		{"pupils", pupilTable, true},
		{"targets", targetTable, true},
		{"shapes", shapeTable, true},
		{"paper", paperTable, true},
		{"ablation", ablationTable, false},
		{"rivals", rivalTable, false},
		{"matched", matchedTable, true},
		{"supplement", supplementTable, true},
		{"assign", assignTable, true},
		{"media", mediaTable, true},
	}
}

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "reproduce:", err)
		os.Exit(1)
	}
}

// run rewrites the named tables, or all of them.
func run(names []string) error {
	l := newLab(context.Background(), os.Getenv("FMSC_DATA"))
	if l.folder == "" {
		return errors.New("set FMSC_DATA to the folder of data sets that " + page + " lists")
	}
	for _, t := range tables() {
		if len(names) > 0 && !slices.Contains(names, t.name) {
			continue
		}
		text := markdown(t.write(l))
		if l.err != nil {
			return l.err
		}
		fmt.Println(text)
		if err := replace(t.name, text); err != nil {
			return err
		}
	}
	return errors.Join(l.missed...)
}

func markdown(rows [][]string) string {
	var text strings.Builder
	for i, row := range rows {
		text.WriteString("| " + strings.Join(row, " | ") + " |\n")
		if i == 0 {
			text.WriteString(strings.Repeat("|---", len(row)) + "|\n")
		}
	}
	return text.String()
}

func replace(name, text string) error {
	content, err := os.ReadFile(page)
	if err != nil {
		return err
	}
	begin, end := "<!-- "+name+" -->\n", "<!-- end -->"
	before, rest, _ := strings.Cut(string(content), begin)
	_, after, found := strings.Cut(rest, end)
	if !found {
		return fmt.Errorf("%s has no place marked for the table %q", page, name)
	}
	return os.WriteFile(page, []byte(before+begin+text+end+after), 0o644)
}
