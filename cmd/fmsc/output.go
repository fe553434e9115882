package main

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core/data"
)

// formatExtensions are the endings that promise a particular format.
var formatExtensions = []string{".csv", ".tsv", ".json", ".html", ".xlsx", ".xls", ".mat", ".npy", ".npz", ".parquet", ".gz", ".zip", ".pdf", ".fmsc"}

// output is a file that will appear whole or not at all.
type output struct {
	path     string
	format   work.Format // of any rows, by the name as given
	replaced os.FileInfo // nil for a new file
}

// newOutput checks, before any long work, that a file in the format of the
// given extension can be written to path without harm to the inputs.
func newOutput(path, extension string, inputs []string) (*output, error) {
	refuse := func(cause, remedy string) (*output, error) {
		return nil, &data.Error{File: path, Cause: cause, Remedy: remedy}
	}
	suggestion := "name a file, such as result" + extension
	if path == "" {
		return refuse("the output needs a file name", suggestion)
	}
	o := &output{path: path, format: rowsFormat(path)}
	if path == standardStream {
		return o, nil
	}
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() {
			return refuse("the output is a folder or a device", suggestion)
		}
		if isInput(info, inputs) {
			return refuse("the output would replace an input", "choose another name")
		}
		if info.Mode().Perm()&0o200 == 0 {
			return refuse("the output would replace a read-only file", "choose another name")
		}
		// Renaming onto a link would replace the link and leave its file stale.
		if o.path, err = filepath.EvalSymlinks(path); err != nil {
			return nil, err
		}
		o.replaced = info
	}
	if given := extensionOf(path); given != extension && slices.Contains(formatExtensions, given) {
		return refuse("the output would not be a "+given+" file", "end its name in "+extension)
	}
	probe, err := o.createDraft()
	if err != nil {
		return refuse("cannot be written: "+reason(err), "choose a folder that exists and that you may write to")
	}
	return o, errors.Join(probe.Close(), os.Remove(probe.Name()))
}

func extensionOf(path string) string { return strings.ToLower(filepath.Ext(path)) }

// rowsFormat is the format in which rows are written to path.
func rowsFormat(path string) work.Format {
	if given := work.Format(extensionOf(path)); given == work.Workbook || given == work.TSV {
		return given
	}
	return work.CSV
}

// createDraft opens a new file beside the output, no more readable than the one it will replace.
func (o *output) createDraft() (*os.File, error) {
	mode := os.FileMode(0o666)
	if o.replaced != nil {
		mode = o.replaced.Mode().Perm()
	}
	name := filepath.Join(filepath.Dir(o.path), ".fmsc-"+rand.Text()+".tmp")
	return os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
}

// refuseShared refuses outputs that would replace one another. It passes over nil ones.
func refuseShared(outputs ...*output) error {
	taken := map[string]bool{}
	for _, o := range outputs {
		if o == nil {
			continue
		}
		folder, _ := filepath.Abs(filepath.Dir(o.path)) // newOutput has written there, so it resolves
		folder, _ = filepath.EvalSymlinks(folder)
		place := filepath.Join(folder, strings.ToLower(filepath.Base(o.path))) // some file systems ignore case
		if taken[place] {
			return &data.Error{File: o.path, Cause: "two outputs have this name", Remedy: "give each its own"}
		}
		taken[place] = true
	}
	return nil
}

func (o *output) wrote(what string) string {
	if o.path == standardStream {
		return "Wrote " + what + " to standard output.\n"
	}
	return "Wrote " + what + " to " + printable(o.path) + ".\n"
}

// pending is an output and its content. With a nil output it is passed over.
type pending struct {
	*output
	content func(io.Writer) error
}

// writeAll drafts every output before it puts any in place. Standard output comes
// last, as a reader that has gone away ends the process.
func writeAll(ctx context.Context, outputs ...pending) error {
	var files []pending
	var piped bytes.Buffer
	for _, o := range outputs {
		switch {
		case o.output == nil:
		case o.path != standardStream:
			files = append(files, o)
		default:
			if err := cmp.Or(o.content(&piped), ctx.Err()); err != nil {
				return err
			}
		}
	}
	if err := writeFiles(ctx, files); err != nil || piped.Len() == 0 {
		return err
	}
	_, err := piped.WriteTo(streamsOf(ctx).out)
	return err
}

func writeFiles(ctx context.Context, files []pending) error {
	var drafts []string
	defer func() {
		for _, draft := range drafts {
			_ = os.Remove(draft) // gone already, unless something failed
		}
	}()
	for _, f := range files {
		draft, err := f.createDraft()
		if err == nil {
			drafts = append(drafts, draft.Name())
			err = errors.Join(f.content(draft), draft.Sync(), draft.Close(), ctx.Err())
		}
		if err != nil {
			return fmt.Errorf("writing %s: %w", f.path, err)
		}
	}
	for i, f := range files {
		if err := os.Rename(drafts[i], f.path); err != nil {
			return fmt.Errorf("writing %s: %w", f.path, err)
		}
	}
	return nil
}
