package ui_test

import (
	"fmt"
	"strings"
	"testing"
)

// lines returns 30 lines, made from their numbers.
func lines(line func(i int) string) string {
	var text strings.Builder
	for i := range 30 {
		text.WriteString(line(i) + "\n")
	}
	return text.String()
}

func TestEachGuessCanBeOverridden(t *testing.T) {
	numbers := lines(func(i int) string { return fmt.Sprintf("%d,%d", i*7%12+1, i*5%9+1) })
	for _, c := range []struct{ guess, content, guessed, value, result string }{
		{"delimiter", "a;b;c|d\n" + lines(func(i int) string { return fmt.Sprintf("%d;x;y|%d", i, i) }), "Semicolon", "|", "30 rows · 2 columns"},
		{"header-line", "a,b\n" + numbers, "Line 1", "0", "31 rows · 2 columns"},
		{"samples-in", numbers, "In rows", "true", "30 features"},
		{"as", numbers, "Features", "edges", "12 rows"},
		{"as", "source,target\n" + numbers, "Edge list", "features", "30 rows · 2 columns"},
		{"date-order", "day,x\n" + lines(func(i int) string { return fmt.Sprintf("%d/2/2024,%d.5", i%20+1, i) }), "Day first", "dmy", "30 rows"},
	} {
		u := newUser(t, "")
		u.give("open-files", file("t.csv", c.content))
		u.want("ready", c.guessed+" (guessed)")
		u.set("override", c.guess+":t.csv", c.value)
		u.want("ready", c.result, `value="`+c.value+`" selected`)
		u.lacks(c.guessed + " (guessed)")
		u.set("override", c.guess+":t.csv", "")
		u.want("ready", c.guessed+" (guessed)")
	}
}

func TestFailedReadingOffersItsGuesses(t *testing.T) {
	u := newUser(t, "")
	u.give("open-files", file("report.pdf", "%PDF-1.7\n"))
	u.want("error")
	u.lacks("another way")

	u.give("open-files", file("t.csv", "a,b,c\n"))
	u.want("error", "Read t.csv another way")
	u.set("retry", "header-line:t.csv", "0")
	u.want("ready", "1 row · 3 columns")
}

func TestFailedOverrideKeepsTheData(t *testing.T) {
	u := withPeople(t)
	u.set("override", "as:people.csv", "similarity")
	u.want("error", "not a square", "60 rows · 5 columns")
	u.run()
}

func TestTargetGoesWithItsAttribute(t *testing.T) {
	u := withPeople(t)
	u.set("protect", "0", "sex")
	u.give("open-files", file("t.csv", "a,b\n"+lines(func(i int) string { return fmt.Sprintf("%d.5,%d.5", i%7, i%11) })))
	u.lacks("no attribute is protected")
	u.run()
}

func TestJoinIsShownAndCanBeOverridden(t *testing.T) {
	u := newUser(t, "")
	u.give("open-files",
		file("a.csv", "desk,x\n"+lines(func(i int) string { return fmt.Sprintf("%d.5,%d.5", i*7%30, i%7) })),
		file("b.csv", "desk,y\n"+lines(func(i int) string { return fmt.Sprintf("%d.5,%d.5", i*11%30, i%5) })))
	u.want("error", "Which column says", `aria-label="Key of a.csv"`, `<option value="column:desk">`)
	u.set("retry-key", "b.csv", "column:desk")
	u.want("ready", "3 columns", "30 of 30 matched", `<option value="column:desk" selected>`)
	u.set("set-key", "b.csv", "order")
	u.want("ready", "4 columns", `<option value="order" selected>`)

	u.give("open-files",
		file("a.csv", "id,x\n"+lines(func(i int) string { return fmt.Sprintf("p%d,%d.5", i, i%7) })),
		file("b.csv", "id,y\n"+lines(func(i int) string { return fmt.Sprintf("p%d,%d.5", 29-i, i%5) })))
	u.want("ready", "id (guessed)")
}

func TestFilterKeepsTheInputsRowNumbers(t *testing.T) {
	u := withPeople(t)
	keep := func(column, operator, value string) {
		u.do("open-filter", "", "")
		u.set("filter-column", "", column)
		u.set("filter-operator", "", operator)
		u.set("filter-value", "", value)
		u.set("add-condition", "", "")
	}
	keep("sex", "=", "m")
	u.want("ready", "Using 30 of 60 rows", "Remove the condition sex is m", "Row 10")
	u.run()
	u.set("show-tab", "explore", "")
	u.set("open-row", "2", "")
	u.set("pin-row", "1", "")
	u.want("done", "Unpin Row 6")
	u.set("show-tab", "share", "")
	u.want("done", "6=1", "--where sex=m")
	u.set("unpin-all", "", "")

	keep("a", ">", "999")
	u.want("error", "row passes the filter", "30 rows · 5 columns · filtered from 60 rows")
	u.set("show-tab", "data", "")
	u.want("error", "Using 30 of 60 rows")
	u.set("remove-condition", "0", "")
	u.want("ready", "60 rows · 5 columns")
	u.lacks("Using 30")
}

func TestViewsSayWhatAutomaticCameTo(t *testing.T) {
	u := withPeople(t)
	u.do("research", "", "true")
	u.want("ready", "Automatic: euclidean")
	u.set("measure-view", "0", "cosine")
	u.run()
	u.do("show-tab", "data", "")
	u.want("done", `"scale-view" data-arg="0"><option value="" selected>Automatic: as they are`)
}

func TestYesAndNoAreNotCalledNumbers(t *testing.T) {
	u := newUser(t, "")
	u.give("open-files", file("t.csv", "a,b\n"+lines(func(i int) string { return fmt.Sprintf("%d,%s", i%2, []string{"", "no", "yes"}[i%3]) })))
	if page := u.page(); strings.Count(page, "selected>Yes/no") != 1 || strings.Count(page, "selected>Number") != 1 {
		t.Errorf("want one column of each kind: %s", page)
	}
}
