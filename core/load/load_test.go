package load_test

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core/load"
)

func TestUnreadableFiles(t *testing.T) {
	for content, want := range map[string]string{
		"":                                    "empty",
		"\ufeff \n,,\n":                       "empty",
		header:                                "no rows",
		"\xff\xfe\x00\x00a\x00\x00\x00":       "UTF-32",
		"% note\n\n@RELATION iris\n":          "ARFF",
		"%%MatrixMarket matrix array\n":       "Matrix Market",
		"%PDF-1.7\n":                          "PDF",
		"\xd0\xcf\x11\xe0\xa1\xb1":            ".xls",
		"\x00\x01\x02\x03\x00\x00":            "binary",
		"<!DOCTYPE html>\n<p>Not found</p>":   "web page",
		header + body + "Rome, Italy,3,4\n":   "line 6: the row has 4 cells",
		header + body + "\"Rome,3,4\n" + body: "line 6: a cell opens",
		"x y z\n1 2 3\n4  6\n7 8 9\n":         "line 3: the row has 2 cells",
		strings.Repeat("1,", 100_001):         "100000 columns",
	} {
		_, err := loadAll(t, "", content)
		expectProblem(t, err, want)
	}
}

func TestHugeFileIsRefusedUnopened(t *testing.T) {
	_, err := load.Files(t.Context(), []load.File{{Name: "big.csv", Size: 2 << 30}}, load.Options{})
	expectProblem(t, err, "1 GiB")
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := load.Files(ctx, []load.File{load.Bytes("a", []byte(header+body))}, load.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestSeveralFiles(t *testing.T) {
	const first, firstRead = "id,x\n7,1\n8,2\n9,4\n", "id[7 8 9] x[1 2 4] "
	for name, c := range map[string]struct{ id, second, want, notice, problem string }{
		"in order":         {second: "y\n5\n6\n8\n", want: "y[5 6 8]"},
		"other counts":     {second: "y\n5\n6\n", problem: "b: it has 2 rows, but a has 3"},
		"joined":           {id: "id", second: "ID,g\n009,c\n7,a\n8.0,b\n", want: `g["a" "b" "c"]`, notice: "matched 3 of the 3 rows"},
		"qualified ID":     {id: "a:id", second: "id,y\n9,3\n7,1\n8,2\n", want: "y[1 2 3]", notice: "matched 3 of the 3 rows"},
		"lacking rows":     {id: "id", second: "id,y\n9,3\n7,1\n", want: "y[1 NaN 3]", notice: `such as ID "8"`},
		"spare rows":       {id: "id", second: "id,y\n9,3\n5,0\n7,1\n8,2\n", want: "y[1 2 3]", notice: `such as ID "5"`},
		"repeated ID":      {id: "id", second: "id,y\n7,3\n7,1\n", problem: `both have the ID "7"`},
		"no match":         {id: "id", second: "id,y\n1,3\n2,1\n", problem: "none of its IDs"},
		"unasked, shuffle": {second: "id,y\n9,3\n7,1\n8,2\n", want: "y[1 2 3]", notice: "another order"},
		"unasked, unlike":  {second: "id,y\n9,3\n7,1\n5,2\n", want: "y[1 NaN 3]", notice: "matched 2 of the 3 rows"},
	} {
		t.Run(name, func(t *testing.T) {
			d, err := loadAll(t, c.id, first, c.second)
			if c.problem != "" {
				expectProblem(t, err, c.problem)
				return
			}
			if err != nil {
				t.Fatal(err)
			}
			expect(t, d, firstRead+c.want, c.notice)
		})
	}
}

func TestLongIDsStayDistinct(t *testing.T) {
	d, err := loadAll(t, "id", "id,x\n90071992547409921,1\n90071992547409922,2\n", "id,y\n90071992547409922,6\n90071992547409921,5\n")
	if err != nil || !strings.HasSuffix(describe(d), "y[5 6]") {
		t.Errorf("got %v, %v", d, err)
	}
}

func randomTable(rows, columns int) []byte {
	random := rand.New(rand.NewPCG(1, 2))
	var text []byte
	for row := -1; row < rows; row++ {
		for column := range columns {
			if row < 0 {
				text = fmt.Appendf(text, "x%d,", column)
			} else {
				text = fmt.Appendf(text, "%.*f,", column%18, random.NormFloat64()*100)
			}
		}
		text[len(text)-1] = '\n'
	}
	return text
}

func TestNumbersMatchStrconv(t *testing.T) {
	for _, column := range mustLoad(t, string(randomTable(1000, 18))).Columns {
		for row := range 1000 {
			if want, err := strconv.ParseFloat(column.Text(row), 64); err != nil || column.Numbers[row] != want {
				t.Fatalf("%s read as %v", column.Text(row), column.Numbers[row])
			}
		}
	}
}

func FuzzFiles(f *testing.F) {
	fuzzFiles(f, header+body, "T\n\na;b\n\"1,5\";2/3/2020\nSum;1\n", "1 2\n3 4\n")
}

// BenchmarkText compares loading with the standard library's bare parsing.
func BenchmarkText(b *testing.B) {
	text := randomTable(100_000, 10)
	b.Run("load", func(b *testing.B) {
		for b.Loop() {
			if _, err := load.Files(b.Context(), []load.File{load.Bytes("a", text)}, load.Options{}); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("encoding-csv", func(b *testing.B) {
		for b.Loop() {
			rows, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
			if err != nil {
				b.Fatal(err)
			}
			for _, row := range rows[1:] {
				for _, cell := range row {
					if _, err := strconv.ParseFloat(cell, 64); err != nil {
						b.Fatal(err)
					}
				}
			}
		}
	})
}

func TestNegativeTimesAndPartsOfASecond(t *testing.T) {
	d := mustLoad(t, "late,at\n-1:30,1970-01-02 00:00:00.25\n0:45,1970-01-02 00:00:00.75\n-0:15,1970-01-03 00:00:00\n")
	late, at := d.Columns[0].Numbers, d.Columns[1].Numbers
	if fmt.Sprint(late) != "[-1.5 0.75 -0.25]" || fmt.Sprintf("%.3f", (at[1]-at[0])*86400) != "0.500" {
		t.Errorf("got %v and %v", late, at)
	}
}
