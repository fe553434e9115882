package call

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// embedded matches the names of embedded structs in a field's path, which JSON does not have.
var embedded = regexp.MustCompile(`\b[A-Z]\w*\.`)

// decode refuses unknown names, as a misspelt setting must not pass for its default.
func decode(text []byte, into any) error {
	if len(text) == 0 {
		return nil
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if err == nil {
		return nil
	}
	problem := &data.Error{Cause: strings.TrimPrefix(err.Error(), "json: "), Remedy: "check the settings"}
	if name, unknown := strings.CutPrefix(problem.Cause, "unknown field "); unknown {
		problem.Cause = "there is no setting " + name
		var given any
		_ = json.Unmarshal(text, &given) // the decoder has found it to be JSON
		if names := namesBeside(strings.Trim(name, `"`), given, reflect.TypeOf(into)); names != nil {
			problem.Remedy = "choose from " + strings.Join(names, ", ")
		}
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		name := embedded.ReplaceAllString(wrong.Field, "")
		problem.Cause, problem.Remedy = fmt.Sprintf("the setting %q cannot be this %s", name, wrong.Value), "give "+kindOf(wrong.Type)
	}
	return problem
}

func kindOf(t reflect.Type) string {
	if t == reflect.TypeFor[core.Attribute]() {
		return `a column, as in {"column": "sex"} or {"column": "age", "cuts": [40]}`
	}
	switch t.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.String:
		return "a text"
	case reflect.Float64:
		return "a number"
	case reflect.Slice:
		return "a list, each item " + kindOf(t.Elem())
	case reflect.Pointer:
		return kindOf(t.Elem())
	case reflect.Map:
		return "named fields"
	case reflect.Struct:
		return "named fields, from " + strings.Join(slices.Sorted(maps.Keys(fieldsOf(t))), ", ")
	}
	return "a whole number"
}

// fieldsOf gives the types of a struct's fields by their names in JSON.
func fieldsOf(t reflect.Type) map[string]reflect.Type {
	fields := map[string]reflect.Type{}
	for _, field := range reflect.VisibleFields(t) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" && name != "spec" {
			fields[name] = field.Type
		}
	}
	return fields
}

// namesBeside lists the names that may stand where value, decoded as a t, has the unknown one.
func namesBeside(unknown string, value any, t reflect.Type) []string {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	items, _ := value.([]any)
	object, _ := value.(map[string]any)
	switch t.Kind() {
	case reflect.Slice, reflect.Map:
		for _, item := range slices.AppendSeq(items, maps.Values(object)) {
			if names := namesBeside(unknown, item, t.Elem()); names != nil {
				return names
			}
		}
	case reflect.Struct:
		fields := fieldsOf(t)
		for _, key := range slices.Sorted(maps.Keys(object)) {
			field, known := fields[key]
			if !known && key == unknown {
				return slices.Sorted(maps.Keys(fields))
			}
			if !known {
				continue
			}
			if names := namesBeside(unknown, object[key], field); names != nil {
				return names
			}
		}
	}
	return nil
}

// refuseNested keeps the settings under a result's spec.spec from being passed over.
func refuseNested(nested core.Spec) error {
	if reflect.ValueOf(nested).IsZero() {
		return nil
	}
	return &data.Error{Cause: `there is no setting "spec"`, Remedy: "give its fields beside the other settings"}
}
