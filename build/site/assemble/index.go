//go:build !js

package assemble

import (
	"bytes"
	"encoding/json"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/ui"
	"github.com/fmsc-go/fmsc/app/ui/examples"
)

const description = "Sort people, or anything, into clusters that are meaningful and fair. Your data stays in your browser."

// policyBase forbids everything but what the page makes for itself. Each form
// of the page adds where its own files come from.
const policyBase = "default-src 'none'; media-src blob:; base-uri 'none'; form-action 'none'; "

// index renders the page of the site, which may reach the site's own files and nothing else.
func index(addresses map[string]string, version string) ([]byte, error) {
	const policy = "script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; manifest-src 'self'; " +
		"worker-src 'self' blob:"
	list, err := json.Marshal(addresses) // escapes "<", so it cannot end its element
	if err != nil {
		return nil, err
	}
	return page(policy, "a recent browser and must come from a web server, not from a folder", g.Group{
		h.Meta(h.Name("fmsc-version"), h.Content(version)),
		h.Link(h.Rel("icon"), h.Href(addresses["icon.svg"])),
		h.Link(h.Rel("apple-touch-icon"), h.Href(addresses[iconName(iconSizes[0])])),
		h.Link(h.Rel("manifest"), h.Href(manifestPath), h.CrossOrigin("use-credentials")), // for a site behind a login
		h.Link(h.Rel("stylesheet"), h.Href(addresses["style.css"])),
		h.Script(h.ID("assets"), h.Type("application/json"), g.Raw(string(list))),
		h.Script(h.Defer(), h.Src(addresses["boot.js"])),
	}, nil)
}

// page renders the page as it looks before its program has started.
func page(policy, needs string, head, tail g.Node) ([]byte, error) {
	warning := func(text string, attrs ...g.Node) g.Node {
		return h.P(h.Class("notice bad banner"), h.Role("alert"), g.Group(attrs), g.Text(text))
	}
	theme := func(scheme, color string) g.Node {
		return h.Meta(h.Name("theme-color"), g.Attr("media", "(prefers-color-scheme: "+scheme+")"), h.Content(color))
	}
	var out bytes.Buffer
	err := h.Doctype(h.HTML(h.Lang("en"),
		h.Head(
			h.Meta(h.Charset("utf-8")),
			h.Meta(g.Attr("http-equiv", "Content-Security-Policy"), h.Content(policyBase+policy)),
			h.Meta(h.Name("viewport"), h.Content("width=device-width, initial-scale=1")),
			h.Meta(h.Name("referrer"), h.Content("no-referrer")),
			h.Meta(h.Name("description"), h.Content(description)),
			theme("light", lightBackground), theme("dark", darkBackground),
			h.TitleEl(g.Text("FMSC: fair clustering in your browser")),
			head),
		h.Body(
			h.NoScript(warning("FMSC needs JavaScript, because it does all its work in your browser.")),
			warning("FMSC is not running. Reload the page; it needs "+needs+".", h.ID("broken"), g.Attr("hidden")),
			new(ui.Page).View(),
			ui.PrivacyPanel(),
			examples.Thumbnails(),
			tail),
	)).Render(&out)
	return out.Bytes(), err
}
