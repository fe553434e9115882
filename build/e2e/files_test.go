//go:build !js

package e2e_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/build/e2e"
	"github.com/fmsc-go/fmsc/core/load"
)

func readFile(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func zipped(t *testing.T, members map[string]string) string {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(members)) {
		member, err := archive.Create(name)
		if err == nil {
			_, err = member.Write([]byte(members[name]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// workbook writes two tables, given as CSV, as the sheets 2023 and 2024.
func workbook(t *testing.T, tables [2]string) string {
	t.Helper()
	const main, office = "http://schemas.openxmlformats.org/spreadsheetml/2006/main", "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	members, sheets, links := map[string]string{}, "", ""
	for i, table := range tables {
		var rows strings.Builder
		for line := range strings.Lines(table) {
			rows.WriteString("<row>")
			for cell := range strings.SplitSeq(strings.TrimSpace(line), ",") {
				if cell[0] > '9' {
					rows.WriteString(`<c t="inlineStr"><is><t>` + cell + "</t></is></c>")
				} else {
					rows.WriteString("<c><v>" + cell + "</v></c>")
				}
			}
			rows.WriteString("</row>")
		}
		members[fmt.Sprintf("xl/worksheets/sheet%d.xml", i+1)] = `<worksheet xmlns="` + main + `"><sheetData>` + rows.String() + "</sheetData></worksheet>"
		sheets += fmt.Sprintf(`<sheet name="%d" sheetId="%d" r:id="rId%[2]d"/>`, 2023+i, i+1)
		links += fmt.Sprintf(`<Relationship Id="rId%d" Type="%s/worksheet" Target="worksheets/sheet%[1]d.xml"/>`, i+1, office)
	}
	members["xl/workbook.xml"] = `<workbook xmlns="` + main + `" xmlns:r="` + office + `"><sheets>` + sheets + "</sheets></workbook>"
	members["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>"
	return writeFile(t, "staff.xlsx", zipped(t, members))
}

func wantText(t *testing.T, p e2e.Tab, selector string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if text := p.Text(selector); !strings.Contains(text, part) {
			t.Errorf("%s lacks %q: %s", selector, part, text)
		}
	}
}

func runProtecting(p e2e.Tab, attribute string) {
	p.WaitState("ready")
	p.Select("Protected attribute", attribute)
	p.Click("Run")
	p.WaitState("done")
}

func TestWorkbookGoesInAndComesOut(t *testing.T) {
	path := workbook(t, [2]string{readFile(t, people(t, 200, 3)), readFile(t, people(t, 150, 4))})
	p, _ := start(t)
	p.Choose("Data files", path)
	p.WaitState("ready")
	wantText(t, p, ".files", "200 rows")
	p.Click("How this file was read: staff.xlsx")
	p.Select("Sheet of staff.xlsx", "2024")
	runProtecting(p, "Sex")
	p.Click("Data")
	wantText(t, p, ".files", "150 rows")
	wantCommandLabels(t, p, path, "--sheet", "2024", "--protected", "Sex", "--clusters", "3")

	_, table := p.Download("Download labels", t.TempDir())
	name, book := p.Download("Download labels as .xlsx", t.TempDir())
	d, err := load.Files(t.Context(), []load.File{load.Bytes(name, book), load.Bytes("labels.csv", table)}, load.Options{})
	if err != nil || name != "staff-clusters.xlsx" || d.Sources[0].Sheet == "" {
		t.Fatalf("%s is not the workbook expected: %v", name, err)
	}
	for i, column := range d.Columns[:len(d.Columns)/2] {
		if other := d.Columns[len(d.Columns)/2+i]; column.Name != other.Name || !slices.Equal(column.Numbers, other.Numbers) {
			t.Errorf("the workbook's %s is not the CSV's %s", column.Name, other.Name)
		}
	}
}

func TestPastedCellsAreATable(t *testing.T) {
	path := people(t, 120, 3)
	p, _ := start(t)
	p.Paste(strings.NewReplacer(",", "\t", "\n", "\r\n").Replace(readFile(t, path)))
	runProtecting(p, "Sex")
	fmsc(t, "cluster", path, "--protected", "Sex", "--clusters", "3", "--out", path+".out.csv")
	_, got := p.Download("Download labels", t.TempDir())
	if strings.NewReplacer("\t", ",", "\r\n", "\n").Replace(string(got)) != readFile(t, path+".out.csv") {
		t.Errorf("the download is not the command's:\n%.200s", got)
	}

	p.Click("Data")
	p.Click("Paste cells")
	p.Paste("one line")
	wantText(t, p, "#messages", "not a table")
	wantText(t, p, ".files", "120 rows")
}

func TestOverridesReachTheLoadersAndTheEngine(t *testing.T) {
	table := strings.NewReplacer(",", ";", ".", ",", "x1", "Wiek ci\xb9\xbfy").Replace(readFile(t, people(t, 200, 3)))
	path := writeFile(t, "ward.csv", table)
	p, _ := start(t)
	p.Drop(path)
	p.WaitState("ready")
	p.Click("How this file was read: ward.csv")
	wantText(t, p, ".files", "Semicolon (guessed)", "Comma (guessed)", "Windows-1252 (guessed)")
	p.Select("Encoding of ward.csv", "Windows-1250, Central European")
	p.WaitState("ready")
	wantText(t, p, "#columns", "Wiek ciąży")
	p.Select("Kind of x3", "Text")
	p.WaitState("ready")
	p.Select("Protected attribute", "Sex")
	p.Click("Research")
	p.Click("Views of the data")
	p.Wait("!document.querySelector('.view-list').innerText.includes('Sex')")
	p.Select("Distance of view 1", "Cosine")
	p.Select("Scaling of view 1", "As they are")
	p.Click("Derive the paper’s two views")
	p.Click("Run")
	p.WaitState("done")

	out := path + ".out.csv"
	fmsc(t, "cluster", path, "--protected", "Sex", "--clusters", "3", "--encoding", "Windows-1250", "--kind", "x3=text",
		"--distance", "cosine", "--scaling", "none", "--derive", "--out", out)
	_, got := p.Download("Download labels", t.TempDir())
	if string(got) != readFile(t, out) || !strings.Contains(string(got), "id;Sex;Wiek ciąży;x2;x3;cluster\n") {
		t.Errorf("the download is not the command's, in the input's dialect:\n%.200s", got)
	}
}

func TestZipThatFailsIsJoinedOnAnID(t *testing.T) {
	var extra strings.Builder
	extra.WriteString("id,height,weight\n")
	for id := 1; id <= 140; id++ { // which may be mere row numbers
		fmt.Fprintf(&extra, "%d,%d.5,%d.5\n", id, 150+id*7%40, 50+id*id%37)
	}
	path := writeFile(t, "study.zip", zipped(t, map[string]string{"a.csv": readFile(t, people(t, 120, 3)), "b.csv": extra.String()}))
	p, _ := start(t)
	p.Choose("Data files", path)
	p.WaitState("error")
	p.Wait("document.getElementById('retry')")
	p.Select("Key of study.zip/b.csv", "id")
	runProtecting(p, "Sex")
	wantCommandLabels(t, p, path, "--key", path+"/b.csv:id", "--protected", "Sex", "--clusters", "3")
}
