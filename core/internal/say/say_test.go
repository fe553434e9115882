package say

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestCodesAreUniqueAndSlotsAreKnown(t *testing.T) {
	kinds := strings.Fields("file media column cell group count score cluster row setting phrase")
	kebab := regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
	for _, e := range entries {
		if Find(e.Code) != e || !kebab.MatchString(e.Code) {
			t.Errorf("%q is taken twice, or is not kebab-case", e.Code)
		}
		slots, kinds := slices.Concat(e.Wording, e.Remedy).Slots(), kinds
		if e.Remedy != nil {
			kinds = []string{"text", "number"}
		}
		for _, slot := range slots {
			if !slices.Contains(kinds, slot.Kind) {
				t.Errorf("%s has a slot of the unknown kind %q", e.Code, slot.Kind)
			}
		}
		for _, part := range slices.Concat(e.Wording, e.Discreet) {
			if part.Again > len(slots) {
				t.Errorf("%s repeats argument %d of %d", e.Code, part.Again, len(slots))
			}
		}
		for _, part := range e.Discreet {
			if part.Slot != nil || part.Again > 0 && !slices.Contains([]string{"file", "column", "setting"}, slots[part.Again-1].Kind) {
				t.Errorf("the discreet wording of %s has a private argument", e.Code)
			}
		}
	}
}

// Most entries are raised only by rare input, so the calls are checked in the source.
func TestEveryEntryIsRaisedWithItsArguments(t *testing.T) {
	codes, calls := map[string]string{}, map[string][]int{}
	visit := func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.ValueSpec:
			ast.Inspect(n, func(inner ast.Node) bool {
				if call, ok := inner.(*ast.CallExpr); ok && len(call.Args) > 1 {
					if first, ok := call.Args[0].(*ast.BasicLit); ok {
						if code, _ := strconv.Unquote(first.Value); Find(code) != nil {
							codes[n.Names[0].Name] = code
						}
					}
				}
				return true
			})
		case *ast.CallExpr:
			for i, arg := range n.Args {
				if name, ok := arg.(*ast.SelectorExpr); ok {
					if pkg, ok := name.X.(*ast.Ident); ok && pkg.Name == "say" {
						calls[name.Sel.Name] = append(calls[name.Sel.Name], len(n.Args)-i-1)
					}
				}
			}
		}
		return true
	}
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err == nil {
			ast.Inspect(file, visit)
		}
		return err
	})
	if err != nil || len(codes) != len(entries) {
		t.Fatalf("found %d of %d entries: %v", len(codes), len(entries), err)
	}
	for name, code := range codes {
		if len(calls[name]) == 0 && code != PinsDropped { // which is for programs to raise
			t.Errorf("%s is never raised", name)
		}
		for _, given := range calls[name] {
			if want := len(slices.Concat(Find(code).Wording, Find(code).Remedy).Slots()); given != want {
				t.Errorf("%s is given %d arguments, but takes %d", name, given, want)
			}
		}
	}
}
