//go:build !js

package main

import (
	"html"
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestASavedAuditOpensAndItsCommandRepeatsIt(t *testing.T) {
	ctx := t.Context()
	inFolder(t)
	csv := "team,risk,result,pay,w\n"
	for i := range 240 {
		csv += []string{"north,", "south,", "west,"}[i%3] + []string{"high,", "low,"}[min(i%7, i%3+1)/2%2] +
			[]string{"won,", "lost,"}[i/5%2] + strings.Repeat("1", 1+i%4) + "," + []string{"1", "2"}[i/11%2] + "\n"
	}
	must(t, os.WriteFile("cases.csv", []byte(csv), 0o644))
	first, _ := fmsc(ctx, t, exitDone, "audit cases.csv --labels risk --adverse high --outcome result=won --protected team --reference west --weight w "+
		"--where pay!=1 --seed 4 --view money=pay --scaling money:none --json --report a.html --report-title Cases --report-hide-under 5 --save a.fmsc --save-data")
	if opened, _ := fmsc(ctx, t, exitDone, "open a.fmsc --json --report b.html"); opened != first {
		t.Errorf("saved %s, opened %s", first, opened)
	}
	files := folder(t)
	if files["a.html"] != files["b.html"] {
		t.Error("the saved audit gives another report")
	}
	line := regexp.MustCompile(`<code>fmsc (audit .*)</code>`).FindStringSubmatch(files["a.html"])[1]
	if again, _ := fmsc(ctx, t, exitDone, strings.ReplaceAll(html.UnescapeString(line), "'", "")+" --json"); again != first {
		t.Errorf("%s gives another audit", line)
	}
	for _, line := range []string{"assign a.fmsc cases.csv", "cluster cases.csv --spec a.fmsc", "open a.fmsc --out rows.csv", "open a.fmsc --report c.html --report-rows"} {
		_, stderr := fmsc(ctx, t, exitBadInput, line)
		contains(t, stderr, "is an audit")
	}
}
