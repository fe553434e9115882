package report

import (
	"cmp"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/view/results"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// maxListed is the most names in one list.
const maxListed = 60

// facts is a list of terms and their values.
type facts g.Group

// add passes over an empty value.
func (f *facts) add(term, value string) { f.explain(term, value, "") }

func (f *facts) explain(term, value, meaning string) {
	if value != "" {
		*f = append(*f, h.Dt(g.Text(term)), h.Dd(g.Text(value), g.If(meaning != "", h.Span(h.Class("hint"), g.Text(" ("+strings.TrimSuffix(meaning, ".")+")")))))
	}
}

func (f facts) list() g.Node { return h.Dl(h.Class("report-facts"), g.Group(f)) }

func (d *document) source() source {
	return source{Origin: &d.Origin, rows: d.Result.Rows, floor: d.floor, showsRows: d.rows != nil}
}

func (d *document) dataCard() g.Node {
	f := d.source().facts()
	for _, view := range d.Result.Spec.Views {
		term := "Clustered by"
		if len(d.Result.Spec.Views) > 1 {
			term = "View “" + view.Name + "”"
		}
		f.add(term, data.List(view.Columns, maxListed))
	}
	for _, role := range []struct {
		role core.Role
		term string
	}{
		{core.RoleProtected, "Protected"}, {core.RoleDescribe, "Described only"}, {core.RoleTruth, "Known classes"},
		{core.RoleWeight, "Sampling weight"}, {core.RoleLabels, "Given grouping"}, {core.RoleID, "Identifier"}, {core.RoleIgnored, "Ignored"}, {core.RoleLeftOut, "Left out"},
	} {
		var refs []string
		for _, column := range d.Columns {
			if column.Role == role.role {
				refs = append(refs, column.Ref)
			}
		}
		f.add(role.term, data.List(refs, maxListed))
	}
	return results.Card("Data", "", f.list())
}

func (d *document) settings() g.Node {
	spec := d.Result.Spec
	var f facts
	method := "None: the grouping in " + spec.Init + " was scored"
	if spec.Method == core.MethodGiven {
		spec.Init = ""
	} else {
		method = spec.Method.Info().Title
	}
	if spec.Fit == core.FitCompact {
		method += ": it gathers the rows around the clusters’ averages"
		spec.Neighbors, spec.Width, spec.Compactness = 0, "", nil
	} else if spec.Method.Info().Compactness {
		method += ": it links each row to the rows most like it, and looks for clusters that break few links"
	}
	f.add("Method", method)
	clusters := words.Int(spec.Clusters)
	if d.Result.Suggestion != nil {
		clusters += ", chosen from the data"
	}
	f.add("Clusters", clusters)
	f.addProtected(spec.Protected)
	if target := spec.Fairness; target != nil && *target > 0 {
		f.add("Fairness target", words.Setting(*target)+": in every cluster, each group has "+
			words.Fixed(*target, 2)+" to "+words.Fixed(1 / *target, 2)+" times its overall share")
	}
	if len(spec.Pins) > 0 {
		f.add("Rows placed by hand", "As listed in the command below")
	}
	f.addRules(spec, d.omitted.rules)
	for _, s := range setting.All {
		switch {
		case s == setting.Scaling:
			f.explain(s.Label, byView(spec, func(v core.View) string { return cmp.Or(s.Says(core.Spec{Scaling: v.Scaling}), "Mixed") }), s.Hint)
		case s == setting.Distance:
			f.explain(s.Label, byView(spec, func(v core.View) string { return s.Says(core.Spec{Distance: v.Distance}) }), s.Hint)
		case s.Label != "" && s != setting.Clusters:
			f.explain(s.Label, s.Says(spec), s.Hint)
		}
	}
	return results.Card("Settings", "As they were run, with the defaults filled in.", f.list())
}

func (f *facts) addProtected(attributes []core.Attribute) {
	term := "Protected"
	for _, attribute := range attributes {
		f.add(term, attributeText(attribute))
		term = "Also protected"
	}
}

func attributeText(a core.Attribute) string {
	text, separator := a.Column, ", in bands from "
	for _, cut := range a.Cuts {
		text, separator = text+separator+words.Setting(cut), ", "
	}
	if len(a.Pool) > 0 {
		text += "; counted as one: " + data.List(a.Pool, maxListed)
	}
	if len(a.Exempt) > 0 {
		text += "; exempt: " + data.List(a.Exempt, maxListed)
	}
	return text
}

// byView gives a setting once if all views share it.
func byView(spec core.Spec, of func(core.View) string) string {
	var values, named []string
	for _, view := range spec.Views {
		values, named = append(values, of(view)), append(named, view.Name+": "+of(view))
	}
	if values = slices.Compact(values); len(values) == 1 {
		return values[0]
	}
	return data.List(named, maxListed)
}

func (d *document) reproduction() g.Node {
	key := "With the same files and version of FMSC, this command gives the same clusters."
	var lacks []string
	if d.omitted.pins {
		lacks = append(lacks, "the rows placed by hand, as no individual row is shown")
	}
	if d.omitted.rules {
		lacks = append(lacks, lacksRules)
	}
	if d.omitted.sizeLimits {
		lacks = append(lacks, "the size limits, as they would give a hidden count away")
	}
	told := *d.Project
	if d.source().hidesFilter() {
		told.Options.Where, lacks = nil, append(lacks, lacksFilter)
	}
	if lacks != nil {
		key = "This command leaves out " + strings.Join(lacks, ", and ") + ". So it may give other clusters; the project holds all the settings."
	}
	if older := words.OlderRecipe(d.Result); older != "" {
		key += " " + older
	}
	return d.source().commandCard(key, told.Command)
}
