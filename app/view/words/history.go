package words

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/core"
)

// Run is what a history keeps of a result.
type Run struct {
	Number int
	// Main lists the settings that are always named, and Details those that are
	// named only if some other run lacks them.
	Main, Details []string
	Metrics       core.Metrics
	TargetMet     *bool
	Price         *core.Price
}

// NewRun sums up a result of the method with the given title. asked is the Spec
// before its defaults were filled in, as those follow from the rest.
func NewRun(number int, method string, asked core.Spec, r *core.Result) Run {
	run := Run{Number: number, Main: []string{method, Count(len(r.Sizes), "cluster")}, Metrics: r.Metrics, TargetMet: r.TargetMet, Price: r.Price}
	add := func(given bool, text string) {
		if given {
			run.Details = append(run.Details, text)
		}
	}
	if r.TargetMet != nil {
		run.Main = append(run.Main, "target "+Setting(*r.Spec.Fairness))
	} else if r.Spec.Lambda != nil && len(r.Attributes) > 0 {
		run.Main = append(run.Main, "λ "+Setting(*r.Spec.Lambda))
	}
	for _, a := range r.Attributes {
		add(true, "fair to "+a.Name)
	}
	for _, a := range asked.Protected {
		cuts := make([]string, len(a.Cuts))
		for i, cut := range a.Cuts {
			cuts[i] = Setting(cut)
		}
		add(len(cuts) > 0, a.Column+" cut at "+strings.Join(cuts, ", "))
		add(len(a.Pool) > 0, strings.Join(a.Pool, " + ")+" pooled")
		add(len(a.Exempt) > 0, strings.Join(a.Exempt, ", ")+" exempt")
	}
	add(len(asked.Pins) > 0, Count(len(asked.Pins), "pin"))
	for _, s := range setting.All {
		text := strings.ToLower(s.Label)
		if !s.IsSwitch() {
			text += " " + s.Says(asked)
		}
		add(s.Label != "" && s.Says(asked) != "" && s != setting.Clusters && s != setting.Lambda && s != setting.Scaling, text)
	}
	add(len(r.Spec.Views) > 1, Count(len(r.Spec.Views), "view"))
	for _, view := range r.Spec.Views {
		add(view.Distance == core.DistanceCosine, view.Name+" by cosine")
		add(view.Scaling == core.ScalingNone, view.Name+" unscaled")
		add(view.Scaling == core.ScalingStandard, view.Name+" standardised")
	}
	for _, view := range r.Spec.Views {
		for _, column := range view.Columns {
			add(true, "with "+column)
		}
	}
	return run
}

// RunSettings describes each run by what tells it from the others.
func RunSettings(runs []Run) []string {
	const mostDetails = 4
	// A detail is shared if it was counted once for each run.
	counts, counted := map[string]int{}, map[string]int{}
	for i, run := range runs {
		for _, detail := range run.Details {
			if counted[detail] != i+1 {
				counts[detail], counted[detail] = counts[detail]+1, i+1
			}
		}
	}
	texts := make([]string, len(runs))
	for i, run := range runs {
		own := slices.DeleteFunc(slices.Clone(run.Details), func(detail string) bool { return counts[detail] == len(runs) })
		if more := len(own) - mostDetails; more > 0 {
			own = append(own[:mostDetails], "and "+Int(more)+" more")
		}
		texts[i] = strings.Join(append(slices.Clone(run.Main), own...), ", ")
	}
	return texts
}

// HistoryGrid has a row for each run, and a column for each score that any has.
func HistoryGrid(runs []Run) Grid {
	grid := Grid{{"Run"}}
	for _, run := range runs {
		grid = append(grid, []string{"Run " + Int(run.Number)})
	}
	column := func(name string, cell func(*Run) string) {
		if !slices.ContainsFunc(runs, func(run Run) bool { return cell(&run) != "" }) {
			return
		}
		grid[0] = append(grid[0], name)
		for i := range runs {
			grid[i+1] = append(grid[i+1], cmp.Or(cell(&runs[i]), "–"))
		}
	}
	column("Fairness", func(r *Run) string {
		if r.Metrics.Equity == nil {
			return ""
		}
		return Decimal(r.Metrics.Fairness)
	})
	column("Explained", func(r *Run) string { return Fixed(100*r.Metrics.Explained, 1) + "%" })
	column("Silhouette", func(r *Run) string { return Decimal(r.Metrics.Silhouette) })
	column("Strict NMI", func(r *Run) string {
		if r.Metrics.Agreement == nil {
			return ""
		}
		return Decimal(r.Metrics.NMIMax)
	})
	column("Rows moved", func(r *Run) string {
		if r.Price == nil {
			return ""
		}
		return Int(r.Price.Moved)
	})
	return grid
}
