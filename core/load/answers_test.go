package load_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load"
)

// poll reads a table whose cells are parted by | and its rows by /, repeated so that it is no oddity.
func poll(t *testing.T, opts data.FileOptions, header, rows string) *data.Dataset {
	t.Helper()
	opts.Delimiter, opts.HeaderLine = "tab", new(1)
	text := header + "\n" + strings.Repeat(strings.ReplaceAll(rows, " / ", "\n")+"\n", 4)
	d, err := loadFiles(t, load.Options{Recognise: true, FileOptions: opts}, strings.ReplaceAll(text, "|", "\t"))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// expectFirst checks the values of the rows that poll was given.
func expectFirst(t *testing.T, d *data.Dataset, want string) {
	t.Helper()
	var first data.Dataset
	for _, c := range d.Columns {
		first.Columns = append(first.Columns, data.NumberColumn(c.Name+":"+string(c.Kind), c.Numbers[:min(len(c.Numbers), d.Rows/4)]))
	}
	if got := describe(&first); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestScalesAreFoundInAnyOrder(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, scale := range []string{
		"Strongly disagree / Disagree / Neither agree nor disagree / Agree / Strongly agree",
		"Very dissatisfied / Somewhat dissatisfied / Neutral / Somewhat satisfied / Very satisfied",
		"Never / Rarely / Sometimes / Often / Always",
		"Never / Once a year or less / A few times a month / Once a week / Every day",
		"Extremely unlikely / Unlikely / Likely / Very likely",
		"Not at all important / Not very important / Somewhat important / Very important / Extremely important",
		"No, not at all rude / Yes, somewhat rude / Yes, very rude",
		"Poor / Fair / Good / Very good / Excellent",
		"Under 18 / 18-29 / 30 - 44 / 45 to 59 / 60+",
		"$0 to $9,999 / $25,000 to $49,999 / $100,000 to $124,999 / $200,000 and up",
		"1 - Not at all / 2 / 3 / 4 / 5 - Very much",
	} {
		want := strings.Split(scale, " / ")
		answers := append(slices.Clone(want), "Don't know", "Prefer not to say")
		rng.Shuffle(len(answers), func(a, b int) { answers[a], answers[b] = answers[b], answers[a] })
		c := poll(t, data.FileOptions{}, "n|q", "1|"+strings.Join(answers, " / 1|")).Columns[1]
		if c.Kind != data.Scale || !slices.Equal(c.Order, want) {
			t.Errorf("%s: read as a %s, %q", scale, c.Kind, c.Order)
			continue
		}
		for row, answer := range answers {
			if at := slices.Index(want, answer); c.Lacks(row) != (at < 0) || at >= 0 && c.Numbers[row] != float64(at+1) {
				t.Errorf("%s: %q is %v", scale, answer, c.Numbers[row])
			}
		}
	}
}

func TestOtherCategoriesAreLeftAlone(t *testing.T) {
	for _, answers := range []string{
		"Red / Green / Blue", "Agree / Disagree / Paris", "Paris, France / Lyon, France / Rome, Italy", "Yes, very / Yes, a bit / Nope",
		"10-20 / 15-25 / 30-40", "2 bedrooms / Studio / Loft", "married / single / divorced",
	} {
		d := poll(t, data.FileOptions{}, "n|q", "1|"+strings.ReplaceAll(answers, " / ", " / 1|"))
		if c := d.Columns[1]; c.Kind != data.Category || d.Sources[0].Recognised {
			t.Errorf("%s: read as a %s, %q", answers, c.Kind, c.Order)
		}
	}
}

func TestCodesForNoAnswer(t *testing.T) {
	const header, rows = "q|debt|heat|mood", "2|-99|99|-1 / 3|-40|97|0 / -99|12|98|1 / 4|300|96|2 / 2|7|95|-2"
	d := poll(t, data.FileOptions{}, header, rows)
	expectFirst(t, d, "q:number[2 3 NaN 4 2] debt:number[-99 -40 12 300 7] heat:number[99 97 98 96 95] mood:number[-1 0 1 2 -2]")
	if !strings.Contains(strings.Join(d.Notices, ""), "no answer: -99 in q.") {
		t.Errorf("notices: %q", d.Notices)
	}
	d = poll(t, data.FileOptions{Missing: map[string][]string{"": {"99", "-99"}, "Q": {}}}, header, rows)
	expectFirst(t, d, "q:number[2 3 -99 4 2] debt:number[NaN -40 12 300 7] heat:number[NaN 97 98 96 95] mood:number[-1 0 1 2 -2]")
	d = poll(t, data.FileOptions{Missing: map[string][]string{"": {"300"}, "q": {"4"}}}, header, rows) // beside the guesses
	expectFirst(t, d, "q:number[2 3 NaN NaN 2] debt:number[-99 -40 12 NaN 7] heat:number[99 97 98 96 95] mood:number[-1 0 1 2 -2]")
}

func TestOptionsInASecondHeaderRow(t *testing.T) {
	text := "Respondent ID,Rate:,,Own?,,Age\n,Price,Speed,Car,Bike,Response\n"
	for row := range 12 {
		text += strconv.Itoa(100+7*row) + []string{",Poor,Good,Car,,18-24\n", ",Fair,Poor,,Bike,65+\n", ",Good,Fair,Car,Bike,25-64\n"}[row%3]
	}
	d, err := loadFiles(t, load.Options{Recognise: true}, text)
	if err != nil {
		t.Fatal(err)
	}
	d.Columns = d.Columns[1:]
	expectFirst(t, d, "Rate - Price:scale[1 2 3] Rate - Speed:scale[3 1 2] Own? - Car:tick[1 0 1] Own? - Bike:tick[0 1 1] Age:scale[1 3 2]")
}

func TestAnOrderByHand(t *testing.T) {
	opts := data.FileOptions{Levels: map[string][]string{"size": {"klein", "mittel", "groß"}}, Missing: map[string][]string{"size": {"egal"}}}
	expectFirst(t, poll(t, opts, "n|size", "1|groß / 2|Klein / 2|egal / 1|mittel"), "n:number[1 2 2 1] size:scale[3 1 NaN 2]")
	_, err := loadFiles(t, load.Options{FileOptions: opts}, "n,size\n1,klein\n2,riesig\n")
	expectProblem(t, err, "do not list: riesig")
}

func TestASkippedQuestionIsNoUntickedBox(t *testing.T) {
	d := poll(t, data.FileOptions{}, "n|Pets? - Cat|Pets? - Dog|Pets? - Fish", "1|Cat|| / 2||Dog|Fish / 2||| / 1|Cat|Dog|")
	expectFirst(t, d, "n:number[1 2 2 1] Pets? - Cat:tick[1 0 NaN 1] Pets? - Dog:tick[0 1 NaN 1] Pets? - Fish:tick[0 1 NaN 0]")
	if c := d.Columns[2]; c.Question != "Pets?" || c.Label != "Dog" {
		t.Errorf("the box is %q of %q", c.Label, c.Question)
	}
}

func TestALoneColumnOfYesAndBlanksIsATickBox(t *testing.T) {
	d := poll(t, data.FileOptions{}, "a|Support|b|EAL|c|one|n", "|yes||||1|1 / ||2|EAL|1||2 / |||||1|3 / 2|Yes|3||2||4 / 3||1||3|1|5")
	expectFirst(t, d, "a:number[NaN NaN NaN 2 3] Support:tick[1 0 0 1 0] b:number[NaN 2 NaN 3 1] EAL:tick[0 1 0 0 0] c:number[NaN 1 NaN 2 3] one:number[1 NaN 1 NaN 1] n:number[1 2 3 4 5]")
}

func TestSeveralChoicesInACell(t *testing.T) {
	for _, rows := range []string{"1|a;b / 2|b / 1|c;a / 2| / 1|b;c;a / 2|a", "1.5|1,2 / 2|2 / 1|1,3 / 2| / 1|1,2,3 / 2|1 / 1|2,3 / 1|3"} {
		c := poll(t, data.FileOptions{}, "n|likes", rows).Columns[1]
		if of := c.Choices().Of; c.Kind != data.Multi || !slices.Equal(of[2], []int32{0, 2}) || of[3] != nil || len(of[4]) != 3 {
			t.Errorf("%s: read as a %s, %v", rows, c.Kind, of[:5])
		}
	}
}

func TestRecordsOfCollectionAreSetAside(t *testing.T) {
	for header, want := range map[string]string{
		"Timestamp|score|weight|age":                       "Timestamp weight",
		"Duration (in seconds)|Progress|sample_weight|age": "Duration (in seconds) Progress sample_weight",
		"duration|progress|height|weight":                  "",
		"age|cluster|baseline_cluster|moved":               "cluster baseline_cluster moved",
	} {
		var aside []string
		for _, c := range poll(t, data.FileOptions{}, header, "30|1|0.5|70 / 45|2|1.5|82 / 31|2|1.1|64").Columns {
			if c.Aside != "" {
				aside = append(aside, c.Name)
			}
		}
		if got := strings.Join(aside, " "); got != want {
			t.Errorf("%s: %q are set aside, want %q", header, got, want)
		}
	}
}

func TestNothingIsRecognisedUnasked(t *testing.T) {
	expect(t, mustLoad(t, "q,r\nNever,-99\nOften,2\nAlways,3\nNever,2\n"), `q["Never" "Often" "Always" "Never"] r[-99 2 3 2]`, "")
}

func FuzzAnswers(f *testing.F) {
	kinds := []data.Kind{"", data.Scale, data.Multi, data.Tick, data.Words}
	for kind := range uint8(len(kinds)) {
		f.Add("a,b - x,b - y,c\nAgree,x,,1;2\n18-29,,y,2\nDon't know,,,-99\n", kind)
		f.Add("a,b\n1,2\n,3\n9,4\n", kind)
		f.Add("a,b\nx,2\n,3\n9,4\n", kind)
	}
	f.Fuzz(func(t *testing.T, content string, kind uint8) {
		declared := data.FileOptions{Kinds: map[string]data.Kind{"a": kinds[int(kind)%len(kinds)]}, Missing: map[string][]string{"a": {"9"}}}
		d, err := loadFiles(t, load.Options{Recognise: true, FileOptions: declared}, content)
		if err == nil && slices.ContainsFunc(d.Columns, func(c *data.Column) bool { return c.Len() != d.Rows || c.Numeric() && len(c.Numbers) != d.Rows }) {
			t.Errorf("a column lacks some of the %d rows", d.Rows)
		}
	})
}

func TestOnlyNumbersHeadedAndSpreadLikeIDsNamePeople(t *testing.T) {
	rng, text := rand.New(rand.NewPCG(1, 1)), "id,days away,I avoid crowds,hours with friends,friends,Friend 2,keep apart from\n"
	for row := 1; row <= 120; row++ {
		text += strconv.Itoa(row)
		for _, most := range []int{30, 5, 30, 6, 120} {
			text += "," + strconv.Itoa(1+rng.IntN(most))
		}
		if text += ","; row%60 == 0 {
			text += strconv.Itoa(row - 7)
		}
		text += "\n"
	}
	d, err := loadFiles(t, load.Options{Recognise: true}, text)
	if err != nil {
		t.Fatal(err)
	}
	var naming []string
	for _, c := range d.Columns {
		if c.Aside == data.OthersAside {
			naming = append(naming, c.Name)
		}
	}
	if !slices.Equal(naming, []string{"Friend 2", "keep apart from"}) {
		t.Errorf("%q are taken to name people", naming)
	}
}
