package archive

import (
	"archive/zip"
	"encoding/binary"
	"hash/crc32"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

func entryName(entry *zip.File) string {
	name := entry.Name
	if path := unicodePath(entry); path != "" {
		name = path
	} else if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // every byte has a letter
	}
	return strings.ReplaceAll(name, `\`, "/")
}

// unicodePath returns the name in UTF-8 that an archiver stored beside one in a
// local code page (APPNOTE 4.6.9), or "". Its checksum shows if the entry was renamed since.
func unicodePath(entry *zip.File) string {
	const tag, version, nameAt = 0x7075, 1, 5
	order := binary.LittleEndian
	for extra := entry.Extra; len(extra) >= 4; {
		end := min(4+int(order.Uint16(extra[2:])), len(extra))
		if field := extra[4:end]; order.Uint16(extra) == tag && len(field) > nameAt && field[0] == version &&
			order.Uint32(field[1:]) == crc32.ChecksumIEEE([]byte(entry.Name)) && utf8.Valid(field[nameAt:]) {
			return string(field[nameAt:])
		}
		extra = extra[end:]
	}
	return ""
}
