//go:build !js

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestRealAudits(t *testing.T) {
	folder := os.Getenv("FMSC_DATA")
	if folder == "" {
		t.Skip("FMSC_DATA is unset, so there is no real data")
	}
	t.Chdir(filepath.Join(folder, "tables"))
	for line, wants := range map[string][]string{
		"compas.csv --labels score_text --adverse Medium,High --outcome two_year_recid=1 --protected race": {"False positives", "42.3% of “African-American”", "22.0% of “Caucasian”"},
		"ricci.csv --labels Promoted --protected Race":                                                     {"60.3% of “White”", "30.0% of “Non-White”", "unlikely by chance"},
	} {
		stdout, _ := fmsc(t.Context(), t, exitDone, "audit "+line)
		contains(t, strings.Join(strings.Fields(strings.Split(stdout, "\n\n")[1]), " "), wants...)
	}
}
