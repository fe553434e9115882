package audio

import (
	"bufio"
	"io"

	"github.com/hajimehoshi/go-mp3"

	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// maxJunkBytes is how far to look for the next frame, not counting tags.
const maxJunkBytes = 1 << 20

const lowestMPEG1Rate = 32000

func openMP3(content *bufio.Reader) (stream, error) {
	frames := &frameReader{content: bufio.NewReaderSize(content, 4*maxFrameBytes)}
	first, err := frames.seek()
	switch {
	case ended(err):
		return nil, fault.New(say.NoSound)
	case err != nil:
		return nil, err
	case first.layer != 3:
		return nil, fault.New(say.MpegLayerTwo)
	case first.rate < 16000:
		return nil, fault.New(say.MpegLowRate)
	}
	frames.first = first
	// The decoder yields 16-bit stereo even for one channel.
	return &pcm{source: &mp3Reader{frames: frames}, rate: first.rate, channels: 2, width: 2, value: signed}, nil
}

// mp3Reader starts the decoder on first use, and names its failures.
type mp3Reader struct {
	frames  *frameReader
	decoder *mp3.Decoder
}

func (r *mp3Reader) Read(p []byte) (n int, err error) {
	defer func() {
		panicked := recover() != nil
		if r.frames.failure != nil {
			err = r.frames.failure
		} else if panicked || err != nil && !ended(err) {
			err = fault.New(say.Mp3Damaged)
		}
	}()
	if r.decoder == nil {
		if r.decoder, err = mp3.NewDecoder(r.frames); err != nil {
			return 0, err
		}
	}
	return r.decoder.Read(p)
}

// frameReader passes on whole frames and nothing else, because the decoder
// takes any likely bytes in a tag or a cover picture for a frame.
type frameReader struct {
	content *bufio.Reader
	first   frame
	mpeg2   repacker
	pending []byte
	failure error // of content, as opposed to its end
}

func (r *frameReader) Read(p []byte) (int, error) {
	for len(r.pending) == 0 {
		switch err := r.advance(); {
		case ended(err):
			if r.pending = r.mpeg2.flush(); r.pending == nil {
				return 0, io.EOF
			}
		case err != nil:
			r.failure = err
			return 0, err
		case r.first.rate < lowestMPEG1Rate:
			r.pending = r.mpeg2.push(r.pending)
		}
	}
	n := copy(p, r.pending)
	r.pending = r.pending[n:]
	return n, nil
}

func (r *frameReader) advance() (err error) {
	head, _ := r.content.Peek(4) // seek meets the same end or failure
	f := parseFrame(head)
	if !f.sameStream(r.first) {
		if f, err = r.seek(); err != nil {
			return err
		}
		if !f.sameStream(r.first) {
			return fault.New(say.Mp3ChangesRate)
		}
	}
	if r.pending, err = r.content.Peek(f.bytes); err != nil {
		r.pending = nil
		return err
	}
	_, err = r.content.Discard(f.bytes) // pending stays valid until content is read again
	return err
}

// seek skips tags and junk up to a run of frames.
func (r *frameReader) seek() (frame, error) {
	for range maxJunkBytes {
		if err := skipTags(r.content); err != nil {
			return frame{}, err
		}
		head, err := r.content.Peek(4)
		if err != nil {
			return frame{}, err
		}
		if f := parseFrame(head); f.bytes > 0 {
			ahead, err := r.content.Peek(2*maxFrameBytes + 4)
			if err != nil && !ended(err) {
				return frame{}, err
			}
			if len(ahead) >= f.bytes+4 && startsFrames(ahead) {
				return f, nil
			}
		}
		if _, err := r.content.Discard(1); err != nil {
			return frame{}, err
		}
	}
	return frame{}, io.EOF
}
