package job

import (
	"bytes"
	"encoding/json"

	"github.com/fmsc-go/fmsc/core"
)

// Cluster runs a Spec.
var Cluster = Job[core.Spec, Outcome]{Name: "cluster", Long: true}

// Outcome is a run's result and how it was reached.
type Outcome struct {
	Result *core.Result `json:"result"`
	// profiles holds each cluster's profile as a line of JSON. There may be
	// thousands, so the page decodes only those that it shows.
	profiles []byte
	decoded  []core.Profile
	// RowNames says what the typical and the pinned rows are called.
	RowNames map[int32]string `json:"row_names"`
	// Saved marks a result that came from a project.
	Saved bool `json:"saved"`
	// SIMD reports whether the SIMD kernel has searched this data's neighbours.
	SIMD bool `json:"simd"`
}

// SetProfiles gives the clusters their profiles.
func (o *Outcome) SetProfiles(clusters []core.Profile) error {
	var lines bytes.Buffer
	encoder := json.NewEncoder(&lines)
	for _, c := range clusters {
		if err := encoder.Encode(c); err != nil {
			return err
		}
	}
	o.profiles, o.decoded = lines.Bytes(), nil
	return nil
}

// Profiles returns the profiles of the first clusters, up to count.
func (o *Outcome) Profiles(count int) []core.Profile {
	if count = min(count, len(o.Result.Sizes)); len(o.decoded) < count {
		o.decoded = make([]core.Profile, count)
		for i, line := range bytes.SplitN(o.profiles, []byte("\n"), count+1)[:count] {
			_ = json.Unmarshal(line, &o.decoded[i]) // SetProfiles wrote it
		}
	}
	return o.decoded[:count]
}

func (o *Outcome) arrays() []array { return append(arraysIn(o.Result), arrayAt(&o.profiles)) }

func arraysIn(r *core.Result) []array {
	arrays := []array{arrayAt(&r.Labels), arrayAt(&r.Misfits)}
	if r.Baseline != nil {
		arrays = append(arrays, arrayAt(&r.Baseline.Labels))
	}
	return arrays
}
