package save

import (
	"archive/zip"
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// What a sheet can hold.
const (
	maxSheetRows    = 1 << 20
	maxSheetColumns = 1 << 14
	maxCellLength   = 1<<15 - 1
)

const (
	xmlHeader  = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>` + "\n"
	schemas    = "http://schemas.openxmlformats.org/"
	sheetSpace = schemas + "spreadsheetml/2006/main"
	linkKinds  = schemas + "officeDocument/2006/relationships"
	linksStart = `<Relationships xmlns="` + schemas + `package/2006/relationships">`
	partTypes  = "application/vnd.openxmlformats-officedocument.spreadsheetml."
)

// outline returns the parts that list a workbook's sheets.
func outline(sheets []Sheet) []struct{ name, content string } {
	var types, names, links string
	for i, sheet := range sheets {
		n := strconv.Itoa(i + 1)
		types += `<Override PartName="/xl/` + sheetPart(i) + `" ContentType="` + partTypes + `worksheet+xml"/>`
		names += `<sheet name="` + strings.ReplaceAll(entities.Replace(sheet.Name), `"`, "&quot;") + `" sheetId="` + n + `" r:id="rId` + n + `"/>`
		links += `<Relationship Id="rId` + n + `" Type="` + linkKinds + `/worksheet" Target="` + sheetPart(i) + `"/>`
	}
	return []struct{ name, content string }{
		{"[Content_Types].xml", `<Types xmlns="` + schemas + `package/2006/content-types">` +
			`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` +
			`<Default Extension="xml" ContentType="application/xml"/>` +
			`<Override PartName="/xl/workbook.xml" ContentType="` + partTypes + `sheet.main+xml"/>` + types +
			`<Override PartName="/xl/styles.xml" ContentType="` + partTypes + `styles+xml"/></Types>`},
		{"_rels/.rels", linksStart + `<Relationship Id="rId1" Type="` + linkKinds + `/officeDocument" Target="xl/workbook.xml"/></Relationships>`},
		{"xl/workbook.xml", `<workbook xmlns="` + sheetSpace + `" xmlns:r="` + linkKinds + `"><bookViews><workbookView/></bookViews>` +
			`<sheets>` + names + `</sheets></workbook>`},
		{"xl/_rels/workbook.xml.rels", linksStart + links +
			`<Relationship Id="rId` + strconv.Itoa(len(sheets)+1) + `" Type="` + linkKinds + `/styles" Target="styles.xml"/></Relationships>`},
	}
}

func sheetPart(index int) string { return "worksheets/sheet" + strconv.Itoa(index+1) + ".xml" }

// Sheet is a table in a workbook: the rows of Data, with the Extra columns after them.
type Sheet struct {
	// Name has up to 31 characters, none of them \ / ? * [ ] or a colon, and is no other sheet's.
	Name  string
	Data  *data.Dataset
	Extra []*data.Column
}

// Workbook writes what CSV does as an .xlsx file of one sheet. Plain numbers,
// percentages, ISO dates, TRUE and FALSE are stored as such and shown as typed.
// All else is stored as text, which a spreadsheet never runs. A table too large
// for a sheet gives a *data.Error before anything is written.
func Workbook(ctx context.Context, w io.Writer, d *data.Dataset, extra ...*data.Column) error {
	return Sheets(ctx, w, Sheet{"Clusters", d, extra})
}

// Sheets is Workbook for one or more sheets.
func Sheets(ctx context.Context, w io.Writer, sheets ...Sheet) (err error) {
	columns, names := make([][]*data.Column, len(sheets)), make([][]string, len(sheets))
	for i, sheet := range sheets {
		if columns[i], names[i], err = tableOf(sheet.Data, sheet.Extra); err != nil {
			return err
		}
		if err := checkFit(sheet.Data.Rows, columns[i]); err != nil {
			return err
		}
	}
	archive := zip.NewWriter(w)
	add := func(name string, write func(*bufio.Writer)) {
		var part io.Writer
		if err == nil {
			part, err = archive.Create(name)
		}
		if err == nil {
			out := bufio.NewWriterSize(watched{ctx, part}, 64<<10)
			_, _ = out.WriteString(xmlHeader) // out keeps any error for Flush
			write(out)
			err = out.Flush()
		}
	}
	for _, part := range outline(sheets) {
		add(part.name, func(out *bufio.Writer) { _, _ = out.WriteString(part.content) })
	}
	writer := &sheetWriter{}
	for i, sheet := range sheets {
		add("xl/"+sheetPart(i), func(out *bufio.Writer) { writer.write(out, sheet.Data.Rows, names[i], columns[i]) })
	}
	add("xl/styles.xml", func(out *bufio.Writer) { _, _ = out.WriteString(stylesOf(writer.formats)) })
	if err != nil {
		return err
	}
	return archive.Close()
}

// CheckWorkbook refuses, before any long work, data that Workbook would refuse once it had so many extra columns.
func CheckWorkbook(d *data.Dataset, extra int) error {
	columns, _, err := tableOf(d, nil)
	if err != nil {
		return err
	}
	return checkFit(d.Rows, append(slices.Clip(columns), slices.Repeat([]*data.Column{{}}, extra)...))
}

func checkFit(rows int, columns []*data.Column) error {
	if rows >= maxSheetRows || len(columns) > maxSheetColumns {
		return fault.New(say.SheetTooLarge, rows, len(columns), maxSheetRows-1, maxSheetColumns)
	}
	for _, column := range columns {
		for row := range column.Cells.Len() {
			if cell := column.Cells.At(row); len(cell) > maxCellLength && len(utf16.Encode([]rune(cell))) > maxCellLength {
				return fault.At(fmt.Sprintf("row %d, column %q", row+1, column.Name), say.CellTooLong, maxCellLength)
			}
		}
	}
	return nil
}

// The styles: the default, the header's, then one for each number format.
const (
	headerStyle = 1
	firstFormat = 2
	// firstFormatID is the lowest that is not built in.
	firstFormatID = 164
)

func stylesOf(formats []string) string {
	var codes, styles strings.Builder
	for i, format := range formats {
		id := strconv.Itoa(firstFormatID + i)
		codes.WriteString(`<numFmt numFmtId="` + id + `" formatCode="` + format + `"/>`)
		styles.WriteString(`<xf numFmtId="` + id + `" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>`)
	}
	list := ""
	if len(formats) > 0 {
		list = fmt.Sprintf(`<numFmts count="%d">%s</numFmts>`, len(formats), &codes)
	}
	const font = `<sz val="11"/><name val="Calibri"/></font>`
	return `<styleSheet xmlns="` + sheetSpace + `">` + list +
		`<fonts count="2"><font>` + font + `<font><b/>` + font + `</fonts>` +
		`<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>` +
		`<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>` +
		`<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>` +
		`<cellXfs count="` + strconv.Itoa(firstFormat+len(formats)) + `"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>` +
		`<xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1"/>` + styles.String() + `</cellXfs>` +
		`<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`
}
