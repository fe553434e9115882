package main

import (
	"bytes"
	"context"
	"io"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/fmsc-go/fmsc/core/data"
)

const (
	// standardStream, in place of a path, is standard input or output.
	standardStream = "-"
	// standardInputName is what notices, and flags of the form FILE:…, call standard input.
	standardInputName = "stdin"
)

// The flags that name a file to read, and one to write.
var (
	inputFlags  = []string{"spec", "rules"}
	outputFlags = []string{"out", "report", "lists", "profile-table", "save"}
)

// streams are what standardStream stands for. They travel in the command's context.
type streams struct {
	// read returns all of standard input, however often it is called.
	read func() ([]byte, error)
	out  io.Writer
}

type streamsKey struct{}

func streamsOf(ctx context.Context) streams { return ctx.Value(streamsKey{}).(streams) }

// claimStreams lets one input and one output be standardStream. If an output is,
// the summary goes to stderr.
func claimStreams(command *cobra.Command, paths []string) error {
	piped := func(names []string) (flags []string) {
		for _, name := range names {
			if flag := command.Flags().Lookup(name); flag != nil && flag.Value.String() == standardStream {
				flags = append(flags, "--"+name)
			}
		}
		return flags
	}
	pipedPaths := slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return path != standardStream })
	in, out, writers := command.InOrStdin(), command.OutOrStdout(), piped(outputFlags)
	if asJSON, _ := command.Flags().GetBool("json"); asJSON && writers != nil { // false if there is no such flag
		writers = append(writers, "--json")
	}
	switch {
	case len(pipedPaths)+len(piped(inputFlags)) > 1:
		return &data.Error{Cause: "standard input can be read only once", Remedy: "give - for one input, and files for the others"}
	case len(writers) > 1:
		return &data.Error{Cause: strings.Join(writers, " and ") + " cannot share standard output", Remedy: "write all but one to files"}
	case slices.Contains(writers, "--save") && isTerminal(out):
		return &data.Error{Cause: "a project cannot be shown on a terminal", Remedy: "give --save a file, or send standard output to one"}
	case writers != nil:
		command.SetOut(command.ErrOrStderr())
	}
	read := sync.OnceValues(func() ([]byte, error) { return io.ReadAll(in) })
	command.SetContext(context.WithValue(command.Context(), streamsKey{}, streams{read, out}))
	return nil
}

// readStandardInput gives up once ctx ends, which a blocked read would not notice.
func readStandardInput(ctx context.Context) ([]byte, error) {
	read, done := streamsOf(ctx).read, make(chan struct{})
	go func() {
		_, _ = read() // kept for the call below
		close(done)
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-done:
	}
	content, err := read()
	if err != nil {
		return nil, unreadable(standardInputName, err)
	}
	return content, nil
}

// openInput opens a file, or standard input.
func openInput(ctx context.Context, path string) (io.ReadCloser, error) {
	if path == standardStream {
		content, err := readStandardInput(ctx)
		return io.NopCloser(bytes.NewReader(content)), err
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	return file, nil
}

// inputName is the name of the file that is read from path.
func inputName(path string) string {
	if path == standardStream {
		return standardInputName
	}
	return path
}
