package profile_test

import (
	"slices"
	"testing"

	"github.com/fmsc-go/fmsc/app/view/profile"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

func TestTraitsAreInTheUsersUnits(t *testing.T) {
	type shown struct {
		text, value, overall string
		strength             int
	}
	for want, trait := range map[shown]core.Trait{
		{"x", "82.6", "67.7", 3}:                         {Kind: data.Number, Value: 82.61, Overall: 67.66, Effect: 1.2, Known: 9},
		{"x", "1,000.01", "1,000.04", -2}:                {Kind: data.Number, Value: 1000.01, Overall: 1000.04, Effect: -0.6, Known: 9},
		{"x: chess", "75%", "50%", 1}:                    {Kind: data.Category, Level: "chess", Value: 0.75, Overall: 0.5, Effect: 0.2, Known: 9},
		{"x", "1970-01-11", "1971-01-01", -3}:            {Kind: data.Date, Value: 10, Overall: 365, Effect: -2, Known: 9},
		{"x", "1970-01-01 12:00", "1970-01-02 00:00", 0}: {Kind: data.Date, Value: 0.5, Overall: 1, Known: 9},
		{"x", "no values", "", 0}:                        {Kind: data.Number},
	} {
		trait.Column = "x"
		if got := profile.TraitOf(trait); (shown{got.Text(), got.Value, got.Overall, got.Strength}) != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestMakeUpNamesTheLargestGroups(t *testing.T) {
	groups := []string{"a", "b", "c", "d", "e", "f", "g", "h"}
	for want, counts := range map[string][]int{
		"b (40.0%), c (20.0%), d (10.0%), e (10.0%), f (10.0%), 2 more": {5, 40, 20, 10, 10, 10, 5, 0},
		"no row has a known group":                                      make([]int, 8),
	} {
		if got := profile.MakeUpOf("g", groups, counts).Shares; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestABlankNameLeavesTheSuggestion(t *testing.T) {
	got := profile.Names([]core.Profile{{Name: "a"}, {Name: "b"}, {Name: "c"}}, []string{" ", " Mine "})
	if !slices.Equal(got, []string{"a", "Mine", "c"}) {
		t.Errorf("got %q", got)
	}
}
