package learn

import (
	"context"
	"errors"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

const eraser = "erase"

var brushes = []string{"blue", "orange", "green"}

func sandbox() *lesson {
	var options []option
	for group, value := range brushes {
		options = append(options, option{value, colours[group], groupKey(group)})
	}
	return &lesson{
		name: "sandbox", title: "Sandbox", run: runSandbox, react: useBrush,
		blurb:       "Paint points of different groups, and watch them cluster as you go.",
		lockedBlurb: "See how a painting of points is clustered.",
		settings: []setting{
			choice("brush", "Brush", append(options, option{value: eraser, text: "Erase"})...),
			slider("clusters", "Clusters", "2", span{2, 5, 1}, asTyped),
			methodChoice(),
			targetSlider(),
			{key: "points", usual: firstPainting().encoded(), coded: true, takes: func(text string) bool { _, ok := paintingOf(text); return ok }},
		},
		steps: []step{{
			title:    "Paint your own data",
			text:     "Drag across the board with a mouse or a finger. By keyboard, go to the board, move with the arrow keys and paint with Enter.",
			controls: []string{"brush", "clusters", "method", "fairness"},
		}},
		thumbnail: func() g.Node {
			p := firstPainting()
			return thumbnail(dots(p.points, p.groups))
		},
	}
}

// lockedSandbox stands in for the sandbox's step where nothing can be painted.
var lockedSandbox = step{title: "A finished painting", text: "The points and the settings come from the link that you opened, and are fixed."}

func useBrush(s *state, event, value string) {
	if event == "clear" {
		s.values["points"] = ""
		return
	}
	const stride = 20
	arrows := map[string]point{"ArrowLeft": {-stride, 0}, "ArrowRight": {stride, 0}, "ArrowUp": {0, -stride}, "ArrowDown": {0, stride}}
	p, _ := paintingOf(s.values["points"])
	group := int32(slices.Index(brushes, s.values["brush"]))
	switch e := gestureOf(value); {
	case e.kind == "down":
		s.Pointer = e.at
		p.dab(e.at, group)
	case e.kind == "move":
		p.stroke(s.Pointer, e.at, group)
		s.Pointer = e.at
	case e.isPress():
		p.dab(s.Pointer, group)
	default:
		s.Pointer = s.Pointer.plus(arrows[e.kind].X, arrows[e.kind].Y).onBoard()
	}
	s.values["points"] = p.encoded()
}

func runSandbox(ctx context.Context, s *state) (outcome, error) {
	p, _ := paintingOf(s.values["points"])
	c, clusters := &p.crowd, s.count("clusters")
	o := outcome{scores: []score{{"Points", words.Int(len(c.points)), "There is room for " + words.Int(maxPainted)}}}
	layers, key := dots(c.points, c.groups), legend(colours, 0)
	sorted, remark, err := clusterPainting(ctx, s, c, clusters)
	if err != nil {
		return outcome{}, err
	}
	if sorted.result != nil {
		layers, key, o.chart = sorted.layers(), sorted.legend(), sorted.shares(s.number("fairness"))
		o.scores = append(o.scores, sorted.fairnessScore())
	}
	description := words.Count(len(c.points), "painted point")
	picture := board(description, layers)
	if !s.locked {
		picture = surface(h.Role("application"), h.TabIndex("0"), h.Aria("label", "Board"), h.Aria("describedby", "lesson-remark"),
			h.Data("live", ""), raises("point", "paint"), layers,
			g.El("circle", h.Class("lesson-cursor"), g.Attr("cx", whole(s.Pointer.X)), g.Attr("cy", whole(s.Pointer.Y)), g.Attr("r", whole(brushRadius))))
	}
	o.figure = g.Group{picture, key, h.P(h.ID("lesson-remark"), h.Class("hint"), h.Role("status"), g.Text(description+". "+remark))}
	o.buttons = h.Div(h.Class("row"), button("", "clear", disabled(len(c.points) == 0), g.Text("Clear the board")))
	return o, nil
}

// clusterPainting gives no result, and a remark on why, if the points cannot be clustered.
func clusterPainting(ctx context.Context, s *state, c *crowd, clusters int) (sorted sorting, remark string, err error) {
	if least := 3 * clusters; len(c.points) < least {
		return sorting{}, s.unlessLocked("Paint at least "+words.Int(least)+" to see clusters.", "That is too few to cluster."), nil
	}
	c.names, c.kinds = colours[:slices.Max(c.groups)+1], make([]int32, len(c.points))
	e := c.experiment(s, clusters)
	e.spec.Method = core.Method(s.values["method"])
	switch {
	case e.spec.Fairness == nil:
	case e.spec.Method == kMeans:
		remark, e.spec.Fairness = "k-means takes no fairness target.", nil
	case slices.Min(c.groups) == slices.Max(c.groups):
		remark, e.spec.Fairness, e.spec.Protected = s.unlessLocked("Paint a second group for the target to matter.", "With one group, the target does not matter."), nil, nil
	}
	sorted, err = c.sort(ctx, e)
	if problem, ok := errors.AsType[*data.Error](err); ok {
		return sorting{}, "They cannot be clustered: " + problem.Cause + ".", nil
	}
	if err != nil {
		return sorting{}, "", err
	}
	if e.spec.Fairness != nil && !sorted.metTarget() {
		remark = "The target was not met." + s.unlessLocked(" Try a lower one, fewer clusters, or more of the smallest group.", "")
	}
	numberByAge(sorted.labels)
	return sorted, remark, nil
}

// numberByAge numbers clusters by their first points, so that painting more keeps their colours.
func numberByAge(labels []int32) {
	var seen []int32
	for i, label := range labels {
		if !slices.Contains(seen, label) {
			seen = append(seen, label)
		}
		labels[i] = int32(slices.Index(seen, label))
	}
}
