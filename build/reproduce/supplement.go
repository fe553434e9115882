package main

import (
	"fmt"

	"github.com/fmsc-go/fmsc/core"
)

// supplementTable sets our accuracy beside that of the LKM supplement.
func supplementTable(l *lab) [][]string {
	rows := [][]string{{"Data (clusters)", "Method", "Neighbours", "ACC", "Published", "NMI", "Published", "ARI", "Published"}}
	var fscNear, lkmWithin float64
	for _, s := range []struct {
		name                             string
		clusters                         int
		sc, fsc, nmi, ari, least, utmost float64
	}{
		{"olivetti", 40, .523, .522, .724, .388, .556, .633},
		{"yale", 15, .415, .427, .465, .204, .415, .453},
		{"umist", 20, .443, .486, .663, .397, .435, .541},
		{"mpeg7", 70, .464, .543, .716, .377, .508, .553},
		{"cmu", 68, .289, .291, .565, .192, .226, .301},
		{"facev5", 500, .616, .771, .931, .673, .926, .938},
		{"colon", 2, .644, .690, .187, .214, .625, .748},
	} {
		with := func(method core.Method) runs {
			return l.run("singleview/"+s.name+".mat", core.Spec{Clusters: s.clusters, Truth: "y", Method: method})
		}
		// published holds the supplement's ACC, NMI and ARI, as far as it gives them.
		add := func(data, method string, all runs, short bool, published ...string) {
			row := []string{data, method, fmt.Sprintf("%.0f", all.mean(func(r *core.Result) float64 { return float64(r.Spec.Neighbors) }))}
			for i, score := range []float64{all.mean(acc), all.mean(func(r *core.Result) float64 { return r.Metrics.NMI }), all.mean(ari)} {
				ours, theirs := figure(score), ""
				if i == 0 && short {
					ours += " ▼"
				}
				if i < len(published) {
					theirs = "*" + published[i] + "*"
				}
				row = append(row, ours, theirs)
			}
			rows = append(rows, row)
		}
		fsc, lkm := with("fsc"), with("lkm")
		fscShort, lkmShort := fsc.mean(acc) < s.fsc-0.02, lkm.mean(acc) < s.least
		if !fscShort {
			fscNear++
		}
		if !lkmShort {
			lkmWithin++
		}
		if l.promisesOnly {
			continue
		}
		sc := with("sc")
		add(fmt.Sprintf("**%s** (%d)", s.name, s.clusters), "SC", sc, sc.mean(acc) < s.sc-0.02, figure(s.sc))
		add("", "FSC", fsc, fscShort, figure(s.fsc), figure(s.nmi), figure(s.ari))
		add("", "LKM", lkm, lkmShort, figure(s.least)+" to "+figure(s.utmost))
		add("", "KSUMS", with("ksums"), false)
		add("", "FMSC", with("fmsc"), false)
	}
	l.promise("the number of sets where FSC is near the supplement", fscNear, 5)
	l.promise("the number of sets where LKM reaches the supplement's range", lkmWithin, 5)
	return rows
}
