//go:build !js

package main

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

// friendlyYear writes a simulated year in which names repeat, and everyone lists two of a popular few.
func friendlyYear(t *testing.T) {
	t.Helper()
	given, family := strings.Fields("Liam Zoë Maya Omar Isla Finn Ruby Theo"), strings.Fields("Khan Novak Patel Evans Clark Woods")
	name := func(i int) string { return given[i%8] + " " + family[i/8] }
	writeLines(t, "year.csv", "First name,Last name,sex,maths,Friends,Friend 3,Notes", 48, func(i int) string {
		return fmt.Sprintf("%s,%s,%c,%d,\"%s, %s\",%s,%s", given[i%8], family[i/8], "FM"[i%2], 40+i*37%53, name(i%5), name((i+2)%5), name((i+9)%48),
			[]string{"parents divorcing", "nut allergy", "nut allergy"}[i%3])
	})
}

func TestNamesAndNotesReachNoReportWithoutNames(t *testing.T) {
	t.Chdir(t.TempDir())
	friendlyYear(t)
	for _, line := range []string{
		"teams year.csv --teams 3", "teams year.csv --teams 3 --plain", "teams year.csv --teams 3 --columns Friends,Notes --kind Friends=multi",
		"cluster year.csv --clusters 3", "cluster year.csv --clusters 3 --plain", "cluster year.csv --clusters 3 --describe Friends,Notes",
		"teams year.csv --teams 3 --protected Notes --protected sex --cross",
	} {
		fmsc(t.Context(), t, 0, line+" --report r.html")
		report, err := os.ReadFile("r.html")
		must(t, err)
		for _, secret := range []string{"Liam", "Khan", "Maya", "divorcing", "allergy"} {
			if strings.Contains(string(report), secret) {
				t.Errorf("the report of %q tells of %s", line, secret)
			}
		}
	}
	if _, stderr := fmsc(t.Context(), t, 2, "cluster year.csv --clusters 2 --protected Notes --report r.html"); !strings.Contains(stderr, "holds names or notes") {
		t.Errorf("got %s", stderr)
	}
}

func TestNamesFriendsAndNotesAreNoFeaturesByDefault(t *testing.T) {
	t.Chdir(t.TempDir())
	friendlyYear(t)
	if made := teamsOf(t, 0, "teams year.csv --teams 3"); len(made.Columns) != 2 {
		t.Errorf("evened out %+v", made.Columns)
	}
	must(t, os.WriteFile("rules.txt", []byte("together: Liam Khan, Omar Evans"), 0o644))
	if stdout, _ := fmsc(t.Context(), t, 0, "cluster year.csv --clusters 2 --rules rules.txt"); !strings.Contains(stdout, "Every rule is kept") ||
		!strings.Contains(stdout, "First name, Last name was left out") {
		t.Errorf("got %s", stdout)
	}
	if made := teamsOf(t, 0, "teams year.csv --teams 3 --even-first --wishes Friends,Friends"); len(made.Spec.Spec.Rules) != 2 || !made.Spec.EvenFirst {
		t.Errorf("got %+v", made.Spec)
	}
}
