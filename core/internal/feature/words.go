package feature

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// IsWords reports whether the input is free text.
func (in Input) IsWords() bool { return in.Column != nil && in.Column.Kind == data.Words }

// eachWord visits a row's words, in lower case. Numbers and single letters say little, and are passed over.
func eachWord(texts []Input, row int, visit func(word string)) {
	apart := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) && !unicode.IsDigit(r) }
	for _, text := range texts {
		if text.Column.Lacks(row) {
			continue
		}
		for word := range strings.FieldsFuncSeq(data.FoldText(text.Column.Text(row)), apart) {
			if first, size := utf8.DecodeRuneInString(word); size < len(word) && !unicode.IsDigit(first) {
				visit(word)
			}
		}
	}
}

// grammar lists English words that say how a text is put, and nothing of its subject.
var grammar = strings.Fields(`about after also am an and any are as at be because been but by can could did do does for from had has have he her him his how
	if in into is it its just me my of on or our out she should so some than that the their them then there these they this those to up us was we were
	what when which who will with would you your`)

// chooseWords lists the words that tell rows apart, the commonest first. The
// grammar of other languages is told by being everywhere.
func chooseWords(ctx context.Context, texts []Input, rows int) ([]string, error) {
	const commonest = 0.1 // of the rows
	type use struct{ rows, last int }
	uses := map[string]*use{}
	for row := range rows {
		if row%1024 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		eachWord(texts, row, func(word string) {
			if uses[word] == nil {
				uses[strings.Clone(word)] = &use{last: -1}
			}
			if u := uses[word]; u.last != row {
				u.rows, u.last = u.rows+1, row
			}
		})
	}
	maps.DeleteFunc(uses, func(_ string, u *use) bool { return u.rows < 2 })
	words := slices.SortedFunc(maps.Keys(uses), func(a, b string) int { return cmp.Or(uses[b].rows-uses[a].rows, strings.Compare(a, b)) })
	// Where there are few words in all, the common ones are what the texts are about.
	everywhere := 0
	for everywhere < len(words)/20 && float64(uses[words[everywhere]].rows) > commonest*float64(rows) {
		everywhere++
	}
	words = slices.DeleteFunc(words[everywhere:], func(word string) bool { return slices.Contains(grammar, word) })
	return words[:min(len(words), maxTerms)], nil
}

// countWords returns how often each row uses each of some words.
func countWords(texts []Input, rows int, words []string) *data.Block {
	places := make(map[string]int, len(words))
	for i, word := range words {
		places[word] = i
	}
	users, counts := make([][]int32, len(words)), make([][]float64, len(words))
	for row := range rows {
		eachWord(texts, row, func(word string) {
			i, known := places[word]
			if !known {
				return
			}
			if last := len(users[i]) - 1; last >= 0 && users[i][last] == int32(row) {
				counts[i][last]++
			} else {
				users[i], counts[i] = append(users[i], int32(row)), append(counts[i], 1)
			}
		})
	}
	cells := &data.Sparse{Start: make([]int32, len(words)+1), Row: slices.Concat(users...), Values: slices.Concat(counts...)}
	for i := range words {
		cells.Start[i+1] = cells.Start[i] + int32(len(users[i]))
	}
	return &data.Block{Matrix: data.Matrix{Rows: rows, Cols: len(words)}, Sparse: cells, Features: words}
}

// fromWords treats the texts of a row as one, and the counts of its words as any other counts.
func fromWords(ctx context.Context, rows int, texts []Input) (*View, error) {
	words, err := chooseWords(ctx, texts, rows)
	if err != nil {
		return nil, err
	}
	var parts []Part
	var refs []string
	for _, text := range texts {
		parts, refs = append(parts, Part{Input: text}), append(refs, text.Ref)
	}
	if len(words) == 0 {
		return nil, fault.New(say.NoWords, refs)
	}
	counts := countWords(texts, rows, words)
	view, err := fromCounts(ctx, rows, []Input{{Block: counts}})
	if err == nil {
		view.Parts, view.Words = parts, counts
	}
	return view, err
}
