package project

import (
	"maps"

	"github.com/fmsc-go/fmsc/core/data"
)

// ReadOptions returns the options that read the project's own files as they were
// read for its result. Format 1 paired rows by other rules, so its pairings are spelt out.
func (o *Origin) ReadOptions() data.LoadOptions {
	options := o.Options
	if o.Format > 1 || len(o.Sources) < 2 {
		return options
	}
	isGraph := func(s data.Source) bool { return s.As != "" && s.As != data.AsFeatures }
	options.ExactKeys, options.Files = true, map[string]data.FileOptions{}
	maps.Copy(options.Files, o.Options.Files)
	for _, source := range o.Sources[1:] {
		own := o.Options.For(source.Name)
		switch {
		case o.Media != "":
			continue
		case source.MatchedOn == "":
			own.RowOrder = true
		case isGraph(source) || isGraph(o.Sources[0]) || data.SameText(source.MatchedOn, options.ID):
			continue
		default:
			own.Key = source.MatchedOn
		}
		options.Files[source.Name] = own
	}
	return options
}

// InputRows is the number of rows before any filter.
func (p *Project) InputRows() int {
	if p.Kept != nil {
		return p.Kept.Of
	}
	return p.Result.Rows
}

func soundSelection(kept *data.Selection, rows int) bool {
	const mostRows = 1 << 24 // more than the loaders take
	if kept == nil {
		return true
	}
	last := int32(-1)
	for _, row := range kept.Rows {
		if row <= last {
			return false
		}
		last = row
	}
	return len(kept.Rows) == rows && int(last) < kept.Of && kept.Of <= mostRows
}
