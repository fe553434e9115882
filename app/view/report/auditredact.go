package report

import (
	"math"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/app/view/profile"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// toldAudit is a copy of an audit without what may not be told. Its Rows is 0 if that is hidden.
type toldAudit struct {
	*core.Audit
	// alerts own up to what was left out, so that it does not pass for fair.
	alerts []string
	// hotspot and proxies say in words what the Audit has lost.
	hotspot, proxies []string
}

// redactAudit keeps the audit's own verdict, which is of all its groups, hidden or not.
func (f floor) redactAudit(a *core.Audit) toldAudit {
	told := toldAudit{Audit: new(*a)}
	if f > 0 {
		s := f.bestShowing(a)
		if told.Audit = s.apply(a); f.hidesTotal(a, s) {
			told.Rows = 0
		}
		told.ownUp(a, s)
	}
	told.redactHotspot(f)
	notices, alerts := f.reworded(a.Notices, nil)
	told.Notices, told.alerts = notices, append(told.alerts, alerts...)
	return told
}

func (t *toldAudit) ownUp(whole *core.Audit, s showing) {
	hidden := s.hidden
	for _, groups := range words.Attributes(whole) {
		if alert := hiddenGroups(groups, hidden); alert != "" {
			t.alerts = append(t.alerts, alert)
			t.redactProxies(groups[0].Attribute)
		}
		hidden = hidden[len(groups):]
	}
	if whole.Spec.Outcome != "" && !s.errors {
		t.alerts = append(t.alerts, "The rates of false positives and false negatives are hidden.")
	}
	if t.alerts == nil {
		return
	}
	t.alerts = append(t.alerts, "These would show a small count, or let one be worked out. That a rate is hidden does not mean that it is fair.")
	sound := func(a *core.Audit) int {
		return len(slices.DeleteFunc(differences(a), func(f core.Finding) bool { return !significant(f) }))
	}
	if sound(whole) > sound(t.Audit) {
		t.alerts = append(t.alerts, "What is hidden includes a difference that is unlikely by chance. Ask the report’s author about it.")
	}
}

// hiddenGroups words which of an attribute's groups are hidden; empty if none is.
func hiddenGroups(groups []core.AuditGroup, hidden []bool) string {
	var names []string
	var reference string
	for i, g := range groups {
		if hidden[i] {
			names = append(names, "“"+g.Group+"”")
		}
		if hidden[i] && g.Reference {
			reference = " So are all comparisons with the reference group, “" + g.Group + "”."
		}
	}
	switch len(names) {
	case 0:
		return ""
	case len(groups): // even their number may tell their sizes
		return "All rates by " + groups[0].Attribute + " are hidden."
	}
	return "The rates for " + groups[0].Attribute + " " + data.List(names, maxListed) + " are hidden." + reference
}

// redactProxies keeps only the names of an attribute's proxies, as a strength is one more equation in its counts.
func (t *toldAudit) redactProxies(attribute string) {
	var names []string
	var kept []core.Proxy
	for _, p := range t.Proxies {
		if p.Attribute == attribute {
			names = append(names, p.Feature)
		} else {
			kept = append(kept, p)
		}
	}
	if t.Proxies = kept; names != nil {
		t.proxies = append(t.proxies, "For "+attribute+": "+data.List(names, maxListed)+". How closely is hidden.")
	}
}

// redactHotspot gives up the cluster's size and figures if counts are hidden: they
// cut across the groups, and the rows searched are a total to subtract from.
func (t *toldAudit) redactHotspot(f floor) {
	if t.Hotspot == nil {
		return
	}
	h := *t.Hotspot
	safe := func(traits []core.Trait) []core.Trait {
		return slices.DeleteFunc(slices.Clone(traits), func(t core.Trait) bool { return ofOneRow(t) || f.restsOnFew(t) })
	}
	h.Profile = core.Profile{Traits: safe(h.Profile.Traits), Described: safe(h.Profile.Described), Words: safe(h.Profile.Words)}
	switch t.Hotspot = &h; {
	case f == 0:
	case h.PValue > core.Significance:
		t.Hotspot = &core.Hotspot{Measure: h.Measure, PValue: h.PValue}
	default:
		t.Hotspot, t.hotspot = nil, f.hotspotInWords(t.Audit, &h)
	}
}

func (f floor) hotspotInWords(a *core.Audit, h *core.Hotspot) []string {
	text := words.Gauge{Measure: h.Measure}.Title(a) + " are commonest in one cluster of the rows"
	// A rate to the nearest tenth, of many rows and without its base, gives no count.
	blurs := func(r core.Rate) bool { return r.Rate != nil && r.Rows >= core.SmallGroup && !f.splits(r.Hits, r.Rows) }
	about := func(r core.Rate) string { return "about " + words.Percent(math.Round(*r.Rate*10)/10) }
	if blurs(h.Inside) && blurs(h.Outside) && about(h.Inside) != about(h.Outside) {
		text += ": " + about(h.Inside) + " there, against " + about(h.Outside) + " elsewhere"
	}
	told := []string{text + ". It was found in half of the rows and confirmed on the other half (" + words.PValue(h.PValue) + "). Its size and exact figures are hidden."}
	var traits []string
	for _, t := range h.Profile.Traits {
		if trait := profile.TraitOf(t); trait.Strength != 0 {
			traits = append(traits, trait.Text()+" ("+trait.Comparison()+")")
		}
	}
	if traits != nil {
		told = append(told, "Beside all rows: "+strings.Join(traits, "; ")+".")
	}
	return told
}
