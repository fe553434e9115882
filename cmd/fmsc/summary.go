package main

import (
	"strings"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/view/profile"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// What a summary has room for; --json has the rest.
const (
	summaryWidth    = 80
	summaryRows     = 20
	summaryGroups   = 6
	summaryProfiles = 12
)

// summary describes a result for a reader.
func summary(p *project.Project, rowNames *data.Roster) string {
	r := work.Labelled(p.Result, p.Names)
	parts := []string{wrap(words.OlderRecipe(r), ""), suggestion(r.Suggestion)}
	miss, alerts := words.Alerts(r)
	if verdict := words.Target(r); verdict != "" {
		parts = append(parts, wrap(verdict+". "+words.Uncounted(r)+" "+miss, ""))
	}
	if kept := words.RulesKept(r); kept != "" {
		parts = append(parts, wrap(kept+".", ""))
	}
	parts = append(parts, brokenSummary(r.Broken))
	if r.Structure != "" {
		parts = append(parts, wrap(words.Structure(r.Structure)+". "+words.StructureMeaning(r.Structure)+" "+r.Choice, ""))
	}
	for attribute := range max(len(r.Attributes), 1) {
		parts = append(parts, wrap(words.Sentence(r, attribute), ""))
	}
	parts = append(parts, wrap(words.Tradeoff(r, -1), ""), misfits(r, rowNames))
	for _, alert := range alerts {
		parts = append(parts, wrap("Take care: "+alert, ""))
	}
	parts = append(parts, clusterTable(r), profiles(p), price(r), scoreTable(r), wrap(words.TruthFairness(r), ""),
		viewWeights(r), stabilitySummary(p.Stability, r), notices(r.Warnings[len(r.Alerts):]))
	return paragraphs(parts...)
}

func misfits(r *core.Result, names *data.Roster) string {
	if len(r.Misfits) == 0 {
		return ""
	}
	rows := make([]string, len(r.Misfits))
	for i, row := range r.Misfits {
		rows[i] = names.Of(int(row))
	}
	return wrap(words.Misfits(words.Count(len(rows), "row"))+" "+data.List(rows, 10)+". --add misfit marks them in --out.", "")
}

func suggestion(s *core.Suggestion) string {
	if s == nil {
		return ""
	}
	choice := wrap("Chose "+words.Count(s.Clusters, "cluster")+". "+s.Reason, "")
	if len(s.Candidates) < 2 {
		return choice
	}
	return paragraphs(choice, table(words.SuggestionGrid(s))+wrap(words.SuggestionKey, ""))
}

func profiles(p *project.Project) string {
	clusters, key := profile.Clusters(p.Result, p.Profiles, p.Names), profile.Key
	if more := len(clusters) - summaryProfiles; more > 0 {
		clusters, key = clusters[:summaryProfiles], key+" --json has "+words.Count(more, "more profile")+"."
	}
	var parts []string
	for _, c := range clusters {
		text := wrap(c.Title(), "  ") + indented(wrap(c.Outline(), "")+wrap(c.Note, ""))
		if grid := c.Grid(); grid != nil {
			text += indented(table(grid))
		}
		parts = append(parts, text)
	}
	return paragraphs(append(parts, wrap(key, ""))...)
}

// indented shifts lines to the right, and drops empty ones.
func indented(lines string) (text string) {
	for line := range strings.Lines(lines) {
		if line != "\n" {
			text += "  " + line
		}
	}
	return text
}

func price(r *core.Result) string {
	if !words.Moved(r) {
		return ""
	}
	var tables []string
	for attribute := range r.Attributes {
		grid := words.PriceGrid(r, attribute)
		if more := len(grid) - 1 - summaryRows; more > 0 {
			grid = append(grid[:1+summaryRows], []string{words.Int(more) + " more"})
		}
		tables = append(tables, table(grid))
	}
	return "The price of fairness\n" + paragraphs(tables...) + wrap(words.PriceKey, "")
}

// clusterTable gives each cluster's size and its shares of the first attribute's groups.
func clusterTable(r *core.Result) string {
	var groups core.Groups
	if len(r.Attributes) > 0 && len(r.Attributes[0].Levels) <= summaryGroups {
		groups = r.Attributes[0]
	}
	row := func(name, size, share string, groups []string) []string {
		if words.Weighted(r) {
			return append([]string{name, size, share}, groups...)
		}
		return append([]string{name, size}, groups...)
	}
	rows, shares := [][]string{row("Cluster", "Rows", "Share", groups.Levels)}, words.Percents(words.Amounts(r.Sizes, r.WeightedSizes))
	for i, size := range r.Sizes[:min(len(r.Sizes), summaryRows)] {
		var amounts []float64
		if len(groups.Levels) > 0 {
			amounts = words.Amounts(r.Counts[0][i], words.GroupWeights(&r.Partition, 0, i))
		}
		rows = append(rows, row(words.ClusterName(r, i), words.Int(size), shares[i], words.Percents(amounts)))
	}
	if more := len(r.Sizes) - summaryRows; more > 0 {
		rows = append(rows, []string{words.Int(more) + " more"})
	}
	return table(append(rows, row("All", words.Int(r.Rows), "100%", words.Percents(words.Totals(groups))))) + wrap(words.WeightKey(r), "")
}

func scoreTable(r *core.Result) string {
	rows := [][]string{{"Score", "Result"}}
	if r.Baseline != nil {
		rows[0] = []string{"Score", words.Without, words.With}
	}
	last := max(len(r.Attributes), 1) - 1
	for attribute := range last + 1 {
		for i, score := range words.Scores(r, &r.Partition, attribute) {
			name := score.Name
			if score.Topic != words.TopicEquity && attribute < last {
				continue
			}
			if score.Topic == words.TopicEquity && last > 0 {
				name = r.Attributes[attribute].Name + ": " + name
			}
			if score.Ceiling != "" {
				name += " (" + score.Ceiling + ")"
			}
			row := []string{name}
			if r.Baseline != nil {
				row = append(row, words.Scores(r, r.Baseline, attribute)[i].Text)
			}
			rows = append(rows, append(row, score.Text))
		}
	}
	return table(rows)
}

func viewWeights(r *core.Result) string {
	if len(r.ViewWeights) < 2 {
		return ""
	}
	rows := [][]string{{"View", "Weight"}}
	for i, weight := range words.Percents(r.ViewWeights) {
		rows = append(rows, []string{r.Spec.Views[i].Name, weight})
	}
	return table(rows)
}

func notices(warnings []string) string { return bullets("Notices", warnings) }

// bullets is empty without items.
func bullets(heading string, items []string) string {
	var text strings.Builder
	for _, item := range items {
		text.WriteString(wrap("- "+item, "  "))
	}
	if text.Len() == 0 {
		return ""
	}
	return heading + "\n" + text.String()
}
