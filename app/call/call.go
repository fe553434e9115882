// Package call is the one protocol behind the Python and JavaScript packages: a
// request with some files, and a response whose result is what --json prints. Each
// package carries its own engine, so the protocol has no versions. It is not API.
package call

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/fmsc-go/fmsc/app/work"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load"
)

// Request asks for one job. The bytes of its files travel beside it, as parts.
type Request struct {
	// Job is the name of a command: cluster, teams, audit, repair, assign or open.
	Job string `json:"job"`
	// Files names the parts. For assign and open the first is a project.
	Files []string `json:"files"`
	// Settings has the form that the job takes.
	Settings json.RawMessage  `json:"settings"`
	Read     data.LoadOptions `json:"read"`
	// Rules is the text of a file of rules, which add to those in Settings.
	Rules string `json:"rules"`
	// Plain is as --plain.
	Plain bool `json:"plain"`
	// Report and Project, unless nil, ask for those too.
	Report  *work.ReportOptions `json:"report"`
	Project *ProjectOptions     `json:"project"`
}

// ProjectOptions says what a project holds.
type ProjectOptions struct {
	Data bool `json:"data"`
}

// Response has a Result, or else a Problem that the user can mend, or else a Failure.
type Response struct {
	Result any `json:"result,omitempty"`
	// Verdict is the result in a few sentences.
	Verdict string      `json:"verdict,omitempty"`
	Report  string      `json:"report,omitempty"`
	Project []byte      `json:"-"`
	Problem *data.Error `json:"problem,omitempty"`
	// Failure is the text of any error, a Problem's too.
	Failure string `json:"failure,omitempty"`
}

// call is a request that is being answered.
type call struct {
	Request
	parts   [][]byte
	files   []data.File
	options core.Options
}

var jobs = map[string]func(call, context.Context) (Response, error){
	"cluster": call.cluster, "teams": call.teams, "audit": call.audit, "repair": call.repair, "assign": call.assign, "open": call.open,
}

// Answer carries out a request, given as JSON.
func Answer(ctx context.Context, request []byte, parts [][]byte, options core.Options) Response {
	response, err := answer(ctx, request, parts, options)
	if err != nil {
		problem, _ := errors.AsType[*data.Error](err)
		return Response{Problem: problem, Failure: err.Error()}
	}
	return response
}

func answer(ctx context.Context, request []byte, parts [][]byte, options core.Options) (Response, error) {
	c := call{parts: parts, options: options}
	if err := decode(request, &c.Request); err != nil {
		return Response{}, err
	}
	job := jobs[c.Job]
	if job == nil || len(parts) != len(c.Files) {
		return Response{}, fmt.Errorf("there is no job %q with %d names for %d files", c.Job, len(c.Files), len(parts))
	}
	if len(parts) == 0 {
		return Response{}, &data.Error{Cause: "no data was given", Remedy: "give at least one file or row"}
	}
	for i, name := range c.Files {
		c.files = append(c.files, load.Bytes(name, parts[i]))
	}
	return job(c, ctx)
}
