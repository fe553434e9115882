package core

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/rule"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// namesListed is the most people that the text about a rule names.
const namesListed = 12

// conflict returns an error that names rules which cannot all hold, or nil.
func (b *rulebook) conflict(rows int, sizes rule.Sizes) error {
	guilty := rule.Conflict(b.rules, rows, sizes)
	if guilty == nil {
		return nil
	}
	var rules []rule.Rule
	var texts []string
	for _, at := range guilty {
		rules, texts = append(rules, b.rules[at]), append(texts, b.asks(at))
	}
	groups, sized := len(sizes.Most), rule.Conflict(rules, rows, rule.SameSizes(len(sizes.Most), 0, rows)) == nil
	among := fmt.Sprintf("%d %ss", groups, b.noun)
	var problem *data.Error
	switch {
	case len(rules) == 1 && rules[0].Kind == rule.NeverAlone && len(rules[0].Rows) == 1:
		problem = fault.New(say.OnlyOneOfAKind, b.roster.Name(int(rules[0].Rows[0])), b.label(guilty[0]))
	case sized:
		problem = fault.New(say.RulesAgainstSizes, among, sizesInWords(sizes), texts)
	case rule.Conflict(rules, rows, rule.SameSizes(groups+len(rules)+len(rules[0].Rows), 0, rows)) == nil:
		problem = fault.New(say.RulesNeedMoreGroups, among, texts, b.noun)
	default:
		problem = fault.New(say.RulesContradict, texts)
	}
	problem.File = b.sources[guilty[0]].File
	return problem
}

func sizesInWords(sizes rule.Sizes) string {
	least, most := slices.Min(sizes.Least), slices.Max(sizes.Most)
	switch {
	case least == most:
		return strconv.Itoa(least)
	case !slices.Equal(sizes.Least, sizes.Most) || len(sizes.Most) > namesListed:
		return fmt.Sprintf("%d to %d", least, most)
	}
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(sizes.Most), "[]"), " ", ", ")
}

// asks words a rule, with where it comes from.
func (b *rulebook) asks(at int) string {
	r := b.rules[at]
	text := b.list(r.Rows) + " " + [...]string{rule.Together: "together", rule.Apart: "apart", rule.Fixed: "in " + b.groups[r.Group], rule.NeverAlone: "never alone"}[r.Kind]
	if label := b.label(at); label != "" {
		return text + " (" + label + ")"
	}
	return text
}

// label says where a rule comes from; it may be empty.
func (b *rulebook) label(at int) string {
	if source := b.sources[at]; source.Column != "" {
		return source.Column + " = " + source.Value
	}
	return b.sources[at].Place
}

func (b *rulebook) list(rows []int32) string {
	var names []string
	for _, row := range rows[:min(len(rows), namesListed)] {
		names = append(names, b.roster.Name(int(row)))
	}
	if more := len(rows) - len(names); more > 0 {
		names = append(names, strconv.Itoa(more)+" more")
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}

// broken lists the rules that labels, counted from 0, do not keep. It is never nil, and leaves out wishes.
func (b *rulebook) broken(labels []int32) []BrokenRule {
	broken := []BrokenRule{}
	for at, r := range b.rules {
		culprits := r.Culprits(labels)
		if r.Kind == rule.Wish || culprits == nil {
			continue
		}
		if r.Kind == rule.Together {
			broken = append(broken, BrokenRule{RuleTogether, culprits, fmt.Sprintf("%s should be together, but are in different %ss.", b.list(culprits), b.noun)})
			continue
		}
		slices.SortStableFunc(culprits, func(x, y int32) int { return int(labels[x] - labels[y]) })
		for len(culprits) > 0 {
			group, end := labels[culprits[0]], 1
			for end < len(culprits) && labels[culprits[end]] == group {
				end++
			}
			broken = append(broken, BrokenRule{b.sources[at].Kind, culprits[:end:end], b.breach(at, culprits[:end], b.groups[group])})
			culprits = culprits[end:]
		}
	}
	return broken
}

// breach words how some rows, all in one group, break a rule.
func (b *rulebook) breach(at int, rows []int32, group string) string {
	switch r := b.rules[at]; {
	case r.Kind == rule.Apart:
		return fmt.Sprintf("%s should be apart, but share %s.", b.list(rows), group)
	case r.Kind == rule.Fixed:
		return fmt.Sprintf("%s should be in %s, not %s.", b.list(rows), b.groups[r.Group], group)
	case b.sources[at].Column != "":
		return fmt.Sprintf("%s is the only one in %s with %s.", b.list(rows), group, b.label(at))
	default:
		return fmt.Sprintf("%s is the only one in %s of %s.", b.list(rows), group, b.list(r.Rows))
	}
}

// brokenSizes lists the groups whose sizes are out of bounds.
func (b *rulebook) brokenSizes(have []int, want rule.Sizes) (broken []BrokenRule) {
	for group, size := range have {
		if want.Excess(int32(group), size) > 0 {
			own := rule.Sizes{Least: want.Least[group : group+1], Most: want.Most[group : group+1]}
			broken = append(broken, BrokenRule{BrokenSize, []int32{}, fmt.Sprintf("%s should have %s, but has %d.", b.groups[group], sizesInWords(own), size)})
		}
	}
	return broken
}

// statedSizes checks Spec.Sizes against the rows and the number of groups, which is 0 if not given.
func (j *job) statedSizes(rows, groups int, noun string) rule.Sizes {
	sizes, total := j.spec.Sizes, 0
	for _, size := range sizes {
		total += min(size, rows+1)
	}
	switch {
	case len(sizes) < 2 || slices.Min(sizes) < 1:
		j.reject(say.BadSizes, noun)
	case groups != 0 && groups != len(sizes):
		j.reject(say.SizesMiscounted, len(sizes), groups, noun)
	case total != rows:
		j.reject(say.SizesMissRows, total, rows)
	}
	return rule.Sizes{Least: sizes, Most: sizes}
}
