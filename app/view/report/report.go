// Package report writes a project as one printable HTML file, with no script
// and no outside request. It is not part of the library API.
package report

import (
	"cmp"
	_ "embed"
	"fmt"
	"io"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/view/results"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/public"
)

// Options says what a report may tell.
type Options = work.ReportOptions

// Check refuses options that cannot be followed for a result of so many rows.
func Check(o Options, rows int) error {
	switch {
	case o.HideUnder < 0:
		return &data.Error{Cause: "the size under which to hide counts is negative", Remedy: "5 or 10 is usual"}
	case o.HideUnder > rows:
		return &data.Error{Cause: fmt.Sprintf("the data has fewer than %d rows, so the report would have to hide everything", o.HideUnder), Remedy: "choose a smaller size"}
	case o.HideUnder > 1 && o.Rows:
		return &data.Error{Cause: "a report cannot both hide small counts and show single rows", Remedy: "ask for one or the other"}
	}
	return nil
}

//go:embed report.css
var styles string

const policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'"

// document is a project with all that its report must keep back worked out.
type document struct {
	*project.Project
	// rows is nil unless single rows may be shown.
	rows          *core.Dataset
	floor         floor
	smallClusters []int
	breakdowns    []breakdown // by attribute
	omitted       omissions
	// personal names the columns that hold names or notes.
	personal []string
}

// Write writes the report of p. Its data, rows, is needed only for Options.Rows.
func Write(w io.Writer, p *project.Project, rows *core.Dataset, options Options) error {
	if err := Check(options, p.Result.Rows); err != nil {
		return err
	}
	if options.Rows && (rows == nil || rows.Rows != p.Result.Rows) {
		return &data.Error{Cause: "the rows for the report are not at hand", Remedy: "give the project's data files too"}
	}
	for _, c := range p.Columns {
		if c.Role == core.RoleProtected && c.Personal != "" && !options.Rows { // its groups are all over the report
			return &data.Error{Cause: "the protected column " + c.Ref + " holds names or notes, which this report may not show", Remedy: "include typical rows, or protect another column"}
		}
	}
	d := &document{Project: p, floor: floorOf(options), personal: personalAmong(p.Columns)}
	if options.Rows {
		d.rows = rows
	}
	d.smallClusters = d.floor.smallClusters(p.Result.Sizes)
	for attribute := range p.Result.Attributes {
		d.breakdowns = append(d.breakdowns, d.floor.breakdown(p.Result, attribute))
	}
	d.concealWeights()
	d.redact()
	return d.page(cmp.Or(options.Title, "Clusters of "+d.source().name())).Render(w)
}

func (d *document) hidesAfter() bool {
	return slices.ContainsFunc(d.breakdowns, func(b breakdown) bool { return b.hidesAfter })
}

func (d *document) page(title string) g.Node {
	r := d.Result
	return frame("Clustering report", title, d.outline(), d.Version,
		d.verdict(r),
		d.profiles(),
		d.typical(),
		d.fairness(r),
		results.Scores(r, d.scores(r)),
		d.stability(),
		g.If(len(r.ViewWeights) > 1, results.Weights(r)),
		d.limits(),
		d.crosstab(),
		d.dataCard(),
		results.Notices(r),
		d.settings(),
		d.reproduction())
}

// frame is the page around any report.
func frame(kind, title, outline, version string, parts ...g.Node) g.Node {
	return h.Doctype(h.HTML(h.Lang("en"),
		h.Head(
			h.Meta(h.Charset("utf-8")),
			h.Meta(g.Attr("http-equiv", "Content-Security-Policy"), h.Content(policy)),
			h.Meta(h.Name("viewport"), h.Content("width=device-width, initial-scale=1")),
			h.TitleEl(g.Text(title)),
			h.Link(h.Rel("icon"), h.Href("data:,")), // or a browser would ask the host for one
			h.StyleEl(g.Raw(public.ResultStyles()+styles))),
		h.Body(h.Main(h.Class("report results"),
			h.Header(h.Class("report-head"), g.If(kind != "", h.P(h.Class("report-kind"), g.Text(kind))),
				h.H1(g.Text(title)), h.P(h.Class("muted"), g.Text(outline))),
			g.Group(parts),
			h.Footer(hint("Made with FMSC, version "+cmp.Or(version, "unknown")+"."))))))
}

func (d *document) outline() string {
	r := d.Result
	text := words.Count(r.Rows, "row") + " in " + words.Count(len(r.Sizes), "cluster")
	return strings.TrimSpace(text + d.floor.clause() + ". " + d.weightKey())
}

func floorOf(o Options) floor {
	if o.HideUnder > 1 {
		return floor(o.HideUnder)
	}
	return 0
}

// clause ends a report's outline.
func (f floor) clause() string {
	if f == 0 {
		return ""
	}
	return ". Counts under " + words.Int(int(f)) + " are hidden"
}

func takeCare(alerts []string) g.Node {
	return g.If(len(alerts) > 0, h.Div(h.Class("notice warn results-alerts"), h.Strong(g.Text("Take care")), g.Map(alerts, paragraph)))
}

func hint(text string) g.Node { return h.P(h.Class("hint"), g.Text(text)) }

func paragraph(text string) g.Node { return h.P(g.Text(text)) }
