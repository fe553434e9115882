package core

import "time"

// stopwatch adds up the time that a run spends in each stage.
type stopwatch struct {
	began, since time.Time
	stage        Stage
	seconds      map[string]float64
}

func newStopwatch(began time.Time) stopwatch {
	return stopwatch{began: began, seconds: map[string]float64{}}
}

func (w *stopwatch) enter(stage Stage) {
	if w.seconds == nil {
		return
	}
	now := time.Now()
	if w.stage != "" {
		w.seconds[string(w.stage)] += now.Sub(w.since).Seconds()
	}
	w.stage, w.since = stage, now
}

func (w *stopwatch) stop() map[string]float64 {
	w.enter("")
	seconds := w.seconds
	seconds["total"] = time.Since(w.began).Seconds()
	*w = stopwatch{}
	return seconds
}
