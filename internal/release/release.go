// Package release names the build. It is not API.
package release

import (
	"cmp"
	"runtime/debug"
)

// name is set by the linker in a release build.
var name string

// Name returns the build's release, or else what Go recorded of its commit.
func Name() string {
	if info, ok := debug.ReadBuildInfo(); ok && name == "" && info.Main.Version != "(devel)" {
		return cmp.Or(info.Main.Version, "development")
	}
	return cmp.Or(name, "development")
}
