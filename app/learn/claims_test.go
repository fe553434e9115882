package learn

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/core/cut"
	"github.com/fmsc-go/fmsc/core/graph"
)

// A finding appears only when the result bears it out, so this checks them all.
func TestEveryTaskCanBeDoneAndNeedsDoing(t *testing.T) {
	eachSample(t, func(t *testing.T, seed int) {
		for _, l := range course() {
			for i, step := range l.steps {
				if step.task == "" {
					continue
				}
				s := open(t, "lesson=%s&step=%d&seed=%d", l.name, i+1, seed)
				if s.hasFinding() || !s.do("answer", "").hasFinding() {
					t.Errorf("%s, step %d: %s", l.name, i+1, s.text())
				}
				for key, value := range step.answer {
					setting, _ := l.setting(key)
					if !setting.takes(value) || setting.control != nil && !slices.Contains(step.controls, key) {
						t.Errorf("%s, step %d: a student cannot set %s to %s", l.name, i+1, key, value)
					}
				}
			}
		}
	})
}

func TestAProxySplitsGroupsWithEqualMarks(t *testing.T) {
	eachSample(t, func(t *testing.T, seed int) {
		c := town(seed, 1)
		var means [2]point
		for i, p := range c.points {
			means[c.groups[i]] = means[c.groups[i]].plus(p.X/80, p.Y/80)
		}
		if len(c.points) != 160 || math.Abs(means[0].Y-means[1].Y) > 1e-9 || means[0].X > width/2 || means[1].X < width/2 {
			t.Errorf("%d pupils, whose groups centre on %v", len(c.points), means)
		}
		open(t, "lesson=proxies&seed=%d", seed).want("Fairness", 0, 0).do("group=off", "").want("Fairness", 0, 0.1)
		open(t, "lesson=proxies&step=2&seed=%d&divide=0", seed).want("Fairness", 0.9, 1)
		open(t, "lesson=proxies&step=3&seed=%d&fairness=0.8", seed).want("Fairness", 0.8, 1)
	})
}

func TestOnlyAGraphOfShortLinksFindsRings(t *testing.T) {
	eachSample(t, func(t *testing.T, seed int) {
		open(t, "lesson=graph&seed=%d", seed).want("Sorted right", 100, 100).do("shape=rings", "").want("Sorted right", 50, 60)
		open(t, "lesson=graph&step=2&seed=%d", seed).want("Pieces", 30, 78).do("neighbors", "16").want("Pieces", 1, 1)
		s := open(t, "lesson=graph&step=3&seed=%d", seed)
		straight := s.read("Links cut")
		s.do("method=fmsc", "").want("Sorted right", 100, 100).want("Links cut", 1, straight/4)

		c, bridges := twoRings(seed), 0
		for _, k := range []int{16, 20, 30, 60} {
			w, err := neighborGraph(t.Context(), c.points, k)
			if err != nil {
				t.Fatal(err)
			}
			_, _, more := links(c.points, w, c.kinds)
			if more <= bridges {
				t.Errorf("%d neighbours give %d bridges, and fewer gave %d", k, more, bridges)
			}
			bridges = more
		}
	})
}

func TestTheoremOneHoldsForEverySplit(t *testing.T) {
	for blue, least := range map[int]float64{5: 3, 6: 3.2} {
		for code := 1; code < 1<<people-1; code++ {
			var sides strings.Builder
			for person := range people {
				sides.WriteByte('1' + byte(code>>person&1))
			}
			s := seated(sides.String(), blue)
			total, apart := s.totalDegree(), slices.Equal(s.labels, s.groups) || code == 1<<blue-1
			near := func(x float64) bool { return math.Abs(total-x) < 1e-9 }
			if total < least-1e-9 || near(least) != (s.fairness() > 1-1e-9) || total > 8+1e-9 || near(8) != apart {
				t.Fatalf("%s has total degree %v and fairness %v", &sides, total, s.fairness())
			}
			none := graph.New(people, func(func(i, j int32, weight float64)) {}, graph.Union)
			model := cut.Model{Terms: []graph.Term{{Matrix: none}}, Lambda: 1, Attributes: []cut.Attribute{{Codes: s.groups, Groups: 2}}}
			if term := cut.New(model, s.labels, 2).Objective(); !near(least + term) {
				t.Fatalf("%s has total degree %v, but the solver's fairness term is %v", &sides, total, term)
			}
		}
	}
	open(t, "lesson=theorem").want("Total degree", 8, 8)
}

func TestOnlyTheViewThatDisagreesLosesWeight(t *testing.T) {
	eachSample(t, func(t *testing.T, seed int) {
		var views []*crowd
		for view := range birdViews {
			c := birds(seed, view, 0)
			alone, err := c.sort(t.Context(), c.experiment(&state{seed: seed}, 3))
			if err != nil || len(c.points) != 120 || alone.accuracy() > 0.97 {
				t.Fatalf("the species do not overlap in view %d (%v)", view, err)
			}
			views = append(views, birds(seed, view, float64(view/2)))
		}
		e := views[0].experiment(&state{seed: seed}, 3)
		e.addView(views[1].points)
		e.addView(views[2].points)
		e.spec.Neighbors = birdNeighbors
		sorted, err := views[0].sort(t.Context(), e)
		if err != nil {
			t.Fatal(err)
		}
		if w := sorted.result.ViewWeights; w[0] != w[1] || w[2] > w[0]/5 {
			t.Errorf("the views weigh %v", w)
		}
		s := open(t, "lesson=views&step=2&seed=%d&noise=100", seed).want("Weight of Colour", 0, 19)
		if sum := s.read("Weight of Song") + s.read("Weight of Size") + s.read("Weight of Colour"); math.Abs(sum-100) > 1e-9 {
			t.Errorf("the weights add up to %v%%", sum)
		}
	})
}

func TestEveryMoveLowersTheObjectiveUntilNoneCan(t *testing.T) {
	endings := map[bool]int{}
	eachSample(t, func(t *testing.T, seed int) {
		s := open(t, "lesson=solver&step=2&seed=%d", seed).do("play", "")
		for last := s.read("Objective"); s.Playing; last = s.read("Objective") {
			s.do(job.LessonBeat, "").want("Objective", 0, last)
		}
		endings[strings.Contains(s.text(), "It is stuck")]++

		c := solverCrowd(seed)
		w, err := neighborGraph(t.Context(), c.points, solverNeighbors)
		if err != nil {
			t.Fatal(err)
		}
		model := cut.Model{Terms: []graph.Term{{Matrix: w.NormalizedLaplacian(), Weight: 1}}}
		d := descend(model, dealt(seed, len(c.points)))
		end := cut.New(model, d.after(len(d.moves)), 2)
		s.want("Objective", end.Objective()-0.0005, end.Objective()+0.0005)
		if moved, _ := end.Sweep(t.Context()); moved > 0 || slices.ContainsFunc(d.moves, func(m cut.Move) bool { return m.Change >= 0 }) {
			t.Errorf("%d more rows could move after %v", moved, d.moves)
		}
	})
	if len(endings) != 2 {
		t.Errorf("some samples should stick and some not: %v", endings)
	}
}

func TestFairnessCostsHelpsOrHarms(t *testing.T) {
	eachSample(t, func(t *testing.T, seed int) {
		s := open(t, "lesson=price&seed=%d", seed).want("Fairness", 0.4, 0.7)
		free := s.read("Fit")
		s.do("fairness", "0.9").want("Fairness", 0.9, 1).want("Fit", 0, free-5)

		open(t, "lesson=price&step=2&seed=%d", seed).want("Fairness", 0, 0.1).want("Sorted right", 50, 55).
			do("fairness", "0.95").want("Sorted right", 95, 100)

		open(t, "lesson=price&step=3&seed=%d", seed).want("Wrong care", 0, 1).want("Fairness", 0, 0.4).
			do("fairness", "0.9").want("Wrong care", 20, 80)
	})
}
