package explore

import (
	"context"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// mostCells is how many cells the account of a row lists; the table has the rest.
const mostCells = 200

// Row serves job.Row.
func (e *Explorer) Row(ctx context.Context, x *job.Exploration) (*job.Account, error) {
	report, err := e.open.Row(ctx, x.Result, x.Row)
	if err != nil {
		return nil, err
	}
	facts := g.Group{h.Dt(g.Text("Cluster")), h.Dd(clusterChip(x, report.Cluster))}
	if report.Baseline != report.Cluster {
		facts = append(facts, h.Dt(g.Text(words.Without)), h.Dd(clusterChip(x, report.Baseline)))
	}
	if report.RunnerUp != 0 {
		facts = append(facts, h.Dt(g.Text("Runner-up")), h.Dd(clusterChip(x, report.RunnerUp)))
	}
	text := story(x, report)
	if x.Result.IsMisfit(x.Row) {
		text += " It is a misfit: it sits far from its cluster, and another is clearly nearer."
	}
	names := e.open.RowNames(x.Result.Spec)
	return &job.Account{
		Name:     names.Of(x.Row),
		Facts:    render(h.P(h.ID("row-story"), g.Text(text)), h.Dl(h.ID("row-facts"), h.Class("row-facts"), facts)),
		Details:  render(neighbors(x, report, names), e.cells(x.Row)),
		RunnerUp: report.RunnerUp,
	}, nil
}

func story(x *job.Exploration, report *core.RowReport) string {
	r, isRow := x.Result, func(pin core.Pin) bool { return pin.Row == x.Row }
	var movers string
	switch {
	case len(r.Spec.Rules) > 0 && r.SizesMet != nil:
		movers = "the rules or sizes"
	case len(r.Spec.Rules) > 0:
		movers = "the rules"
	case len(r.Spec.Sizes) > 0:
		movers = "the given sizes"
	}
	switch {
	case slices.ContainsFunc(r.Spec.Pins, isRow):
		return "You pinned this row, so runs leave it where it is."
	case slices.ContainsFunc(x.Pins, isRow):
		return "Your pin held this row here in the last run. The next run is free to move it."
	case r.Baseline == nil && movers != "":
		return "No fairness was applied, though " + movers + " may have moved this row."
	case r.Baseline == nil:
		return "No fairness was applied."
	case report.Baseline != report.Cluster:
		return "Fairness moved this row."
	case movers != "":
		return "Fairness did not move this row, though " + movers + " may have."
	case r.SizesMet != nil:
		return "Fairness did not move this row, though the size limits may have."
	}
	return "Fairness did not move this row."
}

func neighbors(x *job.Exploration, report *core.RowReport, names *data.Roster) g.Node {
	var lists g.Group
	for v, rows := range report.Neighbors {
		title := "Most similar rows"
		if len(report.Neighbors) > 1 {
			title = "Most similar in " + x.Result.Spec.Views[v].Name
		}
		lists = append(lists, h.H3(g.Text(title)), h.Ol(h.Class("row-neighbors"), g.Map(rows, func(row int32) g.Node {
			name, cluster := names.Of(int(row)), x.Result.Labels[row]
			return h.Li(button("button small cluster-chip", job.ActionOpenRow, rowArg(row),
				h.Title(x.Names[cluster-1]), h.Aria("label", name+", in "+x.Names[cluster-1]), swatch(cluster), g.Text(name)))
		})))
	}
	return h.Div(h.ID("row-neighbors"), h.Class("row-part"), lists)
}

func (e *Explorer) cells(row int) g.Node {
	columns := e.open.Data.Columns
	return g.If(len(columns) > 0, h.Div(h.ID("row-cells"), h.Class("row-part"),
		h.H3(g.Text("Cells")),
		h.Dl(h.Class("row-facts"), g.Map(columns[:min(len(columns), mostCells)], func(c *data.Column) g.Node {
			return g.Group{h.Dt(g.Text(e.refs[c])), h.Dd(g.Text(shorten(c.Text(row), 500)))}
		})),
		g.If(len(columns) > mostCells, h.P(h.Class("hint"), g.Text("The table has the other "+words.Count(len(columns)-mostCells, "column")+".")))))
}
