package report

import (
	"cmp"
	"io"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/view/audit"
	"github.com/fmsc-go/fmsc/app/view/results"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// WriteAudit writes the report of an audit. It never shows a row, so Options.Rows is passed over.
func WriteAudit(w io.Writer, p *project.Audit, options Options) error {
	options.Rows = false
	if err := Check(options, p.Audit.Rows); err != nil {
		return err
	}
	least := floorOf(options)
	told := least.redactAudit(p.Audit)
	a, spec, from := told.Audit, p.Audit.Spec, source{Origin: &p.Origin, rows: told.Rows, floor: least}
	outline := "Rates by protected group"
	if a.Rows > 0 {
		outline += ", in " + words.Count(a.Rows, "row")
	}
	return frame("Audit report", cmp.Or(options.Title, "Audit of “"+spec.Labels+"” in "+from.name()), outline+least.clause()+".", p.Version,
		audit.Verdict(a),
		takeCare(told.alerts),
		g.If(len(a.Groups) > 0, audit.Rates(a)),
		audit.Hotspot(a),
		inWords("Where does it concentrate?", told.hotspot),
		audit.Proxies(a),
		inWords("Columns that stand in for a hidden group", told.proxies),
		audit.Notices(a.Notices),
		auditData(from, spec, a.Adverse),
		auditCommand(from, spec)).Render(w)
}

// inWords stands in for a card whose figures are hidden.
func inWords(title string, paragraphs []string) g.Node {
	return g.If(paragraphs != nil, results.Card(title, "", h.Div(h.Class("stack"), g.Map(paragraphs, paragraph))))
}

func auditData(from source, spec core.AuditSpec, adverse []string) g.Node {
	f := from.facts()
	f.add("Audited grouping", spec.Labels)
	f.add("Adverse labels", data.List(adverse, maxListed))
	if spec.Outcome != "" {
		f.add("They were right where", spec.Outcome+" is “"+spec.Right+"”")
	}
	f.addProtected(spec.Spec.Protected)
	f.add("Compared with", data.List(spec.References, maxListed))
	f.add("Sampling weight", spec.Spec.Weight)
	f.add("Described only", data.List(spec.Spec.Describe, maxListed))
	f.add("Ignored", data.List(spec.Spec.Ignore, maxListed))
	if seed := spec.Spec.Seed; seed != nil {
		f.add("Seed", strconv.FormatInt(*seed, 10))
	}
	return results.Card("Data", "", f.list())
}

func auditCommand(from source, spec core.AuditSpec) g.Node {
	key, told := "With the same files and version of FMSC, this command gives the same audit.", project.Audit{Origin: *from.Origin, Audit: &core.Audit{Spec: spec}}
	if from.hidesFilter() {
		key, told.Options.Where = "This command leaves out "+lacksFilter+". So it may give another audit; the project holds all the settings.", nil
	}
	return from.commandCard(key, told.Command)
}
