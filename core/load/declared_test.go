package load_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"testing"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load"
	"github.com/fmsc-go/fmsc/core/save"
)

func TestDeclaredFormatsExport(t *testing.T) {
	for _, content := range []string{savSurvey().String(), weatherARFF, odsOf(odsSheet("S", odsEveryKind))} {
		d := mustLoad(t, content)
		for _, write := range []func(context.Context, io.Writer, *data.Dataset, ...*data.Column) error{save.CSV, save.Workbook} {
			var out bytes.Buffer
			check(write(t.Context(), &out, d))
			for i, c := range mustLoad(t, out.String()).Columns {
				if got, want := fmt.Sprint(c.Name, cellsIn(c)), fmt.Sprint(d.Columns[i].Name, cellsIn(d.Columns[i])); got != want {
					t.Errorf("%s came back as %s, want %s", d.Sources[0].Format, got, want)
				}
			}
		}
	}
}

// expiring is a context that ends once it has been asked some times.
type expiring struct {
	context.Context
	left int
}

func (c *expiring) Err() error {
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestDeclaredFormatsStopWhenCancelled(t *testing.T) {
	packed := savSurvey()
	packed.compression = 2
	for _, content := range []string{savSurvey().String(), packed.String(), weatherARFF, odsOf(odsSheet("S", odsEveryKind))} {
		for asked := 0; ; asked++ {
			ctx := &expiring{t.Context(), asked}
			_, err := load.Files(ctx, []load.File{load.Bytes("a", []byte(content))}, load.Options{})
			if ctx.left >= 0 {
				break
			}
			if !errors.Is(err, context.Canceled) {
				t.Errorf("%.4q cancelled at look %d gave %v", content, asked, err)
			}
		}
	}
}
