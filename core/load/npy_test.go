package load_test

import (
	"encoding/binary"
	"fmt"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core/data"
)

// npy builds a .npy file of a type such as "<f8" and a shape such as "3, 2".
func npy(kind, shape string, values any) string {
	m := matWriter{binary.LittleEndian}
	if kind[0] == '>' {
		m.order = binary.BigEndian
	}
	header := fmt.Sprintf("{'descr': '%s', 'fortran_order': False, 'shape': (%s), }\n", kind, shape)
	return "\x93NUMPY\x01\x00" + string(binary.LittleEndian.AppendUint16(nil, uint16(len(header)))) + header + string(m.bytes(values))
}

func sparseNPZ(format string, parts ...string) string {
	return zipped(append(parts, "format.npy", npy("|S3", "", []byte(format)), "shape.npy", npy("<i8", "2,", []int64{3, 2}), "data.npy", npy("<f8", "2,", []float64{5, 6}))...)
}

func positions(values ...int32) string { return npy("<i4", fmt.Sprint(len(values), ","), values) }

func TestNumPy(t *testing.T) {
	const want = "a<3×2>[1 2 3 4 5 -6]"
	for _, content := range []string{
		npy("<f8", "3, 2", []float64{1, 2, 3, 4, 5, -6}),
		npy(">f4", "3L, 2L", []float32{1, 2, 3, 4, 5, -6}),
		npy("|i1", "3, 1, 2", []int8{1, 2, 3, 4, 5, -6}),
		npy("<f2", "3, 2", []uint16{0x3c00, 0x4000, 0x4200, 0x4400, 0x4500, 0xc600}),
		strings.Replace(npy(">i8", "3, 2", []int64{1, 3, 5, 2, 4, -6}), "False", "True ", 1),
	} {
		expect(t, mustLoad(t, content), want, "")
	}
	bundle := zipped("X.npy", npy("<u2", "2, 3", []uint16{1, 2, 3, 4, 5, 6}), "g.npy", npy("<U2", "3,", []rune("fém\x00m\x00")), "o.npy", npy("|O", "3,", []byte{}))
	d := mustLoad(t, bundle)
	expect(t, d, `g["fé" "m" "m"] X<3×2>[1 4 2 5 3 6]`, "one sample per column")
	expect(t, d, describe(d), "left out o")
}

func TestLongIntegers(t *testing.T) {
	m, ids := matWriter{binary.BigEndian}, []int64{1<<60 + 1, 1<<60 + 2, -7}
	scalar := func(id int64) []byte { return m.array("", 14, []int32{1, 1}, m.element(12, id)) }
	const want = `a["1152921504606846977" "1152921504606846978" "-7"]`
	for _, content := range []string{
		npy(">i8", "3,", ids),
		zipped("a.npy", npy("<i8", "3, 1", ids)),
		m.file(m.array("a", 14, []int32{3, 1}, m.element(12, ids))),
		m.file(m.cell("a", scalar(ids[0]), scalar(ids[1]), scalar(ids[2]))),
	} {
		expect(t, mustLoad(t, content), want, "")
	}
	if c := mustLoad(t, npy("<u8", "2,", []uint64{1<<64 - 1, 5})).Columns[0]; c.Text(0) != "18446744073709551615" || c.Kind != data.Number {
		t.Errorf("got the %s %s", c.Kind, c.Text(0))
	}
	expect(t, mustLoad(t, npy("<i8", "2, 2", append(ids, 3))), "a<2×2>[1.152921504606847e+18 1.152921504606847e+18 -7 3]", "rounded")
	d, err := loadAll(t, "a", zipped("a.npy", npy("<i8", "3,", ids)), "a,x\n-7,4\n1152921504606846978,9\n1152921504606846977,5\n")
	if err != nil {
		t.Fatal(err)
	}
	expect(t, d, want+" x[5 9 4]", "matched 3 of the 3 rows")
}

func TestSparseNumPy(t *testing.T) {
	for _, content := range []string{
		sparseNPZ("csr", "indices.npy", positions(1, 0), "indptr.npy", positions(0, 1, 1, 2)),
		sparseNPZ("coo", "row.npy", positions(0, 2), "col.npy", positions(1, 0)),
	} {
		expect(t, mustLoad(t, content), "a<3×2>[0 5 0 0 6 0]", "")
	}
	expect(t, mustLoad(t, sparseNPZ("csc", "indices.npy", positions(2, 0), "indptr.npy", positions(0, 1, 2))), "a<3×2>[0 6 0 0 5 0]", "")
	expect(t, mustLoad(t, sparseNPZ("coo", "row.npy", positions(1, 1), "col.npy", positions(0, 0))), "a<3×2>[0 0 11 0 0 0]", "")
}

func TestUnreadableNumPy(t *testing.T) {
	for content, want := range map[string]string{
		npy("<f8", "3, 2", []float64{1}):                                         "cut short",
		npy("<f8", "100000, 100000", []float64{1}):                               "limit",
		npy("|O", "3,", []byte{}):                                                "pickled",
		npy("<f8", "", []float64{1}):                                             "no matrix",
		sparseNPZ("coo", "row.npy", positions(0, 3), "col.npy", positions(1, 0)): "damaged",
	} {
		_, err := loadAll(t, "", content)
		expectProblem(t, err, want)
	}
}

func TestSamplesInColumns(t *testing.T) {
	turned := data.FileOptions{Transpose: new(true)}
	expect(t, mustLoadWith(t, npy("<f8", "2, 2", []float64{1, 2, 3, 4}), turned), "a<2×2>[1 3 2 4]", "")
	expect(t, mustLoadWith(t, "gene,p,q,r\nabc,1,2,3\nxyz,4,5,6\n", turned), `sample["p" "q" "r"] a<3×2>[1 4 2 5 3 6]`, "")
	bundle := zipped("X.npy", npy("<u2", "2, 3", []uint16{1, 2, 3, 4, 5, 6}), "y.npy", positions(1, 1, 2))
	expect(t, mustLoadWith(t, bundle, data.FileOptions{Transpose: new(false)}), "X<2×3>[1 2 3 4 5 6]", "left out y")
}

func FuzzNumPy(f *testing.F) {
	fuzzFiles(f, npy("<f8", "3, 2", make([]float64, 6)), npy("<U2", "2,", []rune("abcd")), npy(">f2", "4, 4", make([]uint16, 16)))
}

// FuzzSparseNumPy varies the members, which a zip's checksums would shield.
func FuzzSparseNumPy(f *testing.F) {
	for _, format := range []string{"csr", "csc", "coo"} {
		f.Add(format, positions(1, 0), positions(0, 1, 2))
	}
	f.Fuzz(func(t *testing.T, format, a, b string) {
		expectSound(t, sparseNPZ(format, "indices.npy", a, "indptr.npy", b, "row.npy", a, "col.npy", b))
	})
}
