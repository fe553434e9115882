//go:build !js

package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"

	"github.com/fmsc-go/fmsc/build/e2e"
)

// school is a simulated list of pupils on eight columns, and rules for them.
type school struct{ people, teams, rules int }

// write returns the paths of the list and of the rules. No one is in two rules, so they can all be kept.
func (s school) write(dir string) (list, rules string, err error) {
	random := rand.New(rand.NewPCG(1, 0))
	table := []byte("name,sex,maths,reading,science,absences,support,language,bus\n")
	for i := range s.people {
		ability := random.NormFloat64()
		mark := func() float64 { return 60 + 12*ability + 8*random.NormFloat64() }
		table = fmt.Appendf(table, "Pupil %d,%c,%.0f,%.0f,%.0f,%.0f,%t,%c,%t\n", i+1, "FM"[random.IntN(2)], mark(), mark(), mark(),
			4*random.ExpFloat64(), random.IntN(8) == 0, "AAABBC"[random.IntN(6)], random.IntN(3) == 0)
	}
	var lines []byte
	forms, named := []string{"together: %s, %s\n", "apart: %s, %s\n", "wish %s: %s\n"}, random.Perm(s.people)
	for i := range s.rules {
		lines = fmt.Appendf(lines, forms[i%len(forms)], "Pupil "+strconv.Itoa(named[2*i]+1), "Pupil "+strconv.Itoa(named[2*i+1]+1))
	}
	list, rules = filepath.Join(dir, "school.csv"), filepath.Join(dir, "rules.txt")
	return list, rules, errors.Join(os.WriteFile(list, table, 0o600), os.WriteFile(rules, lines, 0o600))
}

// timeSwap gives the seconds from the click that swaps two people until the board shows it, and until the totals do.
const timeSwap = `new Promise((resolve) => {
	const teams = document.getElementById("teams");
	document.querySelector("#team-0 .person").click();
	const start = performance.now();
	document.querySelector("#team-1 .person").click();
	const shown = performance.now();
	new MutationObserver(() => resolve([(shown - start) / 1000, (performance.now() - start) / 1000])).observe(teams, { attributeFilter: ["aria-busy"] });
})`

// teams times Run, from the click to the board, as the best of three.
func (b *rig) teams(ctx context.Context) error {
	var seconds []float64
	for _, s := range []school{{1000, 40, 100}, {10_000, 400, 1000}, {100_000, 2, 0}} {
		list, rules, err := s.write(b.dir)
		if err != nil {
			return err
		}
		err = b.onPage(ctx, func(p *e2e.Page) {
			p.Choose("Data files", list)
			p.WaitState("ready")
			p.Click("Teams Mix people evenly")
			p.Type("Number of teams", strconv.Itoa(s.teams))
			if s.rules > 0 {
				p.Click("Add rules")
				p.Click("Many at once")
				p.Choose("Read rules from a file", rules)
				p.Wait(`document.getElementById("remove-rules")`)
			}
			best := math.Inf(1)
			for range 3 {
				best = min(best, pressRun(p).Seconds)
			}
			checks := e2e.Eval[[]string](p, `[...document.querySelectorAll("#team-status p")].map((pill) => pill.lastChild.textContent)`)
			swap := e2e.Eval[[2]float64](p, timeSwap)
			seconds = append(seconds, best)
			fmt.Printf("  %d people, %d teams, %d rules: %.2f s; a swap shows in %.2f s, its totals in %.2f s; %q\n", s.people, s.teams, s.rules, best, swap[0], swap[1], checks)
		})
		if err != nil {
			return err
		}
	}
	fmt.Printf("  ten times the people, teams and rules: %.1f×\n", seconds[1]/seconds[0])
	return nil
}
