package learn

import (
	"cmp"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/view/chart"
)

const stepHeading = "lesson-step"

func (s *state) linkTo(name string) g.Node { return h.Href("#lesson=" + name + s.options) }

func heading(text string) g.Node {
	return h.H1(h.ID(job.LessonHeading), h.TabIndex("-1"), g.Text(text))
}

// kicker places the lesson with this index in the course.
func kicker(index int) string {
	if index == len(course())-1 {
		return "Free play"
	}
	return "Lesson " + strconv.Itoa(index+1)
}

func (s *state) contents() g.Node {
	var cards g.Group
	for i, l := range course() {
		cards = append(cards, h.Li(h.Class("card"), l.thumbnail(), h.Div(
			h.P(h.Class("lesson-kicker"), g.Text(kicker(i))),
			h.H2(h.A(s.linkTo(l.name), g.Text(l.title))),
			h.P(h.Class("hint"), g.Text(s.unlessLocked(l.blurb, cmp.Or(l.lockedBlurb, l.blurb)))))))
	}
	return h.Div(h.ID("lesson-contents"),
		h.Header(heading("Learn by changing things"),
			h.P(h.Class("muted"), g.Text("Six lessons of about five minutes each. The data is simulated, and every answer is worked out as you watch, by the engine that clusters real files."))),
		h.Ol(cards))
}

func (s *state) page(o outcome) g.Node {
	index := slices.IndexFunc(course(), func(l *lesson) bool { return l.name == s.lesson.name })
	step, class := s.current(), "lesson"
	if step.task != "" {
		class += " stepped"
	}
	return h.Article(h.ID("lesson-of-"+s.lesson.name), h.Class(class),
		h.Header(
			h.Div(h.P(h.Class("lesson-kicker"), h.Span(h.Class("lesson-exit"), h.A(s.linkTo(job.LessonContents), g.Text("All lessons")), g.Text(" / ")), g.Text(kicker(index))),
				heading(s.lesson.title)),
			s.stepper()),
		h.Div(h.Class("lesson-story"),
			h.H2(h.ID(stepHeading), h.TabIndex("-1"), g.Text(step.title)),
			h.P(g.Text(step.text)),
			s.task()),
		h.Div(h.Class("lesson-desk"),
			h.Div(h.Class("lesson-controls"), s.controls(o)),
			scoreLine(o.scores),
			h.Div(h.ID("lesson-finding"), h.Role("status"), g.If(o.finding != "", h.P(h.Class("notice good"), g.Text(o.finding))))),
		h.Figure(h.Class("card lesson-figure"),
			h.Div(h.Class("lesson-picture"), o.figure),
			h.Div(h.Class("lesson-readout"), scoreList(o.scores), s.savable(o.chart))),
		h.Div(h.Class("lesson-end"), s.onward(index, o.finding != "")))
}

func (s *state) savable(drawing g.Node) g.Node {
	if drawing == nil || s.locked {
		return drawing
	}
	return chart.Savable(chart.Figure(s.lesson.title, s.current().title, drawing))
}

func (s *state) stepper() g.Node {
	if len(s.lesson.steps) == 1 {
		return nil
	}
	var steps g.Group
	for i, step := range s.lesson.steps {
		number := strconv.Itoa(i + 1)
		steps = append(steps, h.Button(h.Type("button"), h.Aria("label", "Step "+number+": "+step.title), h.Title(step.title),
			g.If(i+1 == s.step, h.Aria("current", "step")), raises("click", "step="+number), g.Text(number)))
	}
	return h.Nav(h.Class("lesson-steps"), h.Aria("label", "Steps"), steps)
}

func (s *state) task() g.Node {
	if step := s.current(); step.task != "" {
		task := s.unlessLocked(step.task, "Press “Show me” to "+step.demo+".")
		return h.P(h.Class("lesson-task"), h.Strong(g.Text("Try it ")), g.Text(task))
	}
	return nil
}

func (s *state) controls(o outcome) g.Node {
	if s.locked {
		return nil
	}
	return g.Group{g.Map(s.current().controls, func(key string) g.Node {
		setting, _ := s.lesson.setting(key)
		return setting.control(s.values[key])
	}), o.buttons}
}

func scoreList(scores []score) g.Node {
	return h.Dl(h.Class("lesson-scores"), g.Map(scores, func(s score) g.Node {
		return h.Div(h.Dt(g.Text(s.name)), h.Dd(g.Text(s.value)), h.Dd(h.Class("hint"), g.Text(s.meaning)))
	}))
}

// scoreLine repeats the scores beside the controls, on a screen too narrow to show the figure there.
func scoreLine(scores []score) g.Node {
	return h.P(h.Class("lesson-score-line"), h.Aria("hidden", "true"), g.Map(scores, func(s score) g.Node {
		return h.Span(g.Text(s.name+" "), h.Strong(g.Text(s.value)))
	}))
}

// onward never bars the way, but stands out only once the task is done.
func (s *state) onward(index int, done bool) g.Node {
	if s.current().task == "" {
		return g.If(s.locked, h.Div(h.Class("row"), h.A(h.Class("button lesson-exit primary"), s.linkTo(job.LessonContents), g.Text("Choose a lesson"))))
	}
	class := ""
	if done {
		class = "primary"
	}
	next := button(class, "step="+strconv.Itoa(s.step+1), g.Text("Next step"))
	if s.step == len(s.lesson.steps) {
		next = h.A(h.Class("button lesson-exit "+class), s.linkTo(course()[index+1].name), g.Text("Next lesson"))
	}
	return h.Div(h.Class("row"), next, button("quiet", "answer", g.Text("Show me")),
		g.If(s.lesson.seeded && !s.locked, button("quiet", "seed="+strconv.Itoa(s.seed%maxSeed+1), g.Text("New sample"))))
}
