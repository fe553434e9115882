package data_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/fmsc-go/fmsc/core/data"
)

func TestFindAndRefs(t *testing.T) {
	d := &data.Dataset{Columns: []*data.Column{
		{Name: "Age", File: "x/a.csv"}, {Name: "id", File: "x/a.csv"}, {Name: "id", File: `x\b.csv`},
		{Name: "id", File: "y/a.csv"}, {Name: "n", File: "y/a.csv"}, {Name: "N", File: "y/a.csv"},
	}}
	for ref, want := range map[string]int{" age ": 0, "a.csv:Age": 0, "x/a.csv:id": 1, "b.csv:ID": 2, "n": 4, "N": 5} {
		if got, err := d.Find(ref); got != d.Columns[want] {
			t.Errorf("Find(%q) = %v, %v; want column %d", ref, got, err, want)
		}
	}
	for ref, want := range map[string]string{"id": "b.csv:id", "height": "choose from Age"} {
		if _, err := d.Find(ref); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Find(%q) failed with %v, want %q", ref, err, want)
		}
	}
	refs := d.Refs()
	for _, column := range d.Columns {
		if got, err := d.Find(refs[column]); got != column {
			t.Errorf("ref %q finds %v, %v", refs[column], got, err)
		}
	}
}

func TestLevels(t *testing.T) {
	for want, column := range map[string]*data.Column{
		"{[F m] [1 0 0 0 -1 0 -1] [F]}": data.CategoryColumn("sex", []string{"m", "F", "f", " F ", "NA", "F", ""}),
		"{[2 10] [1 -1 0 1] []}":        data.NumberColumn("n", []float64{10, math.NaN(), 2, 10}),
	} {
		if got := fmt.Sprint(column.Levels()); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestSameText(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"F\x00\x00", "f"}:     true,
		{"Köln", "KO\u0308LN"}: true, {"Oslo", "Ｏｓｌｏ"}: true, {"Oslo", "Oslo."}: true,
		{"Köln", "Koln"}: false, {"A", "A+"}: false, {"", "."}: false, {"1", "1."}: false,
	} {
		if data.SameText(pair[0], pair[1]) != want {
			t.Errorf("SameText(%q) is not %v", pair, want)
		}
	}
}

func TestIsGap(t *testing.T) {
	for cell, want := range map[string]bool{"": true, " N/A ": true, "#DIV/0!": true, "NaN": true, "0": false, "none": false, "Nan Li": false} {
		if data.IsGap(cell) != want {
			t.Errorf("IsGap(%q) is not %v", cell, want)
		}
	}
}

func TestErrorText(t *testing.T) {
	err := &data.Error{File: "a.csv", Place: "line 2", Cause: "it is odd", Remedy: "mend it"}
	if got := err.Error(); got != "a.csv: line 2: it is odd; mend it" {
		t.Errorf("got %q", got)
	}
}

func TestIndexFindsWhatFindDoes(t *testing.T) {
	d := &data.Dataset{Columns: []*data.Column{
		{Name: "Age", File: "x/a.csv"}, {Name: "id", File: "x/a.csv"}, {Name: "id", File: "b.csv"}, {Name: "id", File: "y/a.csv"},
		{Name: "n", File: "b.csv"}, {Name: "N", File: "b.csv"}, {Name: "b.csv:n"}, {Name: "Q1: why"},
	}}
	index := d.Index()
	for ref := range strings.SplitSeq(" age |a.csv:Age|x/a.csv:id|a.csv:id|B.csv:ID|id|n|N| n|b.csv:n|b.csv:N|q1: WHY|height|:|", "|") {
		want, wantErr := d.Find(ref)
		if got, err := index.Find(ref); got != want || fmt.Sprint(err) != fmt.Sprint(wantErr) {
			t.Errorf("%q finds %v, %v; want %v, %v", ref, got, err, want, wantErr)
		}
	}
}

// A search of every column for each ref would take minutes.
func TestIndexOfManyColumns(t *testing.T) {
	d := &data.Dataset{}
	for i := range 100_000 {
		d.Columns = append(d.Columns, &data.Column{Name: fmt.Sprint("Gene", i)})
	}
	index, began := d.Index(), time.Now()
	for i, want := range d.Columns {
		if got, _ := index.Find(fmt.Sprint("gene", i)); got != want || time.Since(began) > 30*time.Second {
			t.Fatalf("column %d is %v, after %v", i, got, time.Since(began))
		}
	}
	if _, err := index.Find("x"); err == nil || !strings.Contains(err.Error(), "Gene39 and 99960 more") {
		t.Errorf("got %v", err)
	}
}
