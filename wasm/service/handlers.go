package service

import (
	"context"

	"github.com/fmsc-go/fmsc/app/explore"
	"github.com/fmsc-go/fmsc/app/job"
)

func handlers() []handler {
	return []handler{
		handle(job.Describe, (*Service).describe),
		handle(job.Plan, (*Service).plan),
		handle(job.Answers, (*Service).answers),
		handle(job.Cluster, (*Service).cluster),
		handle(job.PlanTeams, (*Service).planTeams),
		handle(job.Teams, (*Service).teams),
		handle(job.ScoreTeams, (*Service).scoreTeams),
		handle(job.AddPerson, (*Service).addPerson),
		handle(job.FindPeople, (*Service).findPeople),
		unheld(job.ParseRules, (*Service).parseRules),
		unheld(job.ReadRules, (*Service).readRules),
		handle(job.TeamLists, (*Service).writeTeamLists),
		handle(job.ExportTeams, (*Service).exportTeams),
		handle(job.TeamsReport, (*Service).writeTeamsReport),
		handle(job.SaveTeams, (*Service).saveTeams),
		handle(job.TeamsCommand, (*Service).teamsCommand),
		handle(job.Audit, (*Service).audit),
		handle(job.Repair, (*Service).repair),
		handle(job.ExportRepair, (*Service).exportRepair),
		handle(job.AuditReport, (*Service).writeAuditReport),
		handle(job.SaveAudit, (*Service).saveAudit),
		handle(job.Sweep, (*Service).sweep),
		handle(job.Suggest, (*Service).suggest),
		handle(job.Compare, (*Service).compare),
		handle(job.Crosstab, (*Service).crosstab),
		handle(job.CrosstabFile, (*Service).writeCrosstab),
		handle(job.Stability, (*Service).stability),
		handle(job.Neighbors, (*Service).neighbors),
		explored(job.Map, (*explore.Explorer).Map),
		explored(job.Table, (*explore.Explorer).Table),
		explored(job.Row, (*explore.Explorer).Row),
		handle(job.Edit, (*Service).edit),
		handle(job.Export, (*Service).export),
		handle(job.Samples, (*Service).samples),
		handle(job.Listen, (*Service).listen),
		unheld(job.Simulate, (*Service).simulate),
		unheld(job.Lesson, (*Service).lesson),
		handle(job.Report, (*Service).writeReport),
		handle(job.Save, (*Service).save),
		handle(job.Model, (*Service).save),
		unheld(job.Command, (*Service).command),
		unheld(job.Open, (*Service).open),
		unheld(job.Assign, (*Service).assign),
		unheld(job.Survey, (*Service).survey),
	}
}

type handler struct {
	name  string
	serve func(ctx context.Context, s *Service, request job.Message, reply *job.Message) error
}

// handle ties a job to a method, which finds the request's data already read.
func handle[Request, Reply any](j job.Job[Request, Reply], method func(*Service, context.Context, Request) (Reply, error)) handler {
	return unheld(j, func(s *Service, ctx context.Context, request Request) (reply Reply, err error) {
		if err := s.hold(ctx, s.current.request.Source); err != nil {
			return reply, err
		}
		return method(s, ctx, request)
	})
}

// unheld ties a job to a method that reads what it needs itself.
func unheld[Request, Reply any](j job.Job[Request, Reply], method func(*Service, context.Context, Request) (Reply, error)) handler {
	return handler{j.Name, func(ctx context.Context, s *Service, in job.Message, out *job.Message) error {
		var request Request
		if err := in.Unpack(&request); err != nil {
			return err
		}
		reply, err := method(s, ctx, request)
		if err != nil {
			return err
		}
		return out.Pack(&reply)
	}}
}
