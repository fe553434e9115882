package load

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"image/jpeg"
	"io"
	"strings"
	"testing"
)

func TestAttributesAreMatchedByFileName(t *testing.T) {
	const flat, nested = "d/a.png d/b.png", "d/cat/1.png d/dog/1.png d/dog/2.png"
	for name, c := range map[string]struct{ files, table, id, want, notice string }{
		"as named":        {files: flat, table: "g,name\nB,b.png\nA,a.png", want: "name a.png=A b.png=B"},
		"no extension":    {files: flat, table: "file,g\nb,B\na,A", want: "file a=A b=B"},
		"other extension": {files: flat, table: "file,g\nB.JPG,B\nA.JPG,A", want: "file A.JPG=A B.JPG=B"},
		"other folder":    {files: flat, table: "file,g\nC:\\x\\b.png,B\n./a.png,A", want: `file ./a.png=A C:\x\b.png=B`},
		"accents":         {files: "e\u0301.png o.png", table: "file,g\no,O\né,E", want: "file é=E o=O"},
		"lost zeros":      {files: "007.png 012.png", table: "n,g\n12,B\n7,A", want: "n 7=A 12=B", notice: `the numbers in "n"`},
		"row numbers":     {files: "1.png 2.png", table: "n,file,g\n1,2.png,B\n2,1.png,A", want: "file 1.png=A 2.png=B"},
		"chosen column":   {files: flat, table: "pair,own,g\na,b,B\nb,a,A", id: "own", want: "own a=A b=B"},
		"subfolders":      {files: nested, table: "file,g\ndog/1,D\ncat/1,C\ncat/2,X", want: "file cat/1=C dog/1=D dog/2.png=", notice: `unreadable: "cat/2"`},
		"file lacks row":  {files: flat, table: "file,g\nb.png,B", id: "file", want: "file a.png= b.png=B", notice: "gaps in its columns: a.png"},
		"unreadable file": {files: flat + " d/bad.png", table: "file,g\nbad,X\na,A\nb,B", want: "file a=A b=B", notice: "Left out d/bad.png"},
		"vague name":      {files: nested, table: "file,g\n1.png,C\n2.png,D", want: `"1.png" fits more than one file`},
		"two rows":        {files: flat, table: "file,g\na,A\nb,B\na.png,C", want: "rows 1 and 3 both name d/a.png"},
		"no names":        {files: flat, table: "x,g\n5,F\n3,M", want: `no column holds the names of the recordings or pictures, such as "a.png"`},
	} {
		t.Run(name, func(t *testing.T) {
			files := []File{Bytes("t.csv", []byte(c.table))}
			for i, name := range strings.Fields(c.files) {
				if files = append(files, stripedPNG(t, name, i+2)); stem(name) == "bad" {
					files[i+1] = Bytes(name, []byte("\x89PNG"))
				}
			}
			d, err := Files(t.Context(), files, Options{ID: c.id})
			if err != nil {
				if !strings.Contains(err.Error(), c.want) {
					t.Errorf("got %v, want %s", err, c.want)
				}
				return
			}
			got := d.Columns[0].Name
			for row := range d.Rows {
				got += fmt.Sprintf(" %s=%s", d.Columns[0].Text(row), d.Columns[len(d.Columns)-1].Text(row))
			}
			if got != c.want || !strings.Contains(strings.Join(d.Notices, " "), c.notice) {
				t.Errorf("got %s with %q, want %s with %q", got, d.Notices, c.want, c.notice)
			}
		})
	}
}

func zipOf(t *testing.T, name string, files ...File) File {
	t.Helper()
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for _, file := range files {
		member, err := w.Create(file.Name)
		content, openErr := file.Open()
		if err := errors.Join(err, openErr); err != nil {
			t.Fatal(err)
		}
		if _, err := io.Copy(member, content); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return Bytes(name, packed.Bytes())
}

func TestZippedBatch(t *testing.T) {
	files := []File{
		zipOf(t, "z.zip", stripedPNG(t, "b.png", 2), stripedPNG(t, "a.png", 5),
			Bytes("who.csv", []byte("file,owner\nb.png,kim\na.png,lee")), Bytes("log.csv", []byte("x,y\n5,3\n"))),
		Bytes("owners.csv", []byte("owner,age\nkim,30\nlee,41\n")),
	}
	d, err := Files(t.Context(), files, Options{ID: "owner"})
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(d.Media.Files, d.Columns[2].Numbers, d.Notices); !strings.HasPrefix(got, "[z.zip/a.png z.zip/b.png] [41 30] [owners.csv: its \"owner\" matched 2 of the 2 rows of z.zip/who.csv, by their \"owner\". Left out z.zip/log.csv") {
		t.Errorf("got %s", got)
	}
	member, err := Member(t.Context(), files, d.Media.Files[1])
	if err != nil {
		t.Fatal(err)
	}
	got, err := Thumbnail(t.Context(), member, 20)
	want, _ := Thumbnail(t.Context(), stripedPNG(t, "", 2), 20)
	if size, _ := jpeg.DecodeConfig(bytes.NewReader(got)); err != nil || size.Width != 20 || !bytes.Equal(got, want) {
		t.Errorf("the member's thumbnail is not that of its picture: %v", err)
	}
	if _, err := Member(t.Context(), files, "z.zip/c.png"); err == nil {
		t.Error("found a member that is not there")
	}
}
