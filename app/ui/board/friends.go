package board

import (
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/core/data"
)

// friendships says where a person's friends are, and who would have none without them.
func friendships(s *state.State, b *state.Board, row int) string {
	const mostNamed = 5
	if namesOnly(s) {
		return ""
	}
	var wished, relying, sentences []string
	for _, friend := range b.Score.Friends[int32(row)] {
		wished = append(wished, b.People[friend]+" ("+nameOf(s, int(b.Labels[friend]-1))+")")
	}
	anotherHere := func(friend int32) bool { return int(friend) != row && b.Labels[friend] == b.Labels[row] }
	for _, mate := range layoutOf(s).members[b.Labels[row]-1] {
		if friends := b.Score.Friends[int32(mate)]; slices.Contains(friends, int32(row)) && !slices.ContainsFunc(friends, anotherHere) {
			relying = append(relying, b.People[mate])
		}
	}
	if wished != nil {
		sentences = append(sentences, "Wished for "+data.List(wished, mostNamed)+".")
	}
	if relying != nil {
		sentences = append(sentences, "The only friend here of "+data.List(relying, mostNamed)+".")
	}
	return strings.Join(sentences, " ")
}
