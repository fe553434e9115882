package main

import (
	"fmt"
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
