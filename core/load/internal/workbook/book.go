package workbook

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"path"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/load/internal/markup"
)

// book is what a workbook's sheets have in common.
type book struct {
	ctx     context.Context
	parts   map[string]*zip.File // by partKey
	sheets  []sheet
	texts   data.Cells     // the shared strings
	formats []numberFormat // by style
	// from1904 is true if dates count from 1904, as on old Macs.
	from1904 bool
	// computesOnLoad is true if the results saved with formulas are not to be trusted.
	computesOnLoad bool
	// decimalComma is true if numbers are to be written as the user's texts write them.
	decimalComma bool
}

type sheet struct {
	name, part string
	hidden     bool
}

// link is a relationship from one part to another.
type link struct{ id, kind, part string }

func damaged(what string) error {
	return fault.New(say.WorkbookDamaged, what)
}

func partKey(name string) string {
	return strings.ToLower(strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "/"))
}

func openBook(ctx context.Context, packed []byte) (*book, error) {
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, damaged("its list of parts is unreadable")
	}
	b := &book{ctx: ctx, parts: map[string]*zip.File{}}
	for _, file := range archive.File {
		b.parts[partKey(file.Name)] = file
	}
	main := "xl/workbook.xml"
	if links, err := b.linksOf(""); err == nil && b.parts[main] == nil {
		main = partOfKind(links, "officeDocument")
	}
	if b.parts[main] == nil || !strings.HasSuffix(main, ".xml") || strings.HasPrefix(main, "word/") || strings.HasPrefix(main, "ppt/") {
		return nil, fault.New(say.ForeignOfficeFile)
	}
	links, err := b.linksOf(main)
	if err != nil {
		return nil, err
	}
	if err := b.readSheetList(main, links); err != nil {
		return nil, err
	}
	texts, styles := partOfKind(links, "sharedStrings"), partOfKind(links, "styles")
	if err := b.checkSize(texts, styles); err != nil {
		return nil, err
	}
	if err := b.readTexts(texts); err != nil {
		return nil, err
	}
	return b, b.readStyles(styles)
}

// checkSize refuses a workbook whose sheets and other parts unpack past the
// limit. Package zip fails on a part that is longer than it declares.
func (b *book) checkSize(parts ...string) error {
	for _, s := range b.sheets {
		parts = append(parts, s.part)
	}
	var total int64
	for _, part := range parts {
		if file := b.parts[part]; file != nil {
			total += int64(min(file.UncompressedSize64, limit.MaxBytes+1))
		}
	}
	return limit.Bytes(total)
}

// errEnough ends a walk early.
var errEnough = errors.New("enough")

// walk calls visit at the start of each element of a part.
func (b *book) walk(part string, visit func(*markup.Scanner) error) error {
	file := b.parts[part]
	if file == nil {
		return damaged("it lacks " + part)
	}
	if err := limit.Bytes(int64(min(file.UncompressedSize64, limit.MaxBytes+1))); err != nil {
		return err
	}
	stream, err := file.Open()
	if err != nil {
		return damaged(part + " is unreadable")
	}
	defer func() { _ = stream.Close() }() // only read
	t := markup.NewScanner(limit.Reader(b.ctx, stream))
	for t.Next() {
		if t.Kind != markup.Start {
			continue
		}
		if err := visit(t); errors.Is(err, errEnough) {
			return nil
		} else if err != nil {
			return err
		}
	}
	if err := b.ctx.Err(); err != nil || t.Err() == nil && t.Depth == 0 {
		return err
	}
	return damaged(part + " is unreadable")
}

// linksOf returns the links from a part, or from the whole file if that is "".
func (b *book) linksOf(part string) ([]link, error) {
	folder, name := path.Split(part)
	var links []link
	err := b.walk(folder+"_rels/"+name+".rels", func(t *markup.Scanner) error {
		if t.Is("Relationship") {
			target := t.Attribute("Target")
			if !strings.HasPrefix(target, "/") {
				target = path.Join(folder, target)
			}
			links = append(links, link{id: t.Attribute("Id"), kind: path.Base(t.Attribute("Type")), part: partKey(target)})
		}
		return nil
	})
	return links, err
}

func partOfKind(links []link, kind string) string {
	for _, l := range links {
		if l.kind == kind {
			return l.part
		}
	}
	return ""
}

func (b *book) readSheetList(main string, links []link) error {
	worksheets := map[string]string{}
	for _, l := range links {
		if l.kind == "worksheet" {
			worksheets[l.id] = l.part
		}
	}
	err := b.walk(main, func(t *markup.Scanner) error {
		if t.Is("workbookPr") {
			b.from1904 = b.from1904 || flag(t, "date1904")
		} else if t.Is("calcPr") {
			b.computesOnLoad = flag(t, "fullCalcOnLoad")
		} else if part := worksheets[t.Attribute("id")]; t.Is("sheet") && part != "" {
			state := t.Attribute("state")
			b.sheets = append(b.sheets, sheet{name: decoded(t.Attribute("name")), part: part, hidden: state != "" && state != "visible"})
		}
		return nil
	})
	if err == nil && len(b.sheets) == 0 {
		return fault.New(say.NoSheets)
	}
	return err
}

func (b *book) readTexts(part string) error {
	if b.parts[part] == nil {
		return nil
	}
	return b.walk(part, func(t *markup.Scanner) error {
		if t.Is("si") {
			b.texts.Append(richText(t))
		}
		return nil
	})
}

func (b *book) readStyles(part string) error {
	if b.parts[part] == nil {
		return nil
	}
	custom := map[int]numberFormat{}
	var section string
	return b.walk(part, func(t *markup.Scanner) error {
		switch id := whole(t.Raw("numFmtId")); {
		case t.Is("numFmt") && section == "numFmts":
			custom[id] = formatOfCode(decoded(t.Attribute("formatCode")))
		case t.Is("xf") && section == "cellXfs":
			format, ok := custom[id]
			if !ok {
				format = builtInFormat(id)
			}
			b.formats = append(b.formats, format)
		case t.Depth == 2:
			section = string(t.Name)
		}
		return nil
	})
}
