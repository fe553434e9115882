package service

import (
	"archive/zip"
	"cmp"
	"slices"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load"
)

func inputOf(source job.Source) (workspace.Input, error) {
	files, err := filesOf(source)
	return workspace.Input{Files: files, Paths: pathsOf(source), Options: source.Options}, err
}

// pathsOf names the data as a command would.
func pathsOf(source job.Source) (paths []string) {
	for _, f := range source.Files {
		paths = append(paths, cmp.Or(f.Folder(), f.Name))
	}
	return slices.Compact(paths)
}

func filesOf(source job.Source) ([]load.File, error) {
	files := make([]load.File, len(source.Files))
	var entries map[string]*zip.File // a source has files from one project at most
	for i, f := range source.Files {
		files[i] = load.Section(f.Name, f.Content, f.Size)
		if f.Entry != "" {
			if entries == nil {
				entries = entriesOf(f)
			}
			entry := entries[f.Entry]
			if entry == nil {
				return nil, &data.Error{File: f.Name, Cause: "its project was moved or changed after it was opened", Remedy: "open the project again"}
			}
			files[i].Size, files[i].Open = int64(entry.UncompressedSize64), entry.Open
		}
		files[i].InFolder = f.Folder() != ""
	}
	return files, nil
}

// entriesOf lists an archive's members; none if it cannot be read.
func entriesOf(f job.File) map[string]*zip.File {
	entries := map[string]*zip.File{}
	if archive, err := zip.NewReader(f.Content, f.Size); err == nil {
		for _, entry := range archive.File {
			entries[entry.Name] = entry
		}
	}
	return entries
}
