package state

import (
	"slices"

	"github.com/fmsc-go/fmsc/app/job"
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// Roles returns the role of each of the preview's columns. The settings come
// first, because the plan lags behind them by a round trip.
func (s *State) Roles() []core.Role {
	stated, viewed := s.StatedRoles(), map[string]bool{}
	for _, v := range s.Data.Spec.Views {
		for _, ref := range v.Columns {
			viewed[ref] = true
		}
	}
	roles := make([]core.Role, len(s.Data.Preview.Columns))
	for i, c := range s.Data.Preview.Columns {
		switch {
		case stated[c.Ref] != "":
			roles[i] = stated[c.Ref]
		case s.OwnViews() && !viewed[c.Ref]:
			roles[i] = core.RoleIgnored
		case s.PlanOf(i).Role == core.RoleLeftOut:
			roles[i] = core.RoleLeftOut
		default:
			roles[i] = core.RoleFeature
		}
	}
	return roles
}

// StatedRoles returns, by ref, the roles that keep columns from being features.
func (s *State) StatedRoles() map[string]core.Role {
	stated := map[string]core.Role{}
	for _, ref := range s.Data.Spec.Ignore {
		stated[ref] = core.RoleIgnored
	}
	for _, ref := range s.Data.Spec.Describe {
		stated[ref] = core.RoleDescribe
	}
	stated[s.Data.Spec.Weight] = core.RoleWeight
	stated[s.Data.Spec.ID], stated[s.Data.Spec.Truth] = core.RoleID, core.RoleTruth
	for _, a := range s.Data.Spec.Protected {
		stated[a.Column] = core.RoleProtected
	}
	delete(stated, "")
	return stated
}

// PlanOf returns the plan of the preview's column i; a block has none.
func (s *State) PlanOf(i int) core.ColumnPlan {
	if i < 0 || i >= len(s.Data.Plan.Columns) {
		return core.ColumnPlan{}
	}
	return s.Data.Plan.Columns[i]
}

// ColumnIndex returns the index of the preview's column with a ref, or -1.
func (s *State) ColumnIndex(ref string) int {
	return slices.IndexFunc(s.Data.Preview.Columns, func(c job.Column) bool { return c.Ref == ref })
}

// SetRole gives a role to the preview's columns with these indices.
func (s *State) SetRole(role core.Role, indices ...int) {
	if role == core.RoleLeftOut {
		return
	}
	before, roles := s.Data.Form, s.Roles()
	var changed []job.Column
	var joinColumn string
	refs, needViews := map[string]bool{}, false
	for _, i := range indices {
		column, was := s.Data.Preview.Columns[i], roles[i]
		if role == was {
			continue
		}
		changed, refs[column.Ref] = append(changed, column), true
		// Only a view can take in what the engine leaves out.
		needViews = needViews || role == core.RoleFeature && was == core.RoleLeftOut
		if role == core.RoleID || was == core.RoleID {
			joinColumn = column.Name
		}
	}
	if needViews {
		s.TakeOverViews()
	}
	s.ClearRoles(func(ref string) bool { return refs[ref] })
	for _, column := range changed {
		s.grant(role, column)
	}
	if joinColumn != "" && len(s.Data.Preview.Sources) > 1 {
		s.rejoin(joinColumn, before)
	}
}

// grant gives a role to a column that has none.
func (s *State) grant(role core.Role, column job.Column) {
	switch {
	case role == core.RoleFeature && s.OwnViews():
		home := slices.IndexFunc(s.Data.Spec.Views, func(v core.View) bool { return v.Name == column.Ref || v.Name == column.File && !column.Block })
		if home < 0 && column.Block {
			home, s.Data.Spec.Views = len(s.Data.Spec.Views), append(s.Data.Spec.Views, core.View{Name: column.Ref})
		}
		view := &s.Data.Spec.Views[max(home, 0)]
		view.Columns = append(view.Columns, column.Ref)
	case role == core.RoleProtected:
		s.Data.Spec.Protected = append(s.Data.Spec.Protected, core.Attribute{Column: column.Ref})
	case role == core.RoleDescribe:
		s.Data.Spec.Describe = append(s.Data.Spec.Describe, column.Ref)
	case role == core.RoleTruth:
		s.Data.Spec.Truth = column.Ref
	case role == core.RoleWeight:
		s.Data.Spec.Weight = column.Ref
	case role == core.RoleID:
		s.Data.Spec.ID = column.Ref
	case role == core.RoleIgnored:
		s.Data.Spec.Ignore = append(s.Data.Spec.Ignore, column.Ref)
	}
}

// ClearRoles removes every mention of some columns from the settings.
func (s *State) ClearRoles(of func(ref string) bool) {
	for _, a := range s.Data.Spec.Protected {
		if of(a.Column) {
			s.Data.forgetTyped(cutsKey(a.Column))
		}
	}
	s.Data.Spec.Protected = Without(s.Data.Spec.Protected, func(a core.Attribute) bool { return of(a.Column) })
	s.Data.Spec.Ignore, s.Data.Spec.Describe = Without(s.Data.Spec.Ignore, of), Without(s.Data.Spec.Describe, of)
	if of(s.Data.Spec.Truth) {
		s.Data.Spec.Truth = ""
	}
	if of(s.Data.Spec.Weight) {
		s.Data.Spec.Weight = ""
	}
	if of(s.Data.Spec.Init) {
		s.Data.Spec.Init = ""
	}
	if of(s.Data.Spec.ID) {
		s.Data.Spec.ID = ""
	}
	s.leaveViews(of)
}

// SetAside keeps a column of labels from shaping the clusters.
func (s *State) SetAside(ref string) {
	if i := s.ColumnIndex(ref); i >= 0 && s.Roles()[i] == core.RoleFeature {
		s.SetRole(core.RoleIgnored, i)
	}
}

// rejoin reads the files again, since they are joined on the ID column. Until
// that has succeeded, the settings go back to what they were before.
func (s *State) rejoin(name string, before Form) {
	a := s.Amendment(s.Data.Source.Files)
	if a.Spec.ID != "" {
		a.Spec.ID = name // which every file calls it, unlike its ref
		for _, c := range s.Data.Preview.Columns {
			if c.Name == name && c.File != s.Data.Preview.Sources[0].Name && a.Options.Files[c.File].RowOrder { // the later choice wins
				a.ChangeFile(c.File, func(o *data.FileOptions) { o.RowOrder = false })
			}
		}
	}
	s.Data.Form = before
	s.Open(a)
}
