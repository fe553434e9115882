package service

import (
	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/app/setting"
	"github.com/fmsc-go/fmsc/core"
)

// newRefs finds each column that a request's settings could name among the columns now read.
// A ref changes when another file brings the same name, and a name when the header does.
func newRefs(request job.DescribeRequest, now []job.Column) map[string]string {
	refs, named := map[string]string{}, map[[2]string]string{}
	for _, c := range now {
		refs[c.Ref], named[[2]string{c.File, c.Name}] = c.Ref, c.Ref
	}
	inFile := byFile(now)
	for file, old := range byFile(request.From) {
		for i, c := range old {
			if ref, found := named[[2]string{file, c.Name}]; found {
				refs[c.Ref] = ref
			} else if request.SameFiles && len(old) == len(inFile[file]) {
				refs[c.Ref] = inFile[file][i].Ref
			}
		}
	}
	return refs
}

func byFile(columns []job.Column) map[string][]job.Column {
	files := map[string][]job.Column{}
	for _, c := range columns {
		files[c.File] = append(files[c.File], c)
	}
	return files
}

// fit returns spec under the new refs, without what rested on a column that has none, and without pins.
func fit(spec core.Spec, refs map[string]string) core.Spec {
	spec = setting.MapColumns(spec, func(ref string) string { return refs[ref] })
	if spec.Pins = nil; len(spec.Protected) == 0 {
		spec.Fairness, spec.Lambda, spec.MeasureOnly = nil, nil, false
	}
	spec.Crossed = spec.Crossed && len(spec.Protected) > 1
	if spec.Init == "" && spec.Method == core.MethodGiven {
		spec.Method = ""
	}
	return spec
}
