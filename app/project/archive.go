package project

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// The most that a project holds, once unpacked.
const (
	maxManifestBytes = 256 << 20
	maxDataBytes     = 4 << 30
)

const (
	manifestName = "fmsc-project.json"
	// zipHeaderBytes come before the name of an archive's first entry.
	zipHeaderBytes = 30
)

// HeadBytes is how much of a file's start Matches needs.
const HeadBytes = zipHeaderBytes + len(manifestName)

// Matches reports whether a file that starts with head is a project.
func Matches(head []byte) bool {
	return len(head) >= HeadBytes && bytes.HasPrefix(head, []byte("PK\x03\x04")) && string(head[zipHeaderBytes:HeadBytes]) == manifestName
}

// Entry names the member of the archive that holds a data file, by its index in Files.
func (o *Origin) Entry(index int) string {
	return "data/" + strconv.Itoa(index+1) + "/" + baseName(o.Files[index].Name)
}

// Write saves the project, with its data files if withData. That needs Inputs,
// and so does a project that was never saved.
func (p *Project) Write(ctx context.Context, w io.Writer, withData bool) error {
	return p.write(ctx, w, p, withData)
}

// write saves whole, the project of which o is part.
func (o *Origin) write(ctx context.Context, w io.Writer, whole any, withData bool) error {
	if o.Inputs == nil && withData {
		return &data.Error{Cause: "the project was saved without its data", Remedy: "give its data files too"}
	}
	if withData {
		var total int64
		for _, input := range o.Inputs {
			if total += input.Size; total > maxDataBytes {
				return &data.Error{Cause: fmt.Sprintf("a project holds at most %d GiB of data", maxDataBytes>>30), Remedy: "save it without the data"}
			}
		}
	}
	manifest, err := o.manifest(ctx, whole)
	if err != nil {
		return err
	}
	archive := zip.NewWriter(w)
	// A fixed date keeps the file from telling when it was made.
	create := func(name string) (io.Writer, error) {
		return archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)})
	}
	entry, err := create(manifestName)
	if err == nil {
		_, err = entry.Write(manifest)
	}
	for i := 0; withData && err == nil && i < len(o.Inputs); i++ {
		var copied Fingerprint
		if entry, err = create(o.Entry(i)); err == nil {
			copied, err = identify(ctx, o.Inputs[i], entry)
		}
		if err == nil && copied != o.Files[i] {
			err = changedSinceRead(o.Inputs[i])
		}
	}
	if err != nil {
		return err
	}
	return archive.Close()
}

func changedSinceRead(input data.File) error {
	return &data.Error{File: input.Name, Cause: "the file has changed since it was read", Remedy: "run again, and then save"}
}

// manifest identifies the files, if that is still to do, and encodes the project.
func (o *Origin) manifest(ctx context.Context, whole any) ([]byte, error) {
	for _, input := range o.Inputs[min(len(o.Files), len(o.Inputs)):] {
		file, err := identify(ctx, input, io.Discard)
		if err != nil {
			return nil, err
		}
		if input.Size != 0 && file.Size != input.Size {
			return nil, changedSinceRead(input)
		}
		o.Files = append(o.Files, file)
	}
	manifest, err := json.Marshal(whole)
	if len(manifest) > maxManifestBytes {
		return nil, &data.Error{
			Cause:  fmt.Sprintf("the result takes more than the %d MiB that a project holds", maxManifestBytes>>20),
			Remedy: "use fewer clusters or columns, or save only the labels",
		}
	}
	return manifest, err
}

// Saved is a project of any kind. Just one of Clustering, Audit and Teams is set, and Origin is that one's.
type Saved struct {
	*Origin
	Clustering *Project
	Audit      *Audit
	Teams      *Teams
}

// Kind completes "this project …".
func (s *Saved) Kind() string {
	switch {
	case s.Audit != nil:
		return "is an audit"
	case s.Teams != nil:
		return "holds teams"
	}
	return "holds clusters"
}

// Clusters returns the clustering, or else an error about the named file.
func (s *Saved) Clusters(name string) (*Project, error) {
	if s.Clustering == nil {
		return nil, &data.Error{
			File: name, Cause: "this project " + s.Kind() + ", so it has no clusters and no settings for clustering",
			Remedy: "open it, or give a project that was saved from a clustering",
		}
	}
	return s.Clustering, nil
}

// Open reads a project, and checks all of it. Its Inputs, if it holds its data,
// go on reading from r. Any fault in the file is a *data.Error.
func Open(ctx context.Context, name string, r io.ReaderAt, size int64) (*Saved, error) {
	p, problem := read(ctx, r, size)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if problem != nil {
		problem.File = name
		return nil, problem
	}
	return p, nil
}

func damaged(detail string) *data.Error {
	return &data.Error{Cause: "the project is damaged: " + detail, Remedy: "copy it again from the original, or make it again from the data"}
}

func read(ctx context.Context, r io.ReaderAt, size int64) (*Saved, *data.Error) {
	notOne := &data.Error{Cause: "this is not an FMSC project", Remedy: "choose a saved project, whose name ends in " + Extension}
	archive, err := zip.NewReader(r, size)
	if err != nil {
		head := make([]byte, HeadBytes)
		if n, _ := r.ReadAt(head, 0); Matches(head[:n]) {
			return nil, damaged("it is cut short or corrupted")
		}
		return nil, notOne
	}
	entries := map[string]*zip.File{}
	for _, entry := range archive.File {
		entries[entry.Name] = entry
	}
	if entries[manifestName] == nil {
		return nil, notOne
	}
	p, problem := readManifest(ctx, entries[manifestName])
	if problem != nil || len(entries) == 1 {
		return p, problem
	}
	left := uint64(maxDataBytes)
	for i, file := range p.Files {
		entry := entries[p.Entry(i)]
		if entry == nil {
			return nil, damaged(baseName(file.Name) + " is missing from it")
		}
		if entry.UncompressedSize64 > left {
			return nil, damaged(fmt.Sprintf("it unpacks to more than the limit of %d GiB", maxDataBytes>>30))
		}
		left -= entry.UncompressedSize64
		p.Inputs = append(p.Inputs, file.input(entry.Open))
	}
	for i, input := range p.Inputs {
		if found, err := identify(ctx, input, io.Discard); err != nil || found != p.Files[i] {
			return nil, damaged(baseName(input.Name) + " is not as it was saved")
		}
	}
	return p, nil
}

func readManifest(ctx context.Context, entry *zip.File) (*Saved, *data.Error) {
	// Package zip refuses to read past the stated size.
	if entry.UncompressedSize64 > maxManifestBytes {
		return nil, damaged(fmt.Sprintf("its result unpacks to more than the limit of %d MiB", maxManifestBytes>>20))
	}
	var manifest bytes.Buffer
	if _, err := identify(ctx, data.File{Open: entry.Open}, &manifest); err != nil {
		return nil, damaged("it is cut short or corrupted")
	}
	// A field of a newer format may have another type; the rest is still decoded.
	var either struct {
		Project
		Audit  *core.Audit        `json:"audit"`
		Teams  *core.Teams        `json:"teams"`
		Dealt  []int32            `json:"dealt"`
		Report work.ReportOptions `json:"report"`
	}
	err := json.Unmarshal(manifest.Bytes(), &either)
	var saved Saved
	var content interface {
		newer() bool
		sound() bool
	}
	switch {
	case either.Audit != nil:
		saved.Audit = &Audit{either.Origin, either.Audit, either.Report}
		saved.Origin, content = &saved.Audit.Origin, saved.Audit
	case either.Teams != nil:
		saved.Teams = &Teams{either.Origin, either.Teams, either.Dealt, either.Report}
		saved.Origin, content = &saved.Teams.Origin, saved.Teams
	default:
		saved.Clustering = &either.Project
		saved.Origin, content = &saved.Clustering.Origin, saved.Clustering
	}
	switch {
	case content.newer():
		return nil, &data.Error{Cause: "the project was saved by a newer FMSC, in a format that this one cannot read", Remedy: "update FMSC"}
	case err != nil || saved.Format < 1:
		return nil, damaged("its settings and result cannot be read")
	case !content.sound():
		return nil, damaged("the parts of its result do not agree")
	}
	if p := saved.Clustering; p != nil {
		p.Result.Notices = p.Result.AllNotices() // format 1 has only their texts
	}
	return &saved, nil
}

func (p *Project) newer() bool {
	return p.Format > Format || p.Spec.Format > core.SpecFormat || p.Result != nil && p.Result.Format > core.ResultFormat
}
