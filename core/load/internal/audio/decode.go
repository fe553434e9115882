package audio

import (
	"bufio"
	"errors"
	"io"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// A stream yields a recording piece by piece, its channels mixed into one.
type stream interface {
	sampleRate() int
	// next returns the next samples, valid until the next call, or io.EOF.
	next() ([]float64, error)
}

// SampleRate reads a recording's header.
func SampleRate(content *bufio.Reader) (int, error) {
	s, err := open(content)
	if err != nil {
		return 0, err
	}
	return s.sampleRate(), nil
}

func open(content *bufio.Reader) (stream, error) {
	if err := skipTags(content); err != nil {
		return nil, ifEnded(err, fault.New(say.TagCut))
	}
	head, _ := content.Peek(16) // a short file matches no format
	if isWAV(head) {
		return openWAV(content)
	}
	name := foreignFormat(head)
	if name == "" && holds(head, 4, "ftyp") {
		name = "an MP4 recording"
	}
	if name != "" {
		return nil, fault.New(say.ForeignSound, name)
	}
	return openMP3(content)
}

// skipTags passes over ID3v2 tags without holding them, whatever size they state.
func skipTags(content *bufio.Reader) error {
	for {
		head, _ := content.Peek(tagHeaderBytes) // a short file has no tag
		size := tagSize(head)
		if size == 0 {
			return nil
		}
		if _, err := content.Discard(size); err != nil {
			return err
		}
	}
}

func ended(err error) bool { return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) }

// ifEnded names the cause of an early end, and passes other errors on.
func ifEnded(err error, problem *data.Error) error {
	if ended(err) {
		return problem
	}
	return err
}
