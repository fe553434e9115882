//go:build !js

package main

import (
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core"
)

func TestWeightedSharesAreShownBesideHeadCounts(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("poll.csv", []byte("x,g,w\n1,a,6\n2,b,1\n3,b,1\n21,a,0.5\n22,b,1.5\n"), 0o644))
	const job = "cluster poll.csv --clusters 2 --weight w "
	stdout, _ := fmsc(t.Context(), t, exitDone, job+"--protected g --measure-only --report r.html --save p.fmsc")
	contains(t, stdout,
		"g “b” are 35% of the data, weighted by “w”", "they make up 25% to 75% of each cluster",
		"Cluster Rows Share a b 1 3 80% 75% 25% 2 2 20% 25% 75% All 5 100% 65% 35% Fairness, and the shares of clusters and groups, are weighted by “w”")
	contains(t, folder(t)["r.html"], "--weight w", "Result: rows, and weighted shares", `2 <span class="muted">(25%)`, "1 row (75% weighted)", "<dt>Sampling weight</dt>")
	if again := printed[core.Result](t, "cluster poll.csv --spec p.fmsc"); !slices.Equal(again.WeightedSizes, []float64{8, 2}) {
		t.Errorf("the project's settings give weighted sizes of %v", again.WeightedSizes)
	}
	stdout, _ = fmsc(t.Context(), t, exitDone, job+"--ignore g --report sizes.html")
	contains(t, stdout, "2 to 3 rows (20% to 80% of the whole, weighted by “w”)")
	contains(t, folder(t)["sizes.html"], "3 rows (80% weighted)")
}

func TestAWeightedProjectOpens(t *testing.T) {
	replay(t, "testdata/weighted")
	r := printed[core.Result](t, "open weighted.fmsc")
	if r.Format != 2 || r.Spec.Format != 2 || r.Spec.Weight != "age" || len(r.WeightedCounts) != 2 {
		t.Errorf("format %d, spec %+v", r.Format, r.Spec)
	}
}

func TestARealPollMeetsItsTargetOnWeightedShares(t *testing.T) {
	root := os.Getenv("FMSC_DATA")
	if root == "" {
		t.Skip("FMSC_DATA is not set")
	}
	t.Chdir(filepath.Join(root, "surveys"))
	content, err := os.ReadFile("nonvoters.csv")
	must(t, err)
	lines, err := csv.NewReader(strings.NewReader(string(content))).ReadAll()
	must(t, err)
	recount := func(labels []int32, attribute string) float64 {
		cells, sizes, totals, all := map[string]float64{}, map[int32]float64{}, map[string]float64{}, 0.0
		for row, line := range lines[1:] {
			w, err := strconv.ParseFloat(line[slices.Index(lines[0], "weight")], 64)
			must(t, err)
			group := line[slices.Index(lines[0], attribute)]
			cells[fmt.Sprint(labels[row], group)] += w
			sizes[labels[row]] += w
			totals[group] += w
			all += w
		}
		score := 1.0
		for s, size := range sizes {
			for group, total := range totals {
				ratio := cells[fmt.Sprint(s, group)] / size / (total / all)
				score = min(score, ratio, 1/ratio)
			}
		}
		return score
	}
	for clusters := 3; clusters <= 8; clusters++ {
		for _, job := range []struct {
			target    float64
			protected []string
		}{{0.8, []string{"race"}}, {0.95, []string{"race"}}, {[]float64{0.8, 0.95}[clusters%2], []string{"race", "gender"}}} {
			line := fmt.Sprint("cluster nonvoters.csv --weight weight --clusters ", clusters, " --fairness ", job.target, " --protected ", strings.Join(job.protected, " --protected "))
			r, score := printed[core.Result](t, line), 1.0
			for _, attribute := range job.protected {
				score = min(score, recount(r.Labels, attribute))
			}
			t.Logf("%s: %.4f from %.4f; explained %.4f from %.4f; %.2f s", line, score, r.Baseline.Metrics.Fairness, r.Metrics.Explained, r.Baseline.Metrics.Explained, r.Timings["fairness"])
			if score < job.target-1e-9 || math.Abs(score-r.Metrics.Fairness) > 1e-9 {
				t.Errorf("%s: fairness %g recounts as %g", line, r.Metrics.Fairness, score)
			}
		}
	}
}
