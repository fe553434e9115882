package simulated_test

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/example"
	"github.com/fmsc-go/fmsc/app/example/simulated"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/load"
)

func made(t *testing.T, name string) []byte {
	t.Helper()
	content, err := simulated.File(name)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// Links rely on this. make test runs it natively and as WebAssembly. The
// pictures are left out, since their compression is Go's to change.
func TestFilesAreTheSameEverywhere(t *testing.T) {
	for name, want := range map[string]string{
		"students.csv":       "a7c9b2e0a8e6f1d9",
		"customers.csv":      "1d8d87dd17a38b82",
		"library-survey.csv": "e4b946e8b1b7af39",
		"loan-decisions.csv": "a125a503f3d69c8b",
		"school-class.csv":   "1ad5a30ec5bb891e",
		"rings.csv":          "c42309ea71505c85",
		"moons.csv":          "3791f60cefd1530d",
		"sounds.zip":         "fb172e8b86652aec",
	} {
		if got := fmt.Sprintf("%.8x", sha256.Sum256(made(t, name))); got != want {
			t.Errorf("the SHA-256 of %s begins %s, want %s", name, got, want)
		}
	}
}

func run(t *testing.T, e example.Example) *core.Result {
	t.Helper()
	options := e.Options(e.Spec)
	options.ID = e.Spec.ID
	dataset, err := load.Files(t.Context(), []load.File{load.Bytes(e.Files[0], made(t, e.Files[0]))}, options)
	if err != nil {
		t.Fatal(err)
	}
	r, err := core.Run(t.Context(), dataset, e.Spec)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestExamplesShowWhatTheySay(t *testing.T) {
	unfair := func(r *core.Result) bool { return r.Baseline.Metrics.Fairness < 0.6 }
	claims := map[string]func(r *core.Result) bool{
		"students":  func(r *core.Result) bool { return unfair(r) && r.Metrics.Explained > 0.4 && len(r.ViewWeights) == 3 },
		"customers": func(r *core.Result) bool { return unfair(r) && len(r.Attributes) == 2 },
		"library.survey": func(r *core.Result) bool {
			return r.Baseline.Metrics.Fairness < 0.8 && len(r.ViewWeights) == 2 && r.WeightedSizes != nil
		},
		"rings":    func(r *core.Result) bool { return r.Metrics.ACC == 1 },
		"moons":    func(r *core.Result) bool { return unfair(r) && r.Baseline.Metrics.ACC == 1 && r.Metrics.ACC < 0.9 },
		"sounds":   func(r *core.Result) bool { return r.Metrics.ACC > 0.8 },
		"pictures": func(r *core.Result) bool { return r.Metrics.ACC > 0.8 },
	}
	for _, e := range example.BuiltIn() {
		if e.Job() != example.ClustersJob { // the page's tests check what it says
			continue
		}
		r := run(t, e)
		if !strings.HasPrefix(e.Blurb, fmt.Sprint(r.Rows, " simulated ")) {
			t.Errorf("%s has %d rows, and says %q", e.Name, r.Rows, e.Blurb)
		}
		// Moving rows between distinct groups draws its own alert. Only the moons are
		// meant to draw another: that their true classes are unfair.
		others := slices.DeleteFunc(slices.Clone(r.Alerts), func(alert string) bool { return strings.Contains(alert, "misdescribes") })
		if !*r.TargetMet || r.Structure.Doubtful() || (len(others) > 0) != (e.Name == "moons") || !claims[e.Name](r) {
			t.Errorf("%s: fairness goes from %.2f to %.2f, the agreement is %+v, and the alerts are %q",
				e.Name, r.Baseline.Metrics.Fairness, r.Metrics.Fairness, r.Metrics.Agreement, r.Alerts)
		}
	}
	rings, _ := example.Find(example.BuiltIn(), "rings")
	rings.Spec.Method = "kmeans"
	if m := run(t, rings).Metrics; m.ACC > 0.6 || m.Fairness > 0.6 {
		t.Errorf("k-means finds the rings with accuracy %.2f and fairness %.2f", m.ACC, m.Fairness)
	}
}
