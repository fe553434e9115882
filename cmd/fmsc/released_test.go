//go:build !js

package main

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"
)

const released = "testdata/9fd9be3"

// fieldsOf adds the path of every field in a JSON value, through any lists.
func fieldsOf(value any, prefix string, found map[string]bool) {
	switch value := value.(type) {
	case map[string]any:
		for name, inner := range value {
			found[prefix+name] = true
			fieldsOf(inner, prefix+name+".", found)
		}
	case []any:
		for _, inner := range value {
			fieldsOf(inner, prefix, found)
		}
	}
}

func TestReleasedLabelsAndFieldsHold(t *testing.T) {
	for _, folder := range []string{released, "testdata/format2"} {
		t.Run(folder, func(t *testing.T) { replay(t, folder) })
	}
}

func replay(t *testing.T, folder string) {
	t.Helper()
	t.Chdir(folder)
	content, err := os.ReadFile("runs.json")
	must(t, err)
	var runs []struct {
		Command string
		Labels  []int32
		Fields  []string
	}
	must(t, json.Unmarshal(content, &runs))
	for _, want := range runs {
		t.Run(want.Command, func(t *testing.T) {
			stdout, _ := fmsc(t.Context(), t, exitDone, want.Command+" --json")
			var got struct{ Labels []int32 }
			var whole any
			must(t, json.Unmarshal([]byte(stdout), &got))
			must(t, json.Unmarshal([]byte(stdout), &whole))
			if want.Fields == nil && !slices.Equal(got.Labels, want.Labels) {
				t.Errorf("labels %v, released %v", got.Labels, want.Labels)
			}
			found := map[string]bool{}
			fieldsOf(whole, "", found)
			for _, field := range want.Fields {
				if !found[field] {
					t.Errorf("the field %s is gone", field)
				}
			}
		})
	}
}

func TestReleasedFlagsRemain(t *testing.T) {
	content, err := os.ReadFile(released + "/flags.txt")
	must(t, err)
	for line := range strings.Lines(string(content)) {
		command, flags, _ := strings.Cut(line, " ")
		help, _ := fmsc(t.Context(), t, exitDone, command+" --help")
		for flag := range strings.FieldsSeq(flags) {
			if !strings.Contains(help, "  "+flag+" ") && !strings.Contains(help, ", "+flag+" ") {
				t.Errorf("%s has lost %s", command, flag)
			}
		}
	}
}

func TestAReleasedProjectSaysThatTheRecipeIsNewer(t *testing.T) {
	stdout, _ := fmsc(t.Context(), t, exitDone, "open "+released+"/mixed.fmsc")
	contains(t, stdout, "a new run would use a newer recipe")
	inFolder(t)
	fmsc(t.Context(), t, exitDone, basic+"--save new.fmsc")
	if stdout, _ = fmsc(t.Context(), t, exitDone, "open new.fmsc"); strings.Contains(stdout, "newer recipe") {
		t.Errorf("a new project says:\n%s", stdout)
	}
}
