package ui

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/view/control"
)

const privacyID = "privacy"

func privacyButton() g.Node {
	return h.Button(h.Type("button"), h.Class("promise"), g.Attr("popovertarget", privacyID), h.Title("About privacy"),
		control.Icon(control.IconLock), h.Span(g.Text("Your data stays on this device")))
}

// PrivacyPanel never changes, so the site builder puts it beside the View, where
// it costs the program nothing. public/offline.js works its button.
func PrivacyPanel() g.Node {
	point := func(title, text string) g.Node {
		return h.Div(h.Dt(g.Text(title)), h.Dd(h.Class("muted"), g.Text(text)))
	}
	return h.Div(h.ID(privacyID), h.Class("card"), g.Attr("popover"), h.Role("dialog"), h.Aria("labelledby", "privacy-title"),
		h.Div(h.Class("row"),
			h.H2(h.ID("privacy-title"), control.Icon(control.IconLock), g.Text("Privacy")),
			control.IconButton(control.IconClose, "Close", g.Group{g.Attr("popovertarget", privacyID), g.Attr("popovertargetaction", "hide"), h.AutoFocus()})),
		h.Dl(
			point("What stays on this device",
				"Your files, their names, your settings and your results. All the work is done in this tab, and your browser is told to block connections to any other site."),
			point("What the host can still see",
				"What any website sees: your network address, your browser, and when you fetch its files, including any examples that it added. Opened from a disk, FMSC has no host."),
			point("What is stored",
				"A copy of the site’s own files, so that it works offline. No cookies, and nothing of yours: closing the tab forgets your data."),
			point("Check it yourself",
				"Disconnect from the network, and then open a file and run. Or watch the Network tab of your browser’s developer tools while you work.")),
		h.Div(h.Class("row"),
			control.Button("", h.ID("clear-stored"), g.Text("Clear everything stored")),
			h.P(h.ID("cleared"), h.Class("hint"), h.Role("status"), g.Text("Your next visit stores the site’s files again."))))
}
