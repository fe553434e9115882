package call_test

import (
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/call"
	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core"
)

// The packages' own tests compare every job's result with the command line's.

func TestJavaScriptDeclaresEverySettingAndField(t *testing.T) {
	declarations, err := os.ReadFile("../../bindings/js/index.d.ts")
	if err != nil {
		t.Fatal(err)
	}
	for _, settings := range []any{
		call.AuditSettings{}, call.TeamSettings{}, core.AssignOptions{},
		workspace.ResultJSON{}, workspace.TeamsJSON{}, workspace.RepairJSON{}, workspace.PlacementJSON{}, core.Audit{},
	} {
		for _, field := range reflect.VisibleFields(reflect.TypeOf(settings)) {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if name != "" && name != "-" && !regexp.MustCompile(`\b`+name+`\??: `).Match(declarations) {
				t.Errorf("bindings/js/index.d.ts lacks %s", name)
			}
		}
	}
}

func TestBadRequestsNameTheirCause(t *testing.T) {
	table := [][]byte{[]byte("a,b\n1,2\n3,4\n5,7\n")}
	for request, want := range map[string]string{
		`"job": "cluster", "settings": {"labels": "a"}`:                 `there is no setting "labels"; choose from auto_clusters, clusters, `,
		`"job": "audit", "settings": {"protected": [{"cut": [1]}]}`:     `there is no setting "cut"; choose from column, cuts, `,
		`"job": "teams", "settings": {"spec": {"seed": 2}}`:             `there is no setting "spec"`,
		`"job": "repair", "settings": {"spec": {"seed": 2}}`:            `there is no setting "spec"`,
		`"job": "audit", "settings": {"protected": ["a"]}`:              `the setting "protected" cannot be this string; give a column, as in {"column": "sex"}`,
		`"job": "cluster", "read": {"header_line": true}`:               `the setting "read.header_line" cannot be this bool; give a whole number`,
		`"job": "repair", "report": {}`:                                 "repair makes no report",
		`"job": "assign"`:                                               "not an FMSC project",
		`"job": "teams", "settings": {"teams": 2}, "rules": "\nbeside"`: "rules: line 2: ",
	} {
		got := call.Answer(t.Context(), []byte(`{"files": ["t.csv"], `+request+"}"), table, core.Options{})
		if got.Result != nil || got.Problem == nil || !strings.Contains(got.Failure, want) {
			t.Errorf("%s gives %+v, want %q", request, got, want)
		}
	}
}
