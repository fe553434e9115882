package learn

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/chart"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core/cut"
	"github.com/fmsc-go/fmsc/core/graph"
)

const (
	// allMoves is more moves than the solver ever makes here.
	allMoves        = 999
	solverNeighbors = 5
	solverReach     = 34
)

func solverLesson() *lesson {
	toTheEnd := values{"moves": strconv.Itoa(allMoves)}
	return &lesson{
		name: "solver", title: "Inside the solver", seeded: true, run: runSolver, react: steerSolver,
		blurb:       "Play, pause and rewind as it moves one row at a time.",
		lockedBlurb: "Watch it move one row at a time.",
		settings: []setting{
			slider("lambda", "Weight of fairness", "0", span{0, 0.2, 0.01}, offAtZero),
			{key: "moves", usual: "0", takes: span{0, allMoves, 1}.takes},
		},
		steps: []step{{
			title:  "One row at a time",
			text:   "Each point is a row of a table, dealt to a cluster at random. The objective is one number for how bad that is: it counts cut links, allowing for the clusters’ sizes. The solver visits each row, and moves it if that lowers the objective.",
			task:   "Press Step. The row that moves gets a ring.",
			demo:   "make one move. The row that moves gets a ring",
			answer: values{"moves": "1"},
		}, {
			title:  "Until nothing moves",
			text:   "Every move lowers the objective, so the solver can never go round in circles. It stops when a whole round of visits moves no row.",
			task:   "Press Play, and let it finish.",
			demo:   "run the solver to its end",
			answer: toTheEnd,
		}, {
			title:    "Add fairness",
			text:     "A real run starts from a good guess, as here. Now the objective also counts uneven groups, as in lesson 3, times a weight. A row moves if the gain in fairness is worth the links it cuts.",
			task:     "Play to the end. Then try other weights.",
			demo:     "run the solver to its end",
			controls: []string{"lambda"}, start: values{"lambda": "0.1"}, answer: values{"lambda": "0.1", "moves": toTheEnd["moves"]},
		}},
		thumbnail: func() g.Node {
			c := solverCrowd(1)
			return thumbnail(regions(c.points, dealt(1, len(c.points)), solverReach), dots(c.points, c.groups))
		},
	}
}

// solverCrowd is two touching patches of rows, far enough apart to follow by eye.
func solverCrowd(seed int) *crowd {
	c, rng := &crowd{names: colours[:2]}, randomFrom(seed)
	const each, few, goldenTurn = 18, 4, 0.381966
	for kind, centre := range []point{{178, 245}, {462, 195}} {
		for i, place := range rng.Perm(each) {
			counts := []int{1, 0}
			if (i < few) == (kind == 0) {
				counts = []int{0, 1}
			}
			c.scatter(rng, centre.around(33*math.Sqrt(float64(place)+0.5), goldenTurn*float64(place)+float64(kind)/2), 7, int32(kind), counts...)
		}
	}
	return c
}

// dealt splits the rows evenly at random.
func dealt(seed, rows int) []int32 {
	labels := make([]int32, rows)
	for i, row := range randomFrom(seed + maxSeed).Perm(rows) {
		labels[row] = int32(i % 2)
	}
	return labels
}

func steerSolver(s *state, event, _ string) {
	moves := s.count("moves")
	switch event {
	case "play":
		s.Playing = !s.Playing
	case job.LessonBeat:
		if s.Playing {
			moves++
		}
	case "forward":
		moves, s.Playing = moves+1, false
	case "back":
		moves, s.Playing = moves-1, false
	case "reset":
		moves, s.Playing = 0, false
	}
	s.set("moves", strconv.Itoa(moves))
}

// descent is every move that the solver makes from a start.
type descent struct {
	start []int32
	moves []cut.Move
	// objective is its value at the start and after each move.
	objective []float64
}

// descend visits the rows in turn until a whole round moves none.
func descend(model cut.Model, start []int32) descent {
	solver := cut.New(model, start, 2)
	d := descent{start: start, objective: []float64{solver.Objective()}}
	for row, stayed := 0, 0; stayed < len(start); row = (row + 1) % len(start) {
		stayed++
		if move := solver.Step(row); move.To != move.From {
			d.moves, d.objective, stayed = append(d.moves, move), append(d.objective, solver.Objective()), 0
		}
	}
	return d
}

func (d descent) after(moves int) []int32 {
	labels := slices.Clone(d.start)
	for _, move := range d.moves[:moves] {
		labels[move.Row] = move.To
	}
	return labels
}

func runSolver(ctx context.Context, s *state) (outcome, error) {
	c := solverCrowd(s.seed)
	w, err := neighborGraph(ctx, c.points, solverNeighbors)
	if err != nil {
		return outcome{}, err
	}
	start := sorting{crowd: c, clusters: 2, labels: dealt(s.seed, len(c.points))}
	if s.step == 3 {
		if start, err = c.sort(ctx, c.experiment(s, 2)); err != nil {
			return outcome{}, err
		}
	}
	d := descend(cut.Model{
		Terms:  []graph.Term{{Matrix: w.NormalizedLaplacian(), Weight: 1}},
		Lambda: s.number("lambda"), Attributes: []cut.Attribute{{Codes: c.groups, Groups: 2}},
	}, start.labels)
	made := min(s.count("moves"), len(d.moves))
	ended := made == len(d.moves)
	s.values["moves"], s.Playing = strconv.Itoa(made), s.Playing && !ended

	now := sorting{crowd: c, clusters: 2, labels: d.after(made)}
	layer, _, cutNow := links(c.points, w, now.labels)
	_, _, cutAtStart := links(c.points, w, start.labels)
	o := outcome{
		figure: g.Group{
			board(words.Count(len(c.points), "row")+" and their links, in two clusters", regions(c.points, now.labels, solverReach), layer, dots(c.points, c.groups),
				rings(c.points, func(row int) bool { return made > 0 && row == d.moves[made-1].Row })),
			legend(c.names, 2, cutKey(), ringKey("Just moved")),
		},
		scores:  []score{{"Objective", words.Decimal(d.objective[made]), words.Count(cutNow, "link") + " cut"}},
		chart:   d.plot(made),
		buttons: g.Group{transport(s.Playing, made, ended), h.P(h.ID("lesson-move"), h.Class("hint"), g.If(!s.Playing, h.Role("status")), g.Text(d.caption(made)))},
	}
	if s.step == 3 {
		o.scores = append(o.scores, now.fairnessScore())
	}
	switch {
	case s.step == 1 && made > 0:
		o.finding = fmt.Sprintf("The objective fell from %s to %s. A move is priced from the row’s own links and a few totals, so it is quick even in a huge table.",
			words.Decimal(d.objective[0]), words.Decimal(d.objective[made]))
	case s.step == 2 && ended:
		o.finding = fmt.Sprintf("After %s, cut links are down from %d to %d. ", words.Count(made, "move"), cutAtStart, cutNow)
		if _, _, least := links(c.points, w, c.kinds); cutNow > least && now.accuracy() < 0.9 {
			o.finding += fmt.Sprintf("It is stuck: parting left from right would cut only %d, but no single move helps. The start matters.", least)
		} else {
			o.finding += "It is not always so lucky: a new sample may leave it stuck on a worse split."
		}
	case s.step == 3 && ended && now.fairness() > start.fairness() && cutNow > cutAtStart:
		o.finding = fmt.Sprintf("Fairness rose from %s to %s, and cut links from %d to %d. The weight sets the rate of exchange.",
			twoPlaces(start.fairness()), twoPlaces(now.fairness()), cutAtStart, cutNow)
	}
	return o, nil
}

func (d descent) caption(made int) string {
	text := "No row has moved yet."
	if made > 0 {
		move := d.moves[made-1]
		text = fmt.Sprintf("Move %d: row %d went to cluster %d, saving %s.", made, move.Row+1, move.To+1, words.Fixed(-move.Change, 4))
	}
	if made == len(d.moves) {
		text += " The solver has stopped."
	}
	return text
}

func (d descent) plot(made int) g.Node {
	points := make([]chart.Point, made+1)
	for i := range points {
		points[i] = chart.Point{X: float64(i), Y: d.objective[i], Current: i == made}
	}
	return chart.Plot{
		Description: "The objective after each move so far", Height: 8,
		X:      chart.Axis{Title: "Moves", Scale: chart.Whole, Spans: []float64{float64(len(d.moves))}},
		Y:      chart.Axis{Title: "Objective, move by move", Spans: []float64{0}},
		Series: []chart.Series{{Points: points, Joined: true}},
	}.Draw()
}

func transport(playing bool, made int, ended bool) g.Node {
	play := "Play"
	if playing {
		play = "Pause"
	}
	return h.Div(h.ID("lesson-transport"), h.Role("group"), h.Aria("label", "Solver"),
		button("", "reset", disabled(made == 0), g.Text("Reset")),
		button("", "back", disabled(made == 0), g.Text("Back")),
		button("", "forward", disabled(ended), g.Text("Step")),
		button("", "play", disabled(ended), g.Text(play)))
}
