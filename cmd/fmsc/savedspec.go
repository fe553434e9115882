package main

import (
	"bytes"
	"context"
	"io"
	"os"
	"slices"

	"github.com/spf13/pflag"

	"github.com/fmsc-go/fmsc/app/command"
	"github.com/fmsc-go/fmsc/app/project"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// maxSpecBytes leaves room for a whole result around the settings.
const maxSpecBytes = 256 << 20

// savedSpec is the settings that --spec names.
type savedSpec struct {
	spec core.Spec
	// project is nil if they came as JSON.
	project *project.Project
}

func readSavedSpec(ctx context.Context, path string) (saved savedSpec, err error) {
	file, err := os.Open(path)
	if err != nil {
		return saved, unreadable(path, err)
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
		return savedSpec{p.Spec, p}, nil
	}
	if _, err := content.ReadFrom(io.LimitReader(file, maxSpecBytes)); err != nil {
		return saved, unreadable(path, err)
	}
	saved.spec, err = project.ReadSpec(path, content.Bytes())
	return saved, err
}

// fill sets the flags that were not typed, as if they had been.
func (s savedSpec) fill(set *pflag.FlagSet, paths []string) error {
	typed := map[string]bool{}
	set.Visit(func(flag *pflag.Flag) { typed[flag.Name] = true })
	// A typed flag also displaces those that it contradicts, or that depend on what it replaces.
	for flag, displaced := range map[string][]string{
		"fairness": {"lambda", "measure-only"}, "lambda": {"fairness", "measure-only"}, "measure-only": {"fairness", "lambda"},
		"protected": {"pool", "exempt", "cross"}, "clusters": {"pin"},
		"fit": {"compactness"}, "compactness": {"fit"},
		"equal-sizes": {"min-size", "max-size"}, "min-size": {"equal-sizes"}, "max-size": {"equal-sizes"},
	} {
		for _, other := range displaced {
			typed[other] = typed[other] || set.Changed(flag)
		}
	}
	for _, flag := range command.Flags(s.options(paths), s.spec) {
		if typed[flag.Name] {
			continue
		}
		if flag.Value == "" {
			flag.Value = "true"
		}
		if err := set.Set(flag.Name, flag.Value); err != nil {
			return err
		}
	}
	return nil
}

// options gives each file the options of the saved file with its name, or else in its place.
func (s savedSpec) options(paths []string) data.LoadOptions {
	if s.project == nil {
		return data.LoadOptions{}
	}
	options, old := s.project.Options, s.project.DataNames()
	options.Files = map[string]data.FileOptions{}
	for i, path := range paths {
		name := path
		if len(old) == len(paths) && !slices.Contains(old, path) {
			name = old[i]
		}
		options.Files[path] = s.project.Options.Files[name]
	}
	return options
}

// dropStrayPins drops a project's pins from a job on other data, where their numbers mean other rows.
func (s savedSpec) dropStrayPins(ctx context.Context, j *job) {
	if s.project != nil && len(j.spec.Pins) > 0 && slices.Equal(j.spec.Pins, s.spec.Pins) && s.project.Attach(ctx, j.files) != nil {
		j.spec.Pins = nil
		j.data.Notices = append(j.data.Notices, "The project's pins were dropped, because this is not the data that they were made for.")
	}
}
