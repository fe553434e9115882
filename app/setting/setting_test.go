package setting_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/core"
)

func TestEveryFieldOfASpecIsDeclared(t *testing.T) {
	withOwnCode := []string{"format", "auto_clusters", "protected", "views", "pins", "sizes", "rules"}
	for field := range reflect.TypeFor[core.Spec]().Fields() {
		if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); setting.Find(key) == nil && !slices.Contains(withOwnCode, key) {
			t.Errorf("the table lacks %s", key)
		}
	}
}

func TestTheEngineSaysWhichMethodsTakeASetting(t *testing.T) {
	for key, want := range map[string]string{"lambda": "fmsc fmsc-ts vfc", "compactness": "fmsc", "equal_sizes": "fmsc fsc lkm ksums kmeans"} {
		var got []string
		for _, m := range core.Methods() {
			if setting.Find(key).TakenBy(m) {
				got = append(got, string(m.Name))
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s is taken by %v, want %s", key, got, want)
		}
	}
}

func TestSettingACopyLeavesTheOriginalAlone(t *testing.T) {
	spec := core.Spec{Lambda: new(2.0)}
	changed := spec
	if setting.Lambda.Set(&changed, "3"); *spec.Lambda != 2 || *changed.Lambda != 3 {
		t.Errorf("λ is %g, and %g in the copy", *spec.Lambda, *changed.Lambda)
	}
}
