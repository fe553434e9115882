package example

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
)

// ManifestPath is where in the site a host lists its examples, beside their files.
const ManifestPath = "examples/examples.json"

// EmptyManifest is the manifest that a site comes with.
const EmptyManifest = "{\n  \"format\": 1,\n  \"examples\": []\n}\n"

// ReadManifest returns a manifest's usable examples, and its first fault if it has any.
func ReadManifest(text string) (examples []Example, fault *data.Error) {
	report := func(place, cause string) {
		fault = cmp.Or(fault, &data.Error{File: ManifestPath, Place: place, Cause: cause, Remedy: "if this site is yours, see docs/hosting.md"})
	}
	var manifest struct {
		Format   int               `json:"format"`
		Examples []json.RawMessage `json:"examples"`
	}
	err := json.Unmarshal([]byte(text), &manifest)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		report("line "+strconv.Itoa(1+strings.Count(text[:max(0, syntax.Offset-1)], "\n")), "this is not JSON ("+err.Error()+")")
		return nil, fault
	}
	const shape = `it must have "format": 1 and a list of "examples"`
	if err != nil || manifest.Format > 1 { // a later format may have other fields
		report("", shape)
		return nil, fault
	}
	if cause := decode([]byte(text), &manifest); cause != "" {
		report("", cause)
	}
	if manifest.Format != 1 || manifest.Examples == nil {
		report("", shape)
		return nil, fault
	}
	for i, entry := range manifest.Examples {
		if e, cause := readEntry(entry, append(BuiltIn(), examples...)); cause != "" {
			report("example "+strconv.Itoa(i+1), cause)
		} else {
			examples = append(examples, e)
		}
	}
	return examples, fault
}

func readEntry(entry []byte, earlier []Example) (e Example, cause string) {
	if cause = decode(entry, &e); cause != "" {
		return e, cause
	}
	_, taken := Find(earlier, e.Name)
	switch {
	case e.Name == "" || strings.TrimLeft(e.Name, "abcdefghijklmnopqrstuvwxyz0123456789-_") != "":
		return e, "it needs a name of small letters, digits, - and _"
	case taken:
		return e, "the name “" + e.Name + "” is taken"
	case e.Spec.AutoClusters:
		return e, "the page does not take “auto_clusters”: give “clusters”"
	case len(e.Files) == 0:
		return e, "it lists no files"
	}
	for _, file := range e.Files {
		if within := "/" + file + "/"; strings.ContainsAny(file, `:\`) || strings.Contains(within, "//") || strings.Contains(within, "/.") {
			return e, "“" + file + "” is not a path inside the folder examples"
		}
		if strings.HasSuffix(file, ".fmsc") {
			return e, "“" + file + "” is a project, not a data file"
		}
	}
	e.Title = cmp.Or(e.Title, e.Name)
	return e, ""
}

// decode fills v as far as it can, and says what is wrong. Refusing unknown fields
// keeps a misspelt "protected" from passing for an example without fairness.
func decode(text []byte, v any) (cause string) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(v)
	if err == nil {
		return ""
	}
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return "“" + cmp.Or(mistyped.Field, "examples") + "” cannot take this " + mistyped.Value
	}
	if quoted, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok { // this error has no type
		return "there is no field “" + strings.Trim(quoted, `"`) + "”"
	}
	return err.Error()
}
