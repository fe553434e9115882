package load_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load"
)

// tableOf writes a header, and a line for each of rows.
func tableOf(header string, rows []int, line func(place, row int) string) string {
	var text strings.Builder
	text.WriteString(header + "\n")
	for place, row := range rows {
		text.WriteString(line(place, row) + "\n")
	}
	return text.String()
}

func upTo(n int) (rows []int) {
	for row := range n {
		rows = append(rows, row)
	}
	return rows
}

func codeOf(err error) string {
	if problem, ok := errors.AsType[*data.Error](err); ok {
		return problem.Code
	}
	return fmt.Sprint(err)
}

// partners counts the rows in which theirs is ours + 0.25, and fails on any other that is no gap.
func partners(t *testing.T, d *data.Dataset) (matched int) {
	t.Helper()
	ours, _ := d.Find("ours")
	theirs, _ := d.Find("theirs")
	for row, who := range theirs.Numbers {
		if who == ours.Numbers[row]+0.25 {
			matched++
		} else if !math.IsNaN(who) {
			t.Fatalf("person %v got the values of %v: %+v", ours.Numbers[row], who, d.Sources)
		}
	}
	return matched
}

func TestJoinsNeverPairTwoPeople(t *testing.T) {
	names := []string{"id", "ID", "student_id", "StudentID", "student", "pupil", "who", "Matrikel", "ref"}
	joined := 0
	const trials = 300
	for seed := range uint64(trials) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			r := rand.New(rand.NewPCG(seed, 1))
			n, style := 24+r.IntN(200), r.IntN(6)
			sparse, dense := r.Perm(90_000)[:n], r.Perm(n)
			key := func(file, person int) string {
				return []string{
					fmt.Sprint(10_000 + sparse[person]), fmt.Sprintf([]string{"S-%05d", "s%05d"}[file], sparse[person]),
					fmt.Sprintf([]string{"%d", "%07d"}[file], sparse[person]), fmt.Sprintf("p%d@example.org", person),
					fmt.Sprint(5001 + dense[person]), fmt.Sprint(1 + person),
				}[style]
			}
			var people [2][]int
			var files [2]string
			missing := r.IntN(3) * r.IntN(n/8)
			for file, mark := range []string{"ours", "theirs"} {
				if people[file] = upTo(n); file == 1 || r.IntN(2) == 0 {
					people[file] = r.Perm(n)
				}
				for range []int{0, missing, missing, r.IntN(3)}[r.IntN(4)] {
					at := r.IntN(len(people[file]))
					people[file] = slices.Delete(people[file], at, at+1)
				}
				head := []string{names[r.IntN(len(names))], mark, []string{"age", "mark"}[file]}
				order, counter, from := r.Perm(3), []string{"-", "-", "", "row", "No"}[r.IntN(5)], r.IntN(2)
				arrange := func(count string, cells []string) string {
					line := cells[order[0]] + "," + cells[order[1]] + "," + cells[order[2]]
					if counter != "-" {
						return count + "," + line
					}
					return line
				}
				files[file] = tableOf(arrange(counter, head), people[file], func(place, person int) string {
					return arrange(fmt.Sprint(place+from), []string{key(file, person), fmt.Sprint(float64(person) + 0.5 + 0.25*float64(file)), fmt.Sprint(18 + r.IntN(70))})
				})
			}
			d, err := loadAll(t, "", files[0], files[1])
			if code := codeOf(err); err != nil {
				// Serial numbers match by chance, so they may leave a doubt.
				if style < 4 || code != "key-in-doubt" && code != "rows-need-id" {
					t.Fatalf("%v\n%.90s\n%.90s", err, files[0], files[1])
				}
				return
			}
			shared := len(slices.DeleteFunc(people[0], func(person int) bool { return !slices.Contains(people[1], person) }))
			key0, _ := d.Find("a:" + d.Sources[1].MatchedWith)
			if got := partners(t, d); got != shared || d.Sources[1].Matched != shared || key0.Aside == "" {
				t.Errorf("matched %d of %d, on %+v", got, shared, d.Sources[1])
			}
			joined++
		})
	}
	t.Logf("%d of %d were joined, and the rest left in doubt", joined, trials)
}

func TestChanceOverlapIsNoKey(t *testing.T) {
	for seed := range uint64(400) {
		r := rand.New(rand.NewPCG(seed, 2))
		n, span, step := 8+r.IntN(150), 10+r.IntN(1<<r.IntN(13)), []int{1, 1, 50}[r.IntN(3)]
		file := func(head string, shift float64) string {
			return tableOf(head, upTo(n), func(_, row int) string {
				return fmt.Sprint(step*r.IntN(span), ",", step*int(r.ExpFloat64()*float64(span)), ",", float64(row)+shift)
			})
		}
		d, err := loadAll(t, "", file("score,income,ours", 0.5), file("score,cost,theirs", 0.75))
		if err != nil || d.Sources[1].MatchedOn != "" || partners(t, d) != n {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

func TestKeysAndDoubts(t *testing.T) {
	const n = 40
	mixed := rand.New(rand.NewPCG(3, 3)).Perm(n)
	first := func(head string, cells func(person int) string) string {
		return tableOf("ours,"+head, upTo(n), func(_, p int) string { return fmt.Sprint(p, ".5,", cells(p)) })
	}
	second := func(head string, cells func(person int) string) string {
		return tableOf("theirs,"+head, mixed, func(_, p int) string { return fmt.Sprint(p, ".75,", cells(p)) })
	}
	serial := func(p int) string { return fmt.Sprint(p*7%n + 1) }
	code := func(p int) string { return fmt.Sprint("k", p) }
	sex := func(p int) string { return []string{"f", "m", "m"}[p%3] }
	keys := func(a, b string) load.Options {
		return load.Options{Files: map[string]data.FileOptions{"a": {Key: a}, "b": {Key: b}}}
	}
	friends := second("me,friend", func(p int) string { return code(p) + "," + code((p+1)%n) })
	for name, c := range map[string]struct {
		a, b, problem string
		opts          load.Options
	}{
		"ranks or IDs":       {a: first("seat", serial), b: second("desk", serial), problem: "key-in-doubt"},
		"both chosen":        {a: first("seat", serial), b: second("desk", serial), opts: keys("seat", "desk")},
		"first chosen":       {a: first("seat", serial), b: second("desk", serial), opts: keys("seat", "")},
		"second chosen":      {a: first("seat", serial), b: second("desk", serial), opts: keys("", "desk")},
		"no such key":        {a: first("seat", serial), b: second("desk", serial), opts: keys("", "chair"), problem: "unknown-column"},
		"no partner":         {a: first("seat", serial), b: second("who", code), opts: keys("", "who"), problem: "key-without-partner"},
		"two keys":           {a: first("who", code), b: friends, problem: "key-in-doubt"},
		"one is a namesake":  {a: first("me", code), b: friends},
		"other IDs":          {a: first("id", code), b: second("id", func(p int) string { return code(p + n) }), problem: "key-in-doubt"},
		"a repeated ID":      {a: first("who", code), b: second("pupil", func(p int) string { return code(max(p, 1)) }), problem: "repeated-id"},
		"a shuffled column":  {a: first("sex", sex), b: second("sex", sex), problem: "order-contradicted"},
		"an ID in one file":  {a: first("who", code), b: second("pupil", code), opts: load.Options{ID: "pupil"}},
		"case tells apart":   {a: first("id", func(p int) string { return fmt.Sprint([]string{"a", "A"}[p%2], p/2) }), b: second("id", func(p int) string { return fmt.Sprint([]string{"a", "A"}[p%2], p/2) })},
		"a shared measure":   {a: first("pay,who", func(p int) string { return fmt.Sprint(max(p, 1)*max(p, 1)*37, ",", code(p)) }), b: second("pay,pupil", func(p int) string { return fmt.Sprint(max(p, 1)*max(p, 1)*37, ",", code(p)) })},
		"a table to look in": {a: tableOf("ours,school", upTo(3*n), func(_, p int) string { return fmt.Sprint(p%n, ".5,", code(p%n)) }), b: second("place", code)},
	} {
		t.Run(name, func(t *testing.T) {
			d, err := loadFiles(t, c.opts, c.a, c.b)
			if err != nil || c.problem != "" {
				if codeOf(err) != c.problem {
					t.Fatalf("got %v, want %q", err, c.problem)
				}
				return
			}
			if _, err := d.Find(c.opts.ID); partners(t, d) != d.Rows || c.opts.ID != "" && err != nil {
				t.Errorf("got %s", describe(d))
			}
		})
	}
	d, err := loadFiles(t, load.Options{FileOptions: data.FileOptions{RowOrder: true}}, first("who", code), second("who", code))
	if err != nil || d.Sources[1].MatchedOn != "" || d.Notes[len(d.Notes)-1].Code != "rows-paired-in-order" {
		t.Errorf("row order gave %v, %v", d, err)
	}
}

// Trying each of the 16 million pairs of columns would take minutes.
func TestKeyAmongManyColumns(t *testing.T) {
	const n, columns = 40, 4000
	r := rand.New(rand.NewPCG(4, 4))
	wide := func(prefix, head string, people []int, shift float64) string {
		cells := func(cell func(i int) any) string {
			var text strings.Builder
			for i := range columns {
				fmt.Fprint(&text, cell(i), ",")
			}
			return text.String()
		}
		return tableOf(cells(func(i int) any { return fmt.Sprint(prefix, i) })+head, people, func(_, p int) string {
			return cells(func(int) any { return r.IntN(2000) }) + fmt.Sprint(70_000+p*p*13+p, ",", float64(p)+shift)
		})
	}
	a, b, began := wide("x", "who,ours", upTo(n), 0.5), wide("y", "pupil,theirs", r.Perm(n), 0.75), time.Now()
	if partners(t, mustLoad(t, a, b)) != n || time.Since(began) > 30*time.Second {
		t.Errorf("took %v", time.Since(began))
	}
}
