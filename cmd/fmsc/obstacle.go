package main

import (
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/app/command"
	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/app/view/words"
	"github.com/fmsc-go/fmsc/core"
)

// obstacleText gives each remedy for spec's target as flags, under a heading.
func obstacleText(heading string, remedies []core.Remedy, spec core.Spec) string {
	text := wrap("fmsc: "+heading, "  ")
	for _, remedy := range remedies {
		text += "  " + printable(remedy.Text+": "+remedyFlags(remedy, spec)) + "\n"
	}
	return text
}

func remedyFlags(remedy core.Remedy, spec core.Spec) string {
	var flags []string
	if remedy.Clusters != 0 {
		flags = append(flags, "--clusters "+strconv.Itoa(remedy.Clusters))
	}
	if remedy.Fairness != 0 {
		flags = append(flags, "--fairness "+words.Setting(remedy.Fairness))
	}
	if remedy.Uncross {
		flags = append(flags, "--cross=false")
	}
	for i, attribute := range remedy.Protected {
		old := spec.Protected[i]
		if !slices.Equal(attribute.Cuts, old.Cuts) {
			flags = append(flags, "--protected "+command.Quote(command.Protected(attribute)), "(in place of the one given)")
			continue
		}
		if !slices.Equal(attribute.Pool, old.Pool) {
			flags = append(flags, "--pool "+groupsArgument(attribute.Column, attribute.Pool))
			if old.Pool != nil {
				flags = append(flags, "(in place of the one given)")
			}
		}
		if !slices.Equal(attribute.Exempt, old.Exempt) {
			flags = append(flags, "--exempt "+groupsArgument(attribute.Column, attribute.Exempt))
		}
	}
	return strings.Join(flags, " ")
}

// groupsArgument writes COL=A,B, quoted for nameList and then for a POSIX shell.
func groupsArgument(column string, groups []string) string {
	return command.Quote(column + "=" + setting.JoinNames(groups))
}
