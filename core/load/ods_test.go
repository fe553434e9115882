package load_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load"
)

const (
	odsManifest = "META-INF/manifest.xml"
	odsType     = "application/vnd.oasis.opendocument.spreadsheet"
)

func odsContent(sheets ...string) string {
	return `<?xml version="1.0"?><office:document-content><office:automatic-styles>` +
		`<style:style style:name="hid"><style:table-properties table:display="false"/></style:style></office:automatic-styles>` +
		"<office:body>\n<office:spreadsheet>" + strings.Join(sheets, "") + `</office:spreadsheet></office:body></office:document-content>`
}

func odsPacked(content string) string {
	return zipped("mimetype", odsType, "content.xml", content, odsManifest, "<manifest/>")
}

func odsOf(sheets ...string) string { return odsPacked(odsContent(sheets...)) }

func odsSheet(name string, rows ...string) string {
	return `<table:table table:name="` + name + `"><table:table-column table:number-columns-repeated="16384"/>` + strings.Join(rows, "\n") + `</table:table>`
}

// odsRow takes cells as XML, or else as plain text.
func odsRow(attributes string, cells ...string) string {
	row := "<table:table-row " + attributes + ">"
	for _, cell := range cells {
		if !strings.HasPrefix(cell, "<") {
			cell = odsCell(`office:value-type="string"`, cell)
		}
		row += cell
	}
	return row + "</table:table-row>"
}

func odsCell(attributes, shown string) string {
	return "<table:table-cell " + attributes + "><text:p>" + shown + "</text:p></table:table-cell>"
}

func odsValue(kind, attribute, value, shown string) string {
	return odsCell(fmt.Sprintf(`office:value-type=%q office:%s=%q`, kind, attribute, value), shown)
}

var odsEveryKind = odsRow("", "town", "size", "share", "day", "ok") +
	odsRow("", "Köln", odsValue("float", "value", "1.234", "1,2"), odsValue("percentage", "value", "0.07", "7 %"),
		odsValue("date", "date-value", "1970-01-02T18:00:00", "2.1."), odsValue("boolean", "boolean-value", "true", "WAHR")) +
	odsRow("", "Rome", odsValue("currency", "value", "-5", "(5 €)"), odsValue("percentage", "value", "1", "100 %"),
		odsValue("date", "date-value", "1970-01-04", "4.1."), odsValue("boolean", "boolean-value", "false", "FALSCH"))

func TestODSReadsStoredValues(t *testing.T) {
	const want = `town["Köln" "Rome"] size[1.234 -5] share[0.07 1] day[1.75 3] ok[1 0]`
	for _, decimal := range []data.Decimal{"", data.DecimalComma} {
		expect(t, mustLoadWith(t, odsOf(odsSheet("S", odsEveryKind)), data.FileOptions{Decimal: decimal}), want, "")
	}
	renamed := strings.NewReplacer("table:", "ns1:", "office:", "ns0:", "text:", "", `"`, "'").Replace(odsContent(odsSheet("S", odsEveryKind)))
	expect(t, mustLoad(t, odsPacked(renamed)), want, "")
}

func TestODSCells(t *testing.T) {
	const comment = `<office:annotation><dc:date>2024</dc:date><text:p>a comment</text:p></office:annotation>`
	for cell, want := range map[string]string{
		odsValue("float", "value", "501", "00501"):                                                  "00501",
		odsValue("float", "value", "1E+021", "1E21"):                                                "1e+21",
		odsValue("time", "time-value", "PT26H05M09.5S", "2:05"):                                     "26:05:09.5",
		odsValue("time", "time-value", "-P1DT30M", ""):                                              "-24:30:00",
		odsValue("date", "date-value", "2024-03-01T00:00:00", ""):                                   "2024-03-01",
		odsValue("string", "string-value", "a > b", "shown"):                                        "a > b",
		odsCell(`office:value-type="float" office:value="0" calcext:value-type="error"`, "#DIV/0!"): "#DIV/0!",
		odsCell(`office:value-type="string" calcext:value-type="error"`, "Err:502"):                 "#N/A",
		`a<text:s text:c="3"/>b<text:s/>c<text:tab/>d<text:line-break/>e`:                           "a   b c\td\ne",
		"\n  a \n <text:span>b</text:span><text:a>c</text:a> ":                                      "a bc",
		`one</text:p><text:p/><text:p>two`:                                                          "one\n\ntwo",
		`&lt;&#233;&#x41;&amp;amp;<![CDATA[<&amp;>]]><!-- <b> -->`:                                  "<éA&amp;<&amp;>",
		`a` + comment + `b`: "ab",
		`<table:table-cell>` + comment + `<draw:frame><text:p>a box</text:p></draw:frame><text:p>a</text:p></table:table-cell>`: "a",
		`<table:table-cell>` + comment + `</table:table-cell>`:                                                                  "",
	} {
		d := mustLoadWith(t, odsOf(odsSheet("S", odsRow("", "x", "y"), odsRow("", "1", cell))), data.FileOptions{HeaderLine: new(1)})
		if got := d.Columns[1].Text(0); got != want {
			t.Errorf("%s gave %q, want %q", cell, got, want)
		}
	}
}

var odsShapes = odsSheet("S",
	`<table:shapes><draw:frame>`+odsSheet("drawn", odsRow("", "not", "this"))+`</draw:frame></table:shapes>`,
	`<table:table-header-rows>`+odsRow("", "g", "x", "y")+`</table:table-header-rows><table:table-row-group>`,
	odsRow("", odsCell(`table:number-rows-spanned="3"`, "a"), odsCell(`table:number-columns-repeated="2"`, "5"), `<table:table-cell table:number-columns-repeated="16381"/>`),
	odsRow(`table:number-rows-repeated="2" table:visibility="filter"`, `<table:covered-table-cell/>`, "7", "2"),
	`</table:table-row-group>`,
	odsRow(`table:number-rows-repeated="1000000"`, `<table:table-cell table:number-columns-repeated="16384"/>`),
	odsRow("", `<table:table-cell/>`, `<table:table-cell table:formula="of:=1"/>`, "9"),
	odsRow(`table:number-rows-repeated="99999999999999999999"`, `<table:table-cell table:number-columns-repeated="99999999999"/>`))

func TestODSRepeatsAndMerges(t *testing.T) {
	d := mustLoad(t, odsOf(odsShapes))
	const want = `g["a" "a" "a" ""] x[5 7 7 NaN] y[5 2 2 9]`
	expect(t, d, want, "were read too (2 in all)")
	expect(t, d, want, "without a result count as gaps (1 in all)")
}

func TestODSSheets(t *testing.T) {
	rows := func(name string, n int) string {
		return odsRow("", name, "y") + odsRow(fmt.Sprintf(`table:number-rows-repeated="%d"`, n), "4", "2")
	}
	book := odsOf(odsSheet("Cover", odsRow("", "A title")), odsSheet(`Old" table:style-name="hid`, rows("old", 9)),
		odsSheet("R &amp; D", rows("x", 2)), odsSheet("More", rows("more", 3)), odsSheet("Empty"))
	d := mustLoad(t, book)
	expect(t, d, "x[4 4] y[2 2]", `read the sheet "R & D"`)
	if s := d.Sources[0]; s.Format != "ODS" || !slices.Equal(s.Sheets, []string{"Cover", "Old", "R & D", "More", "Empty"}) {
		t.Errorf("got %+v", s)
	}
	for sheet, want := range map[string]string{"more": "more", "2": "old"} {
		if got := mustLoadWith(t, book, data.FileOptions{Sheet: sheet}).Columns[0].Name; got != want {
			t.Errorf("sheet %s starts with %q", sheet, got)
		}
	}
	for sheet, want := range map[string]string{"Empty": `sheet "Empty": the sheet is empty`, "6": "there is no sheet"} {
		_, err := loadWith(t, book, data.FileOptions{Sheet: sheet})
		expectProblem(t, err, want)
	}
}

func TestUnreadableODS(t *testing.T) {
	content := odsContent(odsSheet("S", odsEveryKind))
	one := func(attributes string, cells ...string) string {
		return odsOf(odsSheet("S", odsRow(attributes, cells...)))
	}
	for file, want := range map[string]string{
		odsPacked(content[:len(content)/2]): "damaged or cut short",
		odsPacked(content)[:400]:            "damaged or cut short",
		odsOf():                             "no sheet",
		odsPacked(strings.ReplaceAll(content, "office:spreadsheet", "office:text")):                   "no spreadsheet",
		zipped("mimetype", "application/vnd.oasis.opendocument.text", odsManifest, ""):                "no spreadsheet",
		zipped("mimetype", odsType, "content.xml", "\x01", odsManifest, "<manifest:encryption-data>"): "password",
		zipped("Index/Document.iwa", ""):                                                                  "Numbers",
		one(`table:number-rows-repeated="-1"`, "a"):                                                       "no number above 0",
		one(`table:number-rows-repeated="6000000"`, "a"):                                                  "5 million rows",
		one("", odsCell(`table:number-columns-repeated="200000"`, "a")):                                   "100000 columns",
		one(`table:number-rows-repeated="1000000"`, odsCell(`table:number-columns-repeated="1000"`, "a")): "150 million values",
		one(`table:number-rows-repeated="1000000"`, strings.Repeat("a", 2000)):                            "1 GiB",
		one("", `a<text:s text:c="2000000000"/>`):                                                         "1 MiB of text in one cell",
		odsOf(strings.Repeat("<table:table/>", 10_001)):                                                   "10000 sheets",
	} {
		expectRefusedCheaply(t, file, want)
	}
}

func TestOtherOpenDocumentInAFolderIsLeftOut(t *testing.T) {
	text := zipped("mimetype", "application/vnd.oasis.opendocument.text", odsManifest, "")
	d, err := load.Files(t.Context(), []load.File{load.Bytes("a", []byte(zipped("t.csv", small, "codebook.odt", text)))}, load.Options{})
	check(err)
	expect(t, d, smallRead, "codebook.odt")
}

// FuzzODS varies the XML, which a zip's checksums would shield.
func FuzzODS(f *testing.F) {
	f.Add(odsContent(odsSheet("S", odsEveryKind), odsSheet("T", odsRow("", `a<text:s text:c="2"/>&amp;<![CDATA[b]]><!-- c -->`))))
	f.Add(odsContent(odsShapes))
	f.Fuzz(func(t *testing.T, content string) { checkTable(t, odsPacked(content), data.FileOptions{}) })
}
