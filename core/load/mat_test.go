package load_test

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

// matWriter builds MAT files in one byte order. Its numbers are the format's
// element types and array classes.
type matWriter struct{ order binary.ByteOrder }

func (m matWriter) bytes(values any) []byte {
	b, err := binary.Append(nil, m.order, values)
	if err != nil {
		panic(err)
	}
	return b
}

func (m matWriter) element(kind uint32, values any) []byte {
	b := m.bytes(values)
	if n := len(b); n > 0 && n <= 4 {
		return slices.Concat(m.bytes(uint32(n)<<16|kind), b, make([]byte, 4-n))
	}
	return slices.Concat(m.bytes([]uint32{kind, uint32(len(b))}), b, make([]byte, -len(b)&7))
}

func (m matWriter) array(name string, class uint32, dims []int32, parts ...[]byte) []byte {
	return m.element(14, slices.Concat(m.element(6, []uint32{class, 0}), m.element(5, dims), m.element(1, []byte(name)), slices.Concat(parts...)))
}

func (m matWriter) doubles(name string, rows int32, values ...float64) []byte {
	return m.array(name, 6, []int32{rows, int32(len(values)) / rows}, m.element(9, values))
}

func (m matWriter) chars(name string, rows int32, text string) []byte {
	units := utf16.Encode([]rune(text))
	return m.array(name, 4, []int32{rows, int32(len(units)) / rows}, m.element(4, units))
}

func (m matWriter) cell(name string, entries ...[]byte) []byte {
	return m.array(name, 1, []int32{1, int32(len(entries))}, entries...)
}

func (m matWriter) sparse(name string, dims, rows, starts []int32, values ...float64) []byte {
	return m.array(name, 5, dims, m.element(5, rows), m.element(5, starts), m.element(9, values))
}

func (m matWriter) compressed(variable []byte) []byte {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	if _, err := w.Write(variable); err != nil || w.Close() != nil {
		panic("cannot compress")
	}
	return append(m.bytes([]uint32{15, uint32(packed.Len())}), packed.Bytes()...)
}

func (m matWriter) file(variables ...[]byte) string {
	return fmt.Sprintf("%-124s%s%s", "MATLAB 5.0 MAT-file", m.bytes([]uint16{0x100, 'M'<<8 | 'I'}), slices.Concat(variables...))
}

func (m matWriter) everything() [][]byte {
	return [][]byte{
		m.cell("X", m.doubles("", 3, 1, 2, 3, 4, 5, math.Inf(1)), m.doubles("", 3, 7, 8, 9)),
		m.sparse("S", []int32{3, 2}, []int32{2, 0}, []int32{0, 1, 2}, 5, 6),
		m.array("y", 6, []int32{1, 3}, m.element(3, []int16{-1, 1, 1})),
		m.array("ok", 0x200|9, []int32{3, 1}, m.element(2, []byte{1, 0, 1})),
		m.cell("g", m.chars("", 1, "fé"), m.chars("", 1, "m"), m.chars("", 1, "m")),
		m.chars("c", 3, "abax y"),
		m.array("s", 2, []int32{1, 1}, m.element(5, []int32{4}), m.element(1, []byte("age\x00")), m.doubles("", 3, 20, 30, 40)),
		m.doubles("k", 1, 5),
	}
}

func TestMAT(t *testing.T) {
	const want = `y[-1 1 1] ok[1 0 1] g["fé" "m" "m"] c["ax" "b" "ay"] s.age[20 30 40] X{1}<3×2>[1 4 2 5 3 NaN] X{2}<3×1>[7 8 9] S<3×2>[0 6 0 0 5 0]`
	for _, m := range []matWriter{{binary.LittleEndian}, {binary.BigEndian}} {
		variables := m.everything()
		expect(t, mustLoad(t, m.file(variables...)), want, "")
		for i := range variables {
			variables[i] = m.compressed(variables[i])
		}
		d := mustLoad(t, m.file(variables...))
		expect(t, d, want, "")
		for _, column := range d.Columns {
			if column.Aside == "" {
				t.Errorf("%s would be a feature", column.Name)
			}
		}
	}
}

func TestMATCharactersBeyondUTF16(t *testing.T) {
	m := matWriter{binary.LittleEndian}
	for _, text := range [][]byte{
		m.array("g", 4, []int32{2, 2}, m.element(16, []byte("é🌻bc"))),
		m.array("g", 4, []int32{2, 2}, m.element(18, []rune("é🌻bc"))),
		m.array("g", 4, []int32{2, 3}, m.element(17, []uint16{'é', 0xd83c, 'b', 0xdf3b, ' ', 'c'})),
		m.cell("g", m.chars("", 1, "éb"), m.array("", 4, []int32{1, 3}, m.element(16, []byte("🌻c")))),
	} {
		expect(t, mustLoad(t, m.file(text)), `g["éb" "🌻c"]`, "")
	}
}

func TestMATOrientation(t *testing.T) {
	m := matWriter{binary.LittleEndian}
	x := m.doubles("X", 2, 1, 2, 3, 4, 5, 6)
	expect(t, mustLoad(t, m.file(x, m.doubles("y", 1, 1, 1, 2))), "y[1 1 2] X<3×2>[1 2 3 4 5 6]", "one sample per column")
	expect(t, mustLoad(t, m.file(x, m.doubles("means", 1, 1.5, 3.5, 5.5))), "X<2×3>[1 3 5 2 4 6]", "left out means")
	expect(t, mustLoad(t, m.file(x), m.file(x)), "a:X<2×3>[1 3 5 2 4 6] b:X<2×3>[1 3 5 2 4 6]", "")
}

func TestUnreadableMAT(t *testing.T) {
	m := matWriter{binary.LittleEndian}
	x := m.doubles("X", 2, 1, 2, 3, 4)
	packed := m.file(m.compressed(x))
	for content, want := range map[string]string{
		m.file():                            "no matrix",
		m.file(x[:len(x)-9]):                "cut short",
		packed[:len(packed)-2] + "\x00\x00": "damaged",
		strings.Replace(m.file(), "\x00\x01IM", "\x00\x02IM", 1):                    "'-v7'",
		m.file(m.sparse("S", []int32{2, 2}, []int32{9}, []int32{0, 1, 1}, 5)):       "damaged",
		m.file(m.sparse("S", []int32{2e9, 2}, []int32{0}, []int32{0, 1, 1}, 5)):     "limit",
		m.file(m.array("Z", 0x800|6, []int32{2, 1}, m.element(9, []float64{1, 2}))): "complex",
	} {
		_, err := loadAll(t, "", content)
		expectProblem(t, err, want)
	}
}

// level4 builds a matrix of doubles in the form 0 (numbers), 1 (text) or 2 (sparse).
func (m matWriter) level4(name string, form, rows int32, values ...float64) string {
	if m.order == binary.BigEndian {
		form += 1000
	}
	return string(m.bytes([]int32{form, rows, int32(len(values)) / rows, 0, int32(len(name) + 1)})) + name + "\x00" + string(m.bytes(values))
}

func (m matWriter) everythingInLevel4() string {
	return m.level4("X", 0, 3, 1, 2, 3, 4, 5, 6) + m.level4("g", 1, 3, 'f', 'm', 'm') + m.level4("S", 2, 3, 3, 1, 3, 1, 2, 2, 5, 6, 0)
}

func TestMATLevel4(t *testing.T) {
	for _, m := range []matWriter{{binary.LittleEndian}, {binary.BigEndian}} {
		content := m.everythingInLevel4()
		expect(t, mustLoad(t, content), `g["f" "m" "m"] X<3×2>[1 4 2 5 3 6] S<3×2>[0 6 0 0 5 0]`, "")
		_, err := loadAll(t, "", content[:len(content)-1])
		expectProblem(t, err, "cut short")
	}
}

func FuzzMAT(f *testing.F) {
	little, big := matWriter{binary.LittleEndian}, matWriter{binary.BigEndian}
	fuzzFiles(f, little.file(little.everything()...), big.file(big.compressed(big.everything()[0])), little.everythingInLevel4(), big.everythingInLevel4())
}
