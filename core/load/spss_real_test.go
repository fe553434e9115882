package load_test

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"

	"github.com/fmsc-go/fmsc/core/data"
)

// pyreadstatDigests is what testdata/spss_digest.py prints with pyreadstat 1.3.3.
var pyreadstatDigests = map[string]string{
	"hebrews.sav":          "bdfb0397f3a2b22e",
	"ordered_category.sav": "c94309a3b4665518",
	"sample.sav":           "f2d9461db0dc48eb",
	"sample.zsav":          "f2d9461db0dc48eb",
	"simple_alltypes.sav":  "61bbc6e3cab6d9d1",
	"tegulu.sav":           "0df437d67f4f1ed7",
	"test_width.sav":       "04ef98130bde2582",
}

// spssDigest covers names, labels and values. Texts names the string variables that FMSC reads further.
func spssDigest(d *data.Dataset, texts ...string) string {
	hash := sha256.New()
	for _, c := range d.Columns {
		fmt.Fprintf(hash, "%s|%s\n", c.Name, c.Label)
		for row := range d.Rows {
			switch {
			case c.Lacks(row) && slices.Contains(c.NoAnswer, c.Text(row)):
				fmt.Fprintln(hash, "missing:"+c.Text(row))
			case !c.Numeric() || c.Kind == data.Scale || c.Lacks(row) || slices.Contains(texts, c.Name):
				fmt.Fprintln(hash, c.Text(row))
			default:
				fmt.Fprintf(hash, "%.12g\n", c.Numbers[row])
			}
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
}

func TestRealSPSSReadsAsPyreadstat(t *testing.T) {
	for name, want := range pyreadstatDigests {
		d := mustLoad(t, readReal(t, "formats/spss/"+name))
		if got := spssDigest(d, "StartDate"); got != want {
			t.Errorf("%s has the digest %s, want %s: %s", name, got, want, describe(d))
		}
	}
}

func TestRealSPSSMatchesItsCSV(t *testing.T) {
	want := describe(mustLoad(t, readReal(t, "formats/spss/sample.csv")))
	for _, name := range []string{"sample.sav", "sample.zsav"} {
		if got := describe(mustLoad(t, readReal(t, "formats/spss/"+name))); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, want)
		}
	}
}
