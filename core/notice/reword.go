package notice

import (
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/internal/say"
)

// Blank stands for an argument that is withheld.
const Blank = "…"

// Reword words the notice afresh from its code and arguments, telling only those
// that tell allows. It asks about the parts of lists and phrases, not the wholes.
// Once anything is withheld, a discreet wording is used if the notice has one.
// It reports false if this version does not know the notice.
func (n Notice) Reword(tell func(Arg) bool) (text string, ok bool) {
	w := wording{tell: tell}
	if text = w.phrase(n.Code, n.Args); n.File != "" {
		text = w.arg(&say.Slot{}, Arg{Kind: File, Text: n.File}) + ": " + text
	}
	if w.unknown {
		return "", false
	}
	return text, true
}

type wording struct {
	tell     func(Arg) bool
	withheld int
	unknown  bool
}

func (w *wording) phrase(code string, args []Arg) string {
	entry := say.Find(code)
	if entry == nil || len(entry.Wording.Slots()) != len(args) {
		w.unknown = true
		return ""
	}
	before, texts := w.withheld, make([]string, len(args))
	for i, slot := range entry.Wording.Slots() {
		texts[i] = w.arg(slot, args[i])
	}
	if w.withheld > before && entry.Discreet != nil {
		return entry.Discreet.Fill(texts)
	}
	return entry.Wording.Fill(texts)
}

func (w *wording) arg(slot *say.Slot, a Arg) string {
	switch {
	case a.Kind == Phrase:
		return w.phrase(a.Code, a.Args)
	case a.Kind == List:
		return w.list(slot, a)
	case !w.tell(a):
		w.withheld++
		return slot.Dress(Blank)
	case a.Kind == Column:
		return slot.Dress(shortened(a.Text))
	}
	return slot.Dress(a.Text)
}

// shortened keeps both ends of a long question, as its neighbours may share either.
func shortened(name string) string {
	const opening, ending = 26, 24
	letters := []rune(name)
	if len(letters) <= opening+ending+6 {
		return name
	}
	start, end := string(letters[:opening]), string(letters[len(letters)-ending:])
	if at := strings.LastIndexByte(start, ' '); at > 0 {
		start = start[:at]
	}
	return start + " … " + end[strings.IndexByte(end, ' ')+1:]
}

// list does not let blanks be counted, as their number may be one of rows.
func (w *wording) list(slot *say.Slot, a Arg) string {
	before, items := w.withheld, make([]string, len(a.Args))
	for i, item := range a.Args {
		items[i] = w.arg(slot, item)
	}
	if w.withheld == before {
		return slot.Join(items, a.More)
	}
	if a.More > 0 && a.Args[0].Kind == Phrase {
		items = append(items, Blank)
	}
	return slot.Join(slices.Compact(items), 0)
}
