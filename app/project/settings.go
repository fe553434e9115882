package project

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// ReadSpec reads settings saved as JSON: a Spec, or a Result for the Spec in it.
func ReadSpec(name string, content []byte) (spec core.Spec, err error) {
	content = bytes.TrimPrefix(content, []byte("\ufeff"))
	var outer struct {
		Format int
		Spec   json.RawMessage
	}
	if err = json.Unmarshal(content, &outer); err == nil {
		if outer.Spec != nil {
			content = outer.Spec
		}
		decoder := json.NewDecoder(bytes.NewReader(content))
		decoder.DisallowUnknownFields() // a misspelt setting must not pass for its default
		err = decoder.Decode(&spec)
	}
	switch {
	case spec.Format > core.SpecFormat:
		return spec, &data.Error{File: name, Cause: fmt.Sprintf("the settings are in format %d, from a newer FMSC", spec.Format), Remedy: "update FMSC"}
	case err != nil:
		return spec, &data.Error{
			File: name, Cause: "the settings cannot be read: " + strings.TrimPrefix(err.Error(), "json: "),
			Remedy: "give a project, what --json printed, or the spec in that",
		}
	}
	return spec, nil
}

// ReadFilter reads the filter beside the settings in what --json printed.
func ReadFilter(name string, content []byte) ([]data.Condition, error) {
	var outer struct{ Where []data.Condition }
	if err := json.Unmarshal(bytes.TrimPrefix(content, []byte("\ufeff")), &outer); err != nil {
		return nil, &data.Error{File: name, Cause: "the filter cannot be read: " + strings.TrimPrefix(err.Error(), "json: "), Remedy: "give what --json printed"}
	}
	return outer.Where, nil
}

// PlainSpec returns the settings as a form would hold them: with the number of
// clusters that was chosen, and each column under its one ref in d, however it was typed.
func (p *Project) PlainSpec(d *core.Dataset) core.Spec {
	refs, index := d.Refs(), d.Index()
	one := func(typed string) string {
		isBlock := slices.ContainsFunc(d.Blocks, func(b *data.Block) bool { return b.Name == typed })
		if column, err := index.Find(typed); err == nil && !isBlock {
			return refs[column]
		}
		if at := slices.IndexFunc(d.Blocks, func(b *data.Block) bool { return data.SameText(b.Name, typed) }); at >= 0 && !isBlock {
			return d.Blocks[at].Name
		}
		return typed
	}
	spec := setting.MapColumns(p.Spec, one)
	if spec.AutoClusters {
		spec.Clusters, spec.AutoClusters = p.Result.Spec.Clusters, false
	}
	return spec
}
