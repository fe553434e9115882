package load

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/graph"
)

func conditions(t *testing.T, texts string) (where []data.Condition) {
	t.Helper()
	for text := range strings.SplitSeq(texts, " & ") {
		c, err := data.ParseCondition(text)
		if again, _ := data.ParseCondition(c.String()); err != nil || !reflect.DeepEqual(again, c) {
			t.Fatalf("%s reads as %#v, and then %#v: %v", text, c, again, err)
		}
		where = append(where, c)
	}
	return where
}

func TestConditions(t *testing.T) {
	d, err := Files(t.Context(), []File{Bytes("a", []byte(`town,age,day,pay,member,a=b
Oslo,18,2024-03-01 09:30,"$5,000 to $9,999",yes,>50K
oslo ,30,2024-03-02 00:00,none,no,<=50K
Rome,,2024-02-28 23:00,none,Y,>50K
,45.5,2024-03-01 00:00,none,no,>50K
`))}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	mood := data.CategoryColumn("mood", []string{"Low", "High", "Don't know", "Low"})
	mood.Kind, mood.Order, mood.Numbers = data.Scale, []string{"Low", "Middle", "High"}, []float64{1, 3, math.NaN(), 1}
	d.Columns = append(d.Columns, mood)
	for texts, want := range map[string]string{
		"town=OSLO": "[0 1]", "Town = Rome, Oslo": "[0 1 2]", "town!=Oslo": "[2 3]", "town=": "[3]", "town!=": "[0 1 2]",
		"age>=30": "[1 3]", "age>30": "[3]", "age<30": "[0]", "age<=30": "[0 1]", "age=18.0,30": "[0 1]", "age!=18": "[1 2 3]",
		"age>=18 & town=Oslo & age<20": "[0]", "member=yes": "[0 2]", `"a=b"=>50K`: "[0 2 3]",
		"day=2024-03-01": "[0 3]", "day<=2024-03-01": "[0 2 3]", "day>2024-03-01": "[1]", "day>2024-03-01T09:00": "[0 1]",
		"pay=$5,000 to $9,999": "[0]", `pay="$5,000 to $9,999",none`: "[0 1 2 3]",
		"mood>=middle": "[1]", "mood<High": "[0 3]", "mood=Middle,High": "[1]", "mood=Don't know": "[2]",
		"town=Oslo,Paris": "unknown-value", "age=19": "unknown-value", "height>1": "unknown-column", "town>Oslo": "no-order-to-compare",
		"age>old": "bad-bound", "day>5": "bad-bound", "mood>Great": "bad-bound", "age>99": "no-row-kept",
	} {
		kept, err := filter(t.Context(), d, Options{Where: conditions(t, texts)})
		got := fmt.Sprint(err)
		if problem, ok := errors.AsType[*data.Error](err); ok {
			got = problem.Code
		} else if err == nil {
			got = fmt.Sprint(kept.Kept.Rows)
		}
		if got != want {
			t.Errorf("%s gives %s, want %s", texts, got, want)
		}
	}
	for _, text := range []string{"", "age", "=5", "age>", `"age=5`, `""=5`} {
		if c, err := data.ParseCondition(text); err == nil {
			t.Errorf("%q reads as %#v", text, c)
		}
	}
}

func TestFilterKeepsEveryPartInStep(t *testing.T) {
	chain := graph.New(3, func(link func(i, j int32, weight float64)) { link(0, 1, 1); link(1, 2, 0.5) }, graph.Union)
	whole := &data.Dataset{
		Rows: 3, Columns: []*data.Column{data.NumberColumn("x", []float64{1, 2, 3})}, Media: &data.Media{Files: []string{"a", "b", "c"}},
		Blocks: []*data.Block{
			{Matrix: data.Matrix{Rows: 3, Cols: 1, Values: []float64{4, 5, 6}}},
			{Matrix: data.Matrix{Rows: 3, Cols: 2}, Sparse: &data.Sparse{Start: []int32{0, 2, 3}, Row: []int32{0, 2, 1}, Values: []float64{7, 8, 9}}},
			{Matrix: data.Matrix{Rows: 3}, Links: chain},
		},
	}
	d, err := filter(t.Context(), whole, Options{Where: conditions(t, "x>1")})
	if err != nil {
		t.Fatal(err)
	}
	to, weights := d.Blocks[2].Links.Row(0)
	got := fmt.Sprint(d.Columns[0].Numbers, d.Media.Files, d.Blocks[0].Values, d.Blocks[1].Dense().Values, to, weights, d.Kept.Spread([]int32{2, 1}), d.Input().Columns[0].Numbers)
	if want := "[2 3] [b c] [5 6] [0 9 8 0] [1] [0.5] [0 2 1] [1 2 3]"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
