package audio

import (
	"bytes"
	"encoding/binary"
	"io"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hajimehoshi/go-mp3"
)

// mpeg2Frame starts a frame at 22.05 kHz whose sound is size bytes of the
// smallest values, for which any bits are valid.
func mpeg2Frame(speed, padding, channels, reach, size int, checksum bool) []byte {
	header := []byte{0xff, 0xf3, byte(speed<<4 | padding<<1), byte(2-channels) * 0xc0}
	if checksum {
		header = append(header, 0, 0)
		header[1] = 0xf2
	}
	side, at := make([]byte, 1+8*channels), 0
	put := func(value, bits int) {
		for ; bits > 0; bits, at = bits-1, at+1 {
			side[at/8] |= byte(value >> (bits - 1) & 1 << (7 - at%8))
		}
	}
	put(reach, 8)
	put(0, channels)
	for range channels {
		put(8*size/channels, 12)
		put(0, 9)
		put(190, 8) // the gain
		put(1, 34)  // the table with codes of one length
	}
	return append(header, side...)
}

func TestPaddedMPEG2Frames(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for speed := 2; speed <= 14; speed++ {
		channels, checksum := 1+speed%2, speed%3 == 0
		var plain, sounds []byte
		var heads [][]byte
		room := 0
		for i := range 30 {
			head := mpeg2Frame(speed, i%2, channels, 0, 0, checksum)
			sounds = append(sounds, make([]byte, max(0, room-len(sounds)-maxReach))...)
			reach := room - len(sounds)
			room += parseFrame(head).bytes - len(head)
			sound := make([]byte, min(room-len(sounds), 20+rng.IntN(80)))
			for at := range sound {
				sound[at] = byte(rng.Uint32())
			}
			sounds, heads = append(sounds, sound...), append(heads, mpeg2Frame(speed, i%2, channels, reach, len(sound), checksum))
			alone := append(mpeg2Frame(9, 0, channels, 0, len(sound), false), sound...)
			plain = slices.Concat(plain, alone, make([]byte, parseFrame(alone).bytes-len(alone)))
		}
		var padded []byte
		sounds = append(sounds, make([]byte, room-len(sounds))...)
		for _, head := range heads {
			size := parseFrame(head).bytes - len(head)
			padded, sounds = slices.Concat(padded, head, sounds[:size]), sounds[size:]
		}
		if got, want := decodeAll(t, padded), decodeDirectly(t, plain); !slices.Equal(got, want) || slices.Max(want) < 0.01 {
			t.Errorf("bit rate %d: %d samples differ from the %d of unpadded frames, or are silent", speed, len(got), len(want))
		}
	}
}

func decodeDirectly(t *testing.T, file []byte) (samples []float64) {
	t.Helper()
	decoder, err := mp3.NewDecoder(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	raw, err := io.ReadAll(decoder)
	if err != nil {
		t.Fatal(err)
	}
	for pair := range slices.Chunk(raw, 4) {
		left, right := int16(binary.LittleEndian.Uint16(pair)), int16(binary.LittleEndian.Uint16(pair[2:]))
		samples = append(samples, (float64(left)+float64(right))/(1<<16))
	}
	return samples
}
