// Package command writes the command line that does a job. It is not part of
// the library API.
package command

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// Flag is one flag of fmsc cluster. A switch has no Value.
type Flag struct{ Name, Value string }

// Line returns an fmsc cluster command, quoted for a POSIX shell.
func Line(files []string, given []Flag) string { return line("cluster", files, given) }

func line(verb string, files []string, given []Flag) string {
	var flags []string
	for _, flag := range given {
		if flags = append(flags, "--"+flag.Name); flag.Value != "" {
			flags = append(flags, flag.Value)
		}
	}
	args := slices.Concat(files, flags)
	if slices.ContainsFunc(files, func(name string) bool { return strings.HasPrefix(name, "-") }) {
		args = slices.Concat(flags, []string{"--"}, files)
	}
	text := "fmsc " + verb
	for _, arg := range args {
		text += " " + Quote(arg)
	}
	return text
}

// Repeat returns the command that gives some work's labels and names from the named files.
// Its pins must count the input's rows.
func Repeat(files []string, options data.LoadOptions, w work.Work) string {
	spec, moved := w.Spec, []core.Pin{}
	if w.Moves != nil {
		spec.Pins = w.Moves.RunPins
		ran := map[core.Pin]bool{}
		for _, pin := range spec.Pins {
			ran[pin] = true
		}
		moved = slices.DeleteFunc(slices.Clone(w.Spec.Pins), func(pin core.Pin) bool { return ran[pin] })
	}
	f := flags(Flags(options, spec))
	f.add("move", pinList(moved))
	for s, name := range w.Names {
		f.addFor("name", strconv.Itoa(s+1)+"=", name)
	}
	return Line(files, f)
}

// Flags returns the flags of a job, leaving out those that only repeat a default.
// Give it the Spec as asked for: that of a Result spells out every default.
func Flags(options data.LoadOptions, spec core.Spec) []Flag {
	var f flags
	spec = setting.Essential(spec)
	spec.ID = cmp.Or(spec.ID, options.ID)
	for _, s := range setting.All {
		switch text := s.Text(spec); {
		case s == setting.Clusters && spec.AutoClusters:
			f.add(s.FlagName(), "auto")
		case s.Kind() == setting.Switch && text != "":
			f = append(f, Flag{Name: s.FlagName()})
		default:
			f.add(s.FlagName(), text)
		}
		if s == setting.Clusters {
			f.attributes(spec)
		}
	}
	f.rules(spec)
	f.views(spec)
	f.add("pin", pinList(spec.Pins))
	if paper := spec.Preset == core.PresetPaper; paper == options.Recognise {
		f = append(f, Flag{Name: map[bool]string{false: "plain", true: "plain=false"}[paper]})
	}
	f.reading("", options.FileOptions)
	for _, file := range slices.Sorted(maps.Keys(options.Files)) {
		f.reading(file+":", options.Files[file])
	}
	for _, c := range options.Where {
		f.add("where", c.String())
	}
	return f
}

type flags []Flag

// add passes over an empty value, as do the others.
func (f *flags) add(name, value string) { f.addFor(name, "", value) }

func (f *flags) addFor(name, scope, value string) {
	if value != "" {
		*f = append(*f, Flag{name, scope + value})
	}
}

// Protected returns the value of --protected for an attribute.
func Protected(attribute core.Attribute) string {
	text, separator := attribute.Column, ":"
	for _, cut := range attribute.Cuts {
		text, separator = text+separator+setting.Plain(cut), ","
	}
	return text
}

func (f *flags) attributes(spec core.Spec) {
	for _, attribute := range spec.Protected {
		f.add("protected", Protected(attribute))
		f.addFor("pool", attribute.Column+"=", setting.JoinNames(attribute.Pool))
		f.addFor("exempt", attribute.Column+"=", setting.JoinNames(attribute.Exempt))
	}
}

func (f *flags) views(spec core.Spec) {
	for _, view := range spec.Views {
		f.add("view", setting.QuoteName(view.Name, "=")+"="+setting.JoinNames(view.Columns))
	}
	for _, view := range spec.Views {
		f.addFor("scaling", view.Name+":", unless(view.Scaling, spec.Scaling))
		f.addFor("distance", view.Name+":", unless(view.Distance, spec.Distance))
		f.addFor("transform", view.Name+":", string(view.Transform))
	}
}

func pinList(pins []core.Pin) string {
	texts := make([]string, len(pins))
	for i, pin := range pins {
		texts[i] = strconv.Itoa(pin.Row+1) + "=" + strconv.Itoa(int(pin.Cluster))
	}
	return strings.Join(texts, ",")
}

func (f *flags) reading(scope string, o data.FileOptions) {
	for _, g := range setting.Guesses {
		f.addFor(g.Flag, scope, g.Spelling(g.Text(o)))
	}
	if f.addFor("key", scope, o.Key); o.RowOrder {
		*f = append(*f, Flag{Name: strings.TrimSuffix("row-order="+strings.TrimSuffix(scope, ":"), "=")})
	}
	for _, column := range slices.Sorted(maps.Keys(o.Kinds)) {
		f.addFor("kind", scope+column+"=", string(o.Kinds[column]))
	}
	for _, column := range slices.Sorted(maps.Keys(o.Levels)) {
		f.addFor("levels", scope+setting.QuoteName(column, "=")+"=", setting.JoinNames(o.Levels[column]))
	}
	for _, column := range slices.Sorted(maps.Keys(o.Missing)) {
		named, codes := scope+setting.QuoteName(column, "=")+"=", slices.DeleteFunc(slices.Clone(o.Missing[column]), func(code string) bool { return code == "" })
		if len(codes) < max(len(o.Missing[column]), 1) {
			f.add("missing", named)
		}
		f.addFor("missing", named, setting.JoinNames(codes))
	}
}

func unless[T ~string](value, usual T) string {
	if value == usual {
		return ""
	}
	return string(value)
}
