package load_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load"
)

// The styles of bookParts, by number: none, date, percent, postcode, time, a
// date of the user's own, and a number with a unit.
const bookStyles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="00000"/><numFmt numFmtId="165" formatCode="[$-407]d/\ mmm\ yy;@"/>` +
	`<numFmt numFmtId="166" formatCode="0.0&quot; days&quot;"/></numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="0"/>` +
	`<xf numFmtId="14"/><xf numFmtId="10"/><xf numFmtId="164"/><xf numFmtId="21"/><xf numFmtId="165"/><xf numFmtId="166"/></cellXfs></styleSheet>`

const bookTexts = `<sst><si><t>x</t></si><si><r><t>K&#246;</t></r><r><t xml:space="preserve">ln &amp; co</t></r><rPh><t>guide</t></rPh></si><si><t>a_x000A_b</t></si></sst>`

// bookParts returns a workbook with the sheets S1, S2, …, given what each holds.
func bookParts(sheets ...string) map[string]string {
	parts := map[string]string{"xl/styles.xml": bookStyles, "xl/sharedStrings.xml": bookTexts}
	list, links := "", `<Relationship Id="a" Type="r/styles" Target="styles.xml"/><Relationship Id="b" Type="r/sharedStrings" Target="/xl/sharedStrings.xml"/>`
	for i, sheet := range sheets {
		list += fmt.Sprintf(`<sheet name="S%d" r:id="s%[1]d"/>`, i+1)
		links += fmt.Sprintf(`<Relationship Id="s%d" Type="r/worksheet" Target="s%[1]d.xml"/>`, i+1)
		parts[fmt.Sprintf("xl/s%d.xml", i+1)] = `<?xml version="1.0"?><worksheet>` + sheet + `</worksheet>`
	}
	parts["xl/workbook.xml"] = `<workbook><workbookPr/><sheets>` + list + `</sheets></workbook>`
	parts["xl/_rels/workbook.xml.rels"] = `<Relationships>` + links + `</Relationships>`
	return parts
}

// packBook stores parts, of which any that is empty declares 2 GiB.
func packBook(t *testing.T, parts map[string]string) string {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		create, entry := archive.CreateHeader, &zip.FileHeader{Name: name}
		if parts[name] == "" {
			create, entry.UncompressedSize64, entry.Method = archive.CreateRaw, 2<<30, zip.Deflate
		}
		part, err := create(entry)
		if err == nil {
			_, err = io.WriteString(part, parts[name])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// sheetOf writes rows of cells with | between them. A cell is XML if it starts
// with <, a stored number if it starts with #, and otherwise text.
func sheetOf(rows ...string) string {
	var xml strings.Builder
	for _, row := range rows {
		xml.WriteString("<row>")
		for cell := range strings.SplitSeq(row, "|") {
			if number, ok := strings.CutPrefix(cell, "#"); ok {
				cell = "<c><v>" + number + "</v></c>"
			} else if !strings.HasPrefix(cell, "<") {
				cell = `<c t="inlineStr"><is><t>` + cell + "</t></is></c>"
			}
			xml.WriteString(cell)
		}
		xml.WriteString("</row>")
	}
	return "<sheetData>" + xml.String() + "</sheetData>"
}

func loadWith(t *testing.T, content string, opts data.FileOptions) (*data.Dataset, error) {
	t.Helper()
	return load.Files(t.Context(), []load.File{load.Bytes("a", []byte(content))}, load.Options{FileOptions: opts})
}

func mustLoadWith(t *testing.T, content string, opts data.FileOptions) *data.Dataset {
	t.Helper()
	d, err := loadWith(t, content, opts)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestWorkbookCells(t *testing.T) {
	for cell, want := range map[string]string{
		`<c t="s"><v>1</v></c>`:                         "Köln & co",
		`<c t="s"><v>2</v></c>`:                         "a\nb",
		`<x:c t='str'><x:f>A1</x:f><x:v>hi</x:v></x:c>`: "hi",
		`<c t="b"><v>1</v></c>`:                         "TRUE",
		`<c t="e"><v>#DIV/0!</v></c>`:                   "#DIV/0!",
		`<c><v>0.10000000000000001</v></c>`:             "0.1",
		`<c><v>1.5E-3</v></c>`:                          "0.0015",
		`<c s="1"><v>45352</v></c>`:                     "2024-03-01",
		`<c s="1"><v>59</v></c>`:                        "1900-02-28",
		`<c s="5"><v>45352.75</v></c>`:                  "2024-03-01 18:00:00",
		`<c s="2"><v>7.0000000000000007E-2</v></c>`:     "7%",
		`<c s="3"><v>501</v></c>`:                       "00501",
		`<c s="4"><v>0.5</v></c>`:                       "12:00:00",
		`<c s="6"><v>2.5</v></c>`:                       "2.5",
	} {
		d := mustLoadWith(t, packBook(t, bookParts(sheetOf("x", cell))), data.FileOptions{HeaderLine: new(1)})
		if got := d.Columns[0].Text(0); got != want {
			t.Errorf("%s read as %q, want %q", cell, got, want)
		}
	}
}

func TestWorkbookNumberFormats(t *testing.T) {
	for _, c := range []struct{ code, stored, want string }{
		{"mm:ss.00", "1.1863425925925926E-4", "00:00:10.25"},
		{"[ss].0", "1.1863425925925926E-4", "00:00:10.25"},
		{"mm:ss", "1.1863425925925926E-4", "00:00:10.25"},
		{"h:mm", "45000.75", "2023-03-15 18:00:00"},
		{"h:mm", "1.25", "30:00:00"},
		{"h:mm:00 AM/PM", "0.75", "18:00:00"},
		{"[h]:mm", "5000", "120000:00:00"},
		{"[h]:mm", "-0.0625", "-01:30:00"},
		{"yyyy-mm-ddThh:mm:ss.000Z", "45000.50000289352", "2023-03-15 12:00:00.25"},
		{"yyyy-mm-dd hh:mm", "45000.333333", "2023-03-15 08:00:00"},
		{"yyyy年m月d日", "45000", "2023-03-15"},
		{"mmmm", "45000", "2023-03-15"},
		{"Rs. 0.00", "12.5", "12.5"},
		{"AUD 0", "12.5", "12.5"},
		{"DM 0.00", "12.5", "12.5"},
		{"S/.0.00", "12.5", "12.5"},
		{"Standard", "12.5", "12.5"},
	} {
		parts := bookParts(sheetOf("x", `<c s="3"><v>`+c.stored+"</v></c>"))
		parts["xl/styles.xml"] = strings.Replace(bookStyles, "00000", c.code, 1)
		if got := mustLoadWith(t, packBook(t, parts), data.FileOptions{HeaderLine: new(1)}).Columns[0].Text(0); got != c.want {
			t.Errorf("%s as %s read as %q, want %q", c.stored, c.code, got, c.want)
		}
	}
}

func TestWorkbookFormulasLeftToCompute(t *testing.T) {
	const zero, later = "<c><f>A2</f><v>0</v></c>", `<calcPr fullCalcOnLoad="1"/>`
	for name, c := range map[string]struct{ calc, first, second, want, notice string }{
		"placeholders":    {later, zero, zero, "y[NaN NaN 0 3]", "(2 in all)"},
		"array":           {later, `<c><f t="array" ref="B2:B3">A2:A3</f><v>0</v></c>`, "#0", "y[NaN NaN 0 3]", "(2 in all)"},
		"results as well": {later, zero, "<c><f>A3</f><v>4</v></c>", "y[0 4 0 3]", ""},
		"computed":        {"", zero, zero, "y[0 0 0 3]", ""},
	} {
		parts := bookParts(sheetOf("x|y", "#7|"+c.first, "#4|"+c.second, "#2|#0", "#9|#3"))
		parts["xl/workbook.xml"] = strings.Replace(parts["xl/workbook.xml"], "</sheets>", "</sheets>"+c.calc, 1)
		t.Run(name, func(t *testing.T) { expect(t, mustLoad(t, packBook(t, parts)), "x[7 4 2 9] "+c.want, c.notice) })
	}
}

func TestWorkbookLayouts(t *testing.T) {
	for name, c := range map[string]struct{ sheet, want, notice string }{
		"blank at a row's end": {sheetOf("x|y|z", "#1|#2|#3", "#4|#5", "#6|#7|#9"), "x[1 4 6] y[2 5 7] z[3 NaN 9]", ""},
		"skipped cell":         {sheetOf("x|y|z", `#1|<c r="C2"><v>3</v></c>`, "#4|#5|#7"), "x[1 4] y[NaN 5] z[3 7]", ""},
		"margin and title":     {sheetOf("", "|Survey", "", "|x|y|z", "|#1|#5|#2", "|#4|#3|#9"), "x[1 4] y[5 3] z[2 9]", "line 2"},
		"stacked headers":      {sheetOf("k|Before||After", "|x|y|x|y", "a|#5|#2|#3|#9", "b|#7|#1|#8|#4"), `k["a" "b"] Before x[5 7] Before y[2 1] After x[3 8] After y[9 4]`, "joined lines 1 and 2"},
		"merged rows":          {sheetOf("k|x", "a|#5", "|#2", "b|#7") + `<mergeCells><mergeCell ref="A2:A3"/></mergeCells>`, `k["a" "a" "b"] x[5 2 7]`, ""},
		"uncomputed formula":   {sheetOf("x|y", "#1|#5", "#4|<c><f>A3</f><v/></c>", "#2|#7"), "x[1 4 2] y[5 NaN 7]", "without a result"},
		"hidden row":           {sheetOf("x", "#5") + `<row hidden="1"><c><v>7</v></c></row>`, "x[5 7]", "hidden"},
		"hidden columns":       {`<cols><col min="3" max="16384" hidden="1"/></cols>` + sheetOf("|x|y|z", "|#1|#5|#2", "|#4|#3|#9"), "x[1 4] y[5 3] z[2 9]", "read too: y, z."},
		"hidden margin":        {`<cols><col min="2" max="9" hidden="1"/></cols>` + sheetOf("x", "#5", "#7"), "x[5 7]", ""},
		"text with thousands":  {sheetOf("x|y", "1.445,19|#1.234", "6.695|#2.125", "980,5|#3"), "x[1445.19 6695 980.5] y[1.234 2.125 3]", ""},
		"half imported":        {sheetOf("x", "1.445,19", "#6.695", "980,5"), "x[1445.19 6.695 980.5]", `"6.695" was read as a fraction`},
	} {
		t.Run(name, func(t *testing.T) { expect(t, mustLoad(t, packBook(t, bookParts(c.sheet))), c.want, c.notice) })
	}
}

func TestWorkbookWithAMillionStyledRows(t *testing.T) {
	sheet := sheetOf("x|y", "#1|#5", "#4|#3") + strings.Repeat(`<row><c s="1"/></row>`, 1_000_000) // 21 MB
	expect(t, mustLoad(t, packBook(t, bookParts(sheet))), "x[1 4] y[5 3]", "")
}

func TestWorkbookDatesFrom1904(t *testing.T) {
	parts := bookParts(sheetOf("x", `<c s="1"><v>24108</v></c>`))
	parts["xl/workbook.xml"] = strings.Replace(parts["xl/workbook.xml"], "<workbookPr", `<workbookPr date1904="1"`, 1)
	expect(t, mustLoad(t, packBook(t, parts)), "x[1]", "")
}

func TestWorkbookSheets(t *testing.T) {
	book := packBook(t, bookParts(sheetOf("Read me"), sheetOf("x", "#5", "#7", "#2"), sheetOf("y", "#3", "#8", "#1", "#9"), ""))
	expect(t, mustLoad(t, book), "x[5 7 2]", "S1, S2, S3, S4")
	for _, sheet := range []string{"S3", "s3", "3"} {
		expect(t, mustLoadWith(t, book, data.FileOptions{Sheet: sheet}), "y[3 8 1 9]", "")
	}
	for sheet, want := range map[string]string{"5": "choose from S1, S2", "S4": `sheet "S4": the sheet is empty`} {
		_, err := loadWith(t, book, data.FileOptions{Sheet: sheet})
		expectProblem(t, err, want)
	}
}

func TestUnreadableWorkbooks(t *testing.T) {
	with := func(name, content string) string {
		parts := bookParts(sheetOf("x", "#1"))
		parts[name] = content
		return packBook(t, parts)
	}
	whole := with("xl/styles.xml", bookStyles)
	for want, content := range map[string]string{
		"cut short":            whole[:len(whole)/2],
		"s1.xml is unreadable": with("xl/s1.xml", "<worksheet><sheetData><row>"),
		"line 2 is missing":    with("xl/s1.xml", sheetOf("x", `<c t="s"><v>9</v></c>`)),
		"1 GiB":                with("xl/s1.xml", ""),
		".docx":                packBook(t, map[string]string{"[Content_Types].xml": "<Types/>", "word/document.xml": "<document/>"}),
	} {
		_, err := loadAll(t, "", content)
		expectProblem(t, err, want)
	}
}

// FuzzWorkbook changes the parts, since the archive's checksums would stop any change to the file.
func FuzzWorkbook(f *testing.F) {
	parts := bookParts(sheetOf(`<c t="s"><v>0</v></c>|y|z`, `#1.5|<c s="1"><v>45352</v></c>|<c t="b"><v>1</v></c>`, `<c r="B3" s="2"><f>A1</f><v>.5</v></c>|<![CDATA[a]]><!-- b -->`)+`<mergeCell ref="A2:A3"/>`, sheetOf("a"))
	f.Add(parts["xl/s1.xml"], bookTexts, bookStyles, parts["xl/workbook.xml"])
	f.Fuzz(func(t *testing.T, sheet, texts, styles, list string) {
		parts["xl/s1.xml"], parts["xl/sharedStrings.xml"], parts["xl/styles.xml"], parts["xl/workbook.xml"] = sheet, texts, styles, list
		checkTable(t, packBook(t, parts), data.FileOptions{})
	})
}
