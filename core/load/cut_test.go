package load_test

import (
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core/load"
)

func TestAFileCutOffMidRowIsCalledCut(t *testing.T) {
	const rows = "name,a,b,c\nAl,1,2,3\nBo,4,5,6\nCy,7,8,9\n"
	for text, cut := range map[string]bool{
		rows + "Di,1":              true,
		rows + "Di,1,":             true,
		rows + "D":                 true,
		rows + `"Di, the`:          true,
		rows + "\"Di,\nthe":        true,
		"a b c\n1 2 3\n4 5 6\n7 8": true,
		rows + "Di,1,2,3":          false,
		rows + "Di,1\n":            false,
		rows + "Di,1\nEd,2":        false,
		rows + "Source: a survey":  false,
		rows + "\"Di,1,2,3\n":      false,
	} {
		var said string
		if d, err := load.Files(t.Context(), []load.File{load.Bytes("a.csv", []byte(text))}, load.Options{}); err != nil {
			said = err.Error()
		} else {
			said = strings.Join(d.Notices, " ")
		}
		if strings.Contains(said, "cut off") != cut {
			t.Errorf("%q gave %q", text, said)
		}
	}
}
