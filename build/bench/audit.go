//go:build !js

package main

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/load"
)

// auditAgainstReading audits a million simulated loan decisions by two attributes, with errors and weights.
func auditAgainstReading(ctx context.Context) error {
	random := rand.New(rand.NewPCG(1, 0))
	table := []byte("sex,region,age,income,debts,home,weight,risk,defaulted\n")
	for range 1_000_000 {
		region, debts := random.IntN(6), random.ExpFloat64()
		table = fmt.Appendf(table, "%c,%c,%d,%.0f,%.2f,%s,%.3f,%s,%d\n", "FM"[random.IntN(2)], 'A'+region, 18+random.IntN(60), 20_000*(1+random.ExpFloat64()), debts,
			[]string{"rents", "owns"}[random.IntN(2)], 0.5+random.Float64(),
			[]string{"Low", "Medium", "High"}[min(int(debts*random.Float64()+0.1*float64(region)), 2)], min(int(debts*random.Float64()), 1))
	}
	spec := core.AuditSpec{
		Labels: "risk", Adverse: []string{"Medium", "High"}, Outcome: "defaulted", Right: "1",
		Spec: core.Spec{Protected: []core.Attribute{{Column: "sex"}, {Column: "region"}}, Weight: "weight"},
	}
	var d *core.Dataset
	seconds, err := fastest(3, func() (err error) {
		d, err = load.Files(ctx, []load.File{load.Bytes("loans.csv", table)}, load.Options{Recognise: true})
		return err
	}, func() error {
		_, err := core.NewEngine(d, core.Options{}).Audit(ctx, spec)
		return err
	})
	if err == nil {
		fmt.Printf("  reading %.2f s, audit %.2f s, ratio %.2f×\n", seconds[0], seconds[1], seconds[1]/seconds[0])
	}
	return err
}
