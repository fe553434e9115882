package project

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
)

// Fingerprint identifies a data file by its content.
type Fingerprint struct {
	Name   string `json:"name"`
	Size   int64  `json:"size"`
	SHA256 string `json:"sha256"`
	// InFolder is that of data.File.
	InFolder bool `json:"in_folder,omitempty"`
}

func (f Fingerprint) input(open func() (io.ReadCloser, error)) data.File {
	return data.File{Name: f.Name, Size: f.Size, InFolder: f.InFolder, Open: open}
}

// identify reads an input through, copying it to w.
func identify(ctx context.Context, input data.File, w io.Writer) (Fingerprint, error) {
	stream, err := input.Open()
	if err != nil {
		return Fingerprint{}, fmt.Errorf("reading %s: %w", input.Name, err)
	}
	defer stream.Close()
	hash := sha256.New()
	size, err := io.Copy(io.MultiWriter(hash, w), cancellable{ctx, stream})
	return Fingerprint{Name: input.Name, Size: size, SHA256: hex.EncodeToString(hash.Sum(nil)), InFolder: input.InFolder}, err
}

type cancellable struct {
	ctx context.Context
	io.Reader
}

func (r cancellable) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.Reader.Read(p)
}

// Attach finds the project's files among those given, by content, whatever
// their names and order. It sets Inputs, under the names they were saved with,
// since the settings may refer to those. Other files are passed over.
func (o *Origin) Attach(ctx context.Context, given []data.File) error {
	places, err := o.Locate(ctx, given)
	if err != nil {
		return err
	}
	o.Inputs = nil
	for i, file := range o.Files {
		o.Inputs = append(o.Inputs, file.input(given[places[i]].Open))
	}
	return nil
}

// Locate returns the index in given of each of the project's files.
func (o *Origin) Locate(ctx context.Context, given []data.File) ([]int, error) {
	sizes, found := map[int64]bool{0: true}, map[string]int{} // a size of 0 may be an unknown one
	for _, file := range o.Files {
		sizes[file.Size] = true
	}
	for i, input := range given {
		if sizes[input.Size] {
			file, err := identify(ctx, input, io.Discard)
			if err != nil {
				return nil, err
			}
			found[file.SHA256] = i
		}
	}
	var places []int
	var missing []string
	for _, file := range o.Files {
		place, ok := found[file.SHA256]
		if places = append(places, place); !ok {
			missing = append(missing, baseName(file.Name))
		}
	}
	if len(missing) == 0 {
		return places, nil
	}
	if changed := slices.IndexFunc(given, func(input data.File) bool { return baseName(input.Name) == missing[0] }); changed >= 0 {
		return nil, &data.Error{
			File: given[changed].Name, Cause: "this file has changed since the project was saved",
			Remedy: "give the original; or for new data, assign its rows or cluster it again",
		}
	}
	return nil, &data.Error{
		Cause:  "the project needs " + data.List(missing, 5) + ", and no file given has the same content",
		Remedy: "give all its data files as they were when it was saved, or place these as new rows",
	}
}

func baseName(name string) string { return path.Base(strings.ReplaceAll(name, `\`, "/")) }
