package workspace

import (
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/load"
	"github.com/fmsc-go/fmsc/core/save"
)

func TestExtraColumns(t *testing.T) {
	w, err := Open(t.Context(), Input{Files: []load.File{load.Bytes("t.csv", []byte("x,y\n1.5,2\n2.5,\n9.5,8\n"))}}, core.Options{})
	if err != nil {
		t.Fatal(err)
	}
	r := &core.Result{Rows: 3, Misfits: []int32{2}, Spec: core.Spec{Clusters: 2}, Partition: core.Partition{Labels: []int32{1, 2, 2}}}
	const head = "x,y,cluster,cluster_name,baseline_cluster,moved,misfit,filled_cells\n1.5,2,1,'=1+1,1,false,false,\n"
	for want, baseline := range map[string]*core.Partition{
		head + "2.5,,2,b,1,true,false,y\n9.5,8,2,b,2,false,true,\n":  {Labels: []int32{1, 1, 2}},
		head + "2.5,,2,b,2,false,false,y\n9.5,8,2,b,2,false,true,\n": nil,
	} {
		r.Baseline = baseline
		var got strings.Builder
		columns := w.columns(r, []string{"=1+1", "b"}, work.Extras())
		if err := save.CSV(t.Context(), &got, w.Data, columns...); err != nil || got.String() != want {
			t.Errorf("got\n%s\nwant\n%s\n%v", got.String(), want, err)
		}
	}
}
