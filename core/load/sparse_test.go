package load_test

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"testing"

	"github.com/fmsc-go/fmsc/core/load"
)

// sparseBundle is what scipy.sparse.save_npz writes for a matrix in COO form.
func sparseBundle(t *testing.T, rows, cols int32, row, col, values []int32) []load.File {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	add := func(name, kind, shape string, content any) {
		header := fmt.Sprintf("{'descr': '%s', 'fortran_order': False, 'shape': (%s), }\n", kind, shape)
		w, err := archive.Create(name + ".npy")
		for _, part := range []any{[]byte("\x93NUMPY\x01\x00"), uint16(len(header)), []byte(header), content} {
			if err == nil {
				err = binary.Write(w, binary.LittleEndian, part)
			}
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	add("format", "|S3", "", []byte("coo"))
	for name, numbers := range map[string][]int32{"shape": {rows, cols}, "row": row, "col": col, "data": values} {
		add(name, "<i4", fmt.Sprint(len(numbers), ","), numbers)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return []load.File{load.Bytes("m.npz", out.Bytes())}
}

func TestASparseMatrixStaysSparseOnlyWhenAsked(t *testing.T) {
	files := sparseBundle(t, 3, 2, []int32{2, 0, 2}, []int32{1, 0, 1}, []int32{4, 7, 1})
	want := []float64{7, 0, 0, 0, 0, 5}
	if d, err := load.Files(t.Context(), files, load.Options{}); err != nil || !slices.Equal(d.Blocks[0].Values, want) || d.Blocks[0].Sparse != nil {
		t.Errorf("Files gave %+v, %v", d, err)
	}
	if d, err := load.FilesSparse(t.Context(), files, load.Options{}); err != nil || d.Blocks[0].Values != nil || !slices.Equal(d.Blocks[0].Dense().Values, want) {
		t.Errorf("FilesSparse gave %+v, %v", d, err)
	}
	vast := sparseBundle(t, 200_000, 50_000, []int32{5, 199_999}, []int32{49_999, 3}, []int32{1, 2})
	if d, err := load.FilesSparse(t.Context(), vast, load.Options{}); err != nil || d.Bytes() > 1<<20 {
		t.Errorf("two cells of a vast matrix gave %v", err)
	}
	if _, err := load.Files(t.Context(), vast, load.Options{}); err == nil {
		t.Error("ten billion cells were written out")
	}
}
