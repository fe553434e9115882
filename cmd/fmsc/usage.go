package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/fmsc-go/fmsc/core/data"
)

// mainFlags are those that a first run needs. Help lists them above the rest.
var mainFlags = []string{
	"clusters", "teams", "size", "labels", "columns", "important", "protected", "fairness", "ignore", "describe", "out", "lists", "report",
}

const streamsHelp = "\nIn place of a file, - reads standard input, or writes standard output.\n"

// manyFlags is more than can be taken in at a glance.
const manyFlags = 25

func init() { cobra.AddTemplateFunc("flagSections", flagSections) }

func leadWithMainFlags(root *cobra.Command) {
	root.SetUsageTemplate(strings.Replace(root.UsageTemplate(), ".LocalFlags.FlagUsages", "flagSections .LocalFlags", 1) + streamsHelp)
}

func flagSections(all *pflag.FlagSet) string {
	if strings.Count(all.FlagUsages(), "\n") <= manyFlags {
		return all.FlagUsages()
	}
	var first, rest pflag.FlagSet
	for _, name := range mainFlags {
		if flag := all.Lookup(name); flag != nil {
			first.AddFlag(flag)
		}
	}
	all.VisitAll(func(flag *pflag.Flag) {
		if !slices.Contains(mainFlags, flag.Name) {
			rest.AddFlag(flag)
		}
	})
	return first.FlagUsages() + "\nMore flags:\n" + rest.FlagUsages()
}

// usageProblem rewords an error from parsing args, and guesses what was meant.
func usageProblem(command *cobra.Command, args []string, err error) *data.Error {
	problem := &data.Error{Cause: strings.Join(strings.Fields(err.Error()), " "), Remedy: "see " + command.CommandPath() + " --help"}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		name, dashes := unknown.GetSpecifiedName(), "--"
		if letters := unknown.GetSpecifiedShortnames(); letters != "" {
			name, _, _ = strings.Cut(letters, "=")
			dashes = "-"
		}
		problem.Cause = "unknown flag " + dashes + name
		if meant := flagsLike(command.Flags(), name); meant != nil {
			problem.Remedy = "try " + strings.Join(meant, " or ") + ", or " + problem.Remedy
		}
	} else if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		flag := invalid.GetFlag()
		if wanted := map[string]string{"float64": "a number such as 0.8", "int": "a whole number", "int64": "a whole number"}[flag.Value.Type()]; wanted != "" {
			problem.Cause = fmt.Sprintf("--%s takes %s, not %q", flag.Name, wanted, invalid.GetValue())
		}
	} else if !command.HasParent() && len(args) > 0 {
		if _, err := os.Stat(args[0]); err == nil {
			problem.Cause, problem.Remedy = "a command must come before the file", "write, say, fmsc cluster "+args[0]+" --clusters 4"
		}
	}
	return problem
}

// flagSynonyms holds what other programs, and the page, call the flags.
var flagSynonyms = map[string]string{
	"k": "clusters", "n": "clusters", "n-clusters": "clusters", "o": "out", "target": "fairness", "sensitive": "protected",
	"neighbours": "neighbors", "exclude": "ignore", "drop": "ignore", "sep": "delimiter", "columns": "view", "features": "view",
}

// flagsLike returns the flags that a mistaken name abbreviates, extends or stands for.
func flagsLike(set *pflag.FlagSet, name string) (flags []string) {
	name = strings.ReplaceAll(strings.ToLower(name), "_", "-")
	set.VisitAll(func(flag *pflag.Flag) {
		if flag.Name == flagSynonyms[name] || len(name) > 2 && (strings.HasPrefix(flag.Name, name) || strings.HasPrefix(name, flag.Name)) {
			flags = append(flags, "--"+flag.Name)
		}
	})
	return flags
}
