package example_test

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/example"
	"github.com/fmsc-go/fmsc/core"
)

func TestFirstFormatIsRead(t *testing.T) {
	text, err := os.ReadFile("testdata/format1.json")
	if err != nil {
		t.Fatal(err)
	}
	want := []example.Example{{
		Name: "survey", Title: "Class survey", Blurb: "Simulated answers to the autumn survey.", Files: []string{"autumn/class survey.csv"},
		Spec: core.Spec{Clusters: 4, Protected: []core.Attribute{{Column: "Sex"}}, Fairness: new(0.9)},
	}}
	if got, fault := example.ReadManifest(string(text)); fault != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v and the fault %v", got, fault)
	}
	if got, fault := example.ReadManifest(example.EmptyManifest); fault != nil || got != nil {
		t.Errorf("the empty manifest gave %+v and the fault %v", got, fault)
	}
}

func TestBadManifestSaysWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		"":                                   "not JSON",
		"<!doctype html>":                    "line 1",
		"{\n\"format\": 1,\n}":               "line 3",
		`[]`:                                 `"format": 1`,
		`{"format": 2, "examples": []}`:      `"format": 1`,
		`{"format": 1}`:                      `"examples"`,
		`{"format": 1, "example": [{}]}`:     "no field “example”",
		`{"formt": 1, "examples": []}`:       "no field “formt”",
		`{"format": 2, "sets": []}`:          `"format": 1`,
		`{"format": 1, "examples": []} ]`:    "not JSON",
		`{"format": 1, "examples": "a.csv"}`: `"examples"`,
	} {
		if got, fault := example.ReadManifest(text); got != nil || fault == nil || !strings.Contains(fault.Error(), want) {
			t.Errorf("%q gave %v and the fault %v, want %q", text, got, fault, want)
		}
	}
}

func TestMisspeltKeyIsNamedAtEveryDepth(t *testing.T) {
	const sound = `{"format": 1, "examples": [{"name": "first", "files": ["a.csv"]}, {"name": "second", "title": "B", "files": ["b.csv"], "settings": {
		"fairness": 0.9, "protected": [{"column": "age", "cuts": [40]}], "views": [{"name": "v", "columns": ["x"]}], "pins": [{"row": 1, "cluster": 2}]}}]}`
	if got, fault := example.ReadManifest(sound); len(got) != 2 || fault != nil {
		t.Fatalf("got %v and the fault %v", got, fault)
	}
	for _, key := range []string{"title", "settings", "fairness", "column", "cuts", "columns", "row"} {
		got, fault := example.ReadManifest(strings.Replace(sound, `"`+key+`"`, `"`+key+`é"`, 1))
		if len(got) != 1 || fault == nil || fault.Place != "example 2" || fault.Cause != "there is no field “"+key+"é”" {
			t.Errorf("misspelling %s gave %v and the fault %v", key, got, fault)
		}
	}
	got, fault := example.ReadManifest(`{"exampels": [], ` + sound[1:])
	if len(got) != 2 || fault == nil || fault.Cause != "there is no field “exampels”" {
		t.Errorf("a stray key at the top gave %v and the fault %v", got, fault)
	}
}

func TestBadEntrySparesTheOthers(t *testing.T) {
	for entry, want := range map[string]string{
		`7`:                                   "cannot take this number",
		`{"files": ["a.csv"]}`:                "needs a name",
		`{"name": "a b", "files": ["a.csv"]}`: "needs a name",
		`{"name": "students", "files": ["a.csv"]}`:                       "is taken",
		`{"name": "first", "files": ["a.csv"]}`:                          "is taken",
		`{"name": "a"}`:                                                  "no files",
		`{"name": "a", "files": "a.csv"}`:                                "“files” cannot take this string",
		`{"name": "a", "files": ["../a.csv"]}`:                           "not a path inside",
		`{"name": "a", "files": ["a.fmsc"]}`:                             "is a project",
		`{"name": "a", "files": ["/a.csv"]}`:                             "not a path inside",
		`{"name": "a", "files": ["C:\\a.csv"]}`:                          "not a path inside",
		`{"name": "a", "files": ["a.csv"], "settings": {"protect": []}}`: "no field “protect”",
		`{"name": "a", "settings": {"auto_clusters": true}}`:             "give “clusters”",
	} {
		got, fault := example.ReadManifest(`{"format": 1, "examples": [{"name": "first", "files": ["a.csv"]}, ` + entry + `, {"name": "last", "files": ["b.csv"]}]}`)
		if len(got) != 2 || got[1].Title != "last" || fault == nil || fault.Place != "example 2" || !strings.Contains(fault.Cause, want) {
			t.Errorf("%s gave %v and the fault %v, want %q", entry, got, fault, want)
		}
	}
}
