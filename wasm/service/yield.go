package service

import (
	"context"
	"sync"
	"time"
)

// The time between pauses: in a request, and in work ahead, which must give way at once.
const yieldInterval, aheadYieldInterval = 50 * time.Millisecond, 10 * time.Millisecond

// yielding is a Context whose Err pauses now and then. A worker has one thread,
// so a cancel can arrive only while every goroutine is blocked.
type yielding struct {
	context.Context
	yield    func()
	interval time.Duration

	mu   sync.Mutex // held over a pause, to stop the other goroutines too
	last time.Time
}

func (y *yielding) Err() error {
	y.mu.Lock()
	defer y.mu.Unlock()
	if time.Since(y.last) >= y.interval {
		y.yield()
		y.last = time.Now()
	}
	return y.Context.Err()
}
