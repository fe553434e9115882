//go:build !js

package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

func printed[T any](t *testing.T, line string) (value T) {
	t.Helper()
	stdout, _ := fmsc(t.Context(), t, exitDone, line+" --json")
	must(t, json.Unmarshal([]byte(stdout), &value))
	return value
}

func twoFiles(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	must(t, os.Mkdir("in", 0o755))
	must(t, os.WriteFile("a.csv", []byte("Survey\nid;sex;x;day\n1;F;1,5;02/01/1970\n2;M;NA;03/01/1970\n3;F;4;04/01/1970\n4;M;9;04/01/1970\n"), 0o644))
	must(t, os.WriteFile("in/b.csv", []byte("zip\ty\n501\t1,250\n7\t2,500\n7\t3,000\n501\t3,000\n"), 0o644))
}

func TestInspectShowsGuessesKindsAndRoles(t *testing.T) {
	twoFiles(t)
	stdout, _ := fmsc(t.Context(), t, exitDone, "inspect a.csv --protected sex")
	for _, want := range []string{
		"a.csv: CSV, 4 rows --encoding UTF-8 --delimiter semicolon --header-line 2 --decimal comma --date-order dmy",
		"id number left out 0 1 to 4", "sex category protected 0 F, M", "x number feature 1 1.5 to 9",
		"day date feature 0 1970-01-02 to 1970-01-04", "a 2 columns", "it numbers the rows", "--kind COL=",
	} {
		if !strings.Contains(strings.Join(strings.Fields(stdout), " "), want) {
			t.Errorf("no %q in\n%s", want, stdout)
		}
	}
	// Every guess can be given back as its flag.
	guessed, line := printed[inspection](t, "inspect a.csv"), "inspect a.csv"
	for flag, value := range guessed.Files[0].Flags {
		line += " --" + flag + " " + value
	}
	if stated := printed[inspection](t, line); fmt.Sprint(stated.Columns) != fmt.Sprint(guessed.Columns) {
		t.Errorf("%s gave %v, want %v", line, stated.Columns, guessed.Columns)
	}
}

func TestFlagsOverrideOneFileOrAll(t *testing.T) {
	twoFiles(t)
	found := printed[inspection](t, "inspect a.csv in/b.csv --decimal comma --decimal a.csv:comma --date-order ./a.csv:mdy --kind b.csv:zip=category")
	got := fmt.Sprint(found.Columns[3].Range, found.Columns[4].Kind, found.Columns[5].Range)
	if want := "[31 90]category[1.25 3]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	for flags, want := range map[string]string{
		"--decimal c.csv:comma":    "one of the files a.csv, in/b.csv",
		"--header-line two":        "0 for no header",
		"--delimiter b.csv:":       "give a value",
		"--kind zip":               "COL=KIND",
		"--kind a.csv:zip=text":    `no column "a.csv:zip"`,
		"--scaling c:none":         "choose from a, b",
		"--distance b:manhattan":   `no distance "manhattan"`,
		"--ignore sex,x,day,zip,y": "nothing to cluster by",
	} {
		if _, stderr := fmsc(t.Context(), t, exitBadInput, "inspect a.csv in/b.csv "+flags); !strings.Contains(stderr, want) {
			t.Errorf("%s: got %q, want %q", flags, stderr, want)
		}
	}
}

func TestFlagsReachIntoFoldersAndArchives(t *testing.T) {
	twoFiles(t)
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	must(t, archive.AddFS(os.DirFS("in")))
	must(t, archive.Close())
	must(t, os.WriteFile("in.zip", packed.Bytes(), 0o644))
	for input, name := range map[string]string{"./in/": "b.csv", "in": "in/b.csv", "in.zip": "in.zip/b.csv", "./in.zip": "in.zip"} {
		found := printed[inspection](t, fmt.Sprintf("inspect %s --decimal %s:comma --kind %[2]s:zip=category", input, name))
		if got := fmt.Sprint(found.Columns[0].Kind, found.Columns[1].Range); got != "category[1.25 3]" {
			t.Errorf("%s in %s: got %s", name, input, got)
		}
	}
	if _, stderr := fmsc(t.Context(), t, exitBadInput, "inspect in.zip --decimal in.zip/c.csv:comma"); !strings.Contains(stderr, "choose from in.zip/b.csv") {
		t.Errorf("got %q", stderr)
	}
}

func TestEveryFileOptionHasAFlag(t *testing.T) {
	var flags guessFlags
	for _, value := range strings.Fields("2 latin1 tab 0 point dmy columns edges") {
		flags.values = append(flags.values, []string{"a:" + value})
	}
	flags.columns = [][]string{{"a:x=y=date"}, {`a:"x=z"=low,"high, very"`}, {"a:-99", "a:x="}}
	opts, err := flags.overlay(data.LoadOptions{}, []string{"a", "b"})
	must(t, err)
	got, err := json.Marshal(opts)
	must(t, err)
	const want = `{"files":{"a":{"delimiter":"\t","encoding":"latin1","sheet":"2","header_line":0,"decimal":".",` +
		`"date_order":"dmy","kinds":{"x=y":"date"},"levels":{"x=z":["low","high, very"]},"missing":{"":["-99"],"x":[""]},"as":"edges","transpose":true}}}`
	if string(got) != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestFlagsMeasureEachView(t *testing.T) {
	twoFiles(t)
	result := printed[core.Result](t, "cluster a.csv in/b.csv --clusters 2 --scaling a:none --scaling standard --distance b:cosine --derive")
	var got []string
	for _, view := range result.Spec.Views {
		got = append(got, fmt.Sprint(view.Name, " ", view.Scaling, " ", view.Distance))
	}
	want := []string{"a (sigmoid) none euclidean", "a (ReLU) none euclidean", "b (sigmoid) standard cosine", "b (ReLU) standard cosine"}
	if !slices.Equal(got, want) || !slices.Contains(result.Warnings, "id was left out because it numbers the rows.") {
		t.Errorf("got %q with notices %q", got, result.Warnings)
	}
}

func TestExportsClusterLikeTheirInput(t *testing.T) {
	inFolder(t)
	for name, format := range map[string]string{"out.csv": "CSV comma", "out.tsv": "CSV tab", "out.XLSX": "XLSX "} {
		first := printed[core.Result](t, basic+"--out "+name)
		again := printed[core.Result](t, strings.Replace(basic, "students.csv", name, 1))
		found := printed[inspection](t, "inspect "+name)
		last := found.Columns[len(found.Columns)-1]
		if !slices.Equal(first.Labels, again.Labels) || last.Ref != "cluster" || last.Kind != data.Number || last.Role != core.RoleLeftOut {
			t.Errorf("%s gave other labels, or its last column is %+v", name, last)
		}
		if got := found.Files[0].Format + " " + found.Files[0].Flags["delimiter"]; got != format {
			t.Errorf("%s is %s", name, got)
		}
	}
}

func TestCreditWorkbookClustersLikeItsCSV(t *testing.T) {
	root := os.Getenv("FMSC_DATA")
	if root == "" {
		t.Skip("FMSC_DATA is not set")
	}
	var labels [2][]int32
	for i, name := range []string{"UCI_Credit_Card.csv", "default of credit card clients.xlsx"} {
		content, err := os.ReadFile(filepath.Join(root, "tables", name))
		must(t, err)
		path := filepath.Join(t.TempDir(), "credit")
		must(t, os.WriteFile(path, content, 0o644))
		labels[i] = printed[core.Result](t, "cluster "+path+" --clusters 5 --protected SEX").Labels
	}
	if len(labels[0]) != 30_000 || !slices.Equal(labels[0], labels[1]) {
		t.Error("the labels differ")
	}
}
