package core

import (
	"cmp"
	"math"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/feature"
	"github.com/fmsc-go/fmsc/core/internal/say"
)

// resolveColumns gives each column its role, and lists the features by view.
func (e *Engine) resolveColumns(j *job) {
	j.spec.Ignore, j.spec.Describe = e.eachOnce(j.spec.Ignore), e.eachOnce(j.spec.Describe)
	roles := e.statedRoles(j)
	views := j.spec.Views
	stated := len(views) > 0
	var inputs [][]feature.Input
	if stated {
		inputs = e.statedInputs(j)
	} else {
		views, inputs = e.defaultInputs(j, roles)
	}
	j.spec.Views = []View{}
	used, leftOut := map[*data.Column]bool{}, map[*data.Column]string{}
	for v, view := range views {
		view.Columns = nil
		var kept []feature.Input
		for _, input := range inputs[v] {
			if why := e.unusable(input, stated); why == "" {
				kept, view.Columns, used[input.Column] = append(kept, input), append(view.Columns, input.Ref), true
			} else if input.Column != nil {
				leftOut[input.Column] = why
			}
		}
		if len(kept) > 0 {
			e.addView(j, view, kept)
		} else if stated || inputs[v][0].Block != nil {
			j.note(say.ViewLeftOut, view.Name)
		}
	}
	j.spec.Derive = false // the views now say so themselves
	for i, c := range e.data.Columns {
		plan := ColumnPlan{Ref: e.refs[c], Kind: c.Kind, Role: roles[c], Distinct: e.distinctIn(c), NoAnswer: c.NoAnswer, Question: c.Question, Separator: c.Separator}
		plan.Personal = e.personalOf(i)
		if c.Kind == data.Scale {
			plan.Levels = c.Order
		}
		switch {
		case used[c] && plan.Role == RoleTruth:
			j.note(say.TruthIsFeature, plan.Ref)
		case plan.Role != "" && (plan.Role != RoleIgnored && plan.Role != RoleDescribe && plan.Role != RoleRule || !used[c]):
		case used[c]:
			plan.Role = RoleFeature
		default:
			plan.Role, plan.Why = RoleLeftOut, cmp.Or(leftOut[c], "no view names it")
		}
		if plan.Role == RoleProtected && c.Kind == data.Number && plan.Distinct > 2 {
			plan.Cuts = proposeCuts(c.Numbers)
		}
		j.columns = append(j.columns, plan)
	}
	e.noticeLeftOut(j, leftOut)
	if len(j.inputs) == 0 && j.spec.Method != MethodGiven {
		problem := fault.New(say.NoFeatures)
		if len(e.data.Sources) == 1 {
			problem.File = e.data.Sources[0].Name
		}
		j.fail(problem)
	}
}

// personalOf judges the column in a place, as the whole input has it.
func (e *Engine) personalOf(column int) data.Personal {
	if e.personal == nil {
		roster := e.data.Roster("")
		for _, c := range e.data.Input().Columns {
			e.personal = append(e.personal, roster.Personal(c))
		}
	}
	return e.personal[column]
}

// eachOnce drops the refs that name a column or block again, however they spell it.
func (e *Engine) eachOnce(refs []string) []string {
	seen := map[feature.Input]bool{}
	return slices.DeleteFunc(slices.Clone(refs), func(ref string) bool {
		input, err := e.findInput(ref)
		again := err == nil && seen[input]
		seen[input] = true
		return again
	})
}

// statedRoles returns the roles that the spec gives, the weightiest winning.
func (e *Engine) statedRoles(j *job) map[*data.Column]Role {
	roles := map[*data.Column]Role{}
	assign := func(ref string, role Role) {
		c, err := e.index.Find(ref)
		if j.fail(err); err == nil {
			roles[c] = role
		}
	}
	for _, c := range j.people {
		roles[e.data.Columns[slices.Index(e.data.Input().Columns, c)]] = RoleID
	}
	for _, ref := range j.spec.Ignore {
		if e.findBlock(ref) == nil {
			assign(ref, RoleIgnored)
		}
	}
	for _, ref := range j.spec.Describe {
		assign(ref, RoleDescribe)
	}
	for _, r := range j.spec.Rules {
		if r.Column != "" && r.Kind != RuleNeverAlone {
			assign(r.Column, RoleRule)
		}
	}
	if j.spec.Init != "" {
		assign(j.spec.Init, RoleLabels)
	}
	if j.spec.Weight != "" {
		assign(j.spec.Weight, RoleWeight)
	}
	if j.spec.ID != "" {
		assign(j.spec.ID, RoleID)
	}
	if j.spec.Truth != "" {
		assign(j.spec.Truth, RoleTruth)
	}
	for _, attribute := range j.spec.Protected {
		assign(attribute.Column, RoleProtected)
	}
	return roles
}

// unusable says why an input cannot be a feature, or else returns "".
func (e *Engine) unusable(input feature.Input, named bool) string {
	if input.IsGraph() {
		return ""
	}
	if input.Block != nil {
		if varies(input.Block) {
			return ""
		}
		return "it is the same in every row"
	}
	switch c := input.Column; {
	case e.distinctIn(c) == 0:
		return "it is empty"
	case e.distinctIn(c) == 1 && c.Kind != data.Tick && countMissing(e.levelsOf(c).Codes) > 0:
		return "it holds only one value and gaps; if a gap means no, write that in"
	case e.distinctIn(c) == 1:
		return "it is the same in every row"
	case named:
		return ""
	case c.Aside == "" && c.Kind == data.Text:
		return data.FreeTextAside
	default:
		return c.Aside
	}
}

func varies(b *data.Block) bool {
	for col := 0; b.Sparse != nil && col < b.Cols; col++ {
		_, values := b.Sparse.Column(col)
		usual := 0.0
		if len(values) == b.Rows {
			usual = values[0]
		}
		if slices.ContainsFunc(values, func(v float64) bool { return v != usual }) {
			return true
		}
	}
	for i := 1; b.Sparse == nil && i < b.Rows; i++ {
		if !slices.Equal(b.Row(i), b.Row(0)) {
			return true
		}
	}
	return false
}

func (e *Engine) distinctIn(c *data.Column) int {
	count, known := e.distinct[c]
	if known {
		return count
	}
	numbers, texts := map[float64]bool{}, map[string]bool{}
	for row := 0; row < c.Len() && len(numbers)+len(texts) <= MaxGroups; row++ {
		if c.Numeric() {
			if v := c.Numbers[row]; !math.IsNaN(v) && !math.IsInf(v, 0) {
				numbers[v] = true
			}
		} else if text := c.Text(row); !texts[text] && !c.MeansNothing(text) {
			texts[data.FoldText(text)] = true
		}
	}
	e.distinct[c] = len(numbers) + len(texts)
	return e.distinct[c]
}

// noticeLeftOut gives one notice for each reason.
func (e *Engine) noticeLeftOut(j *job, leftOut map[*data.Column]string) {
	var reasons []string
	names := map[string][]string{}
	for _, c := range e.data.Columns {
		if why := leftOut[c]; why != "" {
			if names[why] == nil {
				reasons = append(reasons, why)
			}
			names[why] = append(names[why], e.refs[c])
		}
	}
	for _, why := range reasons {
		if len(names[why]) == 1 {
			j.note(say.ColumnLeftOut, names[why][0], why)
		} else {
			j.note(say.ColumnsLeftOut, names[why], why)
		}
	}
}
