package learn

import (
	"context"
	"fmt"

	g "maragu.dev/gomponents"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

func proxiesLesson() *lesson {
	return &lesson{
		name: "proxies", title: "How clusters turn unfair", seeded: true, run: runProxies,
		blurb: "Hide the sensitive column, and watch another give it away.",
		settings: []setting{
			choice("group", "The computer sorts by", option{value: off, text: "Marks and home"}, option{value: on, text: "Those and group"}),
			slider("divide", "How divided the town is", "100", span{0, 100, 5}, asPercent),
			targetSlider(),
		},
		steps: []step{{
			title:    "Just hide the column?",
			text:     "A computer sorts 160 pupils into two classes, putting similar pupils together. That is clustering. Blue and Orange pupils get equally good marks, yet the classes split them apart.",
			task:     "Stop the computer from seeing each pupil’s group.",
			demo:     "stop the computer from seeing each pupil’s group",
			controls: []string{"group"}, start: values{"group": on}, answer: values{"group": off},
		}, {
			title:    "The stand-in",
			text:     "In this town Blue families live in the west and Orange families in the east. So a home address gives the group away. A column that does this is called a proxy.",
			task:     "Mix the town until fairness reaches 0.80.",
			demo:     "mix the town",
			controls: []string{"divide"}, answer: values{"divide": "0"},
		}, {
			title:    "Ask for fairness",
			text:     "You cannot move a town, but you can set a target. At 0.8, each group’s share of each class must be at least 0.8 of its share of the school. To check that, the computer has to know the groups.",
			task:     "Raise the target to 0.8 or more.",
			demo:     "raise the target to 0.8",
			controls: []string{"fairness"}, answer: values{"fairness": "0.8"},
		}},
		thumbnail: func() g.Node {
			c := town(1, 1)
			return thumbnail(regions(c.points, c.groups, usualReach), dots(c.points, c.groups))
		},
	}
}

// town gives both groups the very same marks. Its divide, from
// 0 to 1, draws the groups' homes apart.
func town(seed int, divide float64) *crowd {
	const each = 40
	c, rng := &crowd{names: colours[:2]}, randomFrom(seed)
	for kind, y := range []float64{130, 310} {
		c.scatter(rng, point{width/2 - 125*divide, y}, 42, int32(kind), each, 0)
		c.scatter(rng, point{width/2 + 125*divide, y}, 42, int32(kind), 0, each)
	}
	for row, group := range c.groups {
		if group == 1 {
			c.points[row].Y = c.points[row-each].Y
		}
	}
	return c
}

func runProxies(ctx context.Context, s *state) (outcome, error) {
	c := town(s.seed, s.number("divide")/100)
	e := c.experiment(s, 2)
	e.spec.Fit = core.FitCompact
	if s.isOn("group") {
		e.addFeature(func(row int) float64 { return width / 2 * float64(c.groups[row]) })
	}
	for row, group := range c.groups { // so that the north-west is always cluster 1
		c.kinds[row] = max(c.kinds[row], group)
	}
	sorted, err := c.sort(ctx, e)
	if err != nil {
		return outcome{}, err
	}
	o := outcome{
		figure: g.Group{withAxes("Marks", "Home, from west to east", board("160 pupils by home and marks, in two clusters", sorted.layers())), sorted.legend()},
		scores: []score{sorted.fairnessScore()},
		chart:  sorted.shares(s.number("fairness")),
	}
	switch fairness := sorted.fairness(); {
	case s.step == 1 && !s.isOn("group") && fairness < 0.2:
		o.finding = fmt.Sprintf("It did not help: fairness is %s. The computer no longer sees the groups, and separates them all the same.", twoPlaces(fairness))
	case s.step == 2 && fairness >= 0.8 && s.number("fairness") == 0:
		o.finding = fmt.Sprintf("Fairness is %s, with the same method and the same marks. The split came from the addresses.", twoPlaces(fairness))
	case s.step == 3 && fairness >= 0.8 && sorted.metTarget() && sorted.movedRows() > 0:
		o.finding = fmt.Sprintf("Fairness is %s, and %s changed class. Hiding the groups failed; counting them worked.",
			twoPlaces(fairness), words.Count(sorted.movedRows(), "pupil"))
	}
	return o, nil
}
