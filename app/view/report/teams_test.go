package report

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/load"
)

// teamsReport scores a simulated class in the given teams, and returns the report's body.
func teamsReport(t *testing.T, csv string, spec core.TeamSpec, labels []int32, options Options) string {
	t.Helper()
	d, err := load.Files(t.Context(), []load.File{load.Bytes("class.csv", []byte(csv))}, load.Options{})
	if err != nil {
		t.Fatal(err)
	}
	made, err := core.NewEngine(d, core.Options{}).ScoreTeams(spec, labels, true)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := WriteTeams(&out, project.NewTeams(project.Job{Data: d}, made), options); err != nil {
		t.Fatal(err)
	}
	_, body, _ := strings.Cut(out.String(), "<body>")
	return body
}

// Each table's lines sum to the sizes, so a count can be derived only from a column that is partly shown,
// from an average, or from the number of rows.
func TestATeamsReportShowsAColumnWhollyOrNotAtAll(t *testing.T) {
	const least = 4
	random, shown := rand.New(rand.NewPCG(1, 2)), 0
	for range 150 {
		count, rows := 2+random.IntN(3), 9+random.IntN(70)
		csv, labels, cells, sizes := "kind,resits\n", make([]int32, rows), map[string]int{}, make([]int, count)
		kinds := []string{"apple", "apple", "apple", "apple", "pear", "pear", "pear", "pear", "fig", ""}[:8+random.IntN(3)]
		for row := range labels {
			kind := kinds[random.IntN(len(kinds))]
			csv, labels[row] = csv+kind+","+strconv.Itoa(row%3)+"\n", int32(1+row%count)
			cells[kind+strconv.Itoa(row%count)]++
			sizes[row%count]++
		}
		safe := true
		for _, n := range cells {
			safe = safe && n >= least
		}
		body := teamsReport(t, csv, core.TeamSpec{Teams: count}, labels, Options{HideUnder: least})
		if safe {
			shown++
		}
		if strings.Contains(body, "apple") != safe || strings.Contains(body, ">Average") || strings.Contains(body, "<svg") {
			t.Fatalf("counts %v in %s", cells, body)
		}
		if tellsRows := regexp.MustCompile(`\b` + strconv.Itoa(rows) + `\b`).MatchString(body); tellsRows != (sizes[count-1] >= least) {
			t.Fatalf("sizes %v in %s", sizes, body)
		}
	}
	if shown < 10 {
		t.Errorf("only %d reports could show the column", shown)
	}
}

func TestATeamsReportTellsOfNoOnePersonUnlessAsked(t *testing.T) {
	const csv = "name,mark,sex\nAda Quill,41.5,F\nBo Reed,87.5,M\nCy Stone,12,M\nDi Thorn,55,M\nEd Vale,60,F\nFlo Wren,33,F\n"
	spec := core.TeamSpec{Teams: 3, Spec: core.Spec{Rules: []core.Rule{
		{Kind: core.RuleApart, People: []string{"Ada Quill", "Bo Reed"}}, {Kind: core.RuleNeverAlone, Column: "sex", Value: "F"},
		{Kind: core.RuleWish, People: []string{"Cy Stone", "Ed Vale"}, File: "rules.txt"},
	}}}
	labels := []int32{1, 1, 2, 2, 3, 3}
	for _, options := range []Options{{}, {HideUnder: 3}, {Rows: true}} {
		body := teamsReport(t, csv, spec, labels, options)
		for _, telling := range []string{"Quill", "Reed", "Stone", "Vale", "64.5"} {
			if strings.Contains(body, telling) != options.Rows {
				t.Errorf("with %+v, %q is wrongly in or out of %s", options, telling, body)
			}
		}
		if strings.Contains(body, "✓") || !strings.Contains(body, "Not every rule is kept") || strings.Contains(body, "sex=F") != (options.HideUnder == 0) {
			t.Errorf("with %+v: %s", options, body)
		}
	}
}
