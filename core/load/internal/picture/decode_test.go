package picture

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"os"
	"slices"
	"testing"
)

// sample reads a picture that Pillow wrote, in a form that Go cannot write.
func sample(t testing.TB, name string) []byte {
	t.Helper()
	file, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func decoded(t *testing.T, file []byte) image.Image {
	t.Helper()
	m, _, err := decode(t.Context(), reader(file))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestLossyWebPHasTheFullRange(t *testing.T) {
	for _, name := range []string{"bars.webp", "bars-alpha.webp"} {
		m := decoded(t, sample(t, name))
		for bar, want := range [][]float64{{255, 255, 255}, {0, 0, 0}, {200, 40, 40}, {30, 90, 220}} {
			r, g, b, _ := m.At(16*bar+8, 8).RGBA()
			if got := []float64{float64(r >> 8), float64(g >> 8), float64(b >> 8)}; distance(got, want) > 3 {
				t.Errorf("%s shows %v for %v", name, got, want)
			}
		}
	}
}

// Both files hold the same coefficients, with chroma halved both ways.
func TestProgressiveJPEGWithRestarts(t *testing.T) {
	file := sample(t, "restarts.jpg")
	got, want := decoded(t, file), decoded(t, sample(t, "baseline.jpg"))
	for y := range want.Bounds().Dy() {
		for x := range want.Bounds().Dx() {
			if got.At(x, y) != want.At(x, y) {
				t.Fatalf("pixel %d, %d is %v, want %v", x, y, got.At(x, y), want.At(x, y))
			}
		}
	}
	for end := range len(file) {
		if _, _, err := decode(t.Context(), reader(file[:end])); err == nil {
			t.Fatalf("the first %d of %d bytes pass for a picture", end, len(file))
		}
	}
}

func TestPNGIsTurnedUpright(t *testing.T) {
	const w, h, afterSize = 128, 64, 33
	chunk := func(content string) []byte {
		b := append(binary.BigEndian.AppendUint32(nil, uint32(len(content)-4)), content...)
		return binary.BigEndian.AppendUint32(b, crc32.ChecksumIEEE(b[4:]))
	}
	shown := flag(w, h, color.Black, color.White)
	stored := encode(t, "png", paint(h, w, func(x, y int) color.Color { return shown.At(w-1-y, x) }))
	tag := chunk("eXIfMM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00")
	file := slices.Concat(stored[:afterSize], chunk("tEXtTitle\x00"+string(make([]byte, 9000))), tag, stored[afterSize:])
	if !slices.Equal(views(t, file)["pixels"], views(t, encode(t, "png", shown))["pixels"]) {
		t.Error("the picture is not upright")
	}
}

func FuzzRestarts(f *testing.F) {
	f.Add(sample(f, "restarts.jpg"))
	f.Fuzz(func(t *testing.T, file []byte) {
		if m, _, err := decode(t.Context(), reader(file)); err == nil {
			m.At(m.Bounds().Dx()-1, m.Bounds().Dy()-1)
		}
	})
}
