package load_test

import (
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core/data"
)

const weatherARFF = `% A comment
@RELATION 'the weather'

@attribute outlook {sunny, 'partly cloudy', rainy} % another
@ATTRIBUTE "mean temp" REAL [-50, 50]
@attribute	grade{1,2,3}
@attribute remark string
@attribute seen date "dd.MM.yyyy HH:mm"
@data
sunny,21.5,1,'it\'s 5\% off, {ok}',"01.03.2024 18:00"
% between rows
'partly cloudy' , ? , 3 , "a\tb\\" , ? % after a row

rainy -100 ? plain '02.01.1970 00:00'
`

var weatherRead = []string{
	"outlook category [sunny|partly cloudy|rainy]",
	"mean temp number [21.5||-100] [21.5 NaN -100]",
	"grade category [1|3|]",
	"remark text [it's 5% off, {ok}|a\tb\\|plain] aside=it holds free text; set its kind to words to compare the rows by that",
	"seen date [2024-03-01 18:00:00||1970-01-02] [19783.75 NaN 1]",
}

func TestARFF(t *testing.T) {
	for _, content := range []string{
		weatherARFF,
		"\ufeff" + strings.ReplaceAll(weatherARFF, "\n", "\r\n"),
		strings.ReplaceAll(weatherARFF, "\n", "\r"),
		"\xff\xfe" + strings.Join(strings.Split(weatherARFF, ""), "\x00") + "\x00",
		strings.Repeat("% A long account of the data.\n", 3000) + weatherARFF,
		strings.Repeat("%", 1006) + "\n" + weatherARFF, // the head ends within @relation
	} {
		d := mustLoad(t, content)
		if expectDeclared(t, d, weatherRead...); d.Sources[0].Format != "ARFF" {
			t.Errorf("got %+v", d.Sources[0])
		}
	}
}

func TestTextThatOnlyLooksLikeARFF(t *testing.T) {
	expect(t, mustLoad(t, "@relation,y\n5,2\n3,7\n8,4\n"), "@relation[5 3 8] y[2 7 4]", "")
	expect(t, mustLoad(t, "%"+strings.Repeat(" c", 600)+"\n"+small), smallRead, "left out")
}

func TestARFFAttributes(t *testing.T) {
	for text, want := range map[string]string{
		"x {New York, Rome}\n@data\nNew York\nRome":                                  "x category [New York|Rome]",
		"x {a b}\n@data\nb":                                                          "x category [b]",
		"x {a,\n b,\n c\n}\n@data\nc":                                                "x category [c]",
		"x string\n@data\n'\\u00e9\\101\\n'":                                         "x category [éA\n]",
		"x numeric\n@data\nNaN\n-Infinity\n1.234\n-1e2":                              "x number [NaN|-Infinity|1.234|-1e2] [NaN NaN 1.234 -100]",
		"id integer\n@data\n1\n2\n3":                                                 "id number [1|2|3] [1 2 3] aside=it numbers the rows",
		"x date\n@data\n1970-01-02T06:00:00\n1970-01-03":                             "x date [1970-01-02 06:00:00|1970-01-03] [1.25 2]",
		"x date yyyyMMdd\n@data\n19700111":                                           "x date [1970-01-11] [10]",
		"x date 'MMM d, yy h a'\n@data\n'Jan 2, 70 6 PM'":                            "x date [1970-01-02 18:00:00] [1.75]",
		"x date \"yyyy-MM-dd'T'HH:mm:ss.SSSZ\"\n@data\n1970-01-01T07:00:00.000+0100": "x date [1970-01-01 06:00:00] [0.25]",
	} {
		expectDeclared(t, mustLoad(t, "@relation r\n@attribute "+text), want)
	}
}

const sparseARFF = "@relation r\n@attribute a numeric\n@attribute b {no,'yes, sir'}\n@attribute weight numeric\n@data\n"

func TestSparseAndWeightedARFF(t *testing.T) {
	expectDeclared(t, mustLoad(t, sparseARFF+"{0 1.5, 2 ?}\n{}\n{1 'yes, sir',2 4}, {2.5}\n7,no,8,{0.5}\n"),
		"a number [1.5|0|0|7] [1.5 0 0 7]",
		"b category [no|no|yes, sir|no]",
		"weight number [|0|4|8] [NaN 0 4 8]",
		"weight_2 number [1|1|2.5|0.5] [1 1 2.5 0.5] aside="+data.WeightAside)
}

func TestARFFChosenKinds(t *testing.T) {
	d := mustLoadWith(t, weatherARFF, data.FileOptions{Kinds: map[string]data.Kind{"grade": data.Number, "Mean Temp": data.Category}})
	expectDeclared(t, d, weatherRead[0], "mean temp category [21.5||-100]", "grade number [1|3|] [1 3 NaN]", weatherRead[3], weatherRead[4])
}

func TestUnreadableARFF(t *testing.T) {
	const start = "@relation r\n@attribute "
	for content, want := range map[string]string{
		start + "bag relational\n@attribute x real\n@end bag\n": `line 2: the attribute "bag" is relational`,
		start + "x real\n":              "ends before @data",
		start + "x {a,b":                "ends before @data",
		start + "x {a,b\n@data\n":       "closing brace",
		start + "x colour\n":            "line 2: the ARFF is not valid",
		start + "x date 'YYYY-ww'\n":    "pattern 'YYYY-ww'",
		start + "x date\n@data\nsoon\n": "is not a date",
		"@relation r\n@data\n1\n":       "must follow the attributes",
		sparseARFF:                      "no rows",
		sparseARFF + "1,no\n1,no,2\n":   "line 6: the ARFF is not valid: the row has fewer",
		sparseARFF + "1,no,2,3\n":       "more values",
		sparseARFF + "1,no":             "cut short",
		sparseARFF + "1,'ye":            "cut short",
		sparseARFF + "{0 1, 2":          "cut short",
		sparseARFF + "1,'ye\n":          "not closed",
		sparseARFF + "one,no,2\n":       `"one" of the attribute "a" is not a number`,
		sparseARFF + "1,maybe,2\n":      "not among the declared values",
		sparseARFF + "{2 1, 0 1}\n":     "sparse row",
		sparseARFF + "{3 1}\n":          "sparse row",
		sparseARFF + "1,no,2,{-1}\n":    "only a weight",
		"@relation r\n" + strings.Repeat("@attribute x real\n", 10_000) + "@data\n" + strings.Repeat("{}\n", 20_000): "150 million values",
	} {
		expectRefusedCheaply(t, content, want)
	}
}

func FuzzARFF(f *testing.F) {
	f.Add(weatherARFF)
	f.Add(sparseARFF + "{0 1.5, 2 ?}\n{1 'yes, sir'}, {2}\n")
	f.Fuzz(func(t *testing.T, content string) { checkTable(t, content, data.FileOptions{}) })
}
