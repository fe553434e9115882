package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load"
)

// inputFiles returns the files that paths name, and those in the folders that they name.
func inputFiles(ctx context.Context, paths []string) (files []load.File, err error) {
	for i, path := range paths {
		if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) && i > 0 && path != standardStream && filepath.Base(path) == path && filepath.Ext(path) == "" {
			return nil, &data.Error{
				Cause:  fmt.Sprintf("%q was taken for a file, and there is none", path),
				Remedy: "if it belongs to a flag, repeat the flag, write a list with commas and no spaces, or quote a name that has spaces",
			}
		}
		found, err := filesAt(ctx, path)
		if err != nil {
			return nil, err
		}
		files = append(files, found...)
	}
	return files, nil
}

func filesAt(ctx context.Context, path string) ([]load.File, error) {
	if path == standardStream {
		content, err := readStandardInput(ctx)
		return []load.File{load.Bytes(standardInputName, content)}, err
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, unreadable(path, err)
	case info.IsDir():
		return folderFiles(ctx, path)
	case info.Mode().IsRegular():
		return []load.File{diskFile(path, info.Size())}, nil
	}
	// A pipe has no size and can be read only once.
	content, err := io.ReadAll(file)
	if err != nil {
		return nil, unreadable(path, err)
	}
	return []load.File{load.Bytes(path, content)}, nil
}

// folderFiles lists a folder and its subfolders. It follows links to files, but not to folders.
func folderFiles(ctx context.Context, folder string) (files []load.File, err error) {
	// The separator makes the walk enter a folder that is itself a link.
	root := folder + string(filepath.Separator)
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case path != root && entry.IsDir() && load.IsClutter(path):
			return filepath.SkipDir
		case err != nil:
			return unreadable(path, err)
		case entry.IsDir() || load.IsClutter(path):
			return ctx.Err()
		}
		file := diskFile(path, 0) // a broken link is named when it fails to open
		if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
			return nil
		} else if err == nil {
			file.Size = info.Size()
		}
		file.Name, file.InFolder = filepath.ToSlash(path), true
		files = append(files, file)
		return nil
	})
	if err == nil && len(files) == 0 {
		err = &data.Error{File: folder, Cause: "the folder is empty", Remedy: "name a data file, or a folder that holds some"}
	}
	return files, err
}

func diskFile(path string, size int64) load.File {
	return load.File{Name: path, Size: size, Open: func() (io.ReadCloser, error) {
		file, err := os.Open(path)
		if err != nil {
			return nil, unreadable("", err) // load names the file
		}
		return file, nil
	}}
}

// isInput reports whether a file is at one of the paths, or in a folder there.
func isInput(file os.FileInfo, paths []string) bool {
	same := func(path string) bool {
		other, err := os.Stat(path)
		return err == nil && os.SameFile(file, other)
	}
	for _, path := range paths {
		members, _ := folderFiles(context.Background(), path) // none, unless it is a folder
		if same(path) || slices.ContainsFunc(members, func(f load.File) bool { return same(f.Name) }) {
			return true
		}
	}
	return false
}

func unreadable(path string, err error) error {
	return &data.Error{File: path, Cause: "cannot be read: " + reason(err), Remedy: "check its name and permissions"}
}

// reason is an error's text without the system call and path.
func reason(err error) string {
	var pathError *fs.PathError
	if errors.As(err, &pathError) {
		return pathError.Err.Error()
	}
	return err.Error()
}
