package load_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/fmsc-go/fmsc/core/data"
)

const (
	header = "town,age,score\n"
	body   = "Köln,31,1.5\nOslo,45,-2.25\nKöln,28,3\nOslo,52,4.5\n"
	clean  = `town["Köln" "Oslo" "Köln" "Oslo"] age[31 45 28 52] score[1.5 -2.25 3 4.5]`
)

func TestMessyFilesReadLikeTheCleanOne(t *testing.T) {
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(header + body) }
	encode := func(e encoding.Encoding) string {
		text, err := e.NewEncoder().String(header + body)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	for name, c := range map[string]struct{ text, notice string }{
		"clean":             {header + body, ""},
		"BOM":               {"\ufeff" + header + body, ""},
		"UTF-16LE":          {encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)), ""},
		"UTF-16BE unmarked": {encode(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)), ""},
		"Windows-1252":      {encode(charmap.Windows1252), "Windows-1252"},
		"CR":                {swap("\n", "\r"), ""},
		"CRLF":              {swap("\n", "\r\n"), ""},
		"CRCRLF":            {swap("\n", "\r\r\n"), ""},
		"sep line":          {"sep=:\n" + swap(",", ":"), ""},
		"decimal commas":    {swap(",", ";", ".", ","), ""},
		"tabs":              {swap(",", "\t"), ""},
		"bars":              {swap(",", "|"), ""},
		"runs of spaces":    {swap(",", "   ", "\n", " \n  "), ""},
		"padded":            {swap(",", " , "), ""},
		"trailing commas":   {swap("\n", ",\n"), ""},
		"header's comma":    {"town,age,score,\n" + body, ""},
		"blank rows":        {swap("\n", "\n\n,,\n"), ""},
		"titles":            {"Survey 2024,,\nMade on,2024-03-01\n\n" + header + body, "title"},
		"comment":           {"# by A, B\n" + header + body, "title"},
		"group header":      {",About,Result\n" + header + body, "line 1"},
		"units":             {header + ",(years),(points)\n" + body, "line 2"},
		"dashes":            {header + ",-,-\n" + body, "line 2"},
		"one unit":          {header + "(text),,\n" + body, "line 2"},
		"repeated header":   {strings.Replace(header+body, "Köln,28", header+"Köln,28", 1), "repeat of the header on line 4"},
		"total":             {header + body + "Total,156,6.75\n", "line 6"},
		"footnote":          {header + body + "\nAll figures are simulated\n", "line 7"},
		"header as comment": {"# " + swap(",", " "), ""},
		"Markdown":          {"|town|age|score|\n|---|:-:|--:|\n|" + strings.NewReplacer(",", "|", "\n", "|\n|").Replace(strings.TrimSpace(body)) + "|\n", "line 2"},
		"survey tool's row": {header + `{"ImportId":"Q1"},{"ImportId":"Q2"},{"ImportId":"Q3"}` + "\n" + body, "line 2"},
		"two encodings":     {strings.Replace(header+body, "Köln,28", "K\xf6ln,28", 1) + "# ©µ\n", "some bytes"},
		"quoted rows":       {`"` + strings.TrimSuffix(swap("\n", "\"\r\n\""), `"`), "one quoted cell"},
		"code fence":        {"```csv\n" + header + body + "```\n", "line 7"},
	} {
		t.Run(name, func(t *testing.T) { expect(t, mustLoad(t, c.text), clean, c.notice) })
	}
}

func TestLayouts(t *testing.T) {
	for name, c := range map[string]struct{ text, want, notice string }{
		"no header":             {"a,1\nb,2\na,4\n", `col1["a" "b" "a"] col2[1 2 4]`, "no header"},
		"no header, all text":   {"a,x\nb,y\na,x\nb,x\n", `col1["a" "b" "a" "b"] col2["x" "y" "x" "x"]`, "no header"},
		"no header, commas":     {"1,5;2,5\n3,5;4,25\n", "col1[1.5 3.5] col2[2.5 4.25]", "no header"},
		"no header, first gap":  {"?,7,1\n3,2,5\n4,9,2\n", "col1[NaN 3 4] col2[7 2 9] col3[1 5 2]", "no header"},
		"numbers as names":      {"0,1,2\n5,3,8\n7,7,1\n", "0[5 7] 1[3 7] 2[8 1]", "holds numbers"},
		"years as names":        {"land,2019,2020\nA,5,3\nB,7,1\n", `land["A" "B"] 2019[5 7] 2020[3 1]`, "holds numbers"},
		"commas in names":       {"size, cm;mass, kg\n1,5;2\n3;4,5\n", "size, cm[1.5 3] mass, kg[2 4.5]", ""},
		"repeated names":        {"x,x,,x_2\n1,2,3,4\n", "x[1] x_3[2] col3[3] x_2[4]", `"x_3"`},
		"R's row names":         {"x y\nr1 5 6\nr2 7 8\n", `col1["r1" "r2"] x[5 7] y[6 8]`, "row names"},
		"short row":             {"x,y,z\n1,2,3\n4,5\n6,7,8\n", "x[1 4 6] y[2 5 7] z[3 NaN 8]", "line 3"},
		"first row all gaps":    {"k,x\na,NA\nb,2\na,3\n", `k["a" "b" "a"] x[NaN 2 3]`, ""},
		"first row's stray":     {"k,x\na,oops\nb,2\na,3\nb,5\n", `k["a" "b" "a" "b"] x[NaN 2 3 5]`, `"oops" on line 2`},
		"one column":            {"town\nNew York\nSan Jose\nLe Mans\n", `town["New York" "San Jose" "Le Mans"]`, ""},
		"one decimal column":    {"x\n1,5\n2,25\n3\n", "x[1.5 2.25 3]", ""},
		"quotes":                {"a,b\n\"x,\"\"y\"\"\nz\",1\n\"Big\" Jo,2\n5\" nail,3\n", `a["x,\"y\"\nz" "\"Big\" Jo" "5\" nail"] b[1 2 3]`, ""},
		"backslashes":           {`a,b` + "\n" + `"say \"hi\", Jo",1` + "\n" + `"C:\",2` + "\n" + `"5\"",3`, `a["say \"hi\", Jo" "C:\\" "5\""] b[1 2 3]`, ""},
		"one quoted column":     {"\"last, first\"\n\"Doe, Jo\"\n\"Roe, Al\"\n", `last, first["Doe, Jo" "Roe, Al"]`, ""},
		"thousands, semicolons": {"k;x\n7;782\n7;2,843\n7;-593\n7;168\n", "k[7 7 7 7] x[782 2843 -593 168]", "read as 2843"},
		"mean as a category":    {"k,x\nmean,1\nkind,2\nmean,4\n", `k["mean" "kind" "mean"] x[1 2 4]`, ""},
		"bare total":            {"x,y\n2,5\n7,1\n3,3\n4,2\n16,11\n", "x[2 7 3 4 16] y[5 1 3 2 11]", "line 6 is the sum"},
	} {
		t.Run(name, func(t *testing.T) { expect(t, mustLoad(t, c.text), c.want, c.notice) })
	}
}

func TestProseIsToldFromATableWithABadRow(t *testing.T) {
	_, err := loadAll(t, "", `About the 2 files
They were made in 2024 from a simulated survey of 300 homes
Ages run from 18 to 90
Income is before tax and in thousands
Gaps are marked
See page 4 of the form for the wording of each of the 12 questions
`)
	expectProblem(t, err, "does not look like a table")
	_, err = loadAll(t, "", header+body+"Oslo,East,7,1\n"+body)
	expectProblem(t, err, "line 6: the row has 4 cells")
}

// columnOf loads cells as the second column of a tab-separated file.
func columnOf(t *testing.T, name string, cells ...string) *data.Dataset {
	t.Helper()
	d := mustLoad(t, "k\t"+name+"\n7\t"+strings.Join(cells, "\n7\t"))
	d.Columns = d.Columns[1:]
	return d
}

func TestCells(t *testing.T) {
	for _, c := range []struct{ cells, want, notice string }{
		{"1,234.5|12,34,567|1e3|+.5", "[1234.5 1.234567e+06 1000 0.5]", ""},
		{"1.234,5|1.000|2\u00a0000|1'000", "[1234.5 1000 2000 1000]", ""},
		{"$5|-$6|($7.50)|8 €|USD 9|−1|2-", "[5 -6 -7.5 8 9 -1 -2]", ""},
		{"1.180,- €|12,--|€ 7,–|-3,-|4,50-", "[1180 12 7 -3 -4.5]", ""},
		{"CHF 1'200.-|8.–", "[1200 8]", ""},
		{"$37k|$1.5M|-£2bn|40K €|$900", "[37000 1.5e+06 -2e+09 40000 900]", ""},
		{"4K|8K|4K|2K", `["4K" "8K" "4K" "2K"]`, ""},
		{"50%|12.5 %|１２", "[0.5 0.125 12]", ""},
		{"1,234|5,678", "[1234 5678]", "thousands separator"},
		{"782|2.843|593|168", "[782 2843 593 168]", "read as 2843"},
		{"999|2.843|999|999", "[999 2.843 999 999]", ""},
		{"782|2.843|593|168|4100", "[782 2.843 593 168 4100]", ""},
		{"02JAN1970|Sat, 3 Jan 1970|Sunday, January 4, 1970|Feb 1970|05/Jan/1970 6:00PM", "[1 2 3 31 4.75]", ""},
		{"1|NA|?|#DIV/0!|Inf|-inf|1e999|2", "[1 NaN NaN NaN NaN NaN NaN 2]", ""},
		{"1|2|about 3|4", "[1 2 NaN 4]", `"about 3" on line 4`},
		{"1|2|3+|1|3+|2", `["1" "2" "3+" "1" "3+" "2"]`, ""},
		{"0x10|1_000|0x10|1_000", `["0x10" "1_000" "0x10" "1_000"]`, ""},
		{"Yes|no|Y|FALSE", "[1 0 1 0]", ""},
		{"1970-01-02|1970-01-03T12:00:00Z|4 Jan 1970|1970-01-05 6:00 pm", "[1 2.5 3 4.75]", ""},
		{"1/13/1970|2/1/1970", "[12 31]", ""},
		{"13.01.1970|02.01.1970", "[12 1]", ""},
		{"02/01/1970|03/01/1970", "[1 2]", "day first"},
	} {
		t.Run(c.cells, func(t *testing.T) { expect(t, columnOf(t, "x", strings.Split(c.cells, "|")...), "x"+c.want, c.notice) })
	}
}

func TestColumnsSetAside(t *testing.T) {
	scattered := func(i int) any { return 1000 + i*37%101 }
	for _, c := range []struct {
		name  string
		cell  func(i int) any
		aside string
	}{
		{"n", func(i int) any { return i + 1 }, "numbers the rows"},
		{"CustomerID", scattered, "ID"},
		{"patient_no", scattered, "ID"},
		{"Zip", scattered, "postcodes"},
		{"home_postal_code", func(i int) any { return 1000 + i%3 }, "postcodes"},
		{"income", scattered, ""},
		{"paid", scattered, ""},
		{"number of steps", scattered, ""},
		{"year", func(i int) any { return 1980 + i }, ""},
		{"group_id", func(i int) any { return i % 3 }, ""},
		{"Last name", func(i int) any { return fmt.Sprint("Doe", i%30) }, "names"},
		{"contact", func(i int) any { return fmt.Sprintf("p%d@example.org", i) }, "e-mail"},
		{"answer", func(i int) any { return fmt.Sprintf("I came %d times in all", i) }, "free text"},
		{"token", func(i int) any { return fmt.Sprint("K", i) }, "differ"},
		{"job", func(i int) any { return fmt.Sprint("head of unit no ", i%4) }, ""},
	} {
		cells := make([]string, 40)
		for i := range cells {
			cells[i] = fmt.Sprint(c.cell(i))
		}
		if got := columnOf(t, c.name, cells...).Columns[0].Aside; !strings.Contains(got, c.aside) || c.aside == "" && got != "" {
			t.Errorf("%s: aside is %q, want %q", c.name, got, c.aside)
		}
	}
}

func TestUnnamedIndexIsSetAsideAnywhere(t *testing.T) {
	text := "x,,y,,z\n"
	for i := range 10 {
		text += fmt.Sprintf("1,%d,2,%d,3\n", 14+15*i, i*37%101)
	}
	if columns := mustLoad(t, text).Columns; columns[1].Aside == "" || columns[3].Aside != "" {
		t.Errorf("the rising column is aside as %q, and the scattered one as %q", columns[1].Aside, columns[3].Aside)
	}
}

func TestSourceRecordsTheGuesses(t *testing.T) {
	source := mustLoad(t, "\ufeffsep=;\r\nTitle\r\nx;y\r\n1,5;2\r\n3;4\r\nSum;6\r\n").Sources[0]
	dialect := data.Dialect{Encoding: data.UTF8, BOM: true, Delimiter: ";", SepLine: true, Newline: "\r\n"}
	layout := data.Layout{HeaderLine: 3, FirstLine: 4, FooterRows: 1, DecimalComma: true}
	if source.Name != "a" || source.Rows != 2 || *source.Dialect != dialect || *source.Layout != layout {
		t.Errorf("got %+v, %+v, %+v", source, source.Dialect, source.Layout)
	}
}

func TestLoneQuotationMarks(t *testing.T) {
	for name, c := range map[string]struct{ text, want, notice string }{
		"paired":         {"k\tx\na\t5\n\"\t2\n\"\t9\nb\t4\n", `k["a" "\"" "\"" "b"] x[5 2 9 4]`, "2 rows, first on line 3"},
		"odd, last":      {"x,k\r\n5,a\r\n2,\"\r\n9,\"b, c\"\r\n", `x[5 2 9] k["a" "\"" "b, c"]`, "1 row,"},
		"side by side":   {"k;m;x\na;b;5\n\";\";2\n", `k["a" "\""] m["b" "\""] x[5 2]`, "1 row,"},
		"quoted comma":   {"k,x\na,5\n\",\",2\n", `k["a" ","] x[5 2]`, ""},
		"opening a line": {"x,k\n5,a\n2,\"\nb, c\"\n", `x[5 2] k["a" "b, c"]`, ""},
		"only a line":    {"x,k,y\n5,a,1\n2,\"\n\",7\n", `x[5 2] k["a" ""] y[1 7]`, ""},
	} {
		t.Run(name, func(t *testing.T) { expect(t, mustLoad(t, c.text), c.want, c.notice) })
	}
}
