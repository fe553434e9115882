package link

import "testing"

func TestAFragmentCarriesAnyValue(t *testing.T) {
	for _, value := range []string{"", "plain", "a&b=c", "100%", "%41", "é #"} {
		l := Parse(Fragment("first", value, "second", "2"))
		got, _ := l.Take("first")
		if second, _ := l.Take("second"); got != value || second != "2" || l.Remark() != "" {
			t.Errorf("%q came back as %q and %q, with the remark %q", value, got, second, l.Remark())
		}
	}
	if got, _ := Parse("#key=caf%C3%A9%20noir").Take("key"); got != "café noir" {
		t.Errorf("the browser's escapes gave %q", got)
	}
	for _, broken := range []string{"#key=%", "#key=%4", "#key=%zz", "#key=%%41"} {
		if l := Parse(broken); !l.Faulty || len(l.unread) > 0 {
			t.Errorf("%s was read as %v", broken, l.unread)
		}
	}
}
