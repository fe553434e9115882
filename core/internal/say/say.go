// Package say is the catalogue of notices and errors: each one's code and wording,
// and a notice's severity. It is not API, but the codes are, and never change.
package say

// Entry is a notice, a phrase that is only ever part of one, or an error.
type Entry struct {
	Code string
	// Severity is empty unless it is a notice.
	Severity string
	Wording  Template
	// Discreet, unless nil, replaces Wording when any argument is withheld.
	Discreet Template
	// Remedy is nil unless it is an error, whose cause is Wording.
	Remedy Template
	// OfLabels is true if the notice describes the final labels, so that an edit voids it.
	OfLabels bool
}

var (
	entries []*Entry
	byCode  = map[string]*Entry{}
)

// Find returns the entry with a code, or nil.
func Find(code string) *Entry { return byCode[code] }

func define(severity, code, wording string, discreet []string) string {
	e := &Entry{Code: code, Severity: severity, Wording: parse(wording)}
	if len(discreet) > 0 {
		e.Discreet = parse(discreet[0])
	}
	entries, byCode[code] = append(entries, e), e
	return code
}

// note defines a notice about something that was done as the user would expect.
func note(code, wording string, discreet ...string) string {
	return define("note", code, wording, discreet)
}

// warning defines a notice about a guess or a loss that the user should check.
func warning(code, wording string, discreet ...string) string {
	return define("warning", code, wording, discreet)
}

// alert defines a notice that bears on whether to trust the result.
func alert(code, wording string, discreet ...string) string {
	return define("alert", code, wording, discreet)
}

func phrase(code, wording string, discreet ...string) string {
	return define("", code, wording, discreet)
}

func ofLabels(code string) string {
	byCode[code].OfLabels = true
	return code
}
