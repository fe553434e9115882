package app

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core/data"
)

// filePicker is a file input that looks like a button. Its options, such as
// wholeFolder, go to the input.
func filePicker(id, name, action, class string, face g.Node, options ...g.Node) g.Node {
	return h.Label(h.Class("picker button "+class),
		h.Input(h.ID(id), h.Type("file"), h.Multiple(), h.Aria("label", name), on("input", action), g.Group(options)), face)
}

func folderPicker(class, text string) g.Node {
	return filePicker("folder", "Data folder", "open-files", class, g.Text(text), g.Attr("webkitdirectory"))
}

// isBatch reports whether a source is the recordings or pictures.
func (s *State) isBatch(source string) bool {
	return s.data.preview.Media != "" && source == s.data.preview.Sources[0].Name
}

// holds reports whether a file is a source, or the archive that it lies in.
func holds(f job.File, source string) bool {
	rest, ok := strings.CutPrefix(source, f.Name)
	return ok && (rest == "" || rest[0] == '/')
}

// filesBehind returns the files that a source was read from.
func (s *State) filesBehind(source string) []job.File {
	if !s.isBatch(source) {
		return without(s.data.source.Files, func(f job.File) bool { return !holds(f, source) })
	}
	return without(s.data.source.Files, func(f job.File) bool {
		return slices.ContainsFunc(s.data.preview.Sources[1:], func(table data.Source) bool { return holds(f, table.Name) })
	})
}

func (s *State) filesSection() g.Node {
	sources := s.data.preview.Sources
	add := "Add a file"
	if len(sources) == 1 && s.isBatch(sources[0].Name) {
		add = "Add a table of attributes"
	}
	return h.Div(h.Class("section"),
		h.H2(g.Text("Data")),
		h.Ul(h.Class("files"), g.Map(sources, s.sourceItem)),
		s.joinMenu(),
		h.Div(h.Class("row actions"),
			filePicker("more-files", add, "add-files", "small quiet", g.Group{icon(iconPlus), g.Text(add)})),
		h.Div(h.Class("row replace"), h.Span(h.Class("hint"), g.Text("Replace with")),
			filePicker(filesID, "Data files", "open-files", "small quiet", g.Text("Files")),
			folderPicker("small quiet", "Folder"), pasteButton("small quiet", "Paste")))
}

func (s *State) sourceItem(source data.Source) g.Node {
	batch, name, about := s.isBatch(source.Name), source.Name, source.Format+" · "+words.Count(source.Rows, "row")
	if batch {
		name, about = capitalised(name), words.Count(source.Rows, "file")
	}
	behind, removed := s.filesBehind(source.Name), source.Name
	if len(behind) == 1 {
		removed = behind[0].Name // an archive goes whole
	}
	return h.Li(icon(iconFile),
		h.Div(h.Span(h.Class("name"), g.Text(name)), h.Span(h.Class("hint"), g.Text(about))),
		g.If(len(behind) > 0 && len(behind) < len(s.data.source.Files), iconButton(iconClose, "Remove "+removed, on("click", "remove-file", source.Name))),
		g.If(!batch, h.Details(h.Class("fold"), h.Summary(h.Aria("label", "How this file was read: "+source.Name), g.Text("How this file was read")),
			guessMenus("read", "override", source, s.data.source.Options))))
}
