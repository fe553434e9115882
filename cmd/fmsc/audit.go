package main

import (
	"cmp"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/view/profile"
	"github.com/fmsc-go/fmsc/app/view/report"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/notice"
)

type auditFlags struct {
	jobFlags
	audit   core.AuditSpec
	adverse []string
	outcome string
}

func auditCommand() *cobra.Command {
	var flags auditFlags
	command := &cobra.Command{
		Use:   "audit FILE... --labels COL --protected COL",
		Short: "Check whether a grouping that the data has treats groups differently",
		Long: `Give each protected group's rate of each label, say whether the differences could be
chance, and look for the cluster of rows in which they concentrate.`,
		Example: `  fmsc audit staff.csv --labels promoted --protected sex
  fmsc audit loans.csv --labels risk --adverse medium,high --outcome defaulted=yes --protected race`,
		RunE: flags.run,
	}
	set := command.Flags()
	set.SortFlags = false
	set.StringVar(&flags.audit.Labels, "labels", "", "audit the grouping in column `COL` (required)")
	set.StringArrayVar(&flags.adverse, "adverse", nil, "count the labels `A,B` as bad for a row")
	set.StringVar(&flags.outcome, "outcome", "", "give error rates too; an adverse label was right where `COL=VALUE`")
	set.StringArrayVar(&flags.audit.References, "reference", nil, "compare with `GROUP`, in place of the largest (repeatable)")
	flags.result = &resultFlags{}
	flags.register(set, "", only("protected cross pool exempt weight ignore describe truth view scaling distance transform seed "+
		"report report-title report-hide-under save save-data"))
	return command
}

func (f *auditFlags) run(command *cobra.Command, paths []string) (err error) {
	if f.audit.Labels == "" {
		return &data.Error{Cause: "the column to audit is missing", Remedy: "write, say, --labels decision"}
	}
	if f.audit.Adverse, err = nameList("--adverse", "label", f.adverse...); err != nil {
		return err
	}
	if f.audit.Outcome, f.audit.Right = cutColumn(f.outcome); f.outcome != "" && (f.audit.Outcome == "" || f.audit.Right == "") {
		return &data.Error{Cause: "--outcome is not COL=VALUE", Remedy: "name the value for which an adverse label was right, as in --outcome defaulted=yes"}
	}
	j, err := f.open(command, paths)
	if err != nil {
		return err
	}
	f.audit.Spec = j.spec
	a, err := j.Audit(command.Context(), f.audit)
	if j.progress.clear(); err != nil {
		return err
	}
	return f.result.deliverAudit(command, j.AuditProject(a), f.json)
}

// deliverAudit writes the outputs and prints the audit, be it new or saved.
func (f *resultFlags) deliverAudit(command *cobra.Command, p *project.Audit, asJSON bool) error {
	ctx := command.Context()
	p.Report = f.sharing(command.Flags(), work.Sharing{Report: p.Report}).Report
	err := writeAll(ctx,
		pending{f.report, func(out io.Writer) error { return report.WriteAudit(out, p, p.Report) }},
		pending{f.save, func(out io.Writer) error { return p.Write(ctx, out, f.withData) }})
	if err != nil {
		return err
	}
	closing := cmp.Or(f.wroteShared(), "Add --report FILE for a report, or --save FILE for a project.\n")
	return show(command, asJSON, p.Audit, paragraphs(auditSummary(p.Audit), closing))
}

func auditSummary(a *core.Audit) string {
	parts := []string{words.AuditVerdict(a) + ".\n"}
	for _, text := range words.Findings(a) {
		parts = append(parts, wrap(text, ""))
	}
	for _, gauge := range words.Gauges(a) {
		var tables []string
		for _, groups := range words.Attributes(a) {
			tables = append(tables, indented(table(words.RateGrid(groups, gauge))))
		}
		parts = append(parts, wrap(gauge.Title(a)+". "+gauge.Key(a), "")+strings.Join(tables, "\n"))
	}
	hotspot := wrap(words.Hotspot(a), "")
	if h := a.Hotspot; h != nil && h.PValue <= core.Significance {
		if grid := profile.OfHotspot(h).Grid(); grid != nil {
			hotspot += indented(table(grid))
		}
	}
	return paragraphs(append(parts, hotspot, wrap(words.AuditLimits, ""), notices(notice.Texts(a.Notices)))...)
}
