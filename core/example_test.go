package core_test

import (
	"context"
	"fmt"
	"log"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/load"
)

// Twelve simulated pupils fall into two clusters by their marks, each mostly of
// one sex. Moving three of them meets the default target of 0.8.
func Example() {
	const pupils = `sex,maths,reading
f,52,88
f,55,91
f,50,84
f,58,86
f,66,76
m,57,80
m,90,55
m,86,51
m,93,58
m,88,60
m,76,68
f,84,62
`
	ctx := context.Background()
	files := []load.File{load.Bytes("pupils.csv", []byte(pupils))}
	dataset, err := load.Files(ctx, files, data.LoadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	result, err := core.Run(ctx, dataset, core.Spec{Clusters: 2, Protected: []core.Attribute{{Column: "sex"}}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("without fairness: %v, score %.2f\n", result.Baseline.Labels, result.Baseline.Metrics.Fairness)
	fmt.Printf("with fairness:    %v, score %.2f\n", result.Labels, result.Metrics.Fairness)
	// Output:
	// without fairness: [1 1 1 1 1 1 2 2 2 2 2 2], score 0.33
	// with fairness:    [1 1 1 2 2 1 2 2 2 2 1 2], score 0.80
}
