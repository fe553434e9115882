package audio

import "encoding/binary"

// maxReach is how far before its own frame the sound of an MPEG-2 frame may begin.
const maxReach = 255

// repacker moves the sound of MPEG-2 Layer III frames into frames of 160 kbit/s
// without padding. The decoder takes most padded frames for a byte shorter than
// they are, which shifts all sound that later frames keep in earlier ones.
type repacker struct {
	reservoir []byte // the latest bytes that followed the side information
	// held is the last frame made. Its last free bytes can take the start of the next one's sound.
	held []byte
	free int
}

// push takes a whole frame, and returns the one before it, if any.
func (p *repacker) push(whole []byte) []byte {
	const noChecksum, topRate, clockBits = 1, 14 << 4, 3 << 2
	header := []byte{whole[0], whole[1] | noChecksum, topRate | whole[2]&clockBits, whole[3]}
	side, sound := p.unpack(whole)
	next := make([]byte, parseFrame(header).bytes)
	copy(next[copy(next, header):], side)

	early := min(p.free, len(sound), maxReach)
	done, room := p.held, next[len(header)+len(side):]
	next[len(header)] = byte(early)
	copy(done[len(done)-early:], sound)
	// Only a stream that fills 160 kbit/s to the brim can lose a frame's last byte here.
	p.held, p.free = next, len(room)-copy(room, sound[early:])
	return done
}

// flush returns the last frame, once.
func (p *repacker) flush() []byte {
	done := p.held
	p.held, p.free = nil, 0
	return done
}

// unpack returns a frame's side information and its sound, valid until the next call.
func (p *repacker) unpack(whole []byte) (side, sound []byte) {
	const mono, bitsPerChannel = 3, 63
	channels, body := 2, whole[4:]
	if whole[3]>>6 == mono {
		channels = 1
	}
	if hasChecksum := whole[1]&1 == 0; hasChecksum {
		body = body[2:]
	}
	side, body = body[:1+8*channels], body[1+8*channels:]
	kept := p.reservoir[max(0, len(p.reservoir)-maxReach):]
	start := len(kept) - int(side[0])
	p.reservoir = append(append(p.reservoir[:0], kept...), body...)
	if start < 0 { // its sound began before the file was cut
		return make([]byte, len(side)), nil
	}
	bits := 0
	for channel := range channels {
		// The reach and a private bit for each channel come first. A channel opens with its length.
		at := 8 + channels + channel*bitsPerChannel
		bits += int(binary.BigEndian.Uint32(side[at/8:]) << (at % 8) >> 20)
	}
	return side, p.reservoir[start:min(start+(bits+7)/8, len(p.reservoir))]
}
