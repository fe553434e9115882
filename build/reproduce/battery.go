package main

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/fmsc-go/fmsc/core"
)

// batterySet is a data set with known classes, and its peers' scores.
type batterySet struct {
	file     string
	clusters int
	// The scores of scikit-learn's methods.
	kmeans, spectral float64
}

// readBattery lists the sets by the folder that names their family.
func (l *lab) readBattery() map[string][]batterySet {
	content, err := os.ReadFile(filepath.Join(l.folder, "battery", "reference.csv"))
	var lines [][]string
	if err == nil {
		lines, err = csv.NewReader(strings.NewReader(string(content))).ReadAll()
	}
	if l.err = cmp.Or(l.err, err); l.err != nil {
		return nil
	}
	families := map[string][]batterySet{}
	for _, line := range lines[1:] {
		number := func(column string) float64 {
			value, err := strconv.ParseFloat(line[slices.Index(lines[0], column)], 64)
			l.err = cmp.Or(l.err, err)
			return value
		}
		family := path.Dir(line[0])
		if path.Ext(line[0]) == ".mat" {
			family = "views"
		}
		families[family] = append(families[family], batterySet{path.Join("battery", line[0]), int(number("clusters")), number("kmeans"), number("spectral")})
	}
	return families
}

// batteryTable scores the defaults at the true number of clusters.
func batteryTable(l *lab) [][]string {
	const farBehind = 0.2
	rows, families := [][]string{{"Sets", "Score", "FMSC", "k-means", "Spectral clustering", "More than 0.2 below the better of those"}}, l.readBattery()
	for _, family := range []struct {
		folder, name, score string
		of                  func(*core.Result) float64
		promised            float64
	}{{"shapes", "shapes", "ARI", ari, 0.85}, {"tables", "tables", "ARI", ari, 0.36}, {"views", "multi-view sets", "NMI", nmi, 0.66}} {
		sets := families[family.folder]
		var ours, kmeans, spectral float64
		var behind []string
		for _, set := range sets {
			truth := "class"
			if family.folder == "views" {
				truth = "y"
			}
			r := l.once(set.file, core.Spec{Clusters: set.clusters, Truth: truth})
			if l.err != nil {
				return nil
			}
			score, peer, n := family.of(r), max(set.kmeans, set.spectral), float64(len(sets))
			if ours, kmeans, spectral = ours+score/n, kmeans+set.kmeans/n, spectral+set.spectral/n; score < peer-farBehind {
				behind = append(behind, fmt.Sprintf("%s (%s against %s)", strings.TrimSuffix(path.Base(set.file), path.Ext(set.file)), figure(score), figure(peer)))
			}
		}
		l.promise("the mean score on the "+family.name, ours, family.promised)
		rows = append(rows, []string{fmt.Sprint(len(sets), " ", family.name), "mean " + family.score, figure(ours), figure(kmeans), figure(spectral), listOrNone(behind)})
	}
	return rows
}
