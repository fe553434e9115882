package answer

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
)

// separatorIn returns the likeliest mark between choices that the cells hold, or "".
func separatorIn(cells []string) string {
	for _, separator := range []string{";", "|", "\n", ","} {
		if slices.ContainsFunc(cells, func(cell string) bool { return strings.Contains(cell, separator) }) {
			return separator
		}
	}
	return ""
}

func (c *column) readChoices(separator string) {
	c.Kind, c.Separator, c.Numbers, c.Aside = data.Multi, separator, nil, ""
}

func (r *reader) findChoices(c *column) bool {
	cells := sample(c.Column)
	separator := separatorIn(cells)
	if separator == "" || separator == "," && numberLike.MatchString(cells[0]) && !r.listsCodes(c, cells) || !recombined(cells, separator) {
		return false
	}
	c.readChoices(separator)
	return true
}

// recombined reports whether the cells are made of a few options, each of which
// comes in varied company. "Yes, very" and "Paris, France" are not.
func recombined(cells []string, separator string) bool {
	type option struct {
		mentions int
		places   map[int]bool // in its cells; -1 for alone
	}
	options, different, several, mentions := map[string]*option{}, map[string]bool{}, 0, 0
	for _, cell := range cells {
		parts := data.SplitChoices(strings.ToLower(cell), separator)
		if different[cell] = true; len(parts) > 1 {
			several++
		}
		for place, part := range parts {
			if options[part] == nil {
				options[part] = &option{places: map[int]bool{}}
			}
			if mentions++; len(parts) == 1 {
				place = -1
			}
			options[part].mentions++
			options[part].places[place] = true
		}
	}
	// Write-ins may add any number of rare options.
	common := slices.SortedFunc(maps.Values(options), func(a, b *option) int { return b.mentions - a.mentions })
	covered, roaming, kept := 0, 0, 0
	for _, o := range common[:min(len(common), mostAnswers)] {
		if covered += o.mentions; len(o.places) > 1 {
			roaming += o.mentions
		}
		kept++
	}
	return 20*several >= len(cells) && kept < len(different) && 10*covered >= 9*mentions && 2*roaming > covered
}

var (
	numberLike = regexp.MustCompile(`^[^\pL]*\d[^\pL]*$`)
	codeList   = regexp.MustCompile(`^[1-9]\d?(, ?[1-9]\d?)*$`)
)

// listsCodes reports whether cells such as "1,2" are two codes, and no fraction.
func (r *reader) listsCodes(c *column, cells []string) bool {
	longest, rising := 0, true
	for _, cell := range cells {
		var codes []float64
		for _, part := range data.SplitChoices(cell, ",") {
			codes = append(codes, plainNumber(part))
		}
		if !codeList.MatchString(cell) || len(slices.Compact(slices.Sorted(slices.Values(codes)))) < len(codes) {
			return false
		}
		longest, rising = max(longest, len(codes)), rising && slices.IsSorted(codes)
	}
	dialect := r.table.Sources[0].Dialect
	return longest > 2 || rising && dialect != nil && dialect.Delimiter == "," || slices.ContainsFunc(r.columns, func(other *column) bool {
		return other != c && other.Kind == data.Number && slices.ContainsFunc(sample(other.Column), func(cell string) bool { return strings.Contains(cell, ".") })
	})
}
