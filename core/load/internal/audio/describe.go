package audio

import (
	"bufio"
	"context"
	"errors"
	"io"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// The sample rates at which recordings are compared.
const (
	NarrowRate = 8000
	WideRate   = 16000
)

const (
	// maxMoments bounds memory: a longer recording is sampled at even steps.
	maxMoments = 4096
	// pauseDepth is how many dB below the loudest moment a pause begins.
	pauseDepth = 30
)

// Describer computes the views of recordings.
type Describer struct{ rate int }

// NewDescriber returns a Describer that hears recordings at NarrowRate or WideRate.
func NewDescriber(rate int) Describer { return Describer{rate} }

// Views returns the views, without values.
func (Describer) Views() []data.Block {
	return []data.Block{
		{Name: "timbre", Features: timbreNames(), Standardise: true},
		{Name: "course", Features: courseNames()},
		{Name: "pitch and energy", Features: characterNames(), Standardise: true},
	}
}

// Describe returns the values of a recording's views, end to end. Those of
// pitch are NaN if it has none.
func (d Describer) Describe(ctx context.Context, content *bufio.Reader) ([]float64, error) {
	sound, err := open(content)
	if err != nil {
		return nil, err
	}
	t, err := d.listen(ctx, sound)
	if err != nil {
		return nil, err
	}
	c, audible := t.trim()
	if !audible {
		return nil, fault.New(say.Silence)
	}
	return slices.Concat(c.timbre(), c.course(), c.character()), nil
}

func (d Describer) listen(ctx context.Context, sound stream) (*track, error) {
	converter := newResampler(sound.sampleRate(), d.rate)
	t := &track{ear: newEar(d.rate), stride: 1}
	// Silence on both sides makes a recording the same with or without more of it.
	heard, begun := make([]float64, len(t.ear.window)), false
	for {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		samples, err := sound.next()
		if errors.Is(err, io.EOF) {
			t.consume(converter.convert(heard, make([]float64, sound.sampleRate()/windowsPerSecond+2*converter.reach)))
			return t, nil
		}
		if err != nil {
			return nil, err
		}
		for !begun && len(samples) > 0 {
			if begun = samples[0] != 0; !begun {
				samples = samples[1:]
			}
		}
		heard = append(heard[:0], t.consume(converter.convert(heard, samples))...)
	}
}

// step is a moment and the one a hop before it.
type step struct {
	moment
	before moment
}

// track keeps every stride-th step of a recording.
type track struct {
	ear          *ear
	steps        []step
	hops, stride int
	last         moment
}

// consume hears the whole windows in samples, and returns the rest.
func (t *track) consume(samples []float64) []float64 {
	for size := len(t.ear.window); len(samples) >= size; samples = samples[t.ear.rate/hopsPerSecond:] {
		if phase := t.hops % t.stride; phase == 0 {
			now := t.ear.hear(samples[:size])
			t.keep(step{now, t.last})
			t.last = now
		} else if phase == t.stride-1 {
			t.last = t.ear.hear(samples[:size])
		}
		t.hops++
	}
	return samples
}

func (t *track) keep(s step) {
	if t.hops == 0 {
		s.before.level = math.Inf(-1)
	}
	if t.steps = append(t.steps, s); len(t.steps) == maxMoments {
		for i := range maxMoments / 2 {
			t.steps[i] = t.steps[2*i]
		}
		t.steps, t.stride = t.steps[:maxMoments/2], 2*t.stride
	}
}

// clip is a recording from its first sound to its last, with levels in dB
// from the loudest.
type clip struct {
	steps    []step
	sounding []step // without the pauses
	seconds  float64
}

func (m moment) sounds() bool { return m.level > -pauseDepth }

func (t *track) trim() (c clip, audible bool) {
	loudest := math.Inf(-1)
	for _, s := range t.steps {
		loudest = max(loudest, s.level)
	}
	if math.IsInf(loudest, -1) {
		return clip{}, false
	}
	var first, last int
	for i := range t.steps {
		s := &t.steps[i]
		s.level, s.before.level = max(s.level-loudest, -pauseDepth), max(s.before.level-loudest, -pauseDepth)
		if s.sounds() {
			if c.sounding == nil {
				first = i
			}
			c.sounding, last = append(c.sounding, *s), i
		}
	}
	c.steps = t.steps[first : last+1]
	c.seconds = float64(len(c.steps)*t.stride) / hopsPerSecond
	return c, true
}
