package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// parsePins reads ROW=N pairs, where noun says what N numbers. A whole number is a row's
// place, from 1, and anything else its ID or name.
func parsePins(flag, noun string, texts []string, names *data.Roster) (pins []core.Pin, err error) {
	pinned := map[int]bool{}
	for _, text := range texts {
		at := strings.LastIndexByte(text, '=')
		who := strings.TrimSpace(text[:max(at, 0)])
		row, rowErr := strconv.Atoi(who)
		if rowErr != nil {
			if rows := names.Find(who); len(rows) == 1 {
				row, rowErr = rows[0]+1, nil
			}
		}
		cluster, clusterErr := strconv.ParseInt(strings.TrimSpace(text[at+1:]), 10, 32)
		switch {
		case rowErr != nil && len(names.Likely(who)) > 0:
			return nil, &data.Error{Cause: fmt.Sprintf("%s %q names no one row", flag, text), Remedy: "did you mean " + strings.Join(names.Likely(who), " or ") + "?"}
		case rowErr != nil || clusterErr != nil:
			return nil, &data.Error{
				Cause:  fmt.Sprintf("%s %q is not ROW=%s", flag, text, strings.ToUpper(noun)),
				Remedy: "write " + flag + " 17=2 to put the 17th row of data in " + noun + " 2, or give an ID that just one row has in place of 17",
			}
		case pinned[row]:
			return nil, &data.Error{Cause: fmt.Sprintf("%s names row %d twice", flag, row), Remedy: "keep one of them"}
		}
		pins, pinned[row] = append(pins, core.Pin{Row: row - 1, Cluster: int32(cluster)}), true
	}
	return pins, nil
}

// keptPins returns pins on the input's rows as the engine counts them. It makes the
// engine's checks too, which would name another row. clusters is 0 if that is not yet known.
func keptPins(pins []core.Pin, kept *data.Selection, clusters int) ([]core.Pin, error) {
	if kept == nil {
		return pins, nil
	}
	pins = slices.Clone(pins)
	for i, pin := range pins {
		row, found := kept.KeptRow(pin.Row)
		problem := &data.Error{Cause: fmt.Sprintf("row %d cannot be put in cluster %d", pin.Row+1, pin.Cluster)}
		switch {
		case pin.Row < 0 || pin.Row >= kept.Of:
			problem.Remedy = fmt.Sprintf("choose a row from 1 to %d", kept.Of)
		case !found:
			problem.Cause, problem.Remedy = problem.Cause+", as the filter leaves it out", "choose another row, or change --where"
		case pin.Cluster < 1 || clusters > 0 && int(pin.Cluster) > clusters:
			problem.Remedy = "choose one of the clusters, counted from 1"
		default:
			pins[i].Row = row
			continue
		}
		return nil, problem
	}
	return pins, nil
}
