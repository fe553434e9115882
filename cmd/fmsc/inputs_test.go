//go:build !js

package main

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core"
)

func TestFolder(t *testing.T) {
	students := inFolder(t)
	must(t, os.MkdirAll("d/sub", 0o755))
	must(t, os.MkdirAll("d/.git", 0o755))
	must(t, os.Mkdir("empty", 0o755))
	for name, content := range map[string]string{"d/sub/s.csv": students, "d/.git/HEAD": "ref\nmain\n", "d/paper.pdf": "%PDF-1.7"} {
		must(t, os.WriteFile(name, []byte(content), 0o644))
	}
	for line, want := range map[string]string{"cluster empty --clusters 2": "the folder is empty", "cluster d --clusters 2 --out d/sub/s.csv": "replace an input"} {
		if _, stderr := fmsc(t.Context(), t, 2, line); !strings.Contains(stderr, want) {
			t.Errorf("%s: got %q, want %q", line, stderr, want)
		}
	}
	if stdout, _ := fmsc(t.Context(), t, 0, "cluster d --clusters 2"); !strings.Contains(stdout, "Left out d/paper.pdf") {
		t.Errorf("the PDF is not named in %q", stdout)
	}
}

func TestRealRecordingsAndPictures(t *testing.T) {
	folder := os.Getenv("FMSC_DATA")
	if folder == "" {
		t.Skip("FMSC_DATA is not set")
	}
	t.Chdir(folder)
	for line, least := range map[string]struct{ nmi, acc float64 }{
		"audio/emodb/mp3 audio/emodb/metadata.csv --id file --protected gender --truth emotion --ignore speaker,age,sentence --clusters 7": {nmi: 0.25},
		"audio/fsdd --id file --protected speaker --truth digit --ignore take,gender,accent --clusters 10":                                 {acc: 0.50},
		"images/yalefaces --id file --truth subject --ignore condition,glasses --clusters 15":                                              {acc: 0.65},
	} {
		stdout, _ := fmsc(t.Context(), t, 0, "cluster --json "+line) // a missed target is exit 3
		var result core.Result
		must(t, json.Unmarshal([]byte(stdout), &result))
		if got := result.Metrics; got.NMI < least.nmi || got.ACC < least.acc {
			t.Errorf("%s: NMI is %.3f and ACC %.3f, want at least %v", line, got.NMI, got.ACC, least)
		}
	}
}
