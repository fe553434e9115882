// Package profile says what each cluster is, in plain words and the data's own
// units. It is not part of the library API.
package profile

import (
	"cmp"
	"math"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// MaxName is the most characters in a name that a user gives a cluster.
const MaxName = 80

// Cluster is one cluster's profile, ready to show. Empty parts are left out.
type Cluster struct {
	Number int
	Name   string
	// Size is as in "120 rows (18%)".
	Size   string
	MakeUp []MakeUp
	// Traits are the features that set it apart, and Described the columns that did not shape it.
	Traits, Described []Trait
	// Words lists the telling words of free text, with their shares.
	Words string
	// Rows and AllRows are the bases of the figures that do not give their own.
	Rows, AllRows string
	// Note stands in for Traits and Words when there are none.
	Note string
}

// MakeUp is a cluster's mix of one protected attribute's groups.
type MakeUp struct {
	Attribute string
	// Shares is as in "F (59%), M (41%)".
	Shares string
}

// Trait compares a cluster with all rows on one column.
type Trait struct {
	// Label is short for the Question, or column, and Answer is the level meant, if any.
	Label, Question, Answer string
	Value, Overall          string
	// Base and OverallBase count the rows behind those figures.
	Base, OverallBase string
	// Strength runs from −3, far below all rows, to 3, far above.
	Strength int
}

// Names returns each cluster's name: the user's, where edited has one at its
// index, or else the suggestion.
func Names(profiles []core.Profile, edited []string) []string {
	names := make([]string, len(profiles))
	for i, p := range profiles {
		names[i] = called(p.Name, edited, i)
	}
	return names
}

func called(suggested string, edited []string, index int) string {
	if index < len(edited) {
		return cmp.Or(strings.TrimSpace(edited[index]), suggested)
	}
	return suggested
}

// Clusters words the profiles of r's clusters, named as by Names.
func Clusters(r *core.Result, profiles []core.Profile, edited []string) []Cluster {
	return ClustersWith(r, profiles, edited, TraitOf)
}

// ClustersWith is Clusters with another wording of traits.
func ClustersWith(r *core.Result, profiles []core.Profile, edited []string, word func(core.Trait) Trait) []Cluster {
	clusters, shares := make([]Cluster, len(profiles)), words.Percents(words.Amounts(r.Sizes, r.WeightedSizes))
	for i, name := range Names(profiles, edited) {
		c := Cluster{Number: i + 1, Name: name, Size: words.RowsAndShare(r.Sizes[i], shares[i], words.Weighted(r)), Rows: words.Int(r.Sizes[i]), AllRows: words.Int(r.Rows)}
		for a, groups := range r.Attributes {
			c.MakeUp = append(c.MakeUp, MakeUpOf(groups.Name, groups.Levels, words.Amounts(r.Counts[a][i], words.GroupWeights(&r.Partition, a, i))))
		}
		for _, t := range profiles[i].Traits {
			if trait := word(t); trait.Strength != 0 {
				c.Traits = append(c.Traits, trait)
			}
		}
		if c.Words = tellingWords(profiles[i].Words, word); len(c.Traits) == 0 && c.Words == "" {
			c.Note = "No single feature sets it apart."
		}
		for _, t := range profiles[i].Described {
			c.Described = append(c.Described, word(t))
		}
		clusters[i] = c
	}
	return clusters
}

// OfHotspot words the profile of an audit's cluster.
func OfHotspot(h *core.Hotspot) Cluster {
	return Clusters(&core.Result{Rows: h.Searched, Partition: core.Partition{Sizes: []int{h.Rows}}}, []core.Profile{h.Profile}, nil)[0]
}

func tellingWords(traits []core.Trait, word func(core.Trait) Trait) string {
	if len(traits) == 0 {
		return ""
	}
	var list []string
	for _, t := range traits {
		list = append(list, t.Level+" ("+word(t).Value+")")
	}
	return strings.Join(list, ", ") + "; of " + word(traits[0]).Base + " who wrote"
}

// maxGroups is the most groups that a make-up names.
const maxGroups = 5

// MakeUpOf words a cluster's counts by group. Of many groups it names the largest.
func MakeUpOf[T words.Amount](attribute string, groups []string, counts []T) MakeUp {
	var shares []string
	others, percents := 0, words.Percents(counts)
	for group, count := range counts {
		larger := 0
		for other, theirs := range counts {
			if theirs > count || theirs == count && other < group {
				larger++
			}
		}
		if count > 0 && larger < maxGroups {
			shares = append(shares, groups[group]+" ("+percents[group]+")")
		} else if count > 0 {
			others++
		}
	}
	if others > 0 {
		shares = append(shares, words.Int(others)+" more")
	}
	return MakeUp{attribute, cmp.Or(strings.Join(shares, ", "), "no row has a known group")}
}

// strengths are the effects, in standard deviations, at which Strength steps up.
var strengths = [...]float64{0.15, 0.5, 1}

// TraitOf words a trait.
func TraitOf(t core.Trait) Trait {
	const longestLabel = 85
	trait := Trait{Question: cmp.Or(t.Question, t.Column), Base: words.Int(t.Known)}
	if trait.Label = trait.Question; utf8.RuneCountInString(trait.Label) > longestLabel {
		trait.Label = cmp.Or(t.Topic, trait.Label)
	}
	if t.OverallKnown > 0 {
		trait.OverallBase = words.Int(t.OverallKnown)
	}
	for _, least := range strengths {
		if t.Effect >= least {
			trait.Strength++
		} else if t.Effect <= -least {
			trait.Strength--
		}
	}
	switch {
	case t.Known == 0:
		trait.Value = "no values"
	case t.Kind == data.Number || t.Kind == data.Date:
		write := Writer(t.Kind, max(math.Abs(t.Value), math.Abs(t.Overall)), math.Abs(t.Value-t.Overall))
		trait.Value, trait.Overall = write(t.Value), write(t.Overall)
	default:
		trait.Answer, trait.Value, trait.Overall = t.Level, words.Percent(t.Value), words.Percent(t.Overall)
	}
	return trait
}

// Writer writes numbers of about some size to three digits, or as many more as
// show a gap between two. Dates get their time of day if the gap is short.
func Writer(kind data.Kind, size, gap float64) func(float64) string {
	const maxDecimals = 12
	if kind == data.Date {
		layout := time.DateOnly
		if gap > 0 && gap < 2 {
			layout += " 15:04"
		}
		return func(days float64) string { return time.Unix(int64(math.Round(days*86400)), 0).UTC().Format(layout) }
	}
	size, decimals := max(math.Abs(size), gap/2), 0
	for scale := 1.0; decimals < maxDecimals && (size > 0 && size*scale < 100 || gap > size*1e-9 && gap*scale < 1); scale *= 10 {
		decimals++
	}
	return func(x float64) string { return words.Fixed(x, decimals) }
}

// Text is the label and the answer on one line.
func (t Trait) Text() string {
	switch {
	case t.Answer == "":
		return t.Label
	case strings.HasSuffix(t.Label, "?") || strings.HasSuffix(t.Label, ":"):
		return t.Label + " " + t.Answer
	}
	return t.Label + ": " + t.Answer
}

// ownBase is as in "of 15", or for an average "from 15"; empty if the base is the usual one, or not known.
func (t Trait) ownBase(base, usual string) string {
	switch {
	case base == usual || base == "" || base == "0":
		return ""
	case t.Answer == "":
		return "from " + base
	}
	return "of " + base
}

// Comparison says in words how a trait stands to all rows.
func (t Trait) Comparison() string {
	return [...]string{"far lower", "lower", "a little lower", "about the same", "a little higher", "higher", "far higher"}[t.Strength+len(strengths)]
}

// Key explains the figures of a profile.
const Key = "Figures are averages in each column’s own units, or the share of rows with an answer. Where some rows have none, “of” or “from” gives the base."

// The headings of a profile's table.
const (
	traitsTitle    = "What sets it apart"
	describedTitle = "Not used to form it"
	wordsTitle     = "Telling words"
	hereTitle      = "Here"
	overallTitle   = "All rows"
)

// Called returns the cluster's name as Names would.
func (c Cluster) Called(edited []string) string { return called(c.Name, edited, c.Number-1) }

// Title is the cluster's number and name on one line.
func (c Cluster) Title() string {
	if c.Name == "" {
		return "Cluster " + words.Int(c.Number)
	}
	return "Cluster " + words.Int(c.Number) + ": " + c.Name
}

// Grid sets the traits and the described columns against all rows; nil if there are none.
func (c Cluster) Grid() words.Grid {
	var grid words.Grid
	add := func(title string, traits []Trait) {
		if len(traits) > 0 && grid == nil {
			grid = words.Grid{{title, hereTitle, overallTitle}}
		} else if len(traits) > 0 {
			grid = append(grid, []string{title})
		}
		for _, t := range traits {
			grid = append(grid, []string{
				"  " + t.Text(), strings.TrimSpace(t.Value + " " + t.ownBase(t.Base, c.Rows)), strings.TrimSpace(t.Overall + " " + t.ownBase(t.OverallBase, c.AllRows)),
			})
		}
	}
	add(traitsTitle, c.Traits)
	add(describedTitle, c.Described)
	return grid
}

// Outline gives the size and make-up in one line.
func (c Cluster) Outline() string {
	outline := c.Size
	for _, m := range c.MakeUp {
		outline += "; " + m.Attribute + ": " + m.Shares
	}
	if c.Words != "" {
		outline += ". " + wordsTitle + ": " + c.Words
	}
	return outline
}
