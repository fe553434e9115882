package files

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core/data"
)

// Picker opens files in a job.
func Picker(id, name, class, text string, task state.Task) g.Node {
	return control.FilePicker(id, name, "open-files", class, g.Text(text), h.Data("arg", string(task)))
}

// FolderPicker opens a whole folder.
func FolderPicker(class, text string) g.Node {
	return control.FilePicker("folder", "Data folder", "open-files", class, g.Text(text), g.Attr("webkitdirectory"))
}

// isBatch reports whether a source is the recordings or pictures.
func isBatch(s *state.State, source string) bool {
	return s.Data.Preview.Media != "" && source == s.Data.Preview.Sources[0].Name
}

// filesBehind returns the files that a source was read from.
func filesBehind(s *state.State, source string) []job.File {
	if !isBatch(s, source) {
		return state.Without(s.Data.Source.Files, func(f job.File) bool { return !state.Holds(f, source) })
	}
	return state.Without(s.Data.Source.Files, func(f job.File) bool {
		return slices.ContainsFunc(s.Data.Preview.Sources[1:], func(table data.Source) bool { return state.Holds(f, table.Name) })
	})
}

// Card lists the files, and the ways to change them or how they are read.
func Card(s *state.State) g.Node {
	sources := s.Data.Preview.Sources
	add := "Add a file"
	if len(sources) == 1 && isBatch(s, sources[0].Name) {
		add = "Add a table of attributes"
	}
	return h.Section(h.ID("sources"), h.Class("card"), h.Aria("label", "Files"),
		h.Ul(h.Class("files"), g.Map(sources, func(source data.Source) g.Node { return sourceItem(s, source) })),
		h.Div(h.Class("row actions"),
			control.FilePicker("more-files", add, "add-files", "small quiet", g.Group{control.Icon(control.IconPlus), g.Text(add)}), filterButton(s),
			h.Div(h.Class("row"), h.Span(h.Class("hint"), g.Text("Replace with")), FolderPicker("small quiet", "Folder"), PasteButton("small quiet", "Paste"))),
		recogniseChoice(s), filterTags(s), filterEditor(s))
}

// recogniseChoice is offered only where it has changed something, or is off.
func recogniseChoice(s *state.State) g.Node {
	on := s.Data.Source.Options.Recognise
	if s.Data.Example != "" || on && !slices.ContainsFunc(s.Data.Preview.Sources, func(f data.Source) bool { return f.Recognised }) {
		return nil
	}
	return control.Checkbox("recognise", "Recognise survey answers", "Scales, several choices and codes for no answer.", on, control.On("input", "recognise"))
}

func sourceItem(s *state.State, source data.Source) g.Node {
	batch, name, about := isBatch(s, source.Name), source.Name, source.Format+" · "+words.Count(source.Rows, "row")
	if batch {
		name, about = control.Capitalised(name), words.Count(source.Rows, "file")
	}
	behind, removed := filesBehind(s, source.Name), source.Name
	if len(behind) == 1 {
		removed = behind[0].Name // an archive goes whole
	}
	return h.Li(control.Icon(control.IconFile),
		h.Div(h.Span(h.Class("name"), g.Text(name)), h.Span(h.Class("hint"), g.Text(about)), matched(s, source)),
		g.If(len(behind) > 0 && len(behind) < len(s.Data.Source.Files), control.IconButton(control.IconClose, "Remove "+removed, control.On("click", "remove-file", source.Name))),
		joinMenu(s, source),
		g.If(!batch, h.Details(h.Class("fold"), h.Summary(h.Aria("label", "How this file was read: "+source.Name), g.Text("How this file was read")),
			guessMenus("read", "override", source, s.Data.Source.Options))))
}
