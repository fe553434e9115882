package learn

import (
	"context"
	"fmt"

	g "maragu.dev/gomponents"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

func priceLesson() *lesson {
	target := []string{"fairness"}
	return &lesson{
		name: "price", title: "The price of fairness", seeded: true, run: runPrice,
		blurb:    "Usually it costs something. Sometimes it helps. Sometimes it is the wrong goal.",
		settings: []setting{targetSlider()},
		steps: []step{{
			title:    "Usually it costs",
			text:     "These pupils fall into two natural clusters, one mostly Blue and one mostly Orange. To even them out, some pupils must join a cluster that suits them less well.",
			task:     "Raise the target to 0.9 or more, and watch the fit.",
			demo:     "raise the target to 0.9, and watch the fit",
			controls: target, answer: values{"fairness": "0.9"},
		}, {
			title:    "Sometimes it helps",
			text:     "Two labs measured the same two types of cell. One lab’s machine reads high, so the clusters find the labs and miss the types. This is called a batch effect.",
			task:     "Treat the labs as groups: raise the target until the types appear.",
			demo:     "treat the labs as groups, with a target of 0.95",
			controls: target, answer: values{"fairness": "0.95"},
		}, {
			title:    "Sometimes it is wrong",
			text:     "A clinic clusters patients to find who needs treatment. The illness really is commoner in older people, so the right clusters are uneven.",
			task:     "Raise the target to 0.9 or more, and see who is moved.",
			demo:     "raise the target to 0.9, and see who is moved",
			controls: target, answer: values{"fairness": "0.9"},
		}},
		thumbnail: func() g.Node {
			c := cells(1)
			return thumbnail(regions(c.points, c.kinds, usualReach), dots(c.points, c.groups))
		},
	}
}

func pupils(seed int) *crowd {
	c, rng := &crowd{names: colours[:2]}, randomFrom(seed)
	c.scatter(rng, point{205, 255}, 62, 0, 60, 20)
	c.scatter(rng, point{435, 185}, 62, 1, 20, 60)
	return c
}

// cells has labs that differ more than its types do.
func cells(seed int) *crowd {
	c, rng := &crowd{names: []string{"Lab A", "Lab B"}}, randomFrom(seed)
	for kind, y := range []float64{130, 310} {
		c.scatter(rng, point{205, y}, 38, int32(kind), 40, 0)
		c.scatter(rng, point{435, y}, 38, int32(kind), 0, 40)
	}
	return c
}

// patients has the well as its first kind, and the ill as its second.
func patients(seed int) *crowd {
	c, rng := &crowd{names: []string{"Younger", "Older"}}, randomFrom(seed)
	c.scatter(rng, point{195, 285}, 52, 0, 70, 30)
	c.scatter(rng, point{460, 150}, 46, 1, 10, 50)
	return c
}

func runPrice(ctx context.Context, s *state) (outcome, error) {
	scene := []struct {
		sample           func(seed int) *crowd
		rows, up, across string
		judge            func(sorting, *outcome)
	}{
		{pupils, "Pupils", "Hours of reading", "Hours of sport", judgeCost},
		{cells, "Cells", "Marker of the cell’s type", "Brightness", judgeBatch},
		{patients, "Patients", "Symptoms", "Blood test", judgeHarm},
	}[s.step-1]
	c := scene.sample(s.seed)
	e := c.experiment(s, 2)
	e.spec.Fit = core.FitCompact
	sorted, err := c.sort(ctx, e)
	if err != nil {
		return outcome{}, err
	}
	o := outcome{
		figure: g.Group{withAxes(scene.up, scene.across, board(scene.rows+" in two clusters", sorted.layers())), sorted.legend()},
		scores: []score{sorted.fairnessScore()},
		chart:  sorted.shares(s.number("fairness")),
	}
	scene.judge(sorted, &o)
	return o, nil
}

// isStrict reports whether the run met a target of 0.9 or more.
func (s sorting) isStrict() bool { return s.metTarget() && *s.result.Spec.Fairness >= 0.9 }

func judgeCost(s sorting, o *outcome) {
	fit := s.result.Metrics.Explained
	o.scores = append(o.scores, score{"Fit", words.Percent(fit), "How much of the pupils’ spread the clusters explain"})
	if s.isStrict() && fit < s.result.Baseline.Metrics.Explained {
		o.finding = fmt.Sprintf("%s moved, and the fit fell from %s to %s. That is the price. Whether to pay it is for people to decide.",
			words.Count(s.movedRows(), "pupil"), words.Percent(s.result.Baseline.Metrics.Explained), words.Percent(fit))
	}
}

func judgeBatch(s sorting, o *outcome) {
	o.scores = append(o.scores, s.accuracyScore("Cells in their own type’s cluster. Guessing gets about 50%"))
	if s.metTarget() && s.accuracy() >= 0.9 {
		o.finding = fmt.Sprintf("Now %s are right. Once the clusters could not follow the labs, they found the next strongest pattern, which is the real one.", words.Percent(s.accuracy()))
	}
}

func judgeHarm(s sorting, o *outcome) {
	var missed, needless int
	for row, kind := range s.kinds {
		if label := s.labels[row]; label < kind {
			missed++
		} else if label > kind {
			needless++
		}
	}
	o.scores = append(o.scores, score{"Wrong care", words.Int(missed + needless), fmt.Sprintf("%d ill but untreated, %d well but treated. Cluster 2 is treated", missed, needless)})
	if s.isStrict() && missed+needless > 0 {
		o.finding = fmt.Sprintf("The target is met, and %s get the wrong care. When a difference between groups is the very thing you seek, do not balance it away.", words.Count(missed+needless, "patient"))
	}
}
