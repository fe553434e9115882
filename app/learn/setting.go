package learn

import (
	"math"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/words"
)

const (
	on  = "on"
	off = "off"
)

// setting is one key of a lesson's link.
type setting struct {
	key, usual string
	takes      func(value string) bool
	// coded is true if the value is never a number, even when it is all digits.
	coded bool
	// control is nil for a setting that is changed on the board.
	control func(value string) g.Node
}

func (l *lesson) setting(key string) (setting, bool) {
	at := slices.IndexFunc(l.settings, func(s setting) bool { return s.key == key })
	if at < 0 {
		return setting{}, false
	}
	return l.settings[at], true
}

// respelt writes a decimal number as the lessons do, so "0.90" and ".9" are "0.9". It leaves other text alone.
func respelt(value string) string {
	text := strings.TrimSpace(value) // a link's "+" may have become a space
	x, err := strconv.ParseFloat(text, 64)
	switch {
	case err != nil || strings.Trim(text, "0123456789.eE+-") != "":
		return value
	case x == 0:
		return "0" // never "-0"
	}
	return words.Setting(x)
}

// raises makes an element raise a lesson's event.
func raises(trigger, event string) g.Node {
	return g.Group{h.Data("on-"+trigger, job.ActionLesson), h.Data("arg", event)}
}

func button(class, event string, children ...g.Node) g.Node {
	return h.Button(h.Type("button"), h.Class("button "+class), raises("click", event), g.Group(children))
}

// disabled keeps a button focusable, as a student may have just pressed it.
func disabled(is bool) g.Node { return g.If(is, h.Aria("disabled", "true")) }

// span is the values that a slider takes.
type span struct{ low, high, step float64 }

func (r span) takes(value string) bool {
	x, err := strconv.ParseFloat(value, 64)
	steps := (x - r.low) / r.step
	return err == nil && value == words.Setting(x) && x >= r.low && x <= r.high && math.Abs(steps-math.Round(steps)) < 1e-9
}

// slider shows its value as say writes it.
func slider(key, label, usual string, r span, say func(value string) string) setting {
	return setting{key: key, usual: usual, takes: r.takes, control: func(value string) g.Node {
		id := "lesson-" + key
		return h.Div(h.ID(id+"-field"), h.Class("lesson-slider"),
			h.Label(h.For(id), g.Text(label)), h.Span(h.Aria("hidden", "true"), g.Text(say(value))),
			h.Input(h.ID(id), h.Type("range"), h.Min(words.Setting(r.low)), h.Max(words.Setting(r.high)), h.Step(words.Setting(r.step)),
				h.Value(value), h.Aria("valuetext", say(value)), raises("input", key)))
	}}
}

func asTyped(value string) string { return value }

func asPercent(value string) string { return value + "%" }

func offAtZero(value string) string {
	if value == "0" {
		return "Off"
	}
	return value
}

func targetSlider() setting {
	return slider("fairness", "Fairness target", "0", span{0, 1, 0.05}, offAtZero)
}

type option struct {
	value, text string
	mark        g.Node
}

// choice is a row of buttons, of which the first is the default.
func choice(key, label string, options ...option) setting {
	takes := func(value string) bool {
		return slices.ContainsFunc(options, func(o option) bool { return o.value == value })
	}
	return setting{key: key, usual: options[0].value, takes: takes, control: func(value string) g.Node {
		id := "lesson-" + key
		return h.Div(h.ID(id), h.Class("lesson-choice"), h.Role("group"), h.Aria("labelledby", id+"-label"),
			h.Span(h.ID(id+"-label"), g.Text(label)),
			h.Div(g.Map(options, func(o option) g.Node {
				return h.Button(h.Type("button"), h.Aria("pressed", strconv.FormatBool(o.value == value)),
					raises("click", key+"="+o.value), o.mark, g.Text(o.text))
			})))
	}}
}
