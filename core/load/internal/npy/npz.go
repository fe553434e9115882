package npy

import (
	"context"
	"errors"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/archive"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/load/internal/variable"
)

// IsBundle reports whether a zip archive's members make it a .npz file.
func IsBundle(members []archive.Member) bool {
	return len(members) > 0 && !slices.ContainsFunc(members, func(m archive.Member) bool {
		return path.Ext(m.Name) != ".npy" || strings.Contains(m.Name, "/")
	})
}

// ReadBundle reads the members of a .npz file. A sparse matrix, whose members
// are its parts, takes the given name.
func ReadBundle(ctx context.Context, name string, members []archive.Member, opts data.FileOptions) (*data.Dataset, error) {
	file := variable.File{Format: "NumPy"}
	byName := map[string]*variable.Array{}
	for _, member := range members {
		content, err := member.Open()
		if err != nil {
			return nil, err
		}
		own := strings.TrimSuffix(member.Name, ".npy")
		a, err := readArray(ctx, own, limit.Reader(ctx, content), member.Size)
		switch err = errors.Join(err, content.Close()); {
		case err != nil:
			return nil, err
		case a == nil:
			file.Unread = append(file.Unread, own)
		default:
			file.Arrays, byName[own] = append(file.Arrays, a), a
		}
	}
	if format := byName["format"]; format != nil && len(format.Texts) == 1 && byName["shape"] != nil {
		a, err := sparseMatrix(format.Texts[0], byName)
		if err != nil {
			return nil, err
		}
		a.Name, file.Arrays = name, []*variable.Array{a}
	}
	return file.Dataset(ctx, opts)
}

// indices is a vector of positions.
type indices struct{ *variable.Array }

func (v indices) len() int {
	if v.Array == nil || v.At == nil {
		return 0
	}
	return variable.Size(v.Shape)
}

// at returns -1 if there is no such position.
func (v indices) at(i int) int {
	if i < v.len() {
		if value := v.At(i); value >= 0 && value <= math.MaxInt32 {
			return int(value)
		}
	}
	return -1
}

// sparseMatrix assembles what scipy.sparse.save_npz wrote.
func sparseMatrix(format string, parts map[string]*variable.Array) (*variable.Array, error) {
	shape, values := indices{parts["shape"]}, parts["data"]
	if !slices.Contains([]string{"csr", "csc", "coo"}, format) || values == nil || values.At == nil || shape.len() != 2 {
		return nil, fault.New(say.BadSparseMatrix)
	}
	rows, columns, count := shape.at(0), shape.at(1), variable.Size(values.Shape)
	if err := limit.Shape(max(rows, columns), 1); err != nil {
		return nil, err
	}
	major, minor, starts := indices{parts["row"]}, indices{parts["col"]}, indices{parts["indptr"]}
	if format != "coo" {
		minor = indices{parts["indices"]}
	}
	entries := func(visit func(i, j int, value float64) bool) {
		line := 0
		for e := range count {
			i, j := major.at(e), minor.at(e)
			if format != "coo" {
				for line < starts.len() && starts.at(line) <= e {
					line++
				}
				i = line - 1
			}
			if format == "csc" {
				i, j = j, i
			}
			if !visit(i, j, values.At(e)) {
				return
			}
		}
	}
	sound := rows >= 0 && columns >= 0
	entries(func(i, j int, _ float64) bool {
		sound = sound && i >= 0 && i < rows && j >= 0 && j < columns
		return sound
	})
	if !sound {
		return nil, errDamaged
	}
	return &variable.Array{Shape: []int{rows, columns}, Entries: entries}, nil
}
