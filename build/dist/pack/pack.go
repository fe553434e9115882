//go:build !js

// Package pack makes the files of a release in memory. It is not API.
package pack

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"time"

	"github.com/fmsc-go/fmsc/build/site/assemble"
)

// The names of a release's files, besides the command line's archives.
const (
	SiteArchive = "fmsc-site.zip"
	SinglePage  = "fmsc.html"
	Licence     = "LICENSE"
	Notices     = "THIRD-PARTY-NOTICES.txt"
	Checksums   = "SHA256SUMS"
)

// Platforms are those for which a release has the command line.
var Platforms = []assemble.Platform{
	{OS: "linux", Arch: "amd64"}, {OS: "linux", Arch: "arm64"},
	{OS: "darwin", Arch: "amd64"}, {OS: "darwin", Arch: "arm64"},
	{OS: "windows", Arch: "amd64"}, {OS: "windows", Arch: "arm64"},
}

const (
	commandPackage = "./cmd/fmsc"
	bindingsManual = "docs/bindings.md"
)

func programName(p assemble.Platform) string {
	if p.OS == "windows" {
		return "fmsc.exe"
	}
	return "fmsc"
}

// Release packs a module's site and JavaScript package, and for some platforms its command
// line and Python package. The archives give every file the same date.
func Release(ctx context.Context, m assemble.Module, site *assemble.Site, platforms []assemble.Platform, date time.Time) (assemble.Tree, error) {
	legal, err := Licences(ctx, m, platforms)
	if err != nil {
		return nil, err
	}
	release := maps.Clone(legal)

	files, err := site.Files()
	if err != nil {
		return nil, err
	}
	maps.Copy(files, legal)
	if release[SiteArchive], err = zipped(files, date); err != nil {
		return nil, err
	}
	if release[SinglePage], err = site.Single(string(legal[Licence]) + "\n" + string(legal[Notices])); err != nil {
		return nil, err
	}
	for _, p := range platforms {
		extension, archive := "tar.gz", tarred
		if p.OS == "windows" {
			extension, archive = "zip", zipped
		}
		program, err := m.Compile(ctx, p, commandPackage)
		if err != nil {
			return nil, err
		}
		files := maps.Clone(legal)
		files[programName(p)] = program
		if release[fmt.Sprintf("fmsc-%s-%s.%s", p.OS, p.Arch, extension)], err = archive(files, date); err != nil {
			return nil, err
		}
		name, content, err := wheel(m, p, program, legal, date)
		if err != nil {
			return nil, err
		}
		release[name] = content
	}
	tarball, err := Tarball(ctx, m, date)
	if err != nil {
		return nil, err
	}
	maps.Copy(release, tarball)
	release[Checksums] = checksums(release)
	return release, nil
}

// checksums lists files as sha256sum does.
func checksums(files assemble.Tree) (list []byte) {
	for _, name := range files.Paths() {
		list = fmt.Appendf(list, "%x  %s\n", sha256.Sum256(files[name]), name)
	}
	return list
}
