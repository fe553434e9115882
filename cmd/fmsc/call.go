package main

import (
	"bufio"
	"context"
	"io"

	"github.com/spf13/cobra"

	"github.com/fmsc-go/fmsc/app/call"
	"github.com/fmsc-go/fmsc/core"
)

// callCommand serves the Python package, and is no part of the command line's interface.
func callCommand() *cobra.Command {
	return &cobra.Command{
		Use: "call", Short: "Answer one request from the Python package", Hidden: true, Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			in := bufio.NewReader(command.InOrStdin())
			request, parts, err := call.Receive(in)
			if err != nil {
				return err
			}
			ctx, cancel := context.WithCancel(command.Context())
			defer cancel()
			// The caller holds the pipe open while it waits, so no run outlives a caller that was killed.
			go func() {
				_, _ = io.Copy(io.Discard, in)
				cancel()
			}()
			response := call.Answer(ctx, request, parts, core.Options{})
			if ctx.Err() != nil {
				return ctx.Err()
			}
			return response.Send(command.OutOrStdout())
		},
	}
}
