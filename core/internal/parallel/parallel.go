// Package parallel spreads loops over the processor's cores in a way that
// cannot change their results.
package parallel

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// chunkWork is the arithmetic per chunk: enough to pay for a goroutine, and
// little enough that cancellation is prompt.
const chunkWork = 1 << 19

// maxPartials bounds the memory that Sum spends on partial results.
const maxPartials = 1 << 22

// For calls body on ranges that cover 0…n, where one item takes about cost
// operations. The ranges depend only on n and cost.
func For(ctx context.Context, n, cost int, body func(lo, hi int)) error {
	return run(ctx, n, chunkSize(cost), body)
}

// Sum has body add each range's contribution to a zeroed vector of the given
// length, and adds those up in order.
func Sum(ctx context.Context, n, cost, length int, body func(sum []float64, lo, hi int)) ([]float64, error) {
	size := max(chunkSize(cost), n/max(1, maxPartials/max(1, length))+1)
	partials := make([][]float64, (n+size-1)/size)
	err := run(ctx, n, size, func(lo, hi int) {
		partials[lo/size] = make([]float64, length)
		body(partials[lo/size], lo, hi)
	})
	total := make([]float64, length)
	for _, partial := range partials {
		for i, v := range partial {
			total[i] += v
		}
	}
	return total, err
}

func chunkSize(cost int) int { return max(1, chunkWork/max(1, cost)) }

func run(ctx context.Context, n, size int, body func(lo, hi int)) error {
	return Each(ctx, (n+size-1)/size, 1, nil, func() func(int) {
		return func(chunk int) { body(chunk*size, min((chunk+1)*size, n)) }
	})
}

// Each runs tasks 0 to count-1, roughly in order, on every core. Each goroutine
// gets its own function from newWorker, and checks ctx before each batch of
// tasks. progress, if set, is called on the caller's goroutine only, and about a
// thousand times at most.
func Each(ctx context.Context, count, batch int, progress func(float64), newWorker func() func(task int)) error {
	var taken atomic.Int64
	work := func(progress func(float64)) {
		do, due := newWorker(), 0
		for ctx.Err() == nil {
			start := int(taken.Add(int64(batch))) - batch
			if start >= count {
				return
			}
			if progress != nil && start >= due {
				due = start + count/1000
				progress(float64(start) / float64(count))
			}
			for task := start; task < min(start+batch, count); task++ {
				do(task)
			}
		}
	}
	var others sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), (count+batch-1)/batch) - 1 {
		others.Go(func() { work(nil) })
	}
	work(progress)
	others.Wait()
	return ctx.Err()
}

// Both runs two tasks that share nothing they change, and returns any error of theirs.
// Only the first is sure to run on the caller's goroutine, and so may report progress.
func Both(first, second func() error) error {
	if runtime.GOMAXPROCS(0) == 1 {
		if err := second(); err != nil {
			return err
		}
		return first()
	}
	other := make(chan error, 1)
	go func() { other <- second() }()
	err := first()
	return cmp.Or(err, <-other)
}
