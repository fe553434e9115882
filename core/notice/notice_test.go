package notice

import (
	"encoding/json"
	"testing"

	"github.com/fmsc-go/fmsc/core/internal/say"
)

func TestANoticeIsWordedAgainFromItsJSON(t *testing.T) {
	var files []string
	for _, name := range "abcdefg" {
		files = append(files, string(name)+".wav")
	}
	for _, c := range []struct {
		notice        Notice
		whole, hidden string
	}{
		{New(say.StartMissing, "set", 1), "set is missing in 1 row; such rows start in any cluster.", "set is missing in … rows; such rows start in any cluster."},
		{New(say.TimesAsHours, "t", `1:"30`).In("a.csv"), `a.csv: in column "t", times such as "1:\"30" were read as hours.`, `a.csv: in column "t", times such as "…" were read as hours.`},
		{New(say.StrayCell, "b", "x", New(say.OnLine, 7), "number"), `in column "b", "x" on line 7 is not a number and counts as a gap.`, `in column "b", cells that are not numbers count as gaps.`},
		{
			New(say.LowSampleRate, files),
			"All recordings are compared below 4 kHz only, because some have a low sample rate: a.wav, b.wav, c.wav, d.wav, e.wav and 2 more.",
			"All recordings are compared below 4 kHz only, because some have a low sample rate: ….",
		},
		{
			New(Proxies, "sex", []Notice{New(say.ColumnScore, "a", 0.5), New(say.ColumnScore, "b", 0.456)}),
			"These features are a proxy for sex, and can sort the rows by it (1 would be a copy): a (0.50), b (0.46).",
			"These features are a proxy for sex, and can sort the rows by it (1 would be a copy): a, b.",
		},
	} {
		var n Notice
		if saved, err := json.Marshal(c.notice); err != nil || json.Unmarshal(saved, &n) != nil {
			t.Fatalf("%s: %v", saved, err)
		}
		whole, _ := n.Reword(func(Arg) bool { return true })
		hidden, _ := n.Reword(func(a Arg) bool { return a.Kind == File || a.Kind == Column || a.Kind == Setting })
		if n.Text != c.whole || whole != c.whole || hidden != c.hidden {
			t.Errorf("%s gave\n%s\n%s\n%s", n.Code, n.Text, whole, hidden)
		}
	}
}

func TestAnUnknownNoticeCannotBeWordedAgain(t *testing.T) {
	for _, n := range []Notice{
		{Text: "no code"}, {Code: "from-the-future"}, {Code: say.StartMissing},
		{Code: say.ShortRows, Args: []Arg{{Kind: Phrase, Code: "from-the-future"}}},
	} {
		if text, ok := n.Reword(func(Arg) bool { return true }); ok {
			t.Errorf("%+v gave %q", n, text)
		}
	}
}
