package files

import (
	"cmp"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
	"github.com/fmsc-go/fmsc/core/data"
)

const guessedMark = " (guessed)"

// override applies the edit of a guess's menu, whose Arg is GUESS:FILE.
func override(a *state.Attempt, e state.Event) {
	flag, file, _ := strings.Cut(e.Arg, ":")
	for _, guess := range setting.Guesses {
		if guess.Flag == flag {
			a.ChangeFile(file, func(o *data.FileOptions) {
				if flag == "sheet" { // the rest was about the last sheet
					*o = data.FileOptions{}
				}
				guess.Set(o, e.Value)
			})
		}
	}
}

func guessID(place, arg string) string { return place + "-" + strings.ReplaceAll(arg, " ", "%20") }

// guessMenus shows the guesses about a file. Their ids start with place.
func guessMenus(place, action string, f data.Source, options data.LoadOptions) g.Node {
	var menus g.Group
	for _, guess := range setting.Guesses {
		choices, set := guess.Menu(f), guess.Text(options.For(f.Name))
		if len(choices) == 0 {
			continue
		}
		first := "Automatic"
		var items g.Group
		for _, c := range choices {
			if items = append(items, control.Option(c.Value, c.Name, set)); set == "" && f.Format != "" && c.Value == cmp.Or(guess.Found(f), choices[0].Value) {
				first = c.Name + guessedMark
			}
		}
		arg := guess.Flag + ":" + f.Name
		menus = append(menus, h.Label(h.Span(g.Text(guess.Label)),
			h.Select(h.ID(guessID(place, arg)), h.Aria("label", guess.Label+" of "+f.Name), control.On("input", action, arg), control.Option("", first, set), items)))
	}
	return h.Div(h.Class("guesses"), menus)
}
