package service_test

import (
	"io"
	"strings"
	"testing"
	"time"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/wasm/service"
)

const table = "x,y\n0.1,1.5\n0.3,1.2\n0.2,1.9\n9.1,7.5\n9.4,7.1\n9.2,7.7\n"

// file is a file that can stop being readable.
type file struct {
	content string
	gone    bool
}

func (f *file) ReadAt(p []byte, offset int64) (int, error) {
	if f.gone {
		return 0, io.ErrClosedPipe
	}
	return strings.NewReader(f.content).ReadAt(p, offset)
}

func source(id int, f *file) job.Source {
	return job.Source{ID: id, Files: []job.File{{Name: "t.csv", Size: int64(len(f.content)), Content: f}}}
}

type client struct {
	*service.Service
	answers chan job.Message
	onYield func()
}

func newClient() *client {
	c := &client{answers: make(chan job.Message, 1000), onYield: func() {}}
	c.Service = service.New(func(m job.Message) { c.answers <- m }, func() { c.onYield() })
	return c
}

// cluster sends run 1, and returns its last answer and the stages reported.
func (c *client) cluster(t *testing.T, from job.Source) (last job.Message, stages []core.Stage) {
	t.Helper()
	c.Receive(message(t, job.KindRequest, 1, job.Cluster.Name, from, 2))
	return c.await()
}

func message(t *testing.T, kind job.Kind, run int, name string, from job.Source, clusters int) job.Message {
	t.Helper()
	m := job.Message{Kind: kind, Run: run, Job: name, Source: from}
	if err := m.Pack(&core.Spec{Clusters: clusters}); err != nil {
		t.Fatal(err)
	}
	return m
}

func (c *client) await() (last job.Message, stages []core.Stage) {
	for last = <-c.answers; last.Kind == job.KindProgress; last = <-c.answers {
		stages = append(stages, last.Progress.Stage)
	}
	return last, stages
}

func TestFreshServiceReadsTheSourceAndReportsProgress(t *testing.T) {
	c := newClient()
	c.onYield = func() { time.Sleep(300 * time.Millisecond) } // quick work reports nothing
	reply, stages := c.cluster(t, source(1, &file{content: table}))
	var outcome job.Outcome
	if reply.Kind != job.KindReply || reply.Unpack(&outcome) != nil || len(outcome.Result.Labels) != 6 {
		t.Fatalf("got %s: %v", reply.Kind, reply.Problem)
	}
	if len(stages) == 0 || stages[0] != core.StageFeatures {
		t.Errorf("the stages were %v", stages)
	}
}

func TestBadSourceLeavesTheHeldOneAlone(t *testing.T) {
	c, good := newClient(), &file{content: table}
	c.cluster(t, source(1, good))
	good.gone = true
	if reply, _ := c.cluster(t, source(2, &file{})); reply.Kind != job.KindFailure || reply.Problem.File != "t.csv" {
		t.Errorf("an empty file gave %s: %v", reply.Kind, reply.Problem)
	}
	if reply, _ := c.cluster(t, source(1, good)); reply.Kind != job.KindReply {
		t.Errorf("the data was lost: %v", reply.Problem)
	}
}

func TestCancelArrivesDuringAYield(t *testing.T) {
	for run, want := range map[int]job.Kind{1: job.KindFailure, 2: job.KindReply} {
		c := newClient()
		c.onYield = func() { c.Receive(job.Message{Kind: job.KindCancel, Run: run}) }
		if reply, _ := c.cluster(t, source(1, &file{content: table})); reply.Kind != want {
			t.Errorf("cancelling run %d gave run 1 a %s, want a %s", run, reply.Kind, want)
		}
	}
}

func TestPanicBecomesAFailure(t *testing.T) {
	c := newClient()
	c.onYield = func() { panic("slip") }
	if reply, _ := c.cluster(t, source(1, &file{content: table})); reply.Kind != job.KindFailure || !strings.Contains(reply.Problem.Cause, "slip") {
		t.Errorf("got %s: %v", reply.Kind, reply.Problem)
	}
}
