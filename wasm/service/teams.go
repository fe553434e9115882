package service

import (
	"bytes"
	"context"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/view/report"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/notice"
)

// rulePlace, with a number, is where a rule is in the page's list.
const rulePlace = "Rule "

// numbered has errors name a rule by its place in that list.
func numbered(spec core.TeamSpec) core.TeamSpec {
	spec.Spec.Rules = slices.Clone(spec.Spec.Rules)
	for i := range spec.Spec.Rules {
		spec.Spec.Rules[i].Place = rulePlace + strconv.Itoa(i+1)
	}
	return spec
}

func (s *Service) planTeams(_ context.Context, spec core.TeamSpec) (job.TeamPlan, error) {
	plan := s.held.PlanTeams(numbered(spec))
	planned := job.TeamPlan{Notes: notice.Texts(plan.Notices), Problem: plan.Problem, Doubts: plan.Doubts}
	for _, c := range plan.Columns {
		switch {
		case c.Personal == data.PersonalOthers && data.HeadedApart(c.Ref):
			planned.Offers = append(planned.Offers, core.Rule{Kind: core.RuleApart, Column: c.Ref})
		case c.Personal == data.PersonalOthers:
			planned.Offers = append(planned.Offers, core.Rule{Kind: core.RuleWish, Column: c.Ref})
		case c.Personal == data.PersonalNotes:
			planned.NoteColumns = append(planned.NoteColumns, c.Ref)
		}
	}
	refs := s.held.Data.Refs()
	for _, c := range s.held.RowNames(spec.Spec).Columns() {
		if own, err := s.held.Data.Find(c.Name); err == nil {
			planned.NameColumns = append(planned.NameColumns, refs[own])
		}
	}
	if plan.Problem != nil && len(spec.Spec.Rules) > 0 {
		spec.Spec.Rules = nil
		planned.OfRules = s.held.PlanTeams(spec).Problem == nil
		planned.Culprit, _ = strconv.Atoi(strings.TrimPrefix(plan.Problem.Place, rulePlace)) // 0 for any other place
	}
	return planned, nil
}

func (s *Service) teams(ctx context.Context, order *job.TeamOrder) (*job.Board, error) {
	if len(order.Labels) == 0 {
		made, err := s.held.Teams(ctx, numbered(order.Spec))
		if err != nil {
			return nil, err
		}
		return s.board(made, 0)
	}
	earlier := &core.Teams{Spec: order.Spec, People: order.People.Texts(), IDs: order.IDs.Texts(), Labels: order.Labels, Sizes: make([]int, order.Count)}
	for _, name := range order.Columns {
		earlier.Columns = append(earlier.Columns, core.TeamColumn{Name: name})
	}
	earlier.Spec.Spec.Rules = order.Spec.Spec.Rules[:order.OldRules]
	made, err := s.held.AddToTeams(ctx, earlier, order.Spec.Spec.Rules[order.OldRules:])
	if err != nil {
		return nil, err
	}
	board, err := s.board(made, 0)
	board.Spec, board.Arrivals = &made.Spec, words.Placed(made)
	if left := made.Spec.Left[min(len(order.Spec.Left), len(made.Spec.Left)):]; len(left) > 0 {
		board.Arrivals += " No longer in the list: " + data.List(left, 12) + "."
	}
	return board, err
}

func (s *Service) scoreTeams(_ context.Context, a *job.Arrangement) (*job.Board, error) {
	scored, err := s.held.ScoreTeams(numbered(a.Spec), a.Labels, a.Edited())
	if err != nil {
		return &job.Board{Problem: job.Problem(err)}, nil
	}
	return s.board(scored, a.First)
}

func (s *Service) teamsProject(w *job.TeamWork) (*project.Teams, error) {
	scored, err := s.held.ScoreTeams(w.Spec, w.Labels, w.Edited())
	if err != nil {
		return nil, err
	}
	p := s.held.TeamsProject(scored)
	if p.Report = w.Report; scored.Edited && len(w.Dealt) > 0 {
		p.Dealt = w.Dealt
	}
	return p, nil
}

func (s *Service) teamsDocument(w *job.TeamWork, write func(io.Writer, *project.Teams) error) (job.Document, error) {
	var out bytes.Buffer
	p, err := s.teamsProject(w)
	if err == nil {
		err = write(&out, p)
	}
	return job.Document{Content: out.Bytes()}, err
}

func (s *Service) writeTeamLists(_ context.Context, w *job.TeamWork) (job.Document, error) {
	return s.teamsDocument(w, func(out io.Writer, p *project.Teams) error {
		return report.WriteTeamLists(out, p, s.held.Data, w.Lists)
	})
}

func (s *Service) exportTeams(ctx context.Context, w *job.TeamWork) (job.Document, error) {
	return s.teamsDocument(w, func(out io.Writer, p *project.Teams) error { return s.held.WriteTeams(ctx, out, p.Teams, w.Format) })
}

func (s *Service) writeTeamsReport(_ context.Context, w *job.TeamWork) (job.Document, error) {
	return s.teamsDocument(w, func(out io.Writer, p *project.Teams) error { return report.WriteTeams(out, p, w.Report) })
}

func (s *Service) saveTeams(ctx context.Context, w *job.TeamWork) (job.Document, error) {
	return s.teamsDocument(w, func(out io.Writer, p *project.Teams) error { return p.Write(ctx, out, w.WithData) })
}

func (s *Service) teamsCommand(_ context.Context, w *job.TeamWork) (string, error) {
	p, err := s.teamsProject(w)
	if err != nil {
		return "", err
	}
	return p.Command(s.held.Paths), nil
}

// resumeTeams is resume for teams. A command may have spelt its columns otherwise than the page does.
func (s *Service) resumeTeams(p *project.Teams, o *job.Opened) (err error) {
	if err := p.Fits(s.held.Data); err != nil {
		return err
	}
	spec, plain := p.Teams.Spec, s.plainRefs()
	rules, shared := unplaced(spec.Spec.Rules), spec.Spec
	shared.Rules, shared.Sizes, shared.Format = nil, nil, 0
	for i, r := range rules {
		rules[i].Column = plain(r.Column)
	}
	o.TeamSpec = core.TeamSpec{
		Teams: len(p.Teams.Names), Size: spec.Size, Names: spec.Names, Keep: plain(spec.Keep), Left: spec.Left, EvenFirst: spec.EvenFirst,
		Spec: core.Spec{Rules: rules, Sizes: spec.Spec.Sizes},
	}
	for _, ref := range spec.Important {
		o.TeamSpec.Important = append(o.TeamSpec.Important, plain(ref))
	}
	o.Work.Spec, o.Work.Sharing.Report, o.WithData = setting.MapColumns(shared, plain), p.Report, p.Inputs != nil
	if o.Dealt = p.Dealt; !p.Teams.Edited {
		o.Dealt = p.Teams.Labels
	}
	o.Board, err = s.board(p.Teams, 0)
	return err
}
