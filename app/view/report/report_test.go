package report

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load"
)

// clinic clusters simulated patients. Three are of a rare group, one cell is a
// stray word, and a column's name is markup.
func clinic(t *testing.T) (*project.Project, *core.Dataset) {
	t.Helper()
	csv := "patient,group,<img src=x>,b\n"
	for i := range 120 {
		group, b := []string{"north", "south", "west"}[i%3], fmt.Sprint(i%2*30+i%7)
		if i < 3 {
			group = "rare"
		} else if i == 50 {
			b = "Confidential"
		}
		csv += fmt.Sprintf("ID%03d,%s,%d.5,%s\n", i, group, i%2*40+i%11, b)
	}
	job := project.Job{
		Inputs: []data.File{load.Bytes("clinic.csv", []byte(csv))},
		Spec:   core.Spec{Clusters: 2, ID: "patient", Protected: []core.Attribute{{Column: "group"}}, Fairness: new(0.5)},
	}
	p := projectOf(t, &job)
	p.Names = []string{"<script>"}
	return p, job.Data
}

func projectOf(t *testing.T, job *project.Job) *project.Project {
	t.Helper()
	var err error
	if job.Data, err = load.Files(t.Context(), job.Inputs, job.Options); err != nil {
		t.Fatal(err)
	}
	job.Engine = core.NewEngine(job.Data, core.Options{})
	r, err := job.Engine.Run(t.Context(), job.Spec)
	if err != nil {
		t.Fatal(err)
	}
	p, err := project.New(t.Context(), *job, r)
	if err == nil {
		err = p.AddCrosstab(t.Context(), job.Engine)
	}
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAReportTellsOnlyWhatItWasAskedTo(t *testing.T) {
	p, rows := clinic(t)
	const rareTotal = "3 (2.5%)"
	always := []string{"one notion of fairness", "no legal finding", "hide real differences", "Balanced (How columns are put on one scale", "&lt;script&gt;", "&lt;img src=x&gt;", "fmsc cluster clinic.csv --clusters 2"}
	for name, c := range map[string]struct {
		options    Options
		has, lacks []string
	}{
		"plain":  {Options{Title: "A & B"}, []string{"<h1>A &amp; B</h1>", rareTotal}, []string{"ID0", "Confidential"}},
		"rows":   {Options{Rows: true}, []string{"Typical rows", "ID0", "Confidential"}, []string{"No individual row"}},
		"hiding": {Options{HideUnder: 5}, []string{"Counts under 5 are hidden", "north or rare", ">hidden<"}, []string{"ID0", "Confidential", rareTotal, ">rare<"}},
	} {
		var out strings.Builder
		if err := Write(&out, p, rows, c.options); err != nil {
			t.Fatal(err)
		}
		page := out.String()
		_, body, _ := strings.Cut(page, "<body>")
		text := body + regexp.MustCompile(`<[^>]*>`).ReplaceAllString(body, "")
		for _, part := range slices.Concat(always, c.has) {
			if !strings.Contains(text, part) {
				t.Errorf("%s: the report lacks %q", name, part)
			}
		}
		for _, part := range c.lacks {
			if strings.Contains(text, part) {
				t.Errorf("%s: the report has %q", name, part)
			}
		}
		if outside := regexp.MustCompile(`<script|<img|<button|@import|url\([^#]|(href|src)="[^d#]|NaN`).FindString(page); outside != "" {
			t.Errorf("%s: the report has %q", name, outside)
		}
	}
}

func TestImpossibleOptionsAreRefused(t *testing.T) {
	p, _ := clinic(t)
	for _, options := range []Options{{HideUnder: -1}, {HideUnder: 121}, {HideUnder: 5, Rows: true}, {Rows: true}} {
		var out strings.Builder
		if err := Write(&out, p, nil, options); err == nil || out.Len() > 0 {
			t.Errorf("%+v gave %d bytes and %v", options, out.Len(), err)
		}
	}
}

func TestPoolingLeavesNoSmallCount(t *testing.T) {
	const least = floor(5)
	random, pooled := rand.New(rand.NewPCG(1, 2)), 0
	for range 2000 {
		r := &core.Result{Attributes: []core.Groups{{Levels: strings.Fields("a b c d e")[:2+random.IntN(4)]}}}
		r.Counts = make([][][]int, 1)
		for range 2 + random.IntN(5) {
			counts, missing := make([]int, len(r.Attributes[0].Levels)), random.IntN(8)/7
			for group := range counts {
				counts[group] = random.IntN(40)
			}
			r.Counts[0], r.Sizes = append(r.Counts[0], counts), append(r.Sizes, total(counts)+missing)
			r.Attributes[0].Missing += missing
		}
		if random.IntN(2) == 0 {
			r.TargetMet = new(true)
		}
		b := least.breakdown(r, 0)
		if !b.shown() {
			continue
		}
		if b.hidesAfter {
			pooled++
		}
		mix, rows := b.mix("", r), 0
		for _, cluster := range mix.Clusters {
			if rows += cluster.Size; least.anySmall(cluster.Counts) || least.anySmall(mix.Totals) {
				t.Fatalf("%v is shown as %+v", r.Counts[0], mix)
			}
		}
		if rows != total(r.Sizes) || len(b.after.pooled) == 1 {
			t.Fatalf("%v loses rows, or has a pool of one: %+v", r.Counts[0], mix)
		}
	}
	if pooled < 500 {
		t.Errorf("only %d tables were pooled and shown", pooled)
	}
}
