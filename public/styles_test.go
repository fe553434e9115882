package public_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Safari on an iPad knows user-select only by its prefix. Without it, a drag selects text.
func TestUserSelectHasItsPrefix(t *testing.T) {
	sheets, err := filepath.Glob("css/*.css")
	if err != nil || len(sheets) == 0 {
		t.Fatalf("there are no style sheets (%v)", err)
	}
	for _, sheet := range sheets {
		css, err := os.ReadFile(sheet)
		if err != nil {
			t.Fatal(err)
		}
		if text := string(css); strings.Count(text, "user-select:") != 2*strings.Count(text, "-webkit-user-select:") {
			t.Errorf("%s has a user-select that is not paired with -webkit-user-select", sheet)
		}
	}
}
