// Package command writes the command line that does a job. It is not part of
// the library API.
package command

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// Flag is one flag of fmsc cluster. A switch has no Value.
type Flag struct{ Name, Value string }

// Line returns an fmsc cluster command, quoted for a POSIX shell.
func Line(files []string, given []Flag) string {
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
	line := "fmsc cluster"
	for _, arg := range args {
		line += " " + Quote(arg)
	}
	return line
}

// Flags returns the flags of a job, leaving out those that only repeat a default.
// Give it the Spec as asked for: that of a Result spells out every default.
func Flags(options data.LoadOptions, spec core.Spec) []Flag {
	var f flags
	if spec.AutoClusters {
		f.add("clusters", "auto")
	} else {
		f.add("clusters", count(spec.Clusters))
	}
	f.fairness(spec)
	f.add("min-size", count(spec.MinSize))
	f.add("max-size", count(spec.MaxSize))
	f.toggle("equal-sizes", spec.EqualSizes)
	f.add("order-by", spec.OrderBy)
	f.add("truth", spec.Truth)
	f.add("id", cmp.Or(spec.ID, options.ID))
	f.add("ignore", List(spec.Ignore))
	f.add("describe", List(spec.Describe))
	f.views(spec)
	f.add("preset", string(spec.Preset))
	f.add("method", unless(spec.Method, core.MethodFMSC))
	f.add("init", spec.Init)
	f.add("neighbors", count(spec.Neighbors))
	f.toggle("exact", spec.Exact)
	f.add("width", string(spec.Width))
	f.add("fit", string(spec.Fit))
	f.add("compactness", number(spec.Compactness))
	f.add("pin", pinList(spec.Pins))
	if spec.Seed != nil {
		f.add("seed", unless(strconv.FormatInt(*spec.Seed, 10), "1"))
	}
	f.reading("", options.FileOptions)
	for _, file := range slices.Sorted(maps.Keys(options.Files)) {
		f.reading(file+":", options.Files[file])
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

func (f *flags) toggle(name string, on bool) {
	if on {
		*f = append(*f, Flag{Name: name})
	}
}

// Protected returns the value of --protected for an attribute.
func Protected(attribute core.Attribute) string {
	text, separator := attribute.Column, ":"
	for _, cut := range attribute.Cuts {
		text, separator = text+separator+words.Setting(cut), ","
	}
	return text
}

func (f *flags) fairness(spec core.Spec) {
	for _, attribute := range spec.Protected {
		f.add("protected", Protected(attribute))
		f.addFor("pool", attribute.Column+"=", List(attribute.Pool))
		f.addFor("exempt", attribute.Column+"=", List(attribute.Exempt))
	}
	f.toggle("cross", spec.Crossed && len(spec.Protected) > 1)
	implied := cmp.Or(spec.Method, core.MethodFMSC) == core.MethodFMSC && spec.Preset == "" && spec.Lambda == nil && len(spec.Protected) > 0
	if spec.Fairness != nil && (!implied || *spec.Fairness != core.DefaultFairness) {
		f.add("fairness", number(spec.Fairness))
	}
	f.toggle("measure-only", spec.MeasureOnly)
	f.add("lambda", number(spec.Lambda))
}

func (f *flags) views(spec core.Spec) {
	for _, view := range spec.Views {
		f.add("view", field(view.Name, "=")+"="+List(view.Columns))
	}
	f.add("scaling", string(spec.Scaling))
	f.add("distance", string(spec.Distance))
	for _, view := range spec.Views {
		f.addFor("scaling", view.Name+":", unless(view.Scaling, spec.Scaling))
		f.addFor("distance", view.Name+":", unless(view.Distance, spec.Distance))
		f.addFor("transform", view.Name+":", string(view.Transform))
	}
	f.toggle("derive", spec.Derive)
}

func pinList(pins []core.Pin) string {
	texts := make([]string, len(pins))
	for i, pin := range pins {
		texts[i] = strconv.Itoa(pin.Row+1) + "=" + strconv.Itoa(int(pin.Cluster))
	}
	return strings.Join(texts, ",")
}

func (f *flags) reading(scope string, o data.FileOptions) {
	f.addFor("sheet", scope, o.Sheet)
	f.addFor("encoding", scope, string(o.Encoding))
	f.addFor("delimiter", scope, cmp.Or(map[string]string{"\t": "tab", " ": "space"}[o.Delimiter], o.Delimiter))
	if o.HeaderLine != nil {
		f.addFor("header-line", scope, strconv.Itoa(*o.HeaderLine))
	}
	f.addFor("decimal", scope, map[data.Decimal]string{data.DecimalPoint: "point", data.DecimalComma: "comma"}[o.Decimal])
	f.addFor("date-order", scope, string(o.DateOrder))
	if o.Transpose != nil {
		f.addFor("samples-in", scope, map[bool]string{false: "rows", true: "columns"}[*o.Transpose])
	}
	f.addFor("as", scope, string(o.As))
	for _, column := range slices.Sorted(maps.Keys(o.Kinds)) {
		f.addFor("kind", scope+column+"=", string(o.Kinds[column]))
	}
}

func unless[T ~string](value, usual T) string {
	if value == usual {
		return ""
	}
	return string(value)
}

func count(n int) string { return unless(strconv.Itoa(n), "0") }

func number(x *float64) string {
	if x == nil {
		return ""
	}
	return words.Setting(*x)
}
