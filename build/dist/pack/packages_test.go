//go:build !js

package pack

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"time"

	"github.com/fmsc-go/fmsc/build/site/assemble"
)

func TestPackageVersion(t *testing.T) {
	for name, want := range map[string]string{
		"": "0.0.0", "v1.20.3": "1.20.3", "1.2.0-3-gAB12-dirty": "1.2.0+3.gab12.dirty",
		"ee368b3ed19b": "0.0.0+ee368b3ed19b", "012345678901": "0.0.0+g012345678901", "1.2.34x": "0.0.0+1.2.34x",
	} {
		if got := packageVersion(name, "+"); got != want {
			t.Errorf("%q gives %q, want %q", name, got, want)
		}
	}
}

func TestEveryPlatformHasASoundWheel(t *testing.T) {
	names := map[string]bool{}
	for _, p := range Platforms {
		name, content, err := wheel(assemble.Module{Root: "../../..", Version: "v1.2.3"}, p, []byte("program"), assemble.Tree{Licence: nil}, time.Now())
		if err != nil {
			t.Fatal(err)
		}
		names[name] = true
		archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
		if err != nil {
			t.Fatal(err)
		}
		read := func(name string) string {
			content, err := fs.ReadFile(archive, name)
			if err != nil {
				t.Fatal(err)
			}
			return string(content)
		}
		const info = "fmsc-1.2.3.dist-info/"
		for tag := range strings.SplitSeq(strings.TrimSuffix(strings.TrimPrefix(name, "fmsc-1.2.3-py3-none-"), ".whl"), ".") {
			if !strings.Contains(read(info+"WHEEL"), "Tag: py3-none-"+tag+"\n") {
				t.Errorf("%s does not declare %s", name, tag)
			}
		}
		for _, f := range archive.File {
			sum := sha256.Sum256([]byte(read(f.Name)))
			line := fmt.Sprintf("%s,sha256=%s,%d\n", f.Name, base64.RawURLEncoding.EncodeToString(sum[:]), f.UncompressedSize64)
			if f.Name != info+"RECORD" && !strings.Contains(read(info+"RECORD"), line) {
				t.Errorf("the RECORD of %s lacks %s", name, line)
			}
			if executable := f.Mode()&0o111 != 0; executable != (read(f.Name) == "program") {
				t.Errorf("in %s, %s has the mode %v", name, f.Name, f.Mode())
			}
		}
	}
	if len(names) != len(Platforms) {
		t.Errorf("the wheels are %v", names)
	}
}
