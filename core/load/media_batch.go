package load

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/parallel"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/audio"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/load/internal/picture"
	"github.com/fmsc-go/fmsc/core/notice"
)

// mediaFile is one file of a batch, with what is known of it so far.
type mediaFile struct {
	File
	kind data.MediaKind
	rate int // of a recording, in Hz
	err  error
}

// describer turns a file into the values of its views, end to end.
type describer interface {
	Views() []data.Block
	Describe(ctx context.Context, content *bufio.Reader) ([]float64, error)
}

// readMedia makes one row of each readable recording or picture, in the order
// of their names. The batch is named "recordings" or "pictures", in its Source,
// its column "file" and its blocks. Notices and errors name their own files.
func readMedia(ctx context.Context, files []File) (*data.Dataset, error) {
	batch := make([]mediaFile, len(files))
	for i, file := range files {
		batch[i].File = file
	}
	slices.SortStableFunc(batch, func(a, b mediaFile) int { return cmp.Compare(a.Name, b.Name) })
	err := eachMedia(ctx, batch, func(i int, content *bufio.Reader, head []byte) (err error) {
		if batch[i].kind = mediaKind(batch[i].Name, head); batch[i].kind != data.Picture {
			batch[i].rate, err = audio.SampleRate(content)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	d := &data.Dataset{Media: &data.Media{Kind: keepCommonerKind(batch)}}
	var method describer = picture.Describer{}
	if d.Media.Kind == data.Recording {
		method = listener(d, batch)
	}
	views, width := method.Views(), 0
	for _, view := range views {
		width += len(view.Features)
	}
	if err := limit.Shape(len(batch), width); err != nil {
		return nil, err
	}
	rows := make([][]float64, len(batch))
	err = eachMedia(ctx, batch, func(i int, content *bufio.Reader, _ []byte) (err error) {
		rows[i], err = method.Describe(ctx, content)
		return err
	})
	if err != nil {
		return nil, err
	}
	rows = slices.DeleteFunc(rows, func(row []float64) bool { return row == nil })
	if len(rows) == 0 {
		return nil, noneReadable(batch)
	}
	name := string(d.Media.Kind) + "s"
	names := &data.Column{Name: "file", File: name, Kind: data.Text, Aside: "it names the files"}
	var failed []failure
	for _, file := range batch {
		if file.err == nil {
			d.Media.Files = append(d.Media.Files, file.Name)
		} else {
			failed = append(failed, failure{file.Name, file.err})
		}
	}
	for _, short := range withoutSharedFolder(d.Media.Files) {
		names.Cells.Append(short)
	}
	d.Rows, d.Columns, d.Blocks = len(rows), []*data.Column{names}, mediaBlocks(name, views, rows)
	d.Sources = []data.Source{{Name: name, Format: name, Rows: d.Rows}}
	d.Note(leftOut(failed)...)
	return d, nil
}

// eachMedia reads the files that have not failed yet, and notes those that do.
func eachMedia(ctx context.Context, batch []mediaFile, read func(i int, content *bufio.Reader, head []byte) error) error {
	return parallel.For(ctx, len(batch), math.MaxInt, func(lo, hi int) {
		for i := lo; i < hi; i++ {
			if batch[i].err == nil {
				batch[i].err = withMedia(ctx, batch[i].File, func(content *bufio.Reader, head []byte) error { return read(i, content, head) })
			}
		}
	})
}

// keepCommonerKind fails the odd ones out, such as an album's cover.
func keepCommonerKind(batch []mediaFile) data.MediaKind {
	count := map[data.MediaKind]int{}
	for _, file := range batch {
		count[file.kind]++
	}
	kept, other := data.Recording, data.Picture
	if count[other] > count[kept] {
		kept, other = other, kept
	}
	for i := range batch {
		if batch[i].kind == other {
			batch[i].err = fault.New(say.OddMedia, other, kept, other)
		}
	}
	return kept
}

// listener hears only the band that all recordings hold, so that their sample
// rates cannot tell them apart.
func listener(d *data.Dataset, batch []mediaFile) describer {
	var narrow []string
	wide := 0
	for _, file := range batch {
		if file.err == nil && file.rate < audio.WideRate {
			narrow = append(narrow, file.Name)
		} else if file.err == nil {
			wide++
		}
	}
	if len(narrow) == 0 {
		return audio.NewDescriber(audio.WideRate)
	}
	if wide > 0 {
		d.Note(notice.New(say.LowSampleRate, narrow))
	}
	return audio.NewDescriber(audio.NarrowRate)
}

// mediaBlocks cuts the rows into views. Values are rounded, because the last
// bits of sines and powers differ between platforms. A view in which nothing
// varies, such as the colour of grey pictures, is dropped unless all are so.
func mediaBlocks(file string, views []data.Block, rows [][]float64) []*data.Block {
	var all, varied []*data.Block
	start := 0
	for _, view := range views {
		view.File, view.Matrix = file, data.NewMatrix(len(rows), len(view.Features))
		varies := false
		for i, row := range rows {
			for j, v := range row[start : start+view.Cols] {
				view.Row(i)[j] = math.Round(v*1e4) / 1e4
			}
			varies = varies || !slices.Equal(view.Row(i), view.Row(0))
		}
		start += view.Cols
		if all = append(all, &view); varies {
			varied = append(varied, &view)
		}
	}
	if len(varied) == 0 {
		return all
	}
	return varied
}

func noneReadable(batch []mediaFile) error {
	err := inFile(batch[0].Name, batch[0].err)
	if problem, ok := errors.AsType[*data.Error](err); ok && len(batch) > 1 {
		return fault.In(problem.File, fault.New(say.NoMediaReadable, problem.Cause, len(batch), problem.Remedy))
	}
	return err
}
