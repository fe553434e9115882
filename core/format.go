package core

// The newest versions of the JSON forms. Each value is written in the lowest
// format that holds it, so that older releases refuse only what they would misread.
const (
	SpecFormat   = 2
	ResultFormat = 2
	ModelFormat  = 3
)

// formats holds a version of each form.
type formats struct{ spec, result, model int }

// plainFormats serve without sampling weights, rules or given sizes.
var plainFormats = formats{spec: 1, result: 1, model: 2}

func (s Spec) formats() formats {
	if s.Weight != "" {
		return formats{spec: 2, result: 2, model: 3}
	}
	if len(s.Rules)+len(s.Sizes) > 0 {
		return formats{spec: 2, result: 2, model: plainFormats.model}
	}
	return plainFormats
}

// LeastFormat returns the Format in which to store the spec.
func (s Spec) LeastFormat() int { return s.formats().spec }
