package load_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load"
)

func frameFile(t *testing.T, header string, values ...any) []byte {
	t.Helper()
	content := []byte("\x93FMSC frame\n" + `{"format": 1, "rows": 3, ` + header + "}\n")
	for _, part := range values {
		var err error
		if content, err = binary.Append(content, binary.LittleEndian, part); err != nil {
			t.Fatal(err)
		}
	}
	return content
}

func readFrame(t *testing.T, content []byte, opts load.Options) (*data.Dataset, error) {
	opts.Recognise = true
	return load.FilesSparse(t.Context(), []load.File{load.Bytes("X", content)}, opts)
}

func TestFrameKeepsTypesAndBlankRows(t *testing.T) {
	content := frameFile(t, `"columns": [{"name": "n", "kind": "number"}, {"name": "d", "kind": "date"},
		{"name": "t", "kind": "text", "levels": ["007", "NA"]}, {"name": "y", "kind": "text", "levels": ["no", "yes"]},
		{"name": "s", "kind": "scale", "levels": ["wren", "crow", "emu"]}]`,
		[]float64{1.5, math.Inf(1), -99}, []float64{86400, math.NaN(), 43200}, []int32{0, -1, 1}, []int32{1, -1, 0}, []int32{2, -1, 0})
	content = []byte(strings.ReplaceAll(string(content), "\n\t\t", " "))
	d, err := readFrame(t, content, load.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{
		`number [1.5 NaN -99] ["-99" "1.5"]`, `date [1 NaN 0.5] ["1970-01-01 12:00:00" "1970-01-02"]`,
		`category [] ["007" "NA"]`, `number [1 NaN 0] ["no" "yes"]`, `scale [3 NaN 1] ["wren" "emu"]`,
	} {
		if c := d.Columns[i]; fmt.Sprintf("%s %v %q", c.Kind, c.Numbers, c.Levels().Names) != want || !c.Lacks(1) {
			t.Errorf("%s is %s %v %q, want %s", c.Name, c.Kind, c.Numbers, c.Levels().Names, want)
		}
	}
	// The page can read any column as any kind.
	for _, kind := range []data.Kind{data.Number, data.Category, data.Date, data.Text, data.Scale, data.Multi, data.Tick, data.Words} {
		for _, c := range d.Columns {
			again, err := readFrame(t, content, load.Options{FileOptions: data.FileOptions{Kinds: map[string]data.Kind{c.Name: kind}}})
			if _, refused := errors.AsType[*data.Error](err); !refused && (err != nil || again.Rows != 3) {
				t.Errorf("%s as %s: %v", c.Name, kind, err)
			}
		}
	}
	for size := len("\x93FMSC frame\n"); size < len(content); size++ {
		if _, err := readFrame(t, content[:size], load.Options{}); err == nil {
			t.Fatalf("the first %d bytes were read", size)
		}
	}
}

func TestFrameMatrices(t *testing.T) {
	const sparse = `"matrix": {"columns": 2, "sparse": true}`
	for _, content := range [][]byte{
		frameFile(t, `"matrix": {"columns": 2}`, []float64{5, 0, 0, 7, 6, 0}),
		frameFile(t, sparse, []int32{0, 2, 3}, []int32{0, 2, 1}, []float64{5, 6, 7}),
	} {
		d, err := readFrame(t, content, load.Options{})
		if err != nil || fmt.Sprint(d.Blocks[0].Dense()) != "{3 2 [5 0 0 7 6 0]}" {
			t.Errorf("got %v, %v", d, err)
		}
	}
	for name, content := range map[string][]byte{
		"a row out of range":   frameFile(t, sparse, []int32{0, 1, 1}, []int32{3}, []float64{5}),
		"a cell listed twice":  frameFile(t, sparse, []int32{0, 2, 2}, []int32{1, 1}, []float64{5, 6}),
		"starts that fall":     frameFile(t, sparse, []int32{0, 2, 1}, []int32{1}, []float64{5}),
		"values left over":     frameFile(t, `"matrix": {"columns": 1}`, []float64{1, 2, 3, 4}),
		"a level out of range": frameFile(t, `"columns": [{"name": "t", "kind": "text", "levels": ["a"]}]`, []int32{0, 1, 0}),
		"a newer format":       frameFile(t, `"format": 2, "matrix": {"columns": 1}`, []float64{1, 2, 3}),
	} {
		_, err := readFrame(t, content, load.Options{})
		if problem, ok := errors.AsType[*data.Error](err); !ok || problem.Code != "frame-damaged" {
			t.Errorf("%s gives %v", name, err)
		}
	}
}
