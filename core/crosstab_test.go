package core_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load"
)

// answered reads a survey, given its rows by number.
func answered(t *testing.T, header string, rows int, row func(i int) string) *core.Dataset {
	t.Helper()
	text := header
	for i := range rows {
		text += "\n" + row(i)
	}
	options := load.Options{Recognise: true, FileOptions: data.FileOptions{Kinds: map[string]data.Kind{"why": data.Words}}}
	return must(load.Files(t.Context(), []load.File{load.Bytes("poll.csv", []byte(text))}, options))
}

func TestTheCrosstabMatchesARecount(t *testing.T) {
	rng := seeded(3)
	pick := func(answers ...string) string { return answers[rng.IntN(len(answers))] }
	d := answered(t, "often,likes,age,Pets - Cat,Pets - Dog,w", 300, func(int) string {
		return fmt.Sprintf("%s,%s,%s,%s,%s,%s", pick("Never", "Sometimes", "Always", "Don't know"), pick("a;b", "b", "c;a", "b;c", "a", ""),
			pick(fmt.Sprint(20+rng.IntN(50)), "41", ""), pick("Cat", ""), pick("Dog", ""), pick("0", "0.5", "1", "3"))
	})
	r := run(t, d, core.Spec{Clusters: 3, Weight: "w"})
	table := must(core.NewEngine(d, core.Options{}).Crosstab(t.Context(), r))
	if len(table.Lines) != 3+3+1+2 {
		t.Fatalf("the lines are %+v", table.Lines)
	}
	for _, line := range table.Lines {
		c, pets := must(d.Find(line.Column)), strings.HasPrefix(line.Column, "Pets")
		for s := range 3 {
			var sum, weight float64
			base := 0
			for row, label := range r.Labels {
				w, cell := d.Columns[5].Numbers[row], c.Text(row)
				skipped := !pets && cell == "" || cell == "Don't know" || pets && d.Columns[3].Text(row)+d.Columns[4].Text(row) == ""
				if int(label) != s+1 || w == 0 || skipped {
					continue
				}
				if base, weight = base+1, weight+w; line.Level == "" {
					sum += w * c.Numbers[row]
				} else if slices.Contains(strings.Split(cell, ";"), line.Level) {
					sum += w
				}
			}
			if line.Known[s] != base || math.Abs(line.Values[s]-sum/weight) > 1e-9 {
				t.Errorf("%s %s in cluster %d: %v of %d, want %v of %d", line.Column, line.Level, s+1, line.Values[s], line.Known[s], sum/weight, base)
			}
		}
	}
}

func TestOnlyDifferencesBeyondChanceAreMarked(t *testing.T) {
	line := core.Line{Values: []float64{0.7, 0.7, 0.3, 0.55, 0.5}, Known: []int{100, 10, 100, 5000, 0}, Overall: 0.5, Spread: 0.5}
	for s, want := range []int{1, 0, -1, 0, 0} {
		if got := line.Mark(s); got != want {
			t.Errorf("%v of %d is marked %d, want %d", line.Values[s], line.Known[s], got, want)
		}
	}
}

func TestNamesUseTheAnswersOfMostRows(t *testing.T) {
	const rude = `"In general, is it rude to bring a very noisy parrot on a night train? Choose one."`
	d := answered(t, rude+",x,y,asked", 200, func(i int) string {
		answer, asked := []string{"Strongly disagree", "Disagree", "Agree", "Strongly agree"}[i%4], ""
		if i < 12 || i%4 > 1 {
			asked = []string{"Yes", "No"}[i%4/2]
		}
		return fmt.Sprintf("%s,%d,%d,%s", answer, i%4/2*3+i%7, i%4/2*3+i%5, asked)
	})
	r := run(t, d, core.Spec{Clusters: 2})
	for s, p := range must(core.NewEngine(d, core.Options{}).Profiles(t.Context(), r)) {
		if strings.Contains(p.Name, "Yes") || int32(s+1) == r.Labels[0] && p.Name != "rude to bring a very noisy parrot…: Strongly disagree or Disagree" {
			t.Errorf("cluster %d is called %q", s+1, p.Name)
		}
	}
}

func TestFreeTextGivesClustersAndTheirWords(t *testing.T) {
	rng := seeded(4)
	topics := [][]string{strings.Fields("цена дорого скидка деньги оплата"), strings.Fields("доставка курьер поздно посылка адрес")}
	d := answered(t, "class,why", 200, func(i int) string {
		own := topics[i%2]
		return fmt.Sprintf("%d,%s! %s %s", i%2, strings.ToUpper(own[rng.IntN(5)]), own[rng.IntN(5)], own[rng.IntN(5)])
	})
	r := run(t, d, core.Spec{Clusters: 2, Truth: "class"})
	wantARI(t, r, 0.95)
	p := must(core.NewEngine(d, core.Options{}).Profiles(t.Context(), r))[r.Labels[0]-1]
	if len(p.Words) != 5 || slices.ContainsFunc(p.Words, func(w core.Trait) bool { return !slices.Contains(topics[0], w.Level) }) || !strings.HasPrefix(p.Name, p.Words[0].Level) {
		t.Errorf("%q has the words %+v", p.Name, p.Words)
	}
}

func TestRowsThatHardlyAnsweredMakeNoCluster(t *testing.T) {
	rng := seeded(5)
	d := answered(t, "a,b,c,d,e,f,g,h", 400, func(i int) string {
		cells := make([]string, 8)
		for q := range cells {
			if q == 0 || i%4 > 0 {
				cells[q] = fmt.Sprint(1 + i/4%2*3 + rng.IntN(3))
			}
		}
		return strings.Join(cells, ",")
	})
	r := run(t, d, core.Spec{Clusters: 3})
	wantWarning(t, r, "100 rows answered under a third")
	thin := make([]int, 3)
	for row := 0; row < 400; row += 4 {
		thin[r.Labels[row]-1]++
	}
	for s, size := range r.Sizes {
		if 5*thin[s] > 2*size {
			t.Errorf("%d of cluster %d's %d rows hardly answered", thin[s], s+1, size)
		}
	}
}

func TestAnOptionMayHoldAComma(t *testing.T) {
	d := answered(t, "eats,n", 60, func(i int) string {
		return []string{`"Meat, Fruit, nuts"`, "Meat", `"Fish, Meat"`, `"Fruit, nuts"`, "Fish", `"Fruit, nuts, Fish"`}[i%6] + fmt.Sprint(",", i%2)
	})
	var got []string
	for _, line := range must(core.NewEngine(d, core.Options{}).Crosstab(t.Context(), run(t, d, core.Spec{Clusters: 2}))).Lines {
		got = append(got, line.Level)
	}
	if !slices.Equal(got, []string{"Fish", "Fruit, nuts", "Meat", "0", "1"}) {
		t.Errorf("the lines are %q", got)
	}
}
