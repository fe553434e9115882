package core

import (
	"math"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/core/cut"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/notice"
)

// maxCombinations is the most groups that crossed attributes may form.
const maxCombinations = 400

// Groups returns each row's group, after cuts, pooling and crossing, for each
// of the attributes that Result.Attributes would list.
func (e *Engine) Groups(spec Spec) []data.Levels {
	j := e.resolve(spec)
	groups := make([]data.Levels, len(j.attributes))
	for a, attribute := range j.attributes {
		groups[a] = data.Levels{Names: slices.Clone(j.groups[a].Levels), Codes: slices.Clone(attribute.Codes)}
	}
	return groups
}

// resolveGroups reads the protected attributes and the truth.
func (e *Engine) resolveGroups(j *job) {
	var names []string
	var all []data.Levels
	for _, attribute := range j.spec.Protected {
		c, err := e.data.Find(attribute.Column)
		if err != nil {
			continue // reported with the roles
		}
		if slices.Contains(names, e.refs[c]) {
			j.reject(say.ProtectedTwice, e.refs[c])
		}
		if levels, ok := e.groupsOf(j, c, attribute); ok {
			names, all = append(names, e.refs[c]), append(all, levels)
		}
	}
	if j.spec.Crossed && len(all) > 1 {
		name, crossed := strings.Join(names, " × "), all[0]
		for _, levels := range all[1:] {
			if crossed = cross(crossed, levels); len(crossed.Names) > maxCombinations {
				j.reject(say.TooManyCombinations, name, maxCombinations)
				return
			}
		}
		names, all = []string{name}, []data.Levels{crossed}
	}
	for a, levels := range all {
		j.addAttribute(names[a], j.withoutWeightless(levels))
	}
	if c, err := e.data.Find(j.spec.Truth); j.spec.Truth != "" && err == nil {
		j.truth = new(e.levelsOf(c))
		if len(j.truth.Names) == 0 {
			j.reject(say.EmptyTruth, e.refs[c])
			j.truth = nil
		}
	}
}

func (e *Engine) groupsOf(j *job, c *data.Column, attribute Attribute) (levels data.Levels, ok bool) {
	name := e.refs[c]
	switch cuts := attribute.Cuts; {
	case len(cuts) > 0 && c.Kind != data.Number:
		j.reject(say.CutsWithoutNumbers, name)
		return levels, false
	case len(cuts) >= MaxGroups || slices.ContainsFunc(cuts, func(v float64) bool { return math.IsNaN(v) || math.IsInf(v, 0) }):
		j.reject(say.BadCuts, name, MaxGroups)
		return levels, false
	case len(cuts) > 0:
		var empty []string
		if levels, empty = bands(c.Numbers, slices.Compact(slices.Sorted(slices.Values(cuts)))); len(empty) > 0 && !j.partial {
			j.note(say.EmptyBands, name, empty)
		}
	case e.distinctIn(c) > MaxGroups:
		if c.Kind == data.Number {
			j.reject(say.NeedsCuts, name, MaxGroups, name, joinNumbers(proposeCuts(c.Numbers)))
		} else {
			j.reject(say.TooManyGroups, name, MaxGroups)
		}
		return levels, false
	default:
		levels = withNA(c, e.levelsOf(c), j.naIsGroup)
	}
	if len(levels.Merged) > 0 {
		j.note(say.SpellingsMerged, name, levels.Merged)
	}
	if pairs := likelyInitials(levels.Names); len(pairs) > 0 {
		j.note(say.LikelyInitials, name, pairs)
	}
	if missing := countMissing(levels.Codes); missing > 0 && len(levels.Names) > 0 {
		j.note(say.GroupMissing, name, missing)
	}
	return j.regroup(name, levels, attribute), true
}

// withNA makes NA a group where the others are two-letter codes too, as North
// America is beside EU, or where it is known to be one.
func withNA(c *data.Column, levels data.Levels, known bool) data.Levels {
	isCode := func(name string) bool {
		return len(name) == 2 && strings.Trim(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == ""
	}
	if c.Numeric() || !known && (len(levels.Names) == 0 || slices.ContainsFunc(levels.Names, func(name string) bool { return !isCode(name) })) {
		return levels
	}
	all := relabel(len(levels.Codes), append(slices.Clone(levels.Names), "NA"), func(row int) int32 {
		if levels.Codes[row] < 0 && strings.TrimSpace(c.Text(row)) == "NA" {
			return int32(len(levels.Names))
		}
		return levels.Codes[row]
	})
	all.Merged = levels.Merged
	return all
}

// likelyInitials pairs each group named by one letter with those it may abbreviate, as F and Female.
func likelyInitials(names []string) (pairs []notice.Notice) {
	for _, short := range names {
		for _, long := range names {
			if len(short) == 1 && short[0] >= 'A' && len(long) > 2 && long[1] >= 'A' && long[2] >= 'A' && strings.EqualFold(short, long[:1]) {
				pairs = append(pairs, notice.New(say.GroupPair, short, long))
			}
		}
	}
	return pairs
}

// regroup pools and exempts groups.
func (j *job) regroup(name string, levels data.Levels, attribute Attribute) data.Levels {
	if len(attribute.Pool)+len(attribute.Exempt) == 0 {
		return levels
	}
	renamed := slices.Clone(levels.Names)
	rename := func(groups []string, to string) {
		for _, group := range groups {
			if g := slices.IndexFunc(levels.Names, func(level string) bool { return data.SameText(level, group) }); g >= 0 {
				renamed[g] = to
			} else if !j.partial {
				j.reject(say.UnknownGroup, name, group, levels.Names)
			}
		}
	}
	rename(attribute.Pool, strings.Join(attribute.Pool, poolJoiner))
	rename(attribute.Exempt, "")
	if len(attribute.Exempt) > 0 {
		j.note(say.GroupsExempt, name, attribute.Exempt)
	}
	return relabel(len(levels.Codes), renamed, func(row int) int32 { return levels.Codes[row] })
}

// poolJoiner stands between the names of pooled groups.
const poolJoiner = " + "

// relabel builds levels from each row's index into names. Equal names merge, and
// an empty name, like a negative index, is a gap. Names with no rows are dropped.
func relabel(rows int, names []string, index func(row int) int32) data.Levels {
	levels := data.Levels{Codes: make([]int32, rows)}
	used := make([]bool, len(names))
	for row := range rows {
		if levels.Codes[row] = index(row); levels.Codes[row] >= 0 {
			used[levels.Codes[row]] = true
		}
	}
	codes := map[string]int32{"": -1}
	recode := make([]int32, len(names))
	for i, name := range names {
		if _, known := codes[name]; !known && used[i] {
			codes[name], levels.Names = int32(len(levels.Names)), append(levels.Names, name)
		}
		recode[i] = codes[name]
	}
	for row, i := range levels.Codes {
		if i >= 0 {
			levels.Codes[row] = recode[i]
		}
	}
	return levels
}

func cross(a, b data.Levels) data.Levels {
	var names []string
	for _, first := range a.Names {
		for _, second := range b.Names {
			names = append(names, first+" & "+second)
		}
	}
	return relabel(len(a.Codes), names, func(row int) int32 {
		if a.Codes[row] < 0 || b.Codes[row] < 0 {
			return -1
		}
		return a.Codes[row]*int32(len(b.Names)) + b.Codes[row]
	})
}

// bands splits the values at the cuts, and names the bands in which none lies.
func bands(values, cuts []float64) (levels data.Levels, empty []string) {
	names := []string{"under " + joinNumbers(cuts[:1])}
	for i := 1; i < len(cuts); i++ {
		names = append(names, joinNumbers(cuts[i-1:i])+" to under "+joinNumbers(cuts[i:i+1]))
	}
	names = append(names, joinNumbers(cuts[len(cuts)-1:])+" and over")
	levels = relabel(len(values), names, func(row int) int32 {
		if math.IsNaN(values[row]) {
			return -1
		}
		return int32(sort.Search(len(cuts), func(i int) bool { return cuts[i] > values[row] }))
	})
	return levels, slices.DeleteFunc(names, func(name string) bool { return slices.Contains(levels.Names, name) })
}

// proposeCuts returns round numbers that split the values into about thirds.
func proposeCuts(values []float64) []float64 {
	var sorted []float64
	for i := 0; i < len(values); i += 1 + len(values)/5000 {
		if !math.IsNaN(values[i]) && !math.IsInf(values[i], 0) {
			sorted = append(sorted, values[i])
		}
	}
	if len(sorted) == 0 {
		return nil
	}
	slices.Sort(sorted)
	var cuts []float64
	for _, v := range []float64{sorted[len(sorted)/3], sorted[2*len(sorted)/3]} {
		for digits := 2; digits <= 17; digits++ {
			rounded, _ := strconv.ParseFloat(strconv.FormatFloat(v, 'g', digits, 64), 64)
			if math.Abs(rounded-v) <= (sorted[3*len(sorted)/4]-sorted[len(sorted)/4])/10 {
				v = rounded
				break
			}
		}
		if v <= sorted[0] { // mostly one value: set the rest apart from it
			v = sorted[min(sort.SearchFloat64s(sorted, math.Nextafter(sorted[0], math.Inf(1))), len(sorted)-1)]
		}
		cuts = append(cuts, v)
	}
	return slices.Compact(cuts)
}

func joinNumbers(values []float64) string {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = strconv.FormatFloat(v, 'f', -1, 64)
	}
	return strings.Join(texts, ",")
}

func countMissing(codes []int32) int {
	missing := 0
	for _, code := range codes {
		if code < 0 {
			missing++
		}
	}
	return missing
}

func (j *job) addAttribute(name string, levels data.Levels) {
	switch count := len(levels.Names); {
	case count == 0 && !j.partial:
		j.reject(say.NoGroups, name)
		return
	case count == 1:
		j.note(say.OneGroup, name, levels.Names[0])
	}
	attribute := groupsIn(levels)
	j.attributes = append(j.attributes, attribute)
	j.groups = append(j.groups, Groups{
		Name: name, Levels: levels.Names, Totals: attribute.Totals(), Missing: countMissing(levels.Codes),
		WeightedTotals: j.weightsBy(levels.Codes, len(levels.Names)),
	})
}

func groupsIn(levels data.Levels) cut.Attribute {
	return cut.Attribute{Codes: levels.Codes, Groups: len(levels.Names)}
}
