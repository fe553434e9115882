package job_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/core"
)

func TestLabelsAndProfilesTravelOutsideTheJSON(t *testing.T) {
	outcome := func() job.Outcome {
		o := job.Outcome{Result: &core.Result{
			Partition: core.Partition{Labels: []int32{70001, 2}, Sizes: []int{1, 1}},
			Misfits:   []int32{70001},
			Baseline:  &core.Partition{Labels: []int32{2, 70001}},
		}}
		if err := o.SetProfiles([]core.Profile{{Name: "line\nbreak"}, {Name: "70001"}}); err != nil {
			t.Fatal(err)
		}
		return o
	}
	var m job.Message
	sent, got := outcome(), job.Outcome{}
	if err := m.Pack(&sent); err != nil {
		t.Fatal(err)
	}
	if strings.Contains(string(m.Body), "70001") || len(m.Arrays) != 4 {
		t.Errorf("%d arrays beside %s", len(m.Arrays), m.Body)
	}
	if err := m.Unpack(&got); err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(got, outcome()) || !reflect.DeepEqual(sent, outcome()) {
		t.Errorf("sent %+v, got %+v", sent.Result, got.Result)
	}
	if first, all := got.Profiles(1), got.Profiles(9); len(first) != 1 || len(all) != 2 || first[0].Name != "line\nbreak" || all[1].Name != "70001" {
		t.Errorf("the profiles are %v and then %v", first, all)
	}
	m.Arrays = m.Arrays[:1]
	if m.Unpack(&job.Outcome{}) == nil {
		t.Error("a missing array went unnoticed")
	}
}

func TestPointersKeepTheirArraysOutOfTheJSONToo(t *testing.T) {
	var m job.Message
	var got *job.Points
	sent := &job.Points{Rows: []int32{70001}}
	if err := errors.Join(m.Pack(&sent), m.Unpack(&got)); err != nil {
		t.Fatal(err)
	}
	if strings.Contains(string(m.Body), "70001") || !reflect.DeepEqual(got.Rows, sent.Rows) {
		t.Errorf("got the rows %v from %s", got.Rows, m.Body)
	}
}
