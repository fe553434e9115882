//go:build !js

package pack

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"path"
	"strings"
	"time"

	"github.com/fmsc-go/fmsc/build/site/assemble"
)

func modeOf(name string) fs.FileMode {
	if strings.TrimSuffix(path.Base(name), ".exe") == "fmsc" {
		return 0o755
	}
	return 0o644
}

// within returns the files under a folder, whose name ends in a slash.
func within(folder string, files assemble.Tree) assemble.Tree {
	moved := assemble.Tree{}
	for name, content := range files {
		moved[folder+name] = content
	}
	return moved
}

func zipped(files assemble.Tree, date time.Time) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range files.Paths() {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: date.UTC()}
		header.SetMode(modeOf(name))
		w, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := w.Write(files[name]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

func tarred(files assemble.Tree, date time.Time) ([]byte, error) {
	var out bytes.Buffer
	compressor := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressor)
	for _, name := range files.Paths() {
		header := &tar.Header{Name: name, Size: int64(len(files[name])), Mode: int64(modeOf(name)), ModTime: date.UTC()}
		if err := archive.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(files[name]); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), compressor.Close())
	return out.Bytes(), err
}
