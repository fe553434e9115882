package main

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"slices"

	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/notice"
)

// maxSpecBytes leaves room for a whole result around the settings.
const maxSpecBytes = 256 << 20

// savedSpec is the settings that --spec names.
type savedSpec struct {
	// spec's pins count the input's rows.
	spec  core.Spec
	where []data.Condition
	// project is nil if they came as JSON.
	project *project.Project
}

func readSavedSpec(ctx context.Context, path string) (saved savedSpec, err error) {
	file, err := openInput(ctx, path)
	if err != nil {
		return saved, err
	}
	defer file.Close()
	var content bytes.Buffer
	_, _ = io.CopyN(&content, file, int64(project.HeadBytes)) // a lasting error comes again below
	if project.Matches(content.Bytes()) {
		p, closeFile, err := readProject(ctx, path)
		if err != nil {
			return saved, err
		}
		closeFile()
		return savedSpec{setting.Essential(p.InInputRows(p.Kept).Spec), p.Options.Where, p}, nil
	}
	if _, err := content.ReadFrom(io.LimitReader(file, maxSpecBytes)); err != nil {
		return saved, unreadable(path, err)
	}
	spec, err := project.ReadSpec(path, content.Bytes())
	if saved.spec = setting.Essential(spec); err == nil {
		saved.where, err = project.ReadFilter(path, content.Bytes())
	}
	return saved, err
}

func (s savedSpec) options(paths []string) data.LoadOptions {
	if s.project == nil {
		return data.LoadOptions{ID: s.spec.ID, Where: s.where}
	}
	return optionsFor(paths, &s.project.Origin, s.spec.ID)
}

// optionsFor gives each file the options of the saved file with its name, or else in its place.
func optionsFor(paths []string, saved *project.Origin, id string) data.LoadOptions {
	options, old := saved.Options, saved.DataNames()
	options.ID, options.Files = cmp.Or(id, options.ID), map[string]data.FileOptions{}
	for i, path := range paths {
		name := path
		if len(old) == len(paths) && !slices.Contains(old, path) {
			name = old[i]
		}
		if own, found := saved.Options.Files[inputName(name)]; found {
			options.Files[inputName(path)] = own
		}
	}
	return options
}

// dropStrayPins drops a project's pins from a job on other data, where their numbers mean other rows.
func (s savedSpec) dropStrayPins(ctx context.Context, j *job) {
	if s.project != nil && len(j.spec.Pins) > 0 && s.project.Attach(ctx, j.Files) != nil {
		j.spec.Pins = nil
		j.Data.Note(notice.New(notice.PinsDropped))
	}
}
