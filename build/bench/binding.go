//go:build !js

package main

import (
	"archive/zip"
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"time"

	"github.com/fmsc-go/fmsc/build/dist/pack"
	"github.com/fmsc-go/fmsc/build/site/assemble"
)

//go:embed binding.py
var bindingProgram string

// pythonAgainstCommand times a call on a frame in memory against the command line's whole run on its file.
func (b *rig) pythonAgainstCommand(ctx context.Context) error {
	folder := os.Getenv("FMSC_DATA")
	if folder == "" {
		return errors.New("set FMSC_DATA to the folder of real data")
	}
	workloads := realWorkloads(folder)
	w := workloads[slices.IndexFunc(workloads, func(w workload) bool { return w.name == "har79" })]
	site := filepath.Join(b.dir, "site-packages")
	if err := b.unpackWheel(ctx, site); err != nil {
		return err
	}
	python := exec.CommandContext(ctx, os.Getenv("FMSC_PYTHON"), "-c", bindingProgram,
		b.command, w.files[0], strconv.Itoa(w.clusters), w.protected, w.truth, strconv.Itoa(w.rounds))
	python.Env, python.Stderr = append(os.Environ(), "PYTHONPATH="+site), os.Stderr
	output, err := python.Output()
	if err != nil {
		return fmt.Errorf("FMSC_PYTHON must name a Python with scikit-learn and pandas: %w", err)
	}
	var call, command float64
	if _, err := fmt.Sscan(string(output), &call, &command); err != nil {
		return err
	}
	fmt.Printf("  Python %.2f s, command line %.2f s, ratio %.2f×\n", call, command, call/command)
	return nil
}

func (b *rig) unpackWheel(ctx context.Context, dir string) error {
	wheels, err := pack.Wheels(ctx, assemble.Module{Root: b.root}, []assemble.Platform{{OS: runtime.GOOS, Arch: runtime.GOARCH}}, time.Now())
	if err != nil {
		return err
	}
	wheel := wheels[wheels.Paths()[0]]
	archive, err := zip.NewReader(bytes.NewReader(wheel), int64(len(wheel)))
	if err != nil {
		return err
	}
	return os.CopyFS(dir, archive)
}
