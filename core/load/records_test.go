package load_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core/data"
)

const twoRecords = `[{"k":"a","x":1.5},{"k":"b","x":7}]`

var jsonShapes = map[string]string{
	"records":        twoRecords,
	"marked":         "\ufeff\r\n" + twoRecords,
	"UTF-16":         "\xff\xfe" + strings.Join(strings.Split(twoRecords, ""), "\x00") + "\x00",
	"code fence":     "```json\n" + twoRecords + "\n```\n",
	"lines":          `{"k":"a","x":1.5}` + "\n\n" + `{"x":7,"k":"\u0062"}` + "\n",
	"loosely typed":  "// simulated\n" + `[{"k":"a","x":"1.5",}, /* b */ {"k":"b","x":7e0},]`,
	"wrapped":        `{"count":2,"result":{"items":` + twoRecords + `}}`,
	"arrays":         `[["k","x"],["a",1.5],["b",7]]`,
	"columns":        `{"k":["a","b"],"x":[1.5,7]}`,
	"pandas columns": `{"k":{"0":"a","1":"b"},"x":{"0":1.5,"1":7}}`,
	"pandas index":   `{"0":{"k":"a","x":1.5},"1":{"k":"b","x":7}}`,
	"pandas split":   `{"columns":["k","x"],"index":[0,1],"data":[["a",1.5],["b",7]]}`,
	"pandas table":   `{"schema":{"fields":[]},"data":` + twoRecords + `}`,
}

func TestJSONShapes(t *testing.T) {
	for name, text := range jsonShapes {
		t.Run(name, func(t *testing.T) { expect(t, mustLoad(t, text), `k["a" "b"] x[1.5 7]`, "") })
	}
}

func TestJSONValues(t *testing.T) {
	for text, want := range map[string]string{
		`[{"x":5},{},{"x":null},{"x":NaN,"y":true},{"x":-Infinity,"y":false}]`: "x[5 NaN NaN NaN NaN] y[NaN NaN NaN 1 0]",
		`[{"a":{"b":5,"c":[2,3]}},{"a":null}]`:                                 "a.b[5 NaN] a.c.1[2 NaN] a.c.2[3 NaN]",
		`[{"tags":["p","q"]}]`:                                                 `tags["[\"p\",\"q\"]"]`,
		`[{"x":"1,5","y":1.234},{"x":"2.000","y":3}]`:                          "x[1.5 2000] y[1.234 3]",
		`[{"k":"a","x":5},{"k":"Total","x":5}]`:                                `k["a" "Total"] x[5 5]`,
		"[kg],[cm]\n5,7\n":                                                     "[kg][5] [cm][7]",
	} {
		expect(t, mustLoad(t, text), want, "")
	}
}

func TestPandasOrients(t *testing.T) {
	const named = `id["p" "q"] k["a" "b"] x[1.5 7]`
	for text, want := range map[string]string{
		`{"columns":["k","x"],"index":["p","q"],"data":[["a",1.5],["b",7]]}`:               named,
		`{"k":{"p":"a","q":"b"},"x":{"p":1.5,"q":7}}`:                                      named,
		`{"p":{"k":"a","x":1.5},"q":{"k":"b","x":7}}`:                                      named,
		`{"0":{"p":"a","q":"b"},"1":{"p":1.5,"q":7}}`:                                      `id["p" "q"] 0["a" "b"] 1[1.5 7]`,
		`{"x":{"0":1.5,"1":7}}`:                                                            "x[1.5 7]",
		`{"columns":[["a","x"],["a","y"]],"index":[["p",1],["p",2]],"data":[[5,2],[3,8]]}`: `id["p 1" "p 2"] a x[5 3] a y[2 8]`,
		`{"schema":{"fields":[{"name":"x","type":"number"}]},"data":[{"x":5},{"x":3}]}`:    "x[5 3]",
	} {
		expect(t, mustLoad(t, text), want, "")
	}
	if id := mustLoad(t, `{"columns":["x"],"index":[4,4,4,9],"data":[[5],[3],[8],[1]]}`).Columns[0]; id.Aside == "" {
		t.Errorf("%s would be a feature", id.Name)
	}
}

func TestJSONKeyedByNumbers(t *testing.T) {
	object := func(key string, first, count int, value string) string {
		var members []string
		for i := range count {
			members = append(members, fmt.Sprintf(`"%s%d":%s`, key, first+i, value))
		}
		return "{" + strings.Join(members, ",") + "}"
	}
	for name, c := range map[string]struct {
		text string
		rows int
	}{
		"years as columns":     {object("", 1990, 12, object("p", 0, 20, "5")), 20},
		"questions as columns": {object("", 1, 3, object("p", 0, 20, "5")), 20},
		"years within rows":    {object("p", 0, 20, object("", 1990, 3, "5")), 20},
		"years as rows":        {object("x", 0, 20, object("", 1990, 12, "5")), 12},
		"wide, by row":         {object("", 101, 12, object("x", 0, 20, "5")), 12},
	} {
		if d := mustLoad(t, c.text); d.Rows != c.rows || len(d.Notices) != 1 {
			t.Errorf("%s: got %d rows and the notices %q", name, d.Rows, d.Notices)
		}
	}
}

func TestJSONLists(t *testing.T) {
	const text = `{"few":[{"y":3}],"many":` + twoRecords + `}`
	expect(t, mustLoad(t, text), `k["a" "b"] x[1.5 7]`, "few, many")
	expect(t, mustLoadWith(t, text, data.FileOptions{Sheet: "few"}), "y[3]", "")
}

func TestUnreadableJSON(t *testing.T) {
	for text, want := range map[string]string{
		"[]":                         "no records",
		twoRecords[:17]:              "ends too soon",
		"[{\"x\":1},\n{\"x\":oops}]": "line 2, character 6",
		`[{"x":1,"x":2}]`:            `"x" occurs twice`,
		`{"x":[1,2],"y":[3]}`:        `"y" has 1 values`,
		strings.Repeat("[", 100):     "nested",
		`[{"x":[` + strings.Repeat("null,", 100_001) + `]}]`: "100000 columns",
	} {
		_, err := loadAll(t, "", text)
		expectProblem(t, err, want)
	}
}

func TestJSONDoesNotRepeatALongKey(t *testing.T) {
	if d := mustLoad(t, `[{"`+strings.Repeat("k", 5000)+`":[1,2,3]}]`); len(d.Columns) != 1 {
		t.Errorf("got %d columns", len(d.Columns))
	}
}

func FuzzRecords(f *testing.F) {
	for _, text := range jsonShapes {
		f.Add(text)
	}
	f.Add(`[{"a":{"b":"1,5","c":[2,null]},"d":"2024-03-01"},{"a":null}]`)
	f.Fuzz(func(t *testing.T, text string) { checkTable(t, text, data.FileOptions{}) })
}
