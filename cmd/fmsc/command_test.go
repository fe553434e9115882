//go:build !js

package main

import (
	"os"
	"os/exec"
	"reflect"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/command"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// shellWords returns the arguments that a shell makes of an fmsc command, after its name.
func shellWords(t *testing.T, line string) []string {
	t.Helper()
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("there is no POSIX shell")
	}
	out, err := exec.CommandContext(t.Context(), "sh", "-c", `printf '%s\0' `+strings.SplitN(line, " ", 3)[2]).Output()
	must(t, err)
	return strings.Split(strings.TrimSuffix(string(out), "\x00"), "\x00")
}

// noteSet records, for each field of a struct, whether it has ever been set.
func noteSet(set map[string]bool, value any) {
	v := reflect.ValueOf(value)
	for field := range v.Type().Fields() {
		name := v.Type().Name() + "." + field.Name
		set[name] = set[name] || !v.FieldByIndex(field.Index).IsZero()
	}
}

func TestEverySettingSurvivesBeingWrittenAsACommand(t *testing.T) {
	const file, awkward = "-it's $HOME.csv", `a, "b"=c:d`
	t.Chdir(t.TempDir())
	must(t, os.WriteFile(file, []byte("id\tsex\tage\tx\t"+awkward+"\n1\tf\t20\t1,5\t2\n2\tm\t30\t2,5\t1\n3\tm\t70\t4\t1\n"), 0o644))
	options := data.LoadOptions{
		ID: "id", Recognise: true, FileOptions: data.FileOptions{Encoding: "UTF-8", DateOrder: "dmy", As: data.AsFeatures, Transpose: new(false)},
		Files: map[string]data.FileOptions{file: {
			Delimiter: "\t", Sheet: "a:b", HeaderLine: new(1), Decimal: data.DecimalComma, Kinds: map[string]data.Kind{awkward: data.Category},
			Key: awkward, RowOrder: true, Levels: map[string][]string{"sex": {"m", "a, \"b\"", "f"}}, Missing: map[string][]string{"": {"-99", "n, a"}, awkward: {"", "7"}},
		}},
	}
	set := map[string]bool{"Spec.Format": true}
	for _, spec := range []core.Spec{
		{
			Clusters: 3, Crossed: true, Truth: awkward, Weight: "x", Ignore: []string{awkward, "x"}, Describe: []string{"age"}, Fairness: new(1.0 / 3),
			Protected: []core.Attribute{{Column: awkward, Exempt: []string{"1"}}, {Column: "age", Cuts: []float64{-2.5e-7, 1234567.125}, Pool: []string{"a,b", " c"}}},
			Views:     []core.View{{Name: awkward, Columns: []string{awkward, "x"}, Scaling: core.ScalingNone, Distance: core.DistanceCosine, Transform: core.TransformReLU}},
			MinSize:   1, MaxSize: 2, Method: "lkm", Neighbors: 2, Width: core.WidthMedian, Compactness: new(0.0), Exact: true,
			Pins: []core.Pin{{Row: 0, Cluster: 2}, {Row: 2, Cluster: 1}}, Seed: new(int64(0)),
		},
		{
			AutoClusters: true, Protected: []core.Attribute{{Column: "sex"}}, Lambda: new(1e-5), EqualSizes: true, Sizes: []int{2, 1},
			Rules: []core.Rule{
				{Kind: core.RuleApart, Column: awkward}, {Kind: core.RuleTogether, People: []string{"1", awkward}, Place: "--rule"},
				{Kind: core.RuleNeverAlone, Column: awkward, Value: "x=1"}, {Kind: core.RuleNeverAlone, Column: awkward}, {Kind: core.RuleTogether, Column: "x"},
			},
			Method: core.MethodFMSC, Preset: core.PresetPaper,
			Scaling: core.ScalingNone, Distance: core.DistanceCosine, Derive: true, Init: "age", Fit: core.FitGraph, OrderBy: awkward, MeasureOnly: true, Seed: new(int64(1)),
		},
	} {
		spec.ID = options.ID
		line := command.Line([]string{file}, command.Flags(options, spec))
		var flags clusterFlags
		cluster := flags.command()
		cluster.SetContext(t.Context())
		must(t, cluster.ParseFlags(shellWords(t, line)))
		j, err := flags.job(cluster, cluster.Flags().Args())
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		if again := command.Line(j.Paths, command.Flags(j.Options, j.spec)); !reflect.DeepEqual(j.spec, spec) || again != line {
			t.Errorf("%s\ngives %+v\nwant  %+v\nand then %s", line, j.spec, spec, again)
		}
		got := j.Options.For(file)
		if !reflect.DeepEqual(got, options.For(file)) {
			t.Errorf("%s\nreads with %+v", line, got)
		}
		noteSet(set, spec)
		noteSet(set, got)
		for _, attribute := range spec.Protected {
			noteSet(set, attribute)
		}
		for _, view := range spec.Views {
			noteSet(set, view)
		}
	}
	for field, tried := range set {
		if !tried {
			t.Errorf("%s is not tried: give it a line in package setting, and a value here", field)
		}
	}
}
