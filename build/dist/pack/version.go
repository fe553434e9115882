//go:build !js

package pack

import (
	"regexp"
	"strings"
)

var (
	numbered = regexp.MustCompile(`^v?((?:0|[1-9]\d*)(?:\.(?:0|[1-9]\d*)){2})(?:$|[-+])`)
	word     = regexp.MustCompile(`[a-z\d]+`)
)

// packageVersion spells a release's name as a package's version: X.Y.Z, and after
// mark whatever else the name says. A name without such a number counts as 0.0.0.
func packageVersion(name, mark string) string {
	version, rest := "0.0.0", strings.ToLower(name)
	if found := numbered.FindStringSubmatch(rest); found != nil {
		version, rest = found[1], rest[len(found[0]):]
	}
	words := word.FindAllString(rest, -1)
	for i, w := range words {
		if len(w) > 1 && w[0] == '0' { // pip would drop a number's leading zeros, and npm refuse them
			words[i] = "g" + w
		}
	}
	if len(words) == 0 {
		return version
	}
	return version + mark + strings.Join(words, ".")
}
