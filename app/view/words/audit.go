package words

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core"
)

// AuditLimits is what no audit can say.
const AuditLimits = "A difference in rates does not show its cause, and the lack of one does not show fairness. This is no legal finding."

// Gauge is a measure, with the label that it counts if it is core.MeasureLabel.
type Gauge struct {
	Measure core.Measure
	Label   int
}

// Gauges lists what an audit tested, in the order to show it.
func Gauges(a *core.Audit) (gauges []Gauge) {
	if a.Spec.Outcome != "" {
		return []Gauge{{Measure: core.MeasureAdverse}, {Measure: core.MeasureFalsePositive}, {Measure: core.MeasureFalseNegative}}
	}
	if len(a.Adverse) > 0 {
		return []Gauge{{Measure: core.MeasureAdverse}}
	}
	for label := range a.Levels {
		if label > 0 || len(a.Levels) > 2 {
			gauges = append(gauges, Gauge{core.MeasureLabel, label})
		}
	}
	return gauges
}

func having(column string, values ...string) string {
	return column + " “" + strings.Join(values, "” or “") + "”"
}

func others(a *core.Audit) []string {
	return slices.DeleteFunc(slices.Clone(a.Levels), func(label string) bool { return slices.Contains(a.Adverse, label) })
}

// Counted says what a gauge counts, as in "score “High”", and among which rows unless among all.
func (g Gauge) Counted(a *core.Audit) (what, among string) {
	switch s := a.Spec; g.Measure {
	case core.MeasureLabel:
		return having(s.Labels, a.Levels[g.Label]), ""
	case core.MeasureFalsePositive:
		if a.Wrong != "" {
			return having(s.Labels, a.Adverse...), "Among rows whose " + s.Outcome + " is “" + a.Wrong + "”"
		}
		return having(s.Labels, a.Adverse...), "Among rows whose " + s.Outcome + " is not “" + s.Right + "”"
	case core.MeasureFalseNegative:
		return having(s.Labels, others(a)...), "Among rows whose " + s.Outcome + " is “" + s.Right + "”"
	default:
		return having(s.Labels, a.Adverse...), ""
	}
}

// Title heads a gauge's rates.
func (g Gauge) Title(a *core.Audit) string {
	what, _ := g.Counted(a)
	return cmp.Or(map[core.Measure]string{core.MeasureFalsePositive: "False positives", core.MeasureFalseNegative: "False negatives"}[g.Measure], "Rows with "+what)
}

// Key explains a gauge's rates.
func (g Gauge) Key(a *core.Audit) string {
	key := "Each group’s share"
	if what, among := g.Counted(a); among != "" {
		key = among + ", each group’s share with " + what
	}
	if a.Spec.Spec.Weight != "" {
		key += ", weighted by “" + a.Spec.Spec.Weight + "”"
	}
	return key + ". The true rate is likely within the 95% interval."
}

// Rate writes a share to a tenth of a point.
func Rate(share *float64) string {
	if share == nil {
		return "–"
	}
	return Fixed(100**share, 1) + "%"
}

// PValue is as in "p = 0.031". A test by 999 shuffles cannot tell less than 0.001.
func PValue(p float64) string {
	if p <= 0.001 {
		return "p ≤ 0.001"
	}
	return "p = " + Decimal(p)
}

// Disparate reports whether the audit found a difference that is unlikely by chance.
func Disparate(a *core.Audit) bool { return a.PValue != nil && *a.PValue <= core.Significance }

// AuditVerdict is a few words. It never says fair.
func AuditVerdict(a *core.Audit) string {
	switch {
	case a.PValue == nil:
		return "No two groups could be compared"
	case Disparate(a):
		return "A difference that is unlikely by chance"
	}
	return "The differences could be chance"
}

// Finding words a difference between two groups, and whether it could be chance.
func Finding(a *core.Audit, f core.Finding) string {
	high, low := &a.Groups[f.Higher], &a.Groups[f.Lower]
	above, below := high.Of(f.Measure, f.Label), low.Of(f.Measure, f.Label)
	name := func(g *core.AuditGroup) string {
		return strings.Replace(groupName(core.Groups{Name: g.Attribute, Levels: []string{g.Group}}, 0), "Rows with", "rows with", 1)
	}
	what, among := Gauge{f.Measure, f.Label}.Counted(a)
	text := fmt.Sprintf("%s of %s have %s, against %s of %s", Rate(above.Rate), name(high), what, Rate(below.Rate), name(low))
	if among != "" {
		text = Gauge{Measure: f.Measure}.Title(a) + ": " + strings.Replace(among, "Among", "among", 1) + ", " + text
	} else if rest := others(a); f.Measure == core.MeasureAdverse && len(a.Levels) == 2 {
		text += fmt.Sprintf("; so %s against %s have “%s”", Rate(new(1-*above.Rate)), Rate(new(1-*below.Rate)), rest[0])
	}
	if f.PValue <= core.Significance {
		text += ". That is unlikely by chance (" + PValue(f.PValue) + ")."
	} else {
		text += ". That could be chance (" + PValue(f.PValue) + "), which does not show that there is no difference."
	}
	if min(above.Rows, below.Rows) < core.SmallGroup {
		text += " One of these rates rests on under " + Int(core.SmallGroup) + " rows."
	}
	return text
}

// Evidence says what a group's rate shows beside that of the reference group.
func Evidence(g *core.AuditGroup, rate *core.Rate) string {
	var parts []string
	switch {
	case rate.Rate == nil:
		return "cannot be estimated"
	case g.Reference:
		parts = append(parts, "reference")
	case rate.PValue == nil:
		parts = append(parts, "nothing to compare with")
	case *rate.PValue <= core.Significance:
		parts = append(parts, "unlikely by chance")
	case rate.Rows >= core.SmallGroup:
		parts = append(parts, "could be chance")
	}
	if rate.Rows < core.SmallGroup {
		parts = append(parts, "few rows")
	}
	return strings.Join(parts, "; ")
}

// Attributes parts an audit's groups by attribute.
func Attributes(a *core.Audit) (attributes [][]core.AuditGroup) {
	for i, g := range a.Groups {
		if i == 0 || g.Attribute != a.Groups[i-1].Attribute {
			attributes = append(attributes, nil)
		}
		attributes[len(attributes)-1] = append(attributes[len(attributes)-1], g)
	}
	return attributes
}

// RateGrid lists one attribute's rates by a gauge.
func RateGrid(groups []core.AuditGroup, gauge Gauge) Grid {
	grid := Grid{{groups[0].Attribute, "Rows", "Rate", "95% interval", "Ratio", "Difference"}}
	for i := range groups {
		rate, interval, ratio := groups[i].Of(gauge.Measure, gauge.Label), "–", "–"
		if rate.Rate != nil {
			interval = strings.TrimSuffix(Rate(rate.Low), "%") + "–" + Rate(rate.High)
		}
		if rate.Ratio != nil {
			ratio = Fixed(*rate.Ratio, 2)
		}
		grid = append(grid, []string{groups[i].Group, Int(rate.Rows), Rate(rate.Rate), interval, ratio, Evidence(&groups[i], rate)})
	}
	return grid
}

// Hotspot words the search for where a measure concentrates; empty if there was none.
func Hotspot(a *core.Audit) string {
	h := a.Hotspot
	if h == nil {
		return ""
	}
	if h.PValue > core.Significance {
		return "Rows were clustered by their other columns. The cluster that looked worst in half of them did not stand out in the other half (" + PValue(h.PValue) + ")."
	}
	gauge := Gauge{Measure: h.Measure}
	return fmt.Sprintf("%s are commonest in a cluster of %s of the rows: %s there, against %s elsewhere. To rule out luck, the cluster was picked on a random half of the %s, and these rates measured on the rest (%s).",
		gauge.Title(a), Percent(float64(h.Rows)/float64(h.Searched)), Rate(h.Inside.Rate), Rate(h.Outside.Rate), Count(h.Searched, "row"), PValue(h.PValue))
}

// Findings words them all, and opens the first with whom it tells against.
func Findings(a *core.Audit) (texts []string) {
	for _, f := range a.Findings {
		texts = append(texts, Finding(a, f))
	}
	if len(texts) > 0 {
		texts[0] = strings.TrimSpace(Lead(a, a.Findings[0]) + " " + texts[0])
	}
	return texts
}

// Lead says in a few words whom a finding tells against. It is empty if that could be
// chance, or if no label is known to be bad.
func Lead(a *core.Audit, f core.Finding) string {
	worse, better := a.Groups[f.Higher], a.Groups[f.Lower]
	if f.PValue > core.Significance || len(a.Spec.Adverse) == 0 {
		return ""
	}
	if f.Measure == core.MeasureFalseNegative { // these are rows that were spared
		worse, better = better, worse
	}
	return fmt.Sprintf("By %s, “%s” rows fare worse than “%s” rows.", worse.Attribute, worse.Group, better.Group)
}
