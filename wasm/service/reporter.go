package service

import (
	"sync"
	"time"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/core"
)

// reportInterval is the least time before a progress report. Each has the page
// rendered again, which on a small device slows the work itself.
const reportInterval = 250 * time.Millisecond

// reporter passes on a task's latest progress, now and then, once it has been started.
type reporter struct {
	post func(job.Message)

	mu           sync.Mutex
	run          int // 0 until it is started
	latest, sent core.Progress
	since        time.Time
}

func (r *reporter) start(run int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.run, r.since = run, time.Now()
}

func (r *reporter) note(p core.Progress) {
	r.mu.Lock()
	r.latest = p
	r.mu.Unlock()
	r.flush()
}

// flush sends any news, if it is time.
func (r *reporter) flush() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.run != 0 && r.latest != r.sent && time.Since(r.since) >= reportInterval {
		r.sent, r.since = r.latest, time.Now()
		r.post(job.Message{Kind: job.KindProgress, Run: r.run, Progress: r.latest})
	}
}
