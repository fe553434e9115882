// Package service is the worker without the browser: it holds a workspace,
// and answers the page's requests one at a time. It is not API.
package service

import (
	"context"
	"fmt"
	"runtime"
	"sync"
	"time"

	"github.com/fmsc-go/fmsc/app/explore"
	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/workspace"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/wasm/simd"
)

// Service answers requests.
type Service struct {
	post  func(job.Message)
	yield func()

	mu    sync.Mutex
	queue []*task // its head is the task under way

	// The rest belongs to the goroutine that works through the queue.
	current   *task
	sourceID  int
	held      *workspace.Workspace
	explorer  *explore.Explorer
	simdCalls int           // the kernel's count when the dataset was read
	ahead     time.Duration // spent on hints about the dataset
}

// New returns a Service that sends its answers to post. During long work it
// calls yield, which must block until waiting messages have been delivered.
func New(post func(job.Message), yield func()) *Service {
	return &Service{post: post, yield: yield}
}

func (s *Service) serve(ctx context.Context, request job.Message, reply *job.Message) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			s.sourceID = 0 // the engine's stages can no longer be trusted
			err = fmt.Errorf("FMSC met a fault of its own (%v)", fault)
		}
	}()
	if err := ctx.Err(); err != nil {
		return err
	}
	for _, h := range handlers() {
		if h.name == request.Job {
			return h.serve(ctx, s, request, reply)
		}
	}
	return fmt.Errorf("there is no job %q", request.Job)
}

// hold reads the source unless it is the one held, which a failure leaves alone.
func (s *Service) hold(ctx context.Context, source job.Source) error {
	if source.ID == s.sourceID {
		return nil
	}
	in, err := inputOf(source)
	if err != nil {
		return err
	}
	options := core.Options{Kernel: simd.Kernel(), Progress: s.report}
	s.makeRoom(options)
	held, err := workspace.Open(ctx, in, options)
	if err == nil {
		s.sourceID, s.held, s.explorer, s.simdCalls = source.ID, held, explore.New(held), simd.Calls()
		s.ahead = 0
		s.makeRoom(options)
	}
	return err
}

// makeRoom frees all but a large dataset itself, from which the rest can be computed
// again. A worker's memory never shrinks, so what comes next must reuse that space.
func (s *Service) makeRoom(options core.Options) {
	const large = 32 << 20
	if s.held != nil && s.held.Data.Bytes() > large {
		s.held.Engine, s.explorer = core.NewEngine(s.held.Data, options), explore.New(s.held)
		runtime.GC()
	}
}

func (s *Service) report(p core.Progress) { s.current.reporter.note(p) }
