package main

import (
	"strings"

	"github.com/fmsc-go/fmsc/app/view/teams"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/notice"
)

// What a summary of teams has room for.
const (
	summaryTeams   = 30
	summaryMembers = 40
	summaryAbreast = 5
	summaryColumns = 12
)

func teamsSummary(t *core.Teams) string {
	return paragraphs(wrap(words.TeamsVerdict(t), ""), wrap(teams.Closeness(t), ""), brokenSummary(t.Broken), wrap(words.Unmet(t), ""), wrap(words.Placed(t), ""),
		memberLists(t), evenness(t), notices(notice.Texts(t.Notices)))
}

func memberLists(t *core.Teams) (text string) {
	for team, rows := range teams.Members(t)[:min(len(t.Names), summaryTeams)] {
		names := make([]string, len(rows))
		for i, row := range rows {
			names[i] = t.People[row]
			if strings.Contains(names[i], ",") {
				names[i] = "“" + names[i] + "”"
			}
		}
		text += wrap(t.Names[team]+" ("+words.Int(len(rows))+"): "+data.List(names, summaryMembers), "  ")
	}
	if more := len(t.Names) - summaryTeams; more > 0 {
		text += "--lists has " + words.Count(more, "more team") + ".\n"
	}
	return text
}

func evenness(t *core.Teams) string {
	if len(t.Columns) == 0 {
		return ""
	}
	key := teams.EvennessKey(t)
	if more := len(t.Columns) - summaryColumns; more > 0 {
		key += " --report has " + words.Count(more, "more column") + "."
	}
	return paragraphs(table(teams.Grid(t, summaryAbreast, summaryColumns))+wrap(key, ""),
		teams.RivalsTitle+"\n"+table(teams.RivalsGrid(t))+wrap(teams.RivalsKey(t), ""))
}
