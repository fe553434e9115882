package main

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/notice"
	"github.com/fmsc-go/fmsc/core/save"
)

type repairFlags struct {
	jobFlags
	by, adverse string
}

func repairCommand() *cobra.Command {
	var flags repairFlags
	command := &cobra.Command{
		Use:   "repair FILE... --labels COL --protected COL",
		Short: "Find the fewest changes that make a grouping meet a fairness target",
		Long: `Find the fewest changes of label that make an existing grouping meet a fairness
target. On an ordered scale, rows move one step. Changing individuals' outcomes
because of their group may be unlawful, and the result is no legal finding.`,
		Example: `  fmsc repair pupils.csv --labels class --protected sex --out repaired.csv
  fmsc repair loans.csv --labels band --protected sex --fairness 0.9 --by score`,
		RunE: flags.run,
	}
	set := command.Flags()
	flags.sheets = true
	flags.register(set, "the rows, with the columns repaired and moved,", except(ruleFlagNames+
		" clusters measure-only lambda init method min-size max-size equal-sizes"+
		" neighbors width compactness fit preset exact order-by truth derive"))
	set.StringVar(&flags.saved.spec.Init, "labels", "", "repair the grouping in column `COL` (required)")
	set.StringVar(&flags.by, "by", "", "move the rows nearest a border by the score in column `COL`, not by the features")
	set.StringVar(&flags.adverse, "adverse", "", "count the rows that would be given one of the bad labels `A,B`")
	return command
}

func (f *repairFlags) run(command *cobra.Command, paths []string) error {
	if f.saved.spec.Init == "" {
		return &data.Error{Cause: "the column to repair is missing", Remedy: "write, say, --labels class"}
	}
	j, err := f.open(command, paths)
	if err != nil {
		return err
	}
	if j.out != nil && j.out.format == work.Workbook {
		if err := save.CheckWorkbook(j.Data.Input(), 2); err != nil {
			return err
		}
	}
	ctx, spec := command.Context(), core.AuditSpec{Spec: j.spec, Labels: j.spec.Init, By: f.by, Adverse: setting.SplitNames(f.adverse)}
	spec.Spec.Init = ""
	r, err := j.Repair(ctx, spec)
	if j.progress.clear(); err != nil {
		return err
	}
	whole, err := j.RepairJSON(r)
	if err != nil {
		return err
	}
	closing := "Add --out FILE to save the rows with their repaired labels.\n"
	if j.out != nil {
		closing = j.out.wrote(words.Count(whole.Rows, "row"))
	}
	err = f.deliver(command, j, func(out io.Writer) error { return j.WriteRepair(ctx, out, r, j.out.format) },
		whole, paragraphs(repairSummary(r, j.RowNames(j.spec)), closing))
	if err == nil && !r.TargetMet {
		return errTargetMissed
	}
	return err
}

func repairSummary(r *core.Repair, names *data.Roster) string {
	parts := []string{wrap(words.RepairSentence(r), "")}
	var others []string
	for _, n := range r.Notices {
		if n.Severity == notice.Alert {
			parts = append(parts, wrap("Take care: "+n.Text, ""))
		} else {
			others = append(others, n.Text)
		}
	}
	if r.Moved > 0 {
		flows := words.FlowGrid(r)
		if more := len(flows) - 1 - 2*summaryRows; more > 0 {
			flows = append(flows[:1+2*summaryRows], []string{words.Int(more) + " more"})
		}
		const listed = 10
		moves := [][]string{{"Who moves", "From", "To"}}
		for _, move := range r.Moves[:min(r.Moved, listed)] {
			moves = append(moves, []string{names.Of(int(move.Row)), move.From, move.To})
		}
		if r.Moved > listed {
			moves = append(moves, []string{words.Int(r.Moved-listed) + " more"})
		}
		parts = append(parts, list(flows), list(moves))
	}
	return paragraphs(append(parts, notices(others))...)
}
