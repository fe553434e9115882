//go:build !js

// Dist writes the files of a release to build/out/dist/. The same source, version
// and Go give the same bytes.
//
//	go run ./build/dist [FLAG...] [python|js]
//
// With an argument it writes only that package, beside the files that are there.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/fmsc-go/fmsc/build/dist/pack"
	"github.com/fmsc-go/fmsc/build/site/assemble"
)

func main() {
	version := flag.String("version", "", "what the programs call themselves (default: what git describe says)")
	here := flag.Bool("here", false, "build only for this machine's platform")
	out := flag.String("out", "", "the folder to add the files to (default: build/out/dist, less what they replace)")
	flag.Parse()
	platforms := pack.Platforms
	if *here {
		platforms = []assemble.Platform{{OS: runtime.GOOS, Arch: runtime.GOARCH}}
	}
	if err := run(context.Background(), flag.Arg(0), *version, platforms, *out); err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, part, version string, platforms []assemble.Platform, dir string) error {
	root, err := assemble.Root(ctx)
	if err != nil {
		return err
	}
	git := func(args ...string) string { // empty unless the source has a repository of its own
		out, _ := exec.CommandContext(ctx, "git", append([]string{"-C", root, "--git-dir=.git"}, args...)...).Output()
		return strings.TrimSpace(string(out))
	}
	version = cmp.Or(version, git("describe", "--tags", "--always", "--dirty", "--abbrev=12"))
	// The commit's date is reproducible, and lets a web server tell one release from the next.
	date, err := time.Parse(time.RFC3339, cmp.Or(git("log", "-1", "--no-show-signature", "--format=%cI"), "2000-01-01T00:00:00Z"))
	if err != nil {
		return err
	}
	files, replaced, err := build(ctx, assemble.Module{Root: root, Version: version}, part, platforms, date)
	if err != nil {
		return err
	}
	if dir == "" {
		dir = filepath.Join(root, "build", "out", "dist")
		if err := remove(dir, replaced); err != nil {
			return err
		}
	}
	if err := files.Write(dir); err != nil {
		return err
	}
	fmt.Printf("Wrote to %s:\n  %s\n", dir, strings.Join(files.Paths(), "\n  "))
	return nil
}

// build makes a part of a release, or all of it, and gives the patterns of the files that this outdates.
func build(ctx context.Context, m assemble.Module, part string, platforms []assemble.Platform, date time.Time) (files assemble.Tree, replaced []string, err error) {
	switch part {
	case "python":
		fmt.Println("Building the wheels. The first time takes about a minute for each.")
		files, err = pack.Wheels(ctx, m, platforms, date)
		return files, []string{"*.whl", pack.Checksums}, err
	case "js":
		files, err = pack.Tarball(ctx, m, date)
		return files, []string{"*.tgz", pack.Checksums}, err
	case "":
		fmt.Printf("Building the site, the packages and %d command lines. The first time takes several minutes.\n", len(platforms))
		site, err := m.Site(ctx)
		if err != nil {
			return nil, nil, err
		}
		files, err = pack.Release(ctx, m, site, platforms, date)
		return files, []string{"*"}, err
	}
	return nil, nil, fmt.Errorf("there is no part %q; choose python or js, or none for the whole release", part)
}

func remove(dir string, patterns []string) error {
	for _, pattern := range patterns {
		names, err := fs.Glob(os.DirFS(dir), pattern)
		for _, name := range names {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, name)))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
