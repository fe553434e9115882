// Command fmsc sorts the rows of data files into clusters that are meaningful
// and fair. See docs/cli.md.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/internal/heap"
	"github.com/fmsc-go/fmsc/internal/release"
)

const (
	exitDone         = 0
	exitFailed       = 1
	exitBadInput     = 2
	exitTargetMissed = 3
	exitInterrupted  = 130
)

var (
	errTargetMissed = errors.New("the fairness target was not met")
	errRulesBroken  = errors.New("not every rule was kept")
	errSizesBroken  = errors.New("the size limits were not kept")
)

func main() {
	heap.Pace()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once
	os.Exit(run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// run carries out a command line and returns its exit code.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := &cobra.Command{
		Use:   "fmsc",
		Short: "Sort rows into clusters that are meaningful and fair",
		Example: `  fmsc inspect people.csv
  fmsc cluster people.csv --clusters 4 --protected sex --report report.html --save people.fmsc
  fmsc assign people.fmsc newcomers.csv --out placed.csv
  fmsc teams pupils.csv --teams 4 --lists classes.html`,
		Version:       release.Name(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(clusterCommand(), teamsCommand(), auditCommand(), repairCommand(),
		scoreCommand(), compareCommand(), sweepCommand(), inspectCommand(), openCommand(), assignCommand(), callCommand())
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	addCompletions(root)
	leadWithMainFlags(root)
	// Cobra's own errors have no type, but all come before this hook.
	parsed := false
	root.PersistentPreRunE = func(command *cobra.Command, paths []string) error {
		parsed = true
		return claimStreams(command, paths)
	}

	command, err := root.ExecuteContextC(ctx)
	if err != nil && !parsed {
		err = usageProblem(command, args, err)
	}
	code := exitCode(err)
	if code == exitInterrupted {
		fmt.Fprintln(stderr, "fmsc: interrupted; nothing was written")
	} else if err != nil {
		fmt.Fprintln(stderr, "fmsc:", printable(err.Error()))
	}
	return code
}

func exitCode(err error) int {
	var problem *data.Error
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	case errors.Is(err, errTargetMissed), errors.Is(err, errSizesBroken), errors.Is(err, errRulesBroken):
		return exitTargetMissed
	case errors.As(err, &problem):
		return exitBadInput
	}
	return exitFailed
}
