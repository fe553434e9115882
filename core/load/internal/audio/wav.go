package audio

import (
	"bufio"
	"encoding/binary"
	"io"
	"math"
	"strconv"

	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

const (
	minRate, maxRate = 4000, 768_000
	maxChannels      = 256
)

// The format tags of a WAV file.
const (
	tagPCM        = 1
	tagFloat      = 3
	tagALaw       = 6
	tagMuLaw      = 7
	tagExtensible = 0xfffe
)

// pcm reads interleaved samples.
type pcm struct {
	source                io.Reader
	rate, channels, width int
	value                 func(sample []byte) float64
	raw                   []byte
	mixed                 [1024]float64
}

func (p *pcm) sampleRate() int { return p.rate }

func (p *pcm) next() ([]float64, error) {
	if p.raw == nil {
		p.raw = make([]byte, len(p.mixed)*p.channels*p.width)
	}
	n, err := io.ReadFull(p.source, p.raw)
	if err != nil && !ended(err) {
		return nil, err
	}
	mixed, raw := p.mixed[:n/(p.channels*p.width)], p.raw
	if len(mixed) == 0 {
		return nil, io.EOF
	}
	for i := range mixed {
		var sum float64
		for range p.channels {
			sum += p.value(raw[:p.width])
			raw = raw[p.width:]
		}
		mixed[i] = sum / float64(p.channels)
	}
	return mixed, nil
}

func openWAV(content *bufio.Reader) (stream, error) {
	if _, err := content.Discard(len("RIFFsizeWAVE")); err != nil {
		return nil, ifEnded(err, fault.New(say.WavCut))
	}
	var sound *pcm
	for {
		var header [8]byte
		if _, err := io.ReadFull(content, header[:]); err != nil {
			return nil, ifEnded(err, fault.New(say.WavCut))
		}
		size := int64(binary.LittleEndian.Uint32(header[4:]))
		switch string(header[:4]) {
		case "fmt ":
			format, err := content.Peek(int(min(size, 40)))
			if err != nil {
				return nil, ifEnded(err, fault.New(say.WavCut))
			}
			if sound, err = parseFormat(format); err != nil {
				return nil, err
			}
		case "data":
			if sound == nil {
				return nil, fault.New(say.WavWithoutFormat)
			}
			sound.source = io.LimitReader(content, size)
			if size == 0 { // a recorder that was interrupted never fills in the size
				sound.source = content
			}
			return sound, nil
		}
		if _, err := io.CopyN(io.Discard, content, size+size%2); err != nil {
			return nil, ifEnded(err, fault.New(say.WavCut))
		}
	}
}

func parseFormat(b []byte) (*pcm, error) {
	if len(b) < 16 {
		return nil, fault.New(say.WavHeaderDamaged)
	}
	le := binary.LittleEndian
	tag, channels, rate, block, bits := le.Uint16(b), int(le.Uint16(b[2:])), le.Uint32(b[4:]), int(le.Uint16(b[12:])), int(le.Uint16(b[14:]))
	if tag == tagExtensible && len(b) >= 26 {
		tag = le.Uint16(b[24:])
	}
	if channels < 1 || channels > maxChannels {
		return nil, fault.New(say.WavChannels, channels, maxChannels)
	}
	if rate < minRate || rate > maxRate {
		return nil, fault.New(say.WavRate, rate, minRate, maxRate)
	}
	// Samples may be stored in more bytes than they need.
	p := &pcm{rate: int(rate), channels: channels, width: max((bits+7)/8, block/channels)}
	switch {
	case tag == tagPCM && p.width == 1:
		p.value = func(b []byte) float64 { return float64(int(b[0])-128) / 128 }
	case tag == tagPCM && p.width >= 2 && p.width <= 4:
		p.value = signed
	case tag == tagFloat && p.width == 4:
		p.value = func(b []byte) float64 { return tame(float64(math.Float32frombits(le.Uint32(b)))) }
	case tag == tagFloat && p.width == 8:
		p.value = func(b []byte) float64 { return tame(math.Float64frombits(le.Uint64(b))) }
	case tag == tagMuLaw && p.width == 1:
		p.value = muLaw
	case tag == tagALaw && p.width == 1:
		p.value = aLaw
	default:
		return nil, fault.New(say.WavCompressed, strconv.FormatUint(uint64(tag), 16), bits)
	}
	return p, nil
}

// signed reads a little-endian integer of up to four bytes as −1…1.
func signed(b []byte) float64 {
	var bits uint32
	for _, octet := range b {
		bits = bits>>8 | uint32(octet)<<24
	}
	return float64(int32(bits)) / (1 << 31)
}

// tame silences values that no recording holds and that would spoil every sum.
func tame(v float64) float64 {
	if size := math.Abs(v); size > 1e-20 && size < 1e20 {
		return v
	}
	return 0
}

// muLaw and aLaw expand the telephone codes of ITU-T G.711.
func muLaw(b []byte) float64 {
	code := ^b[0]
	size := (int(code&15)<<3+0x84)<<(code>>4&7) - 0x84
	if code >= 0x80 {
		size = -size
	}
	return float64(size) / (1 << 15)
}

func aLaw(b []byte) float64 {
	code := b[0] ^ 0x55
	size := int(code&15)<<4 + 8
	if exponent := code >> 4 & 7; exponent > 0 {
		size = (size + 0x100) << (exponent - 1)
	}
	if code < 0x80 {
		size = -size
	}
	return float64(size) / (1 << 15)
}
