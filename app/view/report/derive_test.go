package report

import (
	"cmp"
	"fmt"
	"html"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load"
)

// survey is a random job with rare groups and small clusters, and the truth about it.
type survey struct {
	*project.Project
	// groups lists the levels and then noGroup; group and bit are by row.
	groups     []string
	group, bit []int
}

func randomSurvey(t *testing.T, random *rand.Rand, weighted bool) survey {
	t.Helper()
	spec := core.Spec{Clusters: 2 + random.IntN(3), Protected: []core.Attribute{{Column: "group"}}, Fit: core.FitCompact}
	csv, bits := "x,y,kind,group\n", &data.Block{Name: "bits", Features: []string{"bit"}}
	rare, gaps, tiny := random.IntN(3)/2, random.IntN(4)/3, random.IntN(3)
	for crowd := range spec.Clusters {
		size, lean, ones := 20+random.IntN(60), 0.2+0.6*random.Float64(), []float64{0.05, 0.95}[crowd%2]
		if tiny == 0 && crowd > 0 && random.IntN(2) == 0 {
			size = 1 + random.IntN(5)
		}
		for range size {
			group, bit := "north", 0.0
			switch chance := random.IntN(100); {
			case chance < 5*rare:
				group = []string{"east", "west"}[random.IntN(2)]
			case chance >= 100-4*gaps:
				group = ""
			case random.Float64() < lean:
				group = "south"
			}
			if random.Float64() < ones {
				bit = 1
			}
			bits.Values = append(bits.Values, bit)
			csv += fmt.Sprintf("%.2f,%.2f,kind%c,%s\n", float64(30*crowd)+random.Float64(), float64(crowd%2*40)+random.Float64(), 'A'+crowd+random.IntN(20)/19, group)
		}
	}
	job := project.Job{Inputs: []data.File{load.Bytes("survey.csv", []byte(csv))}}
	var err error
	if job.Data, err = load.Files(t.Context(), job.Inputs, job.Options); err != nil {
		t.Fatal(err)
	}
	if weighted { // by group, as after stratification
		groups, _ := job.Data.Find("group")
		weights := make([]float64, job.Data.Rows)
		for row := range weights {
			weights[row] = map[string]float64{"north": 1, "south": 1.7, "east": 0.31, "west": 4.3, "": 1.1}[groups.Text(row)] * float64(min(random.IntN(300), 1))
		}
		spec.Weight, job.Data.Columns = "w", append(job.Data.Columns, data.NumberColumn("w", weights))
	}
	if bits.Rows, bits.Cols = job.Data.Rows, 1; random.IntN(2) == 0 {
		job.Data.Blocks = append(job.Data.Blocks, bits)
	}
	if spec.MeasureOnly = random.IntN(4) == 0; !spec.MeasureOnly {
		spec.Fairness = new([]float64{0.5, 0.8, 0.9, 0.97}[random.IntN(4)])
	}
	switch random.IntN(8) {
	case 0:
		spec.EqualSizes = true
	case 1:
		spec.MinSize = 2 + random.IntN(3)
	case 2:
		spec.MaxSize = job.Data.Rows - spec.Clusters + 1 - random.IntN(3)
	case 3:
		spec.Pins = []core.Pin{{Row: random.IntN(job.Data.Rows), Cluster: 2}}
	}
	job.Spec, job.Engine = spec, core.NewEngine(job.Data, core.Options{})
	r, err := job.Engine.Run(t.Context(), spec)
	if err != nil {
		t.Fatal(err)
	}
	s := survey{groups: append(slices.Clone(r.Attributes[0].Levels), noGroup)}
	if s.Project, err = project.New(t.Context(), job, r); err == nil {
		err = s.AddCrosstab(t.Context(), job.Engine)
	}
	if err != nil {
		t.Fatal(err)
	}
	for row, code := range job.Engine.Groups(spec)[0].Codes {
		s.group, s.bit = append(s.group, (int(code)+len(s.groups))%len(s.groups)), append(s.bit, int(bits.Values[row]))
	}
	return s
}

// rowsWhere is a set of rows, by their cluster without and with fairness and their group. Nil means any.
func (s survey) rowsWhere(from, to, groups []int) form {
	k, in := len(s.Result.Sizes), func(set []int, i int) bool { return set == nil || slices.Contains(set, i) }
	f := make(form, k*k*len(s.groups))
	for i := range f {
		if in(from, i/len(s.groups)/k) && in(to, i/len(s.groups)%k) && in(groups, i%len(s.groups)) {
			f[i] = 1
		}
	}
	return f
}

func (s survey) moved(groups []int) form {
	f := s.rowsWhere(nil, nil, groups)
	for cluster := range s.Result.Sizes {
		f = f.minus(s.rowsWhere([]int{cluster}, []int{cluster}, groups))
	}
	return f
}

// truth counts the rows behind each unknown.
func (s survey) truth() []int {
	r := s.Result
	k, before := len(r.Sizes), cmp.Or(r.Baseline, &r.Partition)
	counts := make([]int, k*k*len(s.groups))
	for row, group := range s.group {
		counts[(int(before.Labels[row]-1)*k+int(r.Labels[row]-1))*len(s.groups)+group]++
	}
	return counts
}

// secrets names every count that the report must hide if it is small.
func (s survey) secrets() map[string]form {
	secrets := map[string]form{}
	for g, name := range append(slices.Clone(s.groups), "all") {
		groups := []int{g}
		if g == len(s.groups) {
			groups = nil
		}
		secrets[name], secrets[name+" moved"] = s.rowsWhere(nil, nil, groups), s.moved(groups)
		secrets[name+" not moved"] = secrets[name].minus(s.moved(groups))
		for c := range s.Result.Sizes {
			before, after := s.rowsWhere([]int{c}, nil, groups), s.rowsWhere(nil, []int{c}, groups)
			secrets[fmt.Sprint(name, " in ", c+1)], secrets[fmt.Sprint(name, " at first in ", c+1)] = after, before
			if groups != nil { // the change in a size may be a difference of two large moves
				secrets[fmt.Sprint(name, " gained by ", c+1)], secrets[fmt.Sprint(name, " lost by ", c+1)] = after.minus(before), before.minus(after)
			}
			for to := range s.Result.Sizes {
				secrets[fmt.Sprint(name, " from ", c+1, " to ", to+1)] = s.rowsWhere([]int{c}, []int{to}, groups)
			}
		}
	}
	return secrets
}

func matches(pattern, text string) [][]string {
	return regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1)
}

func integer(text string) int {
	n, _ := strconv.Atoi(strings.ReplaceAll(text, ",", ""))
	return n
}

// read gathers what a reader learns of the counts from a report.
func (s survey) read(page string) *reader {
	r, text := s.Result, html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(page, " "))
	named := func(label string) (groups []int) {
		for g, name := range s.groups {
			if strings.Contains(label, name) {
				groups = append(groups, g)
			}
		}
		return groups
	}
	numbered := func(label string) (clusters []int) {
		for _, m := range matches(`\d+`, label) {
			clusters = append(clusters, integer(m[0])-1)
		}
		return clusters
	}
	all := s.rowsWhere(nil, nil, nil)
	known := newReader(len(all), r.Rows)
	known.exactly(all, r.Rows)
	if r.Baseline == nil || strings.Contains(text, "no row had to move") || strings.Contains(text, "moved no row") {
		known.exactly(s.moved(nil), 0)
	}
	if !strings.Contains(text, "Not counted") {
		known.exactly(s.rowsWhere(nil, nil, named(noGroup)), 0)
	}
	for g := range s.groups[1:] {
		known.between(s.rowsWhere(nil, nil, []int{g}), 1, r.Rows)
	}
	least, most := 1, r.Rows
	if strings.Contains(text, "--equal-sizes") || strings.Contains(text, "Equal, to within") {
		least, most = r.Rows/len(r.Sizes), (r.Rows+len(r.Sizes)-1)/len(r.Sizes)
	}
	for _, m := range matches(`(?:--min-size|Smallest size allowed) +(\d+)`, text) {
		least = integer(m[1])
	}
	for _, m := range matches(`(?:--max-size|Largest size allowed) +(\d+)`, text) {
		most = integer(m[1])
	}
	for c := range r.Sizes {
		known.between(s.rowsWhere(nil, []int{c}, nil), least, most)
		known.between(s.rowsWhere([]int{c}, nil, nil), 1, r.Rows)
		if c > 0 && r.Baseline == nil && least == 1 { // the largest comes first
			known.between(s.rowsWhere(nil, []int{c - 1}, nil).minus(s.rowsWhere(nil, []int{c}, nil)), 0, r.Rows)
		}
	}
	for _, table := range matches(`<caption>(.*?)</caption><thead>(.*?)</thead><tbody>(.*?)</tbody>`, page) {
		heads := matches(`class="number">(.*?)</th>`, table[2])
		for _, row := range matches(`<th scope="row">(.*?)</th>(.*?)</tr>`, table[3]) {
			from, to := []int(nil), numbered(row[1])
			if strings.HasPrefix(table[1], "Without fairness") {
				from, to = to, from
			}
			for i, cell := range matches(`class="number">([\d,]+) `, row[2]) {
				known.exactly(s.rowsWhere(from, to, named(heads[i][1])), integer(cell[1]))
			}
		}
	}
	for _, m := range matches(`<strong>Cluster (\d+)</strong><span>([\d,]+) row`, page) {
		known.exactly(s.rowsWhere(nil, numbered(m[1]), nil), integer(m[2]))
	}
	for _, m := range matches(`moved ([\d,]+) of the`, text) {
		known.exactly(s.moved(nil), integer(m[1]))
	}
	for _, price := range matches(`aria-label="The price by group">(.*?)</table>`, page) {
		for _, m := range matches(`<th scope="row">(\w+)</th><td class="number">([\d,]+) `, price[1]) {
			known.exactly(s.moved(named(m[1])), integer(m[2]))
		}
	}
	for _, m := range matches(`(?:missing in|leave out) (\d+) row`, text) {
		known.exactly(s.rowsWhere(nil, nil, named(noGroup)), integer(m[1]))
	}
	for _, m := range matches(`(\d+) rows? with “(\w+)”`, text) {
		known.exactly(s.rowsWhere(nil, nil, named(m[2])), integer(m[1]))
	}
	for _, m := range matches(`(\d+) of the (\d+) rows with group “(\w+)” in cluster (\d+)`, text) {
		there := s.rowsWhere(nil, numbered(m[4]), named(m[3]))
		known.exactly(there, integer(m[2]))
		known.exactly(there.minus(s.rowsWhere(numbered(m[4]), numbered(m[4]), named(m[3]))), integer(m[1]))
	}
	known.reason()
	// A target that was met ties a group's count in a cluster to its total and the cluster's size.
	for _, m := range matches(`Target ([\d.]+) met( on weighted)?`, text) {
		target, _ := strconv.ParseFloat(m[1], 64)
		if m[2] != "" { // a share of rows is within the weights' range of its weighted share
			target *= 0.31 / 4.3
		}
		counted := all.minus(s.rowsWhere(nil, nil, named(noGroup)))
		fewest, mostCounted := known.bounds(counted)
		for g := range s.groups[1:] {
			low, high := known.bounds(s.rowsWhere(nil, nil, []int{g}))
			for c := range r.Sizes {
				small, large := known.bounds(s.rowsWhere(nil, []int{c}, nil).minus(s.rowsWhere(nil, []int{c}, named(noGroup))))
				known.between(s.rowsWhere(nil, []int{c}, []int{g}),
					int(math.Ceil(target*float64(low*small)/float64(mostCounted)-1e-6)), int(float64(high*large)/float64(max(fewest, 1))/target+1e-6))
			}
		}
		known.reason()
	}
	return known
}

// leaks lists what a report gives away.
func (s survey) leaks(t *testing.T, page string, least floor) (leaks []string, hidden int) {
	known, truth := s.read(page), s.truth()
	for name, secret := range s.secrets() {
		if count := secret.of(truth); least.small(count) {
			low, high := known.bounds(secret)
			if count < low || count > high {
				t.Fatalf("the reader takes %s to be %d to %d, but it is %d", name, low, high, count)
			}
			if hidden++; low == high {
				leaks = append(leaks, fmt.Sprint("tables: ", name, " = ", count))
			}
		}
	}
	for c, card := range matches(`<article .*?</article>`, page) {
		size, ones := s.Result.Sizes[c], 0
		if least.small(size) && regexp.MustCompile(`<h3>|<table|<dd>|\d rows? \(`).MatchString(card[0]) ||
			least.small(size) && regexp.MustCompile(fmt.Sprintf(`[ (]cluster %d\b`, c+1)).MatchString(page) {
			leaks = append(leaks, fmt.Sprint("described: cluster ", c+1))
		}
		for row, bit := range s.bit {
			if int(s.Result.Labels[row]) == c+1 {
				ones += bit
			}
		}
		for _, m := range matches(`<th scope="row">(bit|kind: \w+)</th><td[^>]*>(?:<span[^>]*>[^<]*</span>)?<strong>([\d.]+)(%?)</strong>`, card[0]) {
			share, _ := strconv.ParseFloat(m[2], 64)
			if count := int(math.Round(share * float64(size) / 100)); m[3] == "%" && least.splits(count, size) {
				leaks = append(leaks, fmt.Sprint("share: ", m[1], " in ", c+1))
			} else if m[3] == "" && least.splits(ones, size) {
				leaks = append(leaks, fmt.Sprint("mean: ", m[1], " in ", c+1))
			}
		}
	}
	if row := regexp.MustCompile(`--pin|--move`).FindString(page); row != "" {
		leaks = append(leaks, "row: "+row)
	}
	slices.Sort(leaks)
	return leaks, hidden
}

func TestHiddenCountsCannotBeDerived(t *testing.T) {
	random, hidden, tables, befores := rand.New(rand.NewPCG(3, 4)), 0, 0, 0
	for trial := range 200 {
		s := randomSurvey(t, random, false)
		for _, least := range []int{3, 5, 10} {
			var page strings.Builder
			if err := Write(&page, s.Project, nil, Options{HideUnder: least}); err != nil {
				t.Fatal(err)
			}
			_, body, _ := strings.Cut(page.String(), "<body>")
			leaks, count := s.leaks(t, body, floor(least))
			if hidden += count; len(leaks) > 0 {
				t.Errorf("table %d of sizes %v, hiding under %d, gives away %q", trial, s.Result.Sizes, least, leaks)
			}
			tables += min(1, strings.Count(body, "<caption>"))
			befores += strings.Count(body, "<caption>Without fairness")
		}
	}
	// Showing nothing would pass too.
	if t.Logf("%d counts were hidden; %d reports had a table, %d one without fairness too", hidden, tables, befores); hidden < 1000 || tables < 300 || befores < 30 {
		t.Error("that is too few")
	}
}
