// Package public embeds the site's style sheets for the report. It is not API.
package public

import _ "embed"

var (
	//go:embed css/base.css
	base string
	//go:embed css/profiles.css
	profiles string
	//go:embed css/results.css
	results string
	//go:embed css/evenness.css
	evenness string
)

// ResultStyles returns the CSS that a result, its profiles and teams need.
func ResultStyles() string { return base + profiles + results + evenness }
