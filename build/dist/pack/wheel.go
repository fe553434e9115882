//go:build !js

package pack

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fmsc-go/fmsc/build/site/assemble"
)

// wheelTags gives the platforms on which pip may install each wheel. On Linux the
// program is static, so it suits any C library. Go 1.26 needs macOS 12.
var wheelTags = map[assemble.Platform][]string{
	{OS: "linux", Arch: "amd64"}:   {"manylinux2014_x86_64", "manylinux_2_17_x86_64", "musllinux_1_1_x86_64"},
	{OS: "linux", Arch: "arm64"}:   {"manylinux2014_aarch64", "manylinux_2_17_aarch64", "musllinux_1_1_aarch64"},
	{OS: "darwin", Arch: "amd64"}:  {"macosx_12_0_x86_64"},
	{OS: "darwin", Arch: "arm64"}:  {"macosx_12_0_arm64"},
	{OS: "windows", Arch: "amd64"}: {"win_amd64"},
	{OS: "windows", Arch: "arm64"}: {"win_arm64"},
}

const wheelMetadata = `Metadata-Version: 2.1
Name: fmsc
Version: %s
Summary: Clusters that are meaningful and fair
License: MIT
Requires-Python: >=3.10
Requires-Dist: numpy>=1.23
Requires-Dist: scipy>=1.9
Requires-Dist: scikit-learn>=1.2
Description-Content-Type: text/markdown

%s`

// Wheels packs the Python package, with the command line as its engine, for some platforms.
func Wheels(ctx context.Context, m assemble.Module, platforms []assemble.Platform, date time.Time) (assemble.Tree, error) {
	legal, err := Licences(ctx, m, platforms)
	if err != nil {
		return nil, err
	}
	wheels := assemble.Tree{}
	for _, p := range platforms {
		program, err := m.Compile(ctx, p, commandPackage)
		if err != nil {
			return nil, err
		}
		name, content, err := wheel(m, p, program, legal, date)
		if err != nil {
			return nil, err
		}
		wheels[name] = content
	}
	return wheels, nil
}

func wheel(m assemble.Module, p assemble.Platform, program []byte, legal assemble.Tree, date time.Time) (name string, content []byte, err error) {
	tags := wheelTags[p]
	if tags == nil {
		return "", nil, fmt.Errorf("there is no wheel for %s on %s", p.OS, p.Arch)
	}
	files, err := pythonSource(m.Root)
	if err != nil {
		return "", nil, err
	}
	manual, err := os.ReadFile(filepath.Join(m.Root, bindingsManual))
	if err != nil {
		return "", nil, err
	}
	files["fmsc/bin/"+programName(p)] = program

	version := packageVersion(m.Version, "+")
	info := "fmsc-" + version + ".dist-info/"
	maps.Copy(files, within(info+"licenses/", legal))
	files[info+"METADATA"] = fmt.Appendf(nil, wheelMetadata, version, manual)
	files[info+"WHEEL"] = []byte("Wheel-Version: 1.0\nGenerator: fmsc\nRoot-Is-Purelib: false\n")
	for _, tag := range tags {
		files[info+"WHEEL"] = fmt.Appendf(files[info+"WHEEL"], "Tag: py3-none-%s\n", tag)
	}
	files[info+"RECORD"] = append(record(files), info+"RECORD,,\n"...)
	content, err = zipped(files, date)
	return fmt.Sprintf("fmsc-%s-py3-none-%s.whl", version, strings.Join(tags, ".")), content, err
}

func pythonSource(root string) (assemble.Tree, error) {
	dir := filepath.Join(root, "bindings", "python", "fmsc")
	entries, err := os.ReadDir(dir)
	files := assemble.Tree{}
	for _, entry := range entries {
		if name := entry.Name(); err == nil && (filepath.Ext(name) == ".py" || name == "py.typed") {
			files["fmsc/"+name], err = os.ReadFile(filepath.Join(dir, name))
		}
	}
	return files, err
}

// record lists files as a wheel's RECORD does.
func record(files assemble.Tree) (list []byte) {
	for _, name := range files.Paths() {
		sum := sha256.Sum256(files[name])
		list = fmt.Appendf(list, "%s,sha256=%s,%d\n", name, base64.RawURLEncoding.EncodeToString(sum[:]), len(files[name]))
	}
	return list
}
