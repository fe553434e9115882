package auditor

import (
	"cmp"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/ui/part"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// repairChoices are apart from the audit's settings, so that changing them leaves the audit on screen.
type repairChoices struct {
	target *float64
	by     string
}

func choicesOf(s *state.State) *repairChoices { return state.Model[repairChoices](s, state.ForData) }

func repairRequest(s *state.State) core.AuditSpec {
	spec, c := s.AuditRequest(), choicesOf(s)
	if spec.Spec.Fairness = cmp.Or(c.target, new(core.DefaultFairness)); s.ColumnIndex(c.by) >= 0 && c.by != spec.Labels {
		spec.By = c.by
	}
	return spec
}

func repairKey(s *state.State) string { return state.Basis(repairRequest(s)) }

var repairEvents = state.Events{
	"repair-target": func(s *state.State, e state.Event) {
		if target, err := strconv.ParseFloat(e.Value, 64); err == nil && target >= 0 && target <= 1 {
			choicesOf(s).target = &target
		}
	},
	"repair-by": func(s *state.State, e state.Event) { choicesOf(s).by = e.Value },
	"repair": func(s *state.State, _ state.Event) {
		if s.Audited() != nil && !s.Busy() {
			s.ClearMessages()
			state.Study(s, job.Repair, repairKey, repairRequest(s), "The repair did not finish", nil)
		}
	},
	"download-repair": func(s *state.State, e state.Event) {
		if state.Answer(s, job.Repair) != nil {
			w := &job.AuditWork{Repair: repairRequest(s), Format: cmp.Or(work.Format(e.Arg), work.CSV)}
			part.Download(s, job.ExportRepair, w, "The repaired rows could not be saved", "-repaired"+string(w.Format), w.Format.MediaType(), nil)
		}
	},
}

func repairCard(s *state.State) g.Node {
	spec := repairRequest(s)
	var scores g.Group
	for _, c := range s.Data.Plan.Columns {
		if c.Ref == spec.By || c.Kind == data.Number && c.Ref != spec.Labels && c.Role != core.RoleID {
			scores = append(scores, control.Option(c.Ref, c.Ref, spec.By))
		}
	}
	var answer g.Node
	if s.Waiting(job.Repair.Name) {
		answer = part.WorkingNotice(s, "repairing", job.Repair.Name, repairing)
	} else if r := state.Answer(s, job.Repair); r != nil {
		answer = h.Div(h.ID("repaired"), h.Class("stack"), g.Raw(r.HTML), h.Div(h.Class("row"),
			control.Button("", control.On("click", "download-repair", string(work.CSV)), part.DownloadSign(s, job.ExportRepair.Name), g.Text("Download repaired rows")),
			control.Button("quiet", h.Aria("label", "Download repaired rows as .xlsx"), control.On("click", "download-repair", string(work.Workbook)), g.Text(".xlsx"))))
	}
	target := *spec.Spec.Fairness
	return control.Card("repair", "Repair", "The fewest changes to “"+spec.Labels+"” that give each group its share of every label. It evens out rates, not errors.",
		h.Div(h.Class("repair-settings"),
			h.Div(h.Class("field"),
				h.Div(h.Class("target-head"), h.Label(h.For("repair-target"), g.Text("Fairness target")), h.Strong(h.Aria("hidden", "true"), g.Text(words.Fixed(target, 2)))),
				h.Input(h.ID("repair-target"), h.Type("range"), h.Min("0"), h.Max("1"), h.Step("0.01"), h.Value(setting.Plain(target)),
					h.Aria("describedby", "repair-target-hint"), control.On("input", "repair-target")),
				h.P(h.ID("repair-target-hint"), h.Class("hint"), g.Text("At 1, every label has the same mix of groups as the data."))),
			control.Field("repair-by", "Choose who moves by", g.Text("Rows nearest the border go first. Use the score behind the labels, if you have it."), h.Select,
				control.On("input", "repair-by"), control.Option("", "The columns ticked under Data", spec.By), scores)),
		h.Div(h.Class("row"), control.Button("primary", control.On("click", "repair"), control.Unavailable(s.Busy()), g.Text("Find the fewest changes"))),
		answer)
}
