package report

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load"
)

func auditOf(t *testing.T, csv string, spec core.AuditSpec) *project.Audit {
	t.Helper()
	job := project.Job{Inputs: []data.File{load.Bytes("cases.csv", []byte(csv))}}
	var err error
	if job.Data, err = load.Files(t.Context(), job.Inputs, job.Options); err != nil {
		t.Fatal(err)
	}
	a, err := core.NewEngine(job.Data, core.Options{}).Audit(t.Context(), spec)
	if err != nil {
		t.Fatal(err)
	}
	return project.NewAudit(job, a)
}

func auditPage(t *testing.T, p *project.Audit, hideUnder int) string {
	t.Helper()
	var page strings.Builder
	if err := WriteAudit(&page, p, Options{HideUnder: hideUnder}); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func TestAHiddenGroupCostsNoHeadlineAndDoesNotPassForFair(t *testing.T) {
	spec := core.AuditSpec{Labels: "risk", Adverse: []string{"high"}, Spec: core.Spec{Protected: []core.Attribute{{Column: "group"}}}}
	for _, c := range []struct {
		lines       map[string]int
		want, never []string
	}{
		{
			map[string]int{"north,high": 150, "north,low": 150, "<img>,high": 40, "<img>,low": 160, "rare,high": 1, "rare,low": 2},
			[]string{"50.0% of “north” rows", "against 20.0%", "“rare” are hidden", "fmsc audit cases.csv --labels risk --adverse high --protected group"},
			[]string{"503", "33.3%", "<img>", "includes a difference"},
		},
		{
			map[string]int{"north,high": 30, "north,low": 270, "south,high": 20, "south,low": 180, "rare,high": 37, "rare,low": 2},
			[]string{"A difference that is unlikely by chance", "What is hidden includes a difference"},
			[]string{"539", "94.9%"},
		},
	} {
		csv := "group,risk\n"
		for line, times := range c.lines {
			csv += strings.Repeat(line+"\n", times)
		}
		p := auditOf(t, csv, spec)
		whole := auditPage(t, p, 0)
		_, page, _ := strings.Cut(auditPage(t, p, 5), "</style>")
		for _, text := range c.want {
			if !strings.Contains(page, text) {
				t.Errorf("the report lacks %q", text)
			}
		}
		for _, text := range c.never {
			if strings.Contains(page, text) {
				t.Errorf("the report tells %q", text)
			}
		}
		if auditPage(t, p, 0) != whole {
			t.Error("hiding counts changed the audit itself")
		}
	}
}

// A kind of row has a value, or a gap, in each of these columns.
var caseColumns = [4][]string{{"north", "south", "west", ""}, {"young", "old", ""}, {"high", "low"}, {"won", "lost", ""}}

// cases counts the rows of each kind.
type cases struct {
	kinds  [][4]string
	counts []int
	gaps   [4]bool
}

func randomCases(random *rand.Rand) (c cases, csv string) {
	c.gaps = [4]bool{random.IntN(3) == 0, random.IntN(3) == 0, false, random.IntN(4) == 0}
	scale := map[string]float64{"": 0.15, "west": random.Float64(), "old": 0.2 + random.Float64(), "high": 0.2 + random.Float64()}
	size := 4 + 30*random.Float64()
	csv = "region,age,risk,result\n"
	for i := range 4 * 3 * 2 * 3 {
		kind := [4]string{caseColumns[0][i%4], caseColumns[1][i/4%3], caseColumns[2][i/12%2], caseColumns[3][i/24]}
		mean, possible := size, true
		for column, value := range kind {
			if by, scaled := scale[value]; scaled {
				mean *= by
			}
			possible = possible && (value != "" || c.gaps[column])
		}
		if !possible { // the notices tell which columns have gaps
			continue
		}
		count := int(random.Float64() * (mean + 1))
		if !slices.Contains(kind[:], "") && kind[0] == "north" {
			count++ // so that every label and outcome occurs
		}
		c.kinds, c.counts, csv = append(c.kinds, kind), append(c.counts, count), csv+strings.Repeat(strings.Join(kind[:], ",")+"\n", count)
	}
	return c, csv
}

// where sums the kinds that match; "*" matches any value.
func (c cases) where(attribute int, group, label, outcome string) form {
	want, f := [4]string{"*", "*", label, outcome}, make(form, len(c.kinds))
	want[attribute] = group
	for i, kind := range c.kinds {
		if slices.EqualFunc(kind[:], want[:], func(value, wanted string) bool { return wanted == "*" || value == wanted }) {
			f[i] = 1
		}
	}
	return f
}

// leaks lists the small counts that follow from an audit, which holds all that its report can show.
func (c cases) leaks(a *core.Audit, least floor) (leaks []string) {
	r := newReader(len(c.kinds), 10*total(c.counts))
	if a.Rows > 0 {
		r.exactly(c.where(0, "*", "*", "*"), a.Rows)
	}
	shown := map[string]form{}
	for _, g := range a.Groups {
		attribute := slices.Index([]string{"region", "age"}, g.Attribute)
		learn := func(rate *core.Rate, label, outcome string) {
			if rate == nil || rate.Rows == 0 && outcome == "*" {
				return
			}
			all, hits := c.where(attribute, g.Group, "*", outcome), c.where(attribute, g.Group, label, outcome)
			r.exactly(all, rate.Rows)
			r.exactly(hits, rate.Hits)
			r.exactly(all.minus(hits), rate.Rows-rate.Hits)
			for part, f := range map[string]form{"rows": all, "hits": hits, "rest": all.minus(hits)} {
				key := g.Attribute + " " + label + " " + outcome + " " + part
				if shown[key] == nil {
					shown[key] = make(form, len(c.kinds))
				}
				shown[key] = shown[key].minus(f)
			}
			if rate.Ratio != nil && !slices.ContainsFunc(a.Groups, func(o core.AuditGroup) bool { return o.Reference && o.Attribute == g.Attribute }) {
				leaks = append(leaks, "a ratio to the hidden reference of "+g.Attribute)
			}
		}
		if len(a.Adverse) > 0 {
			learn(&g.Rate, "high", "*")
		}
		learn(g.FalsePositives, "high", "lost")
		learn(g.FalseNegatives, "low", "won")
		for label := range g.ByLabel {
			learn(&g.ByLabel[label], a.Levels[label], "*")
		}
	}
	for _, negated := range shown { // each table's own totals
		f := make(form, len(c.kinds)).minus(negated)
		r.exactly(f, f.of(c.counts))
	}
	r.reason()
	for attribute := range 2 {
		for _, group := range caseColumns[attribute] {
			for i := range 3 * 4 {
				label, outcome := []string{"*", "high", "low"}[i%3], []string{"*", "won", "lost", ""}[i/3]
				if f := c.where(attribute, group, label, outcome); least.small(f.of(c.counts)) {
					if low, high := r.bounds(f); low == high {
						leaks = append(leaks, fmt.Sprintf("%d rows are %q, %q and %q", low, group, label, outcome))
					}
				}
			}
		}
	}
	return leaks
}

func TestAnAuditsHiddenCountsCannotBeDerived(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 0))
	var caught, headlines int
	for trial := range 120 {
		c, csv := randomCases(random)
		spec := core.AuditSpec{Labels: "risk", Spec: core.Spec{Protected: []core.Attribute{{Column: "region"}, {Column: "age"}}[:1+trial%2]}}
		if trial%3 > 0 {
			spec.Adverse = []string{"high"}
		}
		if trial%3 > 1 {
			spec.Outcome, spec.Right = "result", "won"
		}
		p, least := auditOf(t, csv, spec), floor(3+random.IntN(8))
		auditPage(t, p, int(least))
		told := least.redactAudit(p.Audit)
		if leaks := c.leaks(told.Audit, least); leaks != nil {
			t.Errorf("trial %d, under %d: %v", trial, least, leaks)
		}
		if len(told.Groups) < len(p.Audit.Groups) && len(told.Findings) > 0 {
			headlines++
		}
		// The control only blanks the groups with a small count.
		blanked := *p.Audit
		blanked.Groups = slices.DeleteFunc(slices.Clone(blanked.Groups), func(g core.AuditGroup) bool { return least.anySmall(cells(p.Audit, g, spec.Outcome != "")) })
		if len(blanked.Groups) < len(p.Audit.Groups) && c.leaks(&blanked, least) != nil {
			caught++
		}
	}
	if caught < 10 || headlines < 10 {
		t.Errorf("the reader caught out %d blanked audits, and %d kept a headline beside a hidden group", caught, headlines)
	}
}
