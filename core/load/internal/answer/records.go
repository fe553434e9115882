package answer

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
)

// Patterns for a column's name, in lower case and without spaces or marks.
var (
	// surveyRecord is what only survey tools write, and commonRecord what other tables may mean otherwise.
	surveyRecord = regexp.MustCompile(`^(ipaddress|durationinseconds|recordeddate|responseid|responsetype|recipient(lastname|firstname|email)|external(data)?reference|` +
		`location(latitude|longitude)|distributionchannel|userlanguage|qrecaptchascore|collectorid|customdata\d*|completiontime|lastmodifiedtime|submissiontime|` +
		`submitdate|lastpage|startlanguage)$|(firstclick|lastclick|pagesubmit|clickcount)$`)
	commonRecord = regexp.MustCompile(`^(timestamp|start(date|time)|end(date|time)|status|progress|finished|duration|respondentid|seed)$`)
	addedByUs    = regexp.MustCompile(`^(clustername|baselinecluster|nearestcluster|moved|misfit|filledcells)\d*$`)
	weightName   = regexp.MustCompile(`^(sampl(e|ing)|survey|final|design|case|person|pop(ulation)?|poststrat(ification)?|p|fnl)(weights?|wgt|wght|wt)$`)
	bareWeight   = regexp.MustCompile(`^(weights?|wgt|wght|wt)$`)
	writeIn      = regexp.MustCompile(`(other|specify|text)\d*$`)
)

func squeezed(name string) string { return strings.ReplaceAll(plainWords(name), " ", "") }

// setAsideRecords marks the columns that record how the answers were collected or sorted.
func (r *reader) setAsideRecords() {
	names := make([]string, len(r.columns))
	for i, c := range r.columns {
		names[i] = squeezed(c.Name)
	}
	exported, clustered := slices.ContainsFunc(names, surveyRecord.MatchString), slices.Contains(names, "cluster")
	for i, c := range r.columns {
		before := c.Aside
		switch name := names[i]; {
		case c.Aside != "" || c.kind == data.Words:
		case surveyRecord.MatchString(name), commonRecord.MatchString(name) && exported, name == "timestamp" && i == 0:
			c.Aside = "it records how the answers were collected"
		case clustered && addedByUs.MatchString(name):
			c.Aside = "it looks like the result of an earlier clustering"
		case c.Kind == data.Number && (weightName.MatchString(name) || bareWeight.MatchString(name) && averagesAboutOne(c.Numbers)):
			c.Aside = data.LikelyWeightAside
		case c.Kind == data.Category && writeIn.MatchString(name) && isWriteIn(c):
			c.Aside = "it holds what a few people wrote in"
		}
		if c.Aside != before {
			r.table.Sources[0].Recognised = true
		}
	}
}

// setAsidePersonal marks the columns of names, friends and notes.
func (r *reader) setAsidePersonal() {
	roster := r.table.Roster("")
	for _, c := range r.columns {
		if c.kind == data.Words {
			continue
		}
		before := c.Aside
		switch roster.Personal(c.Column) {
		case data.PersonalNames:
			c.Aside = cmp.Or(c.Aside, data.NamesAside)
		case data.PersonalNotes:
			c.Aside = cmp.Or(c.Aside, data.NotesAside)
		case data.PersonalOthers:
			c.Aside = data.OthersAside
		default:
			continue
		}
		if c.personal = true; c.Aside != before {
			r.table.Sources[0].Recognised = true
		}
	}
}

// averagesAboutOne tells a sampling weight from that of a person or a parcel.
func averagesAboutOne(numbers []float64) bool {
	var sum, count float64
	fractions := false
	for _, v := range numbers {
		if v < 0 {
			return false
		} else if !math.IsNaN(v) {
			sum, count, fractions = sum+v, count+1, fractions || v != math.Trunc(v)
		}
	}
	return fractions && sum > 0.5*count && sum < 2*count
}

func isWriteIn(c *column) bool {
	filled := 0
	for row := range c.Len() {
		if !c.Lacks(row) {
			filled++
		}
	}
	return 4*filled < c.Len() && len(c.answers(2)) > 2
}
