package load_test

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core/data"
)

// longStory has a letter of two bytes across the end of its first segment.
var longStory = strings.Repeat("a", 254) + "é" + strings.Repeat("b", 300) + "z"

// spssDay returns the seconds that SPSS stores for a day since 1970.
func spssDay(day float64) float64 { return (141428 + day) * 86400 }

// savSurvey holds what testdata/survey.sps does.
func savSurvey() savFile {
	f := savOf(
		savVariable{name: "RespondentID", values: []any{11.0, 27.0, 35.0}},
		savVariable{name: "satisfaction", label: "How satisfied are you?", measure: 2, values: []any{1.0, 3.0, 9.0},
			labels: []any{3.0, "High", 9.0, "Don't know", 1.0, "Low", 2.0, "Middling"}, missing: []any{9.0}},
		savVariable{name: "region", measure: 1, values: []any{2.0, 1.0, 2.0}, labels: []any{1.0, "South", 2.0, "North"}},
		savVariable{name: "recommend", measure: 3, values: []any{0.0, 7.0, -1.0},
			labels: []any{0.0, "Never", 10.0, "Surely", -1.0, "Skipped"}, missing: []any{sysmis, -1.0}, ranged: true},
		savVariable{name: "town", width: 12, values: []any{"Köln", "refused", "other"},
			labels: []any{"other", "Somewhere else", "refused", "No answer"}, missing: []any{"refused", "unknown"}},
		savVariable{name: "story", width: 600, values: []any{"short", "", longStory}},
		savVariable{name: "born", format: 39, values: []any{spssDay(7364), spssDay(11687), sysmis}},
		savVariable{name: "w", values: []any{0.5, 1.25, 2.0}},
	)
	f.weight = "w"
	return f
}

var savSurveyRead = []string{
	"RespondentID number [11|27|35] [11 27 35] aside=it looks like an ID",
	"satisfaction scale [Low|High|Don't know] [1 3 NaN] label=How satisfied are you? order=Low|Middling|High none=Don't know",
	"region category [North|South|North] order=South|North",
	"recommend number [0|7|Skipped] [0 7 NaN] none=Skipped",
	"town category [Köln|No answer|Somewhere else] none=No answer|unknown",
	"story category [short||" + longStory + "]",
	"born date [1990-03-01|2001-12-31|] [7364 11687 NaN]",
	"w number [0.5|1.25|2] [0.5 1.25 2] aside=" + data.WeightAside,
}

func savLayouts() (files []savFile) {
	for _, order := range []binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
		for compression := range 3 {
			f := savSurvey()
			f.order, f.compression = order, compression
			files = append(files, f)
		}
	}
	return files
}

func TestSPSSLayouts(t *testing.T) {
	for _, f := range savLayouts() {
		for _, f.cases = range []int{0, -1} {
			d := mustLoad(t, f.String())
			if expectDeclared(t, d, savSurveyRead...); d.Sources[0].Format != "SPSS" || len(d.Notices) > 0 {
				t.Errorf("got %+v and %q", d.Sources[0], d.Notices)
			}
		}
	}
}

func TestSPSSWrittenByPSPP(t *testing.T) {
	content, err := os.ReadFile("testdata/survey.zsav")
	check(err)
	expectDeclared(t, mustLoad(t, string(content)), savSurveyRead...)
}

func TestSPSSVariables(t *testing.T) {
	for want, v := range map[string]savVariable{
		"x number [0.1|1e+300|||-99] [0.1 1e+300 NaN NaN -99]":       {values: []any{0.1, 1e300, math.Inf(1), math.NaN(), -99.0}},
		"x number [4|7|8.5|99] [4 NaN NaN NaN] none=7|8.5|99":        {values: []any{4.0, 7.0, 8.5, 99.0}, missing: []any{7.0, 9.0, 99.0}, ranged: true},
		"x number [34|Refused] [34 NaN] none=Refused":                {values: []any{34.0, 99.0}, missing: []any{99.0}, labels: []any{99.0, "Refused"}},
		"x number [Refused|] [NaN NaN] none=Refused":                 {values: []any{99.0, sysmis}, missing: []any{99.0}, labels: []any{99.0, "Refused"}},
		"x number [1|2] [1 2]":                                       {values: []any{1.0, 2.0}, labels: []any{1.0, "One", 2.0, " "}},
		"x category [b|8|] order=b|a none=8":                         {values: []any{1.0, 8.0, sysmis}, missing: []any{8.0}, labels: []any{1.0, "b", 2.0, "a"}},
		"x category [Other (3)|other (4)] order=Other (3)|other (4)": {values: []any{3.0, 4.0}, labels: []any{3.0, "Other", 4.0, "other"}},
		"x scale [No|Yes] [-1 2.5] order=No|Yes":                     {measure: 3, values: []any{-1.0, 2.5}, labels: []any{2.5, "Yes", -1.0, "No"}},
		"x category [Yes|No|] order=No|Yes":                          {width: 1, values: []any{"y", "n", ""}, labels: []any{"y", "Yes", "n", "No"}},
		"x number [12|DK|7] [12 NaN 7] none=DK":                      {width: 8, values: []any{"12", "DK", "7"}, missing: []any{"DK"}},
		"x number [00501|10001] [501 10001]":                         {format: 16, values: []any{501.0, 10001.0}},
		"x date [1970-01-02 18:00:00|1582-10-15] [1.75 -141427]":     {format: 22, values: []any{spssDay(1.75), 86400.0}},
		"x date [1970-01-01|-1] [0 NaN] none=-1":                     {format: 20, values: []any{spssDay(0), -1.0}, missing: []any{-1.0}},
		"x number [5|1e+30] [5 1e+30]":                               {format: 20, values: []any{5.0, 1e30}},
		"x number [09:30:00|26:00:00|-00:15:00] [9.5 26 -0.25]":      {format: 21, values: []any{34200.0, 93600.0, -900.0}},
		"x text [a@b.org|c@d.org] aside=it holds e-mail addresses":   {width: 9, values: []any{"a@b.org", "c@d.org"}},
	} {
		v.name = "x"
		expectDeclared(t, mustLoad(t, savOf(v).String()), want)
	}
}

func TestSPSSLabelledAnswersAreNoFreeText(t *testing.T) {
	v := savVariable{name: "feedback", values: slices.Repeat([]any{1.0, 2.0}, 5), labels: []any{1.0, "It was all very good", 2.0, "It was not so good"}}
	if c := mustLoad(t, savOf(v).String()).Columns[0]; c.Kind != data.Category || c.Aside != "" {
		t.Error(declaration(c))
	}
}

func TestSPSSChosenKinds(t *testing.T) {
	kinds := map[string]data.Kind{
		"respondentid": data.Number, "satisfaction": data.Number, "region": data.Scale, "recommend": data.Category,
		"town": data.Multi, "story": data.Words, "born": data.Text, "absent": data.Date,
	}
	expectDeclared(t, mustLoadWith(t, savSurvey().String(), data.FileOptions{Kinds: kinds}),
		"RespondentID number [11|27|35] [11 27 35]",
		"satisfaction number [1|3|Don't know] [1 3 NaN] label=How satisfied are you? none=Don't know",
		"region scale [North|South|North] [2 1 2] order=South|North",
		"recommend category [Never|7|Skipped] none=Skipped",
		"town multi [Köln|No answer|Somewhere else] none=No answer|unknown",
		"story words [short||"+longStory+"]",
		"born text [1990-03-01|2001-12-31|] aside=its kind is set to text",
		savSurveyRead[7])
	_, err := loadWith(t, savSurvey().String(), kindOf("town", data.Number))
	expectProblem(t, err, "no cell holds one")
	_, err = loadWith(t, savSurvey().String(), kindOf("town", "colour"))
	expectProblem(t, err, "cannot be the kind")
}

func TestSPSSEncodings(t *testing.T) {
	for _, c := range []struct {
		page                            int
		name, chosen, raw, want, notice string
	}{
		{page: 1251, raw: "\xc4\xe0", want: "Да"},
		{page: 2, name: "windows-1250", raw: "\xa3\xf3d\x9f", want: "Łódź"},
		{page: 28597, raw: "\xe1", want: "α"},
		{page: 850, raw: "\x82", want: "é"},
		{page: 874, name: "CP874", raw: "\xa1", want: "ก"},
		{page: 65001, raw: "éé\xe0\xb0", want: "éé"},
		{page: 2, raw: "é", want: "é"},
		{page: 2, raw: "\xe9", want: "é", notice: "Windows-1252"},
		{page: 1252, chosen: "cp1251", raw: "\xc4\xe0", want: "Да"},
		{page: 1252, chosen: "UTF-16LE", raw: "\xe9", want: "é"},
		{page: 932, raw: "abc", want: "abc"},
	} {
		f := savOf(savVariable{name: "x" + c.raw, width: 8, values: []any{c.raw}})
		f.codePage, f.encoding = c.page, c.name
		expect(t, mustLoadWith(t, f.String(), data.FileOptions{Encoding: data.Encoding(c.chosen)}), fmt.Sprintf("x%s[%q]", c.want, c.want), c.notice)
	}
}

func TestSPSSCutShort(t *testing.T) {
	for _, f := range savLayouts()[:3] {
		whole := f.String()
		want := describe(mustLoad(t, whole))
		for end := len("$FL2@(#)"); end < len(whole); end++ {
			if d, err := loadAll(t, "", whole[:end]); err != nil {
				expectProblem(t, err, "SPSS file is cut short")
			} else if f.compression != 2 || describe(d) != want { // nothing is lost with the index of blocks
				t.Fatalf("compression %d, cut at %d of %d: got %s", f.compression, end, len(whole), describe(d))
			}
		}
	}
}

func TestSPSSWithMoreCasesThanDeclared(t *testing.T) {
	f := savOf(savVariable{name: "x", values: []any{5.0, 3.0, 8.0}})
	f.cases = 2
	expect(t, mustLoad(t, f.String()), "x[5 3]", "more data follows the 2 cases")
}

func TestUnreadableSPSS(t *testing.T) {
	x := savVariable{name: "x", values: []any{5.0}}
	changed := func(change func(*savFile)) string {
		f := savOf(x)
		change(&f)
		return f.String()
	}
	f := savOf(x)
	const headerBytes, variableBytes = 176, 36
	start := f.String()[:headerBytes+variableBytes]
	then := func(fields ...any) string { return start + string(f.pack(fields...)) }
	flipped := []byte(changed(func(f *savFile) { f.compression = 2 }))
	flipped[len(flipped)-48-1] ^= 1 // in the checksum
	for content, want := range map[string]string{
		changed(func(f *savFile) { f.cases = 2_000_000_000 }):                            "5 million rows",
		changed(func(f *savFile) { f.cases = 4_000_000 }):                                "cut short",
		changed(func(f *savFile) { f.variables[0].values = nil }):                        "no rows",
		changed(func(f *savFile) { f.codePage, f.variables[0].label = 932, "\x82\xa0" }): `encoding "Windows-932"`,
		string(flipped):                            "compressed data is unreadable",
		start[:64] + "\x09" + start[65:]:           "header is unreadable",
		then(5):                                    "unknown type",
		then(7, 13, 1, 1<<30):                      "cut short",
		then(7, 13, 1<<30, 1<<30):                  "impossible length",
		then(2, 0, 1, 0, 0, 0, "Y       ", 1<<30):  "cut short",
		then(2, 9, 0, 0, 0, 0, "Y       ", 999, 0): "description of a variable",
		then(3, 1<<30):                             "cut short",
		then(3, 0, 4, 1, 2):                        "belong to no variable",
		then(7, 21, 1, 4, 99, 999, 0):              "long string are unreadable",
		then(3, 2000, make([]byte, 16*2000), 4, 2000, slices.Repeat([]int32{1}, 2000)): "2 million value labels",
		"\x1c\x00\x00\x00\x00\x00\x00\x00ENCRYPTEDSAV":                                 "password",
		strings.Repeat("@", 40) + "ASCII SPSS PORT FILE":                               "portable",
		"<stata_dta><header>": "Stata",
	} {
		expectRefusedCheaply(t, content, want)
	}
}

func FuzzSPSS(f *testing.F) {
	for _, file := range savLayouts() {
		file.variables = slices.Delete(file.variables, 5, 6) // the very long string would be most of the bytes
		f.Add(file.String())
	}
	f.Add(savOf(savVariable{name: "x", width: 260, values: []any{"a"}}).String())
	f.Fuzz(func(t *testing.T, content string) { checkTable(t, content, data.FileOptions{}) })
}
