package load

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
)

// grade says how surely a pair of columns is the key.
type grade int

const (
	unrelated grade = iota
	// faint is a doubt that row numbers alone could raise.
	faint
	// indexed is the same row numbers in another order, as a sorted data frame keeps them.
	indexed
	doubtful
	// named is serial numbers, which would match by chance, under names or in a range that vouch for them.
	named
	// proven is more shared values than chance could give.
	proven
)

func (g grade) joins() bool { return g == indexed || g >= named }

const (
	// leastSurprise, as −log probability, proves a key when there is one pair to try.
	leastSurprise = 12
	// fewRepeats is the most that a column repeats and still tells rows apart.
	fewRepeats = 0.1
)

// candidate is a pair of columns that has been read in full.
type candidate struct {
	pair
	a, b  *values // of ours and theirs
	grade grade
	// share is that of the column with fewer values which the other has too.
	share float64
	// inStep is true if the two agree in every row.
	inStep bool
}

func (c *candidate) sameName() bool { return c.a.name == c.b.name && !madeUpName.MatchString(c.a.name) }

// candidates grades the likely pairs, best first. The user's ID, if any, is taken for one whatever its name.
func candidates(ctx context.Context, ours, theirs []*data.Column, id *data.Column) ([]*candidate, error) {
	read, twinned := map[*data.Column]*values{}, map[*data.Column]bool{}
	for _, p := range namesakes(ours, theirs) {
		twinned[p.ours], twinned[p.theirs] = true, true
	}
	bar := leastSurprise + math.Log(float64(max(len(ours)*len(theirs), 1)))
	var found []*candidate
	for _, p := range shortlist(ctx, ours, theirs) {
		for _, column := range []*data.Column{p.ours, p.theirs} {
			if read[column] == nil {
				read[column] = valuesOf(ctx, column, false)
			}
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		c := &candidate{pair: p, a: read[p.ours], b: read[p.theirs], inStep: inStep(p)}
		if c.a.blurred() || c.b.blurred() {
			c.a, c.b = valuesOf(ctx, p.ours, true), valuesOf(ctx, p.theirs, true)
		}
		// A column with a namesake in the other file goes with that, unless the values prove otherwise.
		if c.grade = c.judge(bar, id); c.grade == named && !c.sameName() && (twinned[p.ours] || twinned[p.theirs]) {
			c.grade = doubtful
		}
		found = append(found, c)
	}
	slices.SortStableFunc(found, func(x, y *candidate) int {
		return cmp.Or(cmp.Compare(y.grade, x.grade), trueFirst(x.ours.Aside+x.theirs.Aside != "", y.ours.Aside+y.theirs.Aside != ""),
			cmp.Compare(x.b.repeats(), y.b.repeats()), trueFirst(x.sameName(), y.sameName()), cmp.Compare(y.share, x.share))
	})
	return found, ctx.Err()
}

func trueFirst(x, y bool) int {
	switch {
	case x == y:
		return 0
	case x:
		return -1
	}
	return 1
}

func inStep(p pair) bool {
	for row := 0; row < p.ours.Len() && p.ours.Len() == p.theirs.Len(); row++ {
		if p.ours.Text(row) != p.theirs.Text(row) && looseKey(p.ours, row) != looseKey(p.theirs, row) {
			return false
		}
	}
	return p.ours.Len() == p.theirs.Len()
}

// judge sets the share, and returns the grade.
func (c *candidate) judge(bar float64, id *data.Column) grade {
	a, b := c.a, c.b
	few, many := a, b
	if len(a.rowOf) > len(b.rowOf) {
		few, many = b, a
	}
	shared := 0
	for key := range few.rowOf {
		if _, found := many.rowOf[key]; found {
			shared++
		}
	}
	c.share = float64(shared) / float64(max(len(few.rowOf), 1))
	isID := func(v *values) bool { return v.Column == id || v.namedAsID() }
	bothIDs, sameRows := isID(a) && isID(b), a.Len() == b.Len()
	counter := counterName.MatchString(a.name) || counterName.MatchString(b.name)
	vouched := bothIDs || c.sameName() && !counter && !rankName.MatchString(a.name) && (a.Aside != "" || b.Aside != "" || !b.Numeric())
	beyondChance := surprise(shared, len(few.rowOf), many.chance(few)) >= bar
	most := c.share >= 0.5

	switch {
	case a.counts() && b.counts(): // either file may have been numbered afresh
		return gradeIf(!sameRows, faint)
	case a.measures() || b.measures():
		return gradeIf(!c.inStep && most && beyondChance, doubtful)
	case a.repeats() > fewRepeats && b.repeats() <= fewRepeats && !sameRows: // theirs is a table to look things up in
		covers := 10*shared >= 9*len(a.rowOf)
		return gradeIf(most && vouched && a.Aside+b.Aside != "" || covers && (c.sameName() && !counter || !a.Numeric() || beyondChance), named)
	case a.repeats() > fewRepeats || b.repeats() > fewRepeats:
		return gradeIf(!c.inStep && most && (bothIDs || vouched && a.Aside != "" && b.Aside != ""), doubtful)
	case most && beyondChance:
		return proven
	case most && vouched:
		return named
	case c.inStep:
		return unrelated
	case a.serial() && b.serial() && c.share >= 0.8 && min(a.least, b.least) > float64(many.filled):
		return named
	case counter && a.name == b.name && a.Aside != "" && b.Aside != "":
		if sameRows && c.share == 1 {
			return indexed
		}
		return gradeIf(shared > 0, faint)
	case beyondChance, vouched && (c.sameName() || shared > 0) && (a.Aside != "" || b.Aside != ""):
		return doubtful
	case a.serial() && b.serial() && c.share >= 0.3 && counter:
		return faint
	}
	// A few rows prove nothing, but all of a name's values in another order raise a doubt.
	return gradeIf(a.serial() && b.serial() && c.share >= 0.3 || c.share == 1 && shared > 2 && sameRows && (c.sameName() || !a.Numeric()), doubtful)
}

func gradeIf(condition bool, g grade) grade {
	if condition {
		return g
	}
	return unrelated
}

// rivals returns the candidates that are as good as the best, or have one name
// where it has two, and pair the rows otherwise. The best comes first.
func rivals(found []*candidate) []*candidate {
	best := found[0]
	return slices.DeleteFunc(slices.Clone(found), func(c *candidate) bool {
		asGood := c.grade == best.grade
		if c.sameName() != best.sameName() {
			asGood = c.sameName() && c.grade >= min(best.grade, named)
		}
		return c != best && (!asGood || !conflict(best, c))
	})
}

// conflict reports whether two candidates give different partners to more rows than slips would.
func conflict(x, y *candidate) bool {
	both, differ := 0, 0
	for key, row := range x.a.rowOf {
		first, found := x.b.rowOf[key]
		if second, also := y.b.rowOf[y.a.key(row)]; found && also {
			if both++; first != second {
				differ++
			}
		}
	}
	return 10*differ > both
}

// reshuffled returns a column that contradicts row order: the columns that two
// files share hold the same values, but this one not in the same rows.
func reshuffled(ours, theirs []*data.Column) (column *data.Column) {
	const enoughRows = 20
	for _, p := range namesakes(ours, theirs) {
		if p.ours.Len() < enoughRows || inStep(p) {
			continue
		}
		surplus := map[string]int{}
		for row := range p.ours.Len() {
			surplus[looseKey(p.ours, row)]++
			surplus[looseKey(p.theirs, row)]--
		}
		for _, rows := range surplus {
			if rows != 0 {
				return nil
			}
		}
		column = cmp.Or(column, p.theirs)
	}
	return column
}
