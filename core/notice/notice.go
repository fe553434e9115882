// Package notice holds what FMSC has to say about data and results, as values:
// a stable code, a severity and typed arguments. Programs should test the code,
// since the text may change.
package notice

import (
	"fmt"
	"slices"

	"github.com/fmsc-go/fmsc/core/internal/say"
)

// Notice is one thing that was guessed, repaired, left out or found doubtful.
type Notice struct {
	// Code is empty if only the text is known: it came from a program, or from the first release.
	Code     string   `json:"code"`
	Severity Severity `json:"severity"`
	// Text is the whole notice, File included.
	Text string `json:"text"`
	// File names the data file that the notice is about, if there is one.
	File string `json:"file,omitempty"`
	Args []Arg  `json:"args,omitempty"`
}

// Severity says how much a notice matters.
type Severity string

// The severities.
const (
	Note    Severity = "note"    // something was done as one would expect
	Warning Severity = "warning" // a guess or a loss that is worth checking
	Alert   Severity = "alert"   // it bears on whether to trust the result
)

// Arg is one of the things that a notice names.
type Arg struct {
	Kind Kind `json:"kind"`
	// Text is the value as written, and Number the same if it is an integer.
	Text   string `json:"text,omitempty"`
	Number int    `json:"number,omitempty"`
	// Noun is what a count counts, in the singular, if the wording says so beside it.
	Noun string `json:"noun,omitempty"`
	// Code identifies a phrase.
	Code string `json:"code,omitempty"`
	// Args holds a phrase's arguments or a list's items, and More counts the items left off.
	Args []Arg `json:"args,omitempty"`
	More int   `json:"more,omitempty"`
}

// Kind says what an argument tells of the data. More kinds may be added.
type Kind string

// The kinds.
const (
	File    Kind = "file"    // the name of a table or matrix file
	Media   Kind = "media"   // the name of a file that may be a row, such as a recording
	Column  Kind = "column"  // the name of a column, view, variable or sheet
	Cell    Kind = "cell"    // what a row holds, or text that may quote it
	Group   Kind = "group"   // a category, or a protected group
	Count   Kind = "count"   // a number of rows or cells
	Score   Kind = "score"   // a figure that follows from counts
	Cluster Kind = "cluster" // a cluster's number, from 1
	Row     Kind = "row"     // the number of a row, or of its line or record in the file
	Setting Kind = "setting" // a setting or a constant, which tells nothing of any row
	List    Kind = "list"
	Phrase  Kind = "phrase"
)

// Codes that callers raise or look for.
var (
	// Proxies names the features that give a protected attribute away.
	Proxies = say.Proxies
	// PinsDropped says that a project's pins were made for other data. It takes no arguments.
	PinsDropped = say.PinsDropped
	// RepairMayBeUnlawful comes with every repair, and must be shown with it.
	RepairMayBeUnlawful = say.RepairMayBeUnlawful
)

// New returns the notice with a code. The values follow the slots of its wording:
// a string or number, a Notice for a phrase, or a slice of strings or Notices for
// a list. It panics if the code is unknown or the values do not fit.
func New(code string, values ...any) Notice {
	entry := say.Find(code)
	if entry == nil || len(entry.Wording.Slots()) != len(values) {
		panic(fmt.Sprintf("there is no notice %q with %d arguments", code, len(values)))
	}
	n := Notice{Code: code, Severity: Severity(entry.Severity)}
	for i, slot := range entry.Wording.Slots() {
		n.Args = append(n.Args, argOf(slot, values[i]))
	}
	n.Text, _ = n.Reword(func(Arg) bool { return true })
	return n
}

func argOf(slot *say.Slot, value any) Arg {
	switch v := value.(type) {
	case Notice:
		return Arg{Kind: Phrase, Code: v.Code, Args: v.Args}
	case []Notice:
		return listOf(slot, v)
	case []string:
		return listOf(slot, v)
	}
	arg := Arg{Kind: Kind(slot.Kind), Text: slot.Bare(value), Noun: slot.Noun}
	switch v := value.(type) {
	case int:
		arg.Number = v
	case int32:
		arg.Number = int(v)
	}
	return arg
}

func listOf[T any](slot *say.Slot, items []T) Arg {
	kept := slot.Kept(len(items))
	list := Arg{Kind: List, More: len(items) - kept}
	for _, item := range items[:kept] {
		list.Args = append(list.Args, argOf(slot, item))
	}
	return list
}

// In returns the notice as one about a file, whose name then opens the text.
func (n Notice) In(file string) Notice {
	n.File, n.Text = file, file+": "+n.Text
	return n
}

// Has reports whether any of the notices has a code.
func Has(notices []Notice, code string) bool {
	return slices.ContainsFunc(notices, func(n Notice) bool { return n.Code == code })
}

// Texts returns the notices' texts; never nil.
func Texts(notices []Notice) []string {
	texts := make([]string, len(notices))
	for i, n := range notices {
		texts[i] = n.Text
	}
	return texts
}

// Match returns a notice for each text: the one among known that has that text,
// or else a warning with no code. It is never nil.
func Match(texts []string, known []Notice) []Notice {
	byText := make(map[string]Notice, len(known))
	for _, n := range known {
		byText[n.Text] = n
	}
	notices := make([]Notice, len(texts))
	for i, text := range texts {
		var found bool
		if notices[i], found = byText[text]; !found {
			notices[i] = Notice{Severity: Warning, Text: text}
		}
	}
	return notices
}
