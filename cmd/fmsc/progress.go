package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

// progress keeps one status line up to date on a terminal, and is silent elsewhere.
type progress struct {
	terminal io.Writer
	line     string
}

func newProgress(w io.Writer) *progress {
	if isTerminal(w) {
		return &progress{terminal: w}
	}
	return &progress{terminal: io.Discard}
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func (p *progress) report(at core.Progress) { p.show(words.Stage(at.Stage), at.Done) }

func (p *progress) show(activity string, done float64) {
	line := activity + "..."
	if done > 0 {
		line += " " + words.Fixed(100*done, 0) + "%"
	}
	p.draw(line)
}

func (p *progress) clear() { p.draw("") }

func (p *progress) draw(line string) {
	if line != p.line {
		fmt.Fprint(p.terminal, "\r", strings.Repeat(" ", len(p.line)), "\r", line)
		p.line = line
	}
}
