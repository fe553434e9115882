// Package link reads and writes the address's fragment, "#key=value&key=value".
// It is not part of the library API.
package link

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/app/ui/state"
)

// Misread is the notice for a link that was not all understood.
const Misread = "Part of this link was not understood, so the page uses its defaults."

// Link is a fragment while it is being read. Each reader takes its own keys.
type Link struct {
	unread map[string]string
	// Faulty is set by a reader that meets a value it cannot use.
	Faulty bool
}

// Parse splits a fragment. A plus sign is itself there, so url.ParseQuery would not do.
func Parse(fragment string) *Link {
	l := &Link{unread: map[string]string{}}
	for pair := range strings.SplitSeq(strings.TrimPrefix(fragment, "#"), "&") {
		key, escaped, _ := strings.Cut(pair, "=")
		if value, err := url.PathUnescape(escaped); err != nil {
			l.Faulty = true
		} else if pair != "" {
			l.unread[key] = value
		}
	}
	return l
}

// Has reports whether a key is still to be read.
func (l *Link) Has(key string) bool {
	_, ok := l.unread[key]
	return ok
}

// Take reads a key's value, if the link has one.
func (l *Link) Take(key string) (value string, ok bool) {
	value, ok = l.unread[key]
	delete(l.unread, key)
	return value, ok
}

// Rest lists the unread keys in order, each followed by its value.
func (l *Link) Rest() (pairs []string) {
	for _, key := range slices.Sorted(maps.Keys(l.unread)) {
		pairs = append(pairs, key, l.unread[key])
	}
	return pairs
}

// Remark is the notice that the link deserves, once every reader has run.
func (l *Link) Remark() string {
	if l.Faulty || len(l.unread) > 0 {
		return Misread
	}
	return ""
}

// Fragment joins keys and values, which alternate.
func Fragment(pairs ...string) string {
	var fragment strings.Builder
	escape := strings.NewReplacer("%", "%25", "&", "%26") // the browser escapes whatever else needs it
	for i, separator := 0, "#"; i+1 < len(pairs); i, separator = i+2, "&" {
		fragment.WriteString(separator + pairs[i] + "=" + escape.Replace(pairs[i+1]))
	}
	return fragment.String()
}

// To is Fragment with the teacher's options, which every link carries on.
func To(d state.Display, pairs ...string) string {
	return Fragment(slices.Concat(pairs, Options(d))...)
}

// option is a key, the value that sets its flag, and the one that does not.
type option struct {
	key, set, unset string
	flag            *bool
}

func optionsOf(d *state.Display) []option {
	return []option{{"controls", "off", "on", &d.Locked}, {"embed", "on", "off", &d.Embedded}, {"projector", "on", "off", &d.Projector}}
}

// TakeDisplay reads the teacher's options.
func (l *Link) TakeDisplay() (d state.Display) {
	for _, o := range optionsOf(&d) {
		value, given := l.Take(o.key)
		*o.flag = value == o.set
		l.Faulty = l.Faulty || given && value != o.set && value != o.unset
	}
	return d
}

// Options lists those that are set, as keys and values.
func Options(d state.Display) (pairs []string) {
	for _, o := range optionsOf(&d) {
		if *o.flag {
			pairs = append(pairs, o.key, o.set)
		}
	}
	return pairs
}
