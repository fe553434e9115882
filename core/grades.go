package core

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
)

const notAGrade = math.MaxInt

// gradeRank rises through A*, A, B+, B, B- and so on.
func gradeRank(text string) int {
	marks, grade := []string{"**", "*", "+", "", "-"}, strings.ToUpper(text)
	if grade == "" || grade[0] < 'A' || grade[0] > 'Z' || !slices.Contains(marks, grade[1:]) {
		return notAGrade
	}
	return int(grade[0])*len(marks) + slices.Index(marks, grade[1:])
}

// compareGrades puts letter grades in their order, and before any words such as "absent".
func compareGrades(a, b string) int { return cmp.Compare(gradeRank(a), gradeRank(b)) }

// gradePlaces gives each row its grade's place in that order, or NaN. It is nil unless the column has the grades A, B and C.
func gradePlaces(levels data.Levels) []float64 {
	if slices.ContainsFunc([]string{"A", "B", "C"}, func(letter string) bool {
		return !slices.ContainsFunc(levels.Names, func(name string) bool { return gradeRank(name) != notAGrade && strings.EqualFold(name[:1], letter) })
	}) {
		return nil
	}
	order, places := slices.SortedFunc(slices.Values(levels.Names), compareGrades), make([]float64, len(levels.Codes))
	for row, code := range levels.Codes {
		if places[row] = math.NaN(); code >= 0 && gradeRank(levels.Names[code]) != notAGrade {
			places[row] = float64(slices.Index(order, levels.Names[code]))
		}
	}
	return places
}
