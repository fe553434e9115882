package archive

import (
	"archive/zip"
	"encoding/binary"
	"hash/crc32"
	"testing"
)

func TestEntryNames(t *testing.T) {
	const stored, full = "\x8e\xab\xef.csv", "Оля.csv" // in code page 866
	extra := func(checked string) []byte {
		b := append([]byte("UT\x01\x00\x00up"), byte(5+len(full)), 0, 1)
		return append(binary.LittleEndian.AppendUint32(b, crc32.ChecksumIEEE([]byte(checked))), full...)
	}
	for name, c := range map[string]struct {
		extra []byte
		want  string
	}{
		"Unicode path":  {extra(stored), full},
		"renamed since": {extra("old.csv"), "Ä½∩.csv"},
		"cut short":     {extra(stored)[:11], "Ä½∩.csv"},
	} {
		if got := entryName(&zip.File{FileHeader: zip.FileHeader{Name: stored, Extra: c.extra}}); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
