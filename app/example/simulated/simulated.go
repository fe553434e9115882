// Package simulated makes the files of the built-in examples, the same every
// time. Only the worker links it. It is not part of the library API.
package simulated

import (
	"archive/zip"
	"bytes"
	"fmt"
	"math/rand/v2"
	"time"
)

// File makes the file that a built-in example names.
func File(name string) ([]byte, error) {
	switch name {
	case "students.csv":
		return students(), nil
	case "customers.csv":
		return customers(), nil
	case "library-survey.csv":
		return survey(), nil
	case "school-class.csv":
		return class(), nil
	case "loan-decisions.csv":
		return loans(), nil
	case "rings.csv":
		return rings(), nil
	case "moons.csv":
		return moons(), nil
	case "sounds.zip":
		return sounds.zipped()
	case "pictures.zip":
		return pictures.zipped()
	}
	return nil, fmt.Errorf("no example has the file %q", name)
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// between draws evenly from a range.
func between(random *rand.Rand, low, high float64) float64 { return low + (high-low)*random.Float64() }

// batch is a set of recordings or pictures: every kind, equally often in each of two groups.
type batch struct {
	extension, header string
	kinds             []string
	groups            [2]string
	each              int
	draw              func(kind, group int, random *rand.Rand) ([]byte, error)
}

// zipped packs the files, in no telling order, with the table of their attributes.
func (b batch) zipped() ([]byte, error) {
	var out bytes.Buffer
	archive, random := zip.NewWriter(&out), seeded(1)
	add := func(name string, content []byte) error {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Modified: time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)})
		if err == nil {
			_, err = w.Write(content)
		}
		return err
	}
	table := []byte(b.header + "\n")
	for i, n := range random.Perm(2 * b.each * len(b.kinds)) {
		name, kind, group := fmt.Sprintf("%03d.%s", i+1, b.extension), n/2%len(b.kinds), n%2
		content, err := b.draw(kind, group, random)
		if err != nil {
			return nil, err
		}
		if err := add(name, content); err != nil {
			return nil, err
		}
		table = fmt.Appendf(table, "%s,%s,%s\n", name, b.kinds[kind], b.groups[group])
	}
	if err := add("attributes.csv", table); err != nil {
		return nil, err
	}
	err := archive.Close()
	return out.Bytes(), err
}
