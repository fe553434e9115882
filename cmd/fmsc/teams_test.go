//go:build !js

package main

import (
	"encoding/json"
	"fmt"
	"html"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/command"
	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

func pupil(i int) string { return fmt.Sprintf("Kid%c%c", 'a'+i%26, 'a'+i/26) }

// class writes a simulated class to the named file.
func class(t *testing.T, name string, rows int) {
	t.Helper()
	writeLines(t, name, "name,sex,maths,year,twins", rows, func(i int) string {
		return fmt.Sprintf("%s,%s,%d,%d,%s", pupil(i), []string{"girl", "boy", "boy"}[i%3], 300+i*37%61, 7+i%5/4, map[int]string{2: "x", 9: "x"}[i])
	})
}

func teamsOf(t *testing.T, want int, line string) (printed workspace.TeamsJSON) {
	t.Helper()
	stdout, _ := fmsc(t.Context(), t, want, line+" --json")
	must(t, json.Unmarshal([]byte(stdout), &printed))
	return printed
}

func TestSavedTeamsOpenAndTheirCommandRepeatsThem(t *testing.T) {
	t.Chdir(t.TempDir())
	class(t, "class.csv", 30)
	must(t, os.WriteFile("rules.txt", []byte("\ufeffapart: Kidaa, Kidba\r\n"), 0o644))
	made := teamsOf(t, exitTargetMissed, "teams class.csv --names Red,=Blue,Green --columns sex,maths --where year=7 --rules rules.txt --seed 3 "+
		"--move Kidaa=Green,Kidba=3 --out out.csv --lists a.html --report b.html --report-rows --save p.fmsc")
	if made.Rows != 30 || made.Clustered != 24 || made.Labels[4] != 0 || made.People[5] != pupil(5) || len(made.Broken) != 1 {
		t.Errorf("printed %+v", made.Teams)
	}
	for row, cell := range column(t, "team") {
		if want := []string{"", "Red", "'=Blue", "Green"}[made.Labels[row]]; cell != want {
			t.Errorf("row %d is in %q, want %q", row, cell, want)
		}
	}
	opened := teamsOf(t, exitDone, "open p.fmsc --lists c.html --report d.html --report-rows")
	files := folder(t)
	if !reflect.DeepEqual(opened, made) || files["a.html"] != files["c.html"] || files["b.html"] != files["d.html"] {
		t.Error("the saved teams differ")
	}
	line := html.UnescapeString(regexp.MustCompile(`<code>fmsc (teams .*)</code>`).FindStringSubmatch(files["b.html"])[1])
	if again := teamsOf(t, exitTargetMissed, line); !slices.Equal(again.Labels, made.Labels) {
		t.Errorf("%s gives other teams", line)
	}
	_, lists, _ := strings.Cut(files["a.html"], "<body>")
	if found := regexp.MustCompile(`girl|boy|maths|3\d\d|apart|rule|<script`).FindString(lists); found != "" || strings.Count(lists, "<li>Kid") != 24 {
		t.Errorf("the lists hold %q: %s", found, lists)
	}
	fmsc(t.Context(), t, exitDone, "open p.fmsc class.csv --lists c.html --lists-columns sex")
	contains(t, folder(t)["c.html"], "Kidaa</th><td>girl")
}

func TestLateArrivalsMoveNoOne(t *testing.T) {
	t.Chdir(t.TempDir())
	class(t, "class.csv", 30)
	class(t, "more.csv", 32)
	first := teamsOf(t, exitDone, "teams class.csv --size 2 --together twins --rule apart:Kidaa,Kidba --out sheet.csv --save p.fmsc")
	must(t, os.WriteFile("sheet.csv", []byte(folder(t)["sheet.csv"]+"New,girl,310,7,,\nNewer,boy,350,7,,\n"), 0o644))
	for _, line := range []string{"teams sheet.csv --keep team", "assign p.fmsc sheet.csv", "assign p.fmsc more.csv"} {
		later := teamsOf(t, exitDone, line+" --out out.csv")
		if !slices.Equal(later.Labels[:30], first.Labels) || !slices.Equal(later.Placed, []int32{30, 31}) || strings.Contains(folder(t)["out.csv"], "team_2") ||
			fmt.Sprint(column(t, "team")) != fmt.Sprint(later.Labels) || slices.ContainsFunc(later.Columns, func(c core.TeamColumn) bool { return c.Name == "team" }) {
			t.Errorf("%s gives %v in\n%s", line, later.Labels, folder(t)["out.csv"])
		}
	}
	fmsc(t.Context(), t, exitDone, "open p.fmsc class.csv --out book.xlsx")
	if again := teamsOf(t, exitDone, "teams book.xlsx --keep team"); !slices.Equal(again.Labels, first.Labels) {
		t.Errorf("the workbook gives %v", again.Labels)
	}
	must(t, os.WriteFile("left.csv", []byte(strings.Replace(folder(t)["class.csv"], "Kidaa", "New", 1)), 0o644))
	stdout, _ := fmsc(t.Context(), t, exitDone, "assign p.fmsc left.csv")
	contains(t, stdout, "Newly placed: New in", "no longer in the data under that name: Kidaa")
}

func TestTeamsRefuseBadInputAndWriteNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	class(t, "class.csv", 30)
	must(t, os.WriteFile("rules.csv", []byte("together,Kidaa,Kidba\napart,Kidaa,Kidba\n"), 0o644))
	fmsc(t.Context(), t, exitDone, "teams class.csv --teams 3 --save p.fmsc")
	const teams = "teams class.csv --teams 3 "
	for line, want := range map[string]string{
		"teams class.csv":                            "--teams 4",
		"teams class.csv --sizes 10,x":               "not whole numbers",
		teams + "--rules rules.csv --out new.csv":    "contradict each other",
		teams + "--rules rules.csv --out rules.csv":  "would replace an input",
		teams + "--rule near:Kidaa":                  "--rule: ",
		teams + "--move Kidaa=4":                     "from 1 to 3",
		teams + "--move Kidaaa=1":                    "did you mean Kidaa",
		teams + "--lists l.html --lists-columns age": `"age"`,
		teams + "--lists-columns sex":                "does nothing without --lists",
		"open p.fmsc --name 1=A":                     "holds teams",
		"open p.fmsc --out new.csv":                  "without its data",
		"cluster class.csv --spec p.fmsc":            "holds teams",
		"assign p.fmsc class.csv --hold-target":      "holds teams",
	} {
		_, stderr := fmsc(t.Context(), t, exitBadInput, line)
		contains(t, stderr, want)
	}
	if files := folder(t); len(files) != 3 {
		t.Errorf("there are now %d files", len(files))
	}
}

func TestEverySettingOfTeamsSurvivesBeingWrittenAsACommand(t *testing.T) {
	t.Chdir(t.TempDir())
	class(t, "class.csv", 6)
	spec := core.TeamSpec{Teams: 2, Size: 3, Important: []string{"maths"}, Names: []string{"A, B", "It's"}, Keep: "year", Spec: core.Spec{
		Protected: []core.Attribute{{Column: "sex"}}, Seed: new(int64(5)), Sizes: []int{2, 4}, Views: []core.View{{Name: "columns", Columns: []string{"maths", "sex"}}},
		Rules: []core.Rule{
			{Kind: core.RuleWish, Column: "twins"}, {Kind: core.RuleFixed, Team: "A, B", People: []string{"O'Neil"}, Place: "--rule"}, {Kind: core.RuleFixed, Column: "year"},
		},
	}}
	line := command.Teams([]string{"class.csv"}, data.LoadOptions{Recognise: true}, spec, nil)
	var flags teamsFlags
	teams := flags.command()
	teams.SetContext(t.Context())
	must(t, teams.ParseFlags(shellWords(t, line)))
	_, got, err := flags.job(teams, teams.Flags().Args())
	if must(t, err); !reflect.DeepEqual(got, spec) {
		t.Errorf("%s\ngives %+v", line, got)
	}
}

func TestClustersTakeRulesAndSizes(t *testing.T) {
	t.Chdir(t.TempDir())
	class(t, "class.csv", 30)
	const line = "cluster class.csv --sizes 8,22 --together twins --rule apart:Kidaa,Kidba"
	r := labelled(t, exitDone, line+" --save p.fmsc")
	if !slices.Equal(r.Sizes, []int{8, 22}) || r.Labels[0] == r.Labels[1] || r.Labels[2] != r.Labels[9] {
		t.Errorf("labels %v", r.Labels)
	}
	if r = labelled(t, exitDone, "cluster class.csv --spec p.fmsc --clusters 3"); len(r.Sizes) != 3 || len(r.Spec.Rules) != 2 {
		t.Errorf("sizes %v with rules %v", r.Sizes, r.Spec.Rules)
	}
	stdout, _ := fmsc(t.Context(), t, exitTargetMissed, line+" --move 1=1,2=1 --report a.html --save moved.fmsc")
	contains(t, stdout, "Kidaa and Kidba should be apart")
	fmsc(t.Context(), t, exitDone, "open moved.fmsc class.csv --report b.html --report-rows")
	files := folder(t)
	contains(t, files["a.html"], "--sizes 8,22 --together twins", "Not every rule is kept", "the rules that tell of single people")
	if contains(t, files["b.html"], "apart: Kidaa, Kidba"); strings.Contains(files["a.html"], "Kid") {
		t.Error("the report names someone")
	}
}
