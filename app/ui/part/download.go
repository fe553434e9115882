package part

import (
	g "maragu.dev/gomponents"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/ui/state"
	"github.com/fmsc-go/fmsc/app/view/control"
)

// Download has the worker write a file of w, and offers it under the data's name. then, unless nil, follows.
func Download[Work any](s *state.State, j job.Job[*Work, job.Document], w *Work, failed, ending, mediaType string, then func()) {
	if s.Waiting(j.Name) {
		return
	}
	s.ClearMessages()
	life := state.ForResult
	if !s.Clustering() { // only clusters are a level of the state
		life = state.ForRows
	}
	state.Ask(s, life, j, w, failed, func(d job.Document) {
		if s.Do(state.Download{Name: s.BaseName() + ending, MediaType: mediaType, Content: d.Content}); then != nil {
			then()
		}
	})
}

// DownloadSign shows whether a job's file is being written.
func DownloadSign(s *state.State, name string) g.Node {
	if s.Waiting(name) {
		return control.Spinner()
	}
	return control.Icon(control.IconDownload)
}
