package project_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/view/report"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// fixture is a project of 24 simulated pupils, in format 1. It must never be made again.
func fixture() []byte { return must(os.ReadFile("testdata/format1.fmsc")) }

func read(t *testing.T, content []byte) (*project.Project, error) {
	t.Helper()
	saved, err := project.Open(t.Context(), "p.fmsc", bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return nil, err
	}
	return saved.Clusters("p.fmsc")
}

func written(t *testing.T, p *project.Project, withData bool) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := p.Write(t.Context(), &out, withData); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func wantProblem(t *testing.T, err error, part string) {
	t.Helper()
	if problem, ok := errors.AsType[*data.Error](err); !ok || problem.Remedy == "" || !strings.Contains(problem.Cause, part) {
		t.Errorf("got %v, want an input error with %q and a remedy", err, part)
	}
}

// edited returns the fixture with the first old in one of its entries replaced.
func edited(t *testing.T, entryName, old, replacement string) []byte {
	t.Helper()
	var out bytes.Buffer
	original, archive := fixture(), zip.NewWriter(&out)
	for _, entry := range must(zip.NewReader(bytes.NewReader(original), int64(len(original)))).File {
		text := string(must(io.ReadAll(must(entry.Open()))))
		if strings.HasSuffix(entry.Name, entryName) {
			if !strings.Contains(text, old) {
				t.Fatalf("%s lacks %s", entry.Name, old)
			}
			text = strings.Replace(text, old, replacement, 1)
		}
		must(io.WriteString(must(archive.Create(entry.Name)), text))
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestFormat1StillOpens(t *testing.T) {
	ctx, p := t.Context(), must(read(t, fixture()))
	labels := []int32{1, 1, 1, 2, 1, 2, 1, 2, 2, 2, 1, 2, 2, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2}
	if !slices.Equal(p.Result.Labels, labels) || !slices.Equal(p.Names, []string{"", "Chess players"}) || p.Stability == nil {
		t.Errorf("labels %v, names %q, stability %v", p.Result.Labels, p.Names, p.Stability)
	}
	const line = "fmsc cluster pupils.csv --clusters 2 --protected sex --id pupil --pin 1=1 --plain --decimal comma --move 2=1 --name '2=Chess players'"
	if got := p.Command(p.DataNames()); got != line {
		t.Errorf("the command is %s", got)
	}
	d := must(load.Files(ctx, p.Inputs, p.Options))
	labels[1] = 2
	if run := must(p.Unmoved(ctx, core.NewEngine(d, core.Options{}))); !slices.Equal(run.Labels, labels) || run.Edited || len(run.Spec.Pins) != 1 {
		t.Errorf("before the move: labels %v, pins %v", run.Labels, run.Spec.Pins)
	}
	// One row cannot show that 81,5 is a number, or that its file has a header.
	rows := must(load.Files(ctx, []load.File{load.Bytes("new.csv", []byte("pupil;sex;maths;club\nP99;F;81,5;chess\n"))}, p.NewRowOptions(data.LoadOptions{})))
	if a := must(p.Assign(ctx, rows, core.AssignOptions{})); !slices.Equal(a.Labels, []int32{2}) || len(a.Warnings) > 0 {
		t.Errorf("the new row went to %v, with %q", a.Labels, a.Warnings)
	}
}

func TestSavingAgainLosesNothing(t *testing.T) {
	p := must(read(t, fixture()))
	content := written(t, p, true)
	if !project.Matches(content) || !bytes.Equal(written(t, must(read(t, content)), true), content) {
		t.Error("the file is not recognised, or changes from one save to the next")
	}
	manifest := func(content []byte) (fields map[string]any) {
		archive := must(zip.NewReader(bytes.NewReader(content), int64(len(content))))
		if err := json.NewDecoder(must(archive.File[0].Open())).Decode(&fields); err != nil {
			t.Fatal(err)
		}
		return fields
	}
	if lost := missing("", manifest(fixture()), manifest(content)); lost != "" {
		t.Errorf("%s of format 1 was lost or changed", lost)
	}
}

// missing returns the path to a part of old that now lacks. Fields may be added.
func missing(path string, old, now any) string {
	switch old := old.(type) {
	case map[string]any:
		fields, _ := now.(map[string]any)
		for name, value := range old {
			if lost := missing(path+"."+name, value, fields[name]); lost != "" {
				return lost
			}
		}
	case []any:
		items, _ := now.([]any)
		if len(items) != len(old) {
			return path
		}
		for i, value := range old {
			if lost := missing(path, value, items[i]); lost != "" {
				return lost
			}
		}
	default:
		if old != now {
			return path
		}
	}
	return ""
}

func TestDataIsFoundByContent(t *testing.T) {
	whole := must(read(t, fixture()))
	table := must(io.ReadAll(must(whole.Inputs[0].Open())))
	content := written(t, whole, false)
	p := must(read(t, content))
	if p.Inputs != nil || bytes.Contains(must(json.Marshal(p)), []byte("P01")) {
		t.Fatal("a project without its data holds some")
	}
	wantProblem(t, p.Write(t.Context(), io.Discard, true), "without its data")
	changed := load.Bytes("pupils.csv", bytes.Replace(table, []byte("38"), []byte("39"), 1))
	wantProblem(t, p.Attach(t.Context(), []data.File{changed}), "has changed")
	wantProblem(t, p.Attach(t.Context(), []data.File{load.Bytes("other.csv", []byte("a"))}), "pupils.csv")
	if err := p.Attach(t.Context(), []data.File{changed, load.Bytes("renamed.txt", table)}); err != nil || p.Inputs[0].Name != "pupils.csv" {
		t.Errorf("attached %v: %v", p.FileNames(), err)
	}
}

func TestNewerAndDamagedProjectsAreRefused(t *testing.T) {
	for _, c := range []struct{ entry, old, replacement, cause string }{
		{".json", `{"format":1,"version"`, `{"format":3,"files":7,"version"`, "newer FMSC"},
		{".json", `"spec":{"format":1`, `"spec":{"format":3`, "newer FMSC"},
		{".json", `"result":{`, `"result":{{`, "cannot be read"},
		{".json", `"labels":[1,`, `"labels":[9,`, "do not agree"},
		{".json", `"labels":[1,`, `"labels":[`, "do not agree"},
		{".json", `"from":[{"row":1`, `"from":[{"row":24`, "do not agree"},
		{".json", `"names":[`, `"names":["x",`, "do not agree"},
		{".csv", "38", "39", "pupils.csv is not as it was saved"},
	} {
		_, err := read(t, edited(t, c.entry, c.old, c.replacement))
		wantProblem(t, err, c.cause)
	}
	_, err := read(t, []byte("a,b\n1,2\n"))
	wantProblem(t, err, "not an FMSC project")

	whole := fixture()
	for at := 0; at < len(whole); at += 7 {
		_, err := read(t, whole[:at])
		wantProblem(t, err, "project")
		flipped := slices.Clone(whole)
		flipped[at] ^= 0x10
		if p, err := read(t, flipped); err != nil {
			wantProblem(t, err, "project")
		} else if err := report.Write(io.Discard, p, nil, report.Options{}); err != nil || p.Names[1] != "Chess players" {
			t.Errorf("with byte %d changed, it opened as something else: %v", at, err)
		}
	}
}

func TestSpecFormat1StillReads(t *testing.T) {
	want := core.Spec{
		Format: 1, Clusters: 3, Crossed: true, Truth: "class", ID: "pupil", Ignore: []string{"note"}, Describe: []string{"grade"},
		Protected: []core.Attribute{{Column: "sex", Exempt: []string{"other"}}, {Column: "age", Cuts: []float64{25, 60}, Pool: []string{"under 25", "60 and over"}}},
		Views:     []core.View{{Name: "marks", Columns: []string{"maths", "art"}, Scaling: core.ScalingNone, Distance: core.DistanceCosine, Transform: core.TransformReLU}},
		Fairness:  new(0.9), MinSize: 5, MaxSize: 50, Method: core.MethodFMSC, Neighbors: 7, Width: core.WidthMedian, Compactness: new(0.0),
		Exact: true, Pins: []core.Pin{{Row: 0, Cluster: 2}}, Seed: new(int64(4)),
	}
	text := string(must(os.ReadFile("testdata/spec1.json")))
	for _, content := range []string{text, "\ufeff" + `{"format":1,"labels":[],"spec":` + text + "}"} {
		if got, err := project.ReadSpec("s.json", []byte(content)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("read %+v, %v", got, err)
		}
	}
	for content, cause := range map[string]string{`{"format":3,"novel":1}`: "newer FMSC", `{"cluster":3}`: `"cluster"`, `[`: "cannot be read"} {
		_, err := project.ReadSpec("s.json", []byte(content))
		wantProblem(t, err, cause)
	}
}
