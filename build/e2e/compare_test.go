//go:build !js

package e2e_test

import (
	"strings"
	"testing"
)

func TestComparingMethodsAndAdoptingOne(t *testing.T) {
	path := people(t, 200, 4)
	p := openProtected(t, path, "4")
	p.Click("Research")
	p.Click("Compare")
	p.Click("Compare methods")
	p.Wait("document.getElementById('comparison')")
	if _, csv := p.Download("Download CSV", t.TempDir()); !strings.Contains(string(csv), "\nLKM,lkm,3,") {
		t.Errorf("the comparison was saved as\n%s", csv)
	}

	p.Click("Use VFC")
	p.WaitState("done")
	wantCommandLabels(t, p, path, "--protected", "Sex", "--clusters", "4", "--method", "vfc")
	p.Click("Use LKM")
	p.WaitState("done")
	wantCommandLabels(t, p, path, "--protected", "Sex", "--clusters", "4", "--method", "lkm", "--fairness", "0.8")

	p.Click("See this result")
	p.ClickOn("#result-details summary")
	p.Click("Check stability")
	p.Wait("document.getElementById('stability').innerText.includes('Over 5 seeds')")
}
