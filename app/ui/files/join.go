package files

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core/data"
)

// The values of a key's menu, besides "" for a guess.
const (
	byOrder  = "order"
	byColumn = "column:"
)

// mostKeys is the most columns in the menu, besides those set aside.
const mostKeys = 200

// setKey applies the edit of a key's menu, whose Arg is the file.
func setKey(a *state.Attempt, e state.Event) {
	key, _ := strings.CutPrefix(e.Value, byColumn)
	if e.Value == byOrder {
		key = ""
	}
	a.ChangeFile(e.Arg, func(o *data.FileOptions) { o.Key, o.RowOrder = key, e.Value == byOrder })
}

// keyMenu offers a file's columns as its key. The first file sets the order, so it cannot be paired by it.
func keyMenu(place, action, label, file, guess string, first bool, columns []string, options data.LoadOptions) g.Node {
	set, own := "", options.For(file)
	if own.Key != "" {
		set, guess = byColumn+own.Key, "Automatic"
	} else if own.RowOrder && !first {
		set, guess = byOrder, "Automatic"
	}
	if own.Key != "" && !slices.Contains(columns, own.Key) {
		columns = append([]string{own.Key}, columns...)
	}
	return h.Label(h.Span(g.Text(label)),
		h.Select(h.ID(guessID(place, file)), h.Aria("label", "Key of "+file), control.On("input", action, file),
			control.Option("", guess, set), g.If(!first, control.Option(byOrder, "Row order", set)),
			g.Map(columns, func(name string) g.Node { return control.Option(byColumn+name, name, set) })))
}

// joinMenu shows the key of one of several files.
func joinMenu(s *state.State, source data.Source) g.Node {
	preview := s.Data.Preview
	first, key := source.Name == preview.Sources[0].Name, source.MatchedOn
	var columns []string
	for _, c := range preview.Columns {
		if c.File == source.Name && !c.Block && (len(columns) < mostKeys || c.Aside) {
			columns = append(columns, c.Name)
		}
	}
	for _, other := range preview.Sources {
		if first && key == "" && slices.Contains(columns, other.MatchedWith) {
			key = other.MatchedWith
		}
	}
	if key != "" && !slices.Contains(columns, key) { // a join leaves one copy of a key that has one name
		columns = append([]string{key}, columns...)
	}
	if len(preview.Sources) < 2 || len(columns) == 0 || isBatch(s, source.Name) {
		return nil
	}
	guess := key + guessedMark
	if key == "" {
		guess = "Row order" + guessedMark
	} else if s.Data.Source.Options.ID != "" {
		guess = key
	}
	return h.Div(h.Class("guesses"), keyMenu("key", "set-key", "Joined on", source.Name, guess, first, columns, s.Data.Source.Options))
}

// matched says how many of the first file's rows have a partner in another.
func matched(s *state.State, source data.Source) g.Node {
	text := words.Int(source.Matched) + " of " + words.Int(s.Data.Preview.Sources[0].Rows) + " matched"
	return g.If(source.MatchedOn != "", h.Span(h.Class("hint"), g.Text(text)))
}

// keyQuestion asks how files that would not open go together.
func keyQuestion(f *state.Failure) g.Node {
	var menus g.Group
	for i, source := range f.Findings.Sources {
		if len(source.Columns) > 0 && (i < filesToMend || source.Name == f.Problem.File) {
			menus = append(menus, keyMenu("retry-key", "retry-key", source.Name, source.Name, "Automatic", i == 0, source.Columns, f.Attempt.Options))
		}
	}
	return g.If(len(menus) > 0, h.Div(h.ID("keys"), h.Class("field"),
		h.Strong(g.Text("Which column says what each row is about?")),
		h.P(h.Class("hint"), g.Text("Choose it in one file, or in each. Choose row order only if the files list the same rows in the same order.")),
		h.Div(h.Class("guesses"), menus)))
}
