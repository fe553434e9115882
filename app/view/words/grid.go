package words

import "github.com/fmsc-go/fmsc/core"

// A Grid is a table of text. Its first row heads the columns, and its first
// column names the rows.
type Grid [][]string

// For returns the grid whole for research, and otherwise without the columns that only a researcher reads.
func (grid Grid) For(research bool) Grid {
	plain := make(Grid, len(grid))
	for column, name := range grid[0] {
		if !research && (name == "MNCE" || name == "Strict NMI" || name == "Silhouette") {
			continue
		}
		for row := range grid {
			plain[row] = append(plain[row], grid[row][column])
		}
	}
	return plain
}

// AxisName is what a swept setting is called.
func AxisName(axis core.Axis) string {
	if axis == core.AxisLambda {
		return "λ"
	}
	return "Target"
}

// Missed reports whether there was a target and it was not met.
func Missed(targetMet *bool) bool { return targetMet != nil && !*targetMet }

const rulesHeading = "Rules kept"

// SweepGrid has a row for each point of s.
func SweepGrid(s *core.Sweep) Grid {
	grid := Grid{{AxisName(s.Axis), "Fairness", "MNCE", "Explained", "Rows moved"}}
	for i, p := range s.Points {
		row := []string{Setting(p.Value), Decimal(p.Metrics.Fairness), Decimal(p.Metrics.MNCE), Fixed(100*p.Metrics.Explained, 1) + "%", Int(p.Moved)}
		if a := p.Metrics.Agreement; a != nil {
			if row = append(row, Decimal(a.NMIMax)); i == 0 {
				grid[0] = append(grid[0], "Strict NMI")
			}
		}
		if p.RulesKept != nil {
			kept := "No"
			if *p.RulesKept {
				kept = "Yes"
			}
			if row = append(row, kept); i == 0 {
				grid[0] = append(grid[0], rulesHeading)
			}
		}
		grid = append(grid, row)
	}
	return grid
}
