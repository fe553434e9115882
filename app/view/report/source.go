package report

import (
	"path"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/view/results"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core/data"
)

// source is a report's data, with what may be told of it.
type source struct {
	*project.Origin
	// rows is 0 if their number is hidden.
	rows      int
	floor     floor
	showsRows bool
}

func (s source) name() string {
	switch {
	case s.Media != "" && s.rows == 0:
		return string(s.Media) + " files"
	case s.Media != "":
		return words.Count(s.rows, string(s.Media))
	}
	names := slices.Clone(s.DataNames())
	for i, name := range names {
		if names[i] = path.Base(strings.ReplaceAll(name, `\`, "/")); name == "-" {
			names[i] = "standard input"
		}
	}
	return data.List(names, 3)
}

// facts gives the files, the rows and the filter.
func (s source) facts() (f facts) {
	if s.Media != "" {
		f.add("Files", s.name())
	}
	for _, file := range s.Sources[:min(len(s.Sources), maxListed)] {
		about := file.Name + " (" + file.Format
		if file.Sheet != "" {
			about += ", " + file.Sheet
		}
		if s.floor == 0 { // files that differ by a few rows would show that count
			about += ", " + words.Count(file.Rows, "row")
		}
		if file.MatchedOn != "" {
			about += ", joined on " + file.MatchedOn
		}
		if s.Media == "" {
			f.add("File", about+")")
		}
	}
	if s.Kept != nil && s.floor == 0 { // the difference is the count of rows left out
		f.add("Rows", words.Int(s.rows)+" of "+words.Int(s.Kept.Of))
	} else if s.rows > 0 {
		f.add("Rows", words.Int(s.rows))
	}
	f.add("Only rows where", s.filter())
	return f
}

const lacksFilter = "the filter, as it names individual rows"

// hidesFilter reports whether the filter's values would tell of single rows.
func (s source) hidesFilter() bool { return s.Kept != nil && s.Kept.ByName && !s.showsRows }

func (s source) filter() string {
	where := slices.Clone(s.Options.Where)
	for i := 0; i < len(where) && s.hidesFilter(); i++ {
		where[i].Values = []string{"…"}
	}
	return strings.Join(data.ConditionTexts(where), " and ")
}

// frameFormat is the format of data that a program handed over, and that no command can name.
const frameFormat = "Data frame"

// commandCard shows a command on the files that may be named.
func (s source) commandCard(key string, command func(files []string) string) g.Node {
	if slices.ContainsFunc(s.Sources, func(file data.Source) bool { return file.Format == frameFormat }) {
		return results.Card("Reproduce it", "The data came from a program, and not from a file. Make the same call again, with the same data and version of FMSC.")
	}
	files := s.DataNames()
	if s.Media != "" && !s.showsRows && slices.ContainsFunc(files, s.mayBeRow) {
		files, key = []string{"FOLDER"}, key+" Put the folder that holds the files in place of FOLDER."
	}
	return results.Card("Reproduce it", key, h.Pre(h.Class("report-command"), h.Code(g.Text(command(files)))))
}

// mayBeRow reports whether a path is one of the data's files, and no table.
func (s source) mayBeRow(name string) bool {
	return slices.Contains(s.FileNames(), name) && !slices.ContainsFunc(s.Sources, func(file data.Source) bool { return file.Name == name })
}
