package command

import (
	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// Audit returns the fmsc audit command that repeats an audit on the named files.
func Audit(files []string, options data.LoadOptions, audit core.AuditSpec) string {
	var f flags
	f.add("labels", audit.Labels)
	f.add("adverse", setting.JoinNames(audit.Adverse))
	if audit.Outcome != "" {
		f.add("outcome", setting.QuoteName(audit.Outcome, "=")+"="+audit.Right)
	}
	for _, group := range audit.References {
		f.add("reference", group)
	}
	// An audit passes over the settings for clustering, and its command has no flags for them.
	s := audit.Spec
	return line("audit", files, append(f, Flags(options, core.Spec{
		Protected: s.Protected, Crossed: s.Crossed, Weight: s.Weight, ID: s.ID, Ignore: s.Ignore, Describe: s.Describe, Views: s.Views,
		Scaling: s.Scaling, Distance: s.Distance, Truth: s.Truth, Seed: s.Seed,
	})...))
}
