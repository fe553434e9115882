package load_test

import (
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core/load"
)

func TestTextIsReadAsPeopleSaveIt(t *testing.T) {
	const want = "apart: Zoé, Bo"
	for name, content := range map[string]string{
		"UTF-16":   "\xff\xfea\x00p\x00a\x00r\x00t\x00:\x00 \x00Z\x00o\x00\xe9\x00,\x00 \x00B\x00o\x00",
		"workbook": packBook(t, bookParts(sheetOf(want))),
		"ods":      odsOf(odsSheet("Pupils", odsRow("", "a", "b", "c")), odsSheet("rules", odsRow("", want))),
	} {
		if got, err := load.Text(t.Context(), load.Bytes(name, []byte(content)), "Rules"); err != nil || strings.TrimSpace(got) != want {
			t.Errorf("%s gives %q, %v", name, got, err)
		}
	}
	_, err := load.Text(t.Context(), load.Bytes("rules.pdf", []byte("%PDF-1.7")), "")
	expectProblem(t, err, "a PDF document")
}
