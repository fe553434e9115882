package workspace

import (
	"context"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load"
)

// ReadRules reads a file of rules: text, or a spreadsheet, in which a sheet called Rules comes first.
func ReadRules(ctx context.Context, file data.File) ([]core.Rule, error) {
	text, err := load.Text(ctx, file, "Rules")
	if err != nil {
		return nil, err
	}
	return core.ParseRules(text, file.Name)
}
