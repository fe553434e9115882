package service

import (
	"context"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// findPeople lists those whose names begin with the text, and then those with a later word that does.
// If there are none, it tries IDs and near spellings.
func (s *Service) findPeople(_ context.Context, search job.Search) ([]string, error) {
	const most = 8
	roster := s.held.RowNames(core.Spec{ID: search.ID})
	// A sort key ignores accents, but holds only whole numbers.
	sought, typed := strings.TrimSpace(data.SortKey(search.Text)), strings.ToLower(search.Text)
	var first, later []string
	for row := 0; row < s.held.Data.Rows && len(first) < most; row++ {
		name := roster.Name(row)
		switch key := data.SortKey(name); {
		case slices.Contains(search.Except, name):
		case strings.HasPrefix(key, sought), strings.HasPrefix(strings.ToLower(name), typed):
			first = append(first, name)
		case len(later) < most && strings.Contains(key, " "+sought):
			later = append(later, name)
		}
	}
	found := slices.Concat(first, later)
	if len(found) == 0 {
		for _, row := range roster.Find(search.Text) {
			found = append(found, roster.InputName(row))
		}
	}
	if len(found) == 0 {
		found = roster.Likely(search.Text)
	}
	found = slices.DeleteFunc(found, func(name string) bool { return slices.Contains(search.Except, name) })
	return found[:min(len(found), most)], nil
}

func (*Service) parseRules(_ context.Context, text string) (job.ParsedRules, error) {
	return parsed(core.ParseRules(text, "")), nil
}

func (s *Service) readRules(ctx context.Context, _ struct{}) (job.ParsedRules, error) {
	files, err := filesOf(s.current.request.Source)
	if err != nil {
		return job.ParsedRules{}, err
	}
	var all []core.Rule
	for _, file := range files {
		rules, err := workspace.ReadRules(ctx, file)
		if err != nil {
			return parsed(nil, err), nil
		}
		all = append(all, rules...)
	}
	return parsed(all, nil), nil
}

func parsed(rules []core.Rule, err error) job.ParsedRules {
	if err != nil {
		return job.ParsedRules{Problem: job.Problem(err)}
	}
	return job.ParsedRules{Rules: unplaced(rules)}
}

// unplaced forgets where rules were written: on the page each can be removed, so a file no longer stands for them.
func unplaced(rules []core.Rule) []core.Rule {
	rules = slices.Clone(rules)
	for i := range rules {
		rules[i].File, rules[i].Place = "", ""
	}
	return rules
}
