package service_test

import (
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/core"
)

// chooser is a client whose worker holds the table. Time is simulated: it passes
// only in a pause of the work, which takes a second.
type chooser struct {
	*client
	t    *testing.T
	held job.Source
}

const step = time.Second

func whileChoosing(t *testing.T, test func(*testing.T, chooser)) {
	synctest.Test(t, func(t *testing.T) {
		c := chooser{newClient(), t, source(1, &file{content: table})}
		c.ask(1, job.Plan.Name, 2)
		c.onYield = func() { time.Sleep(step) }
		test(t, c)
		c.ask(99, job.Plan.Name, 2) // which ends any hint
	})
}

func (c chooser) hint(clusters int) {
	c.Receive(message(c.t, job.KindHint, 0, job.Cluster.Name, c.held, clusters))
}

// ask returns the reply to a request, and how long it took.
func (c chooser) ask(run int, name string, clusters int) (job.Message, time.Duration) {
	c.t.Helper()
	began := time.Now()
	c.Receive(message(c.t, job.KindRequest, run, name, c.held, clusters))
	reply, _ := c.await()
	if reply.Kind != job.KindReply || reply.Run != run {
		c.t.Fatalf("request %d got a %s for %d: %v", run, reply.Kind, reply.Run, reply.Problem)
	}
	return reply, time.Since(began)
}

func (c chooser) result(reply job.Message) *core.Result {
	c.t.Helper()
	var outcome job.Outcome
	if err := reply.Unpack(&outcome); err != nil {
		c.t.Fatal(err)
	}
	return outcome.Result
}

func TestRunTakesOverTheWorkOnItsHint(t *testing.T) {
	plain, _ := newClient().cluster(t, source(1, &file{content: table}))
	const lull = 150 * time.Millisecond
	for name, want := range map[string]struct{ wait, ahead, left time.Duration }{
		"before it begins": {0, 0, step},
		"under way":        {lull + step/4, step / 4, 3 * step / 4},
		"finished":         {time.Minute, step, 0},
	} {
		t.Run(name, func(t *testing.T) {
			whileChoosing(t, func(t *testing.T, c chooser) {
				c.hint(2)
				if time.Sleep(want.wait); len(c.answers) > 0 {
					t.Fatalf("a hint was answered with a %s", (<-c.answers).Kind)
				}
				reply, took := c.ask(2, job.Cluster.Name, 2)
				if took != want.left || reply.Ahead != want.ahead {
					t.Errorf("Run took %v after %v ahead, want %v after %v", took, reply.Ahead, want.left, want.ahead)
				}
				if got, want := c.result(reply).Labels, c.result(plain).Labels; !slices.Equal(got, want) {
					t.Errorf("the labels are %v, but %v without a hint", got, want)
				}
			})
		})
	}
}

func TestRunWithOtherSettingsNeverGetsAHintsAnswer(t *testing.T) {
	for _, wait := range []time.Duration{0, step / 2, time.Minute} {
		whileChoosing(t, func(t *testing.T, c chooser) {
			c.hint(2)
			time.Sleep(wait)
			if reply, _ := c.ask(2, job.Cluster.Name, 3); len(c.result(reply).Sizes) != 3 {
				t.Errorf("after %v, the sizes are %v", wait, c.result(reply).Sizes)
			}
			c.hint(2)
			time.Sleep(wait)
			c.held = source(2, &file{content: table + "5.5,4.5\n"})
			if reply, _ := c.ask(3, job.Cluster.Name, 2); c.result(reply).Rows != 7 {
				t.Errorf("after %v, other data gave %d rows", wait, c.result(reply).Rows)
			}
		})
	}
}

func TestWorkAheadGivesWay(t *testing.T) {
	whileChoosing(t, func(t *testing.T, c chooser) {
		c.hint(2)
		time.Sleep(step / 2)
		c.ask(2, job.Plan.Name, 2)
		if reply, _ := c.ask(3, job.Cluster.Name, 2); !encoded(c.result(reply)) {
			t.Error("the work ahead went on, though a plan was waiting")
		}
	})
}

func TestFinishedWorkAheadServesOtherSettings(t *testing.T) {
	whileChoosing(t, func(t *testing.T, c chooser) {
		c.hint(2)
		time.Sleep(time.Minute)
		if reply, _ := c.ask(2, job.Cluster.Name, 3); encoded(c.result(reply)) {
			t.Error("another number of clusters had the features encoded again")
		}
	})
}

// encoded reports whether a run had to begin with the features.
func encoded(r *core.Result) bool {
	_, timed := r.Timings[string(core.StageFeatures)]
	return timed
}

func TestCancelStopsARunThatTookOver(t *testing.T) {
	whileChoosing(t, func(t *testing.T, c chooser) {
		c.hint(2)
		time.Sleep(step / 2)
		c.Receive(message(t, job.KindRequest, 2, job.Cluster.Name, c.held, 2))
		c.Receive(job.Message{Kind: job.KindCancel, Run: 2})
		if answer, _ := c.await(); answer.Kind != job.KindFailure || answer.Run != 2 {
			t.Errorf("got a %s for run %d", answer.Kind, answer.Run)
		}
	})
}

func TestSpentBudgetStopsHintsButNoRun(t *testing.T) {
	whileChoosing(t, func(t *testing.T, c chooser) {
		synctest.Wait()
		c.SpendAheadBudget()
		c.hint(2)
		time.Sleep(time.Minute)
		if reply, _ := c.ask(2, job.Cluster.Name, 3); !encoded(c.result(reply)) {
			t.Error("work went on past the budget")
		}
	})
}

// watched is a file that notes being read.
type watched struct {
	file
	once sync.Once
	read chan struct{}
}

func (w *watched) ReadAt(p []byte, offset int64) (int, error) {
	w.once.Do(func() { close(w.read) })
	return w.file.ReadAt(p, offset)
}

func TestNoFileIsReadForAHint(t *testing.T) {
	whileChoosing(t, func(t *testing.T, c chooser) {
		other := &watched{file: file{content: table}, read: make(chan struct{})}
		c.held = source(2, &other.file)
		c.held.Files[0].Content = other
		c.hint(2)
		select {
		case <-other.read:
			t.Error("the file was read")
		case <-time.After(time.Minute):
		}
	})
}
