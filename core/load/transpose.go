package load

import (
	"fmt"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
)

// transposed reads a table with one sample per column, such as genes by
// patients, as one block and a column of the samples' names.
func transposed(table *data.Dataset) (*data.Dataset, error) {
	block, samples := &data.Block{Standardise: true}, table.Columns
	if first := samples[0]; !first.Numeric() || first.Aside != "" {
		for row := range table.Rows {
			block.Features = append(block.Features, first.Text(row))
		}
		samples = samples[1:]
	}
	if err := limit.Shape(len(samples), table.Rows); err != nil {
		return nil, err
	}
	if len(samples) == 0 {
		return nil, fault.New(say.NoSamples)
	}
	block.Matrix = data.NewMatrix(len(samples), table.Rows)
	names := &data.Column{Name: "sample", Kind: data.Text, Aside: "it names the samples"}
	for i, sample := range samples {
		if !sample.Numeric() {
			return nil, fault.At(fmt.Sprintf("column %q", sample.Name), say.SampleNotNumbers)
		}
		names.Cells.Append(sample.Name)
		copy(block.Row(i), sample.Numbers)
	}
	table.Rows, table.Columns, table.Blocks = len(samples), []*data.Column{names}, []*data.Block{block}
	table.Sources[0].Transposed = new(true)
	return table, nil
}
