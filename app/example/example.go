// Package example describes the examples: those built in, whose files package
// simulated makes, and those that a host adds. It is not part of the library API.
package example

import (
	"github.com/fmsc-go/fmsc/core"
	"github.com/fmsc-go/fmsc/core/data"
)

// Example is a data set with settings that suit it. Its JSON form is an entry of a host's manifest.
type Example struct {
	// Name identifies the example in links.
	Name  string `json:"name"`
	Title string `json:"title"`
	Blurb string `json:"description"`
	// Files names the data. A built-in example has one file.
	Files []string  `json:"files"`
	Spec  core.Spec `json:"settings"`
	// Kind says what a built-in example holds. It is empty for a host's.
	Kind string `json:"-"`
	// Words names a built-in example's column of free text.
	Words string `json:"-"`
	// Audit holds the own settings of a built-in example that is an audit.
	Audit core.AuditSpec `json:"-"`
	// Teams holds those of one that makes teams. Its Spec has only rules and sizes.
	Teams core.TeamSpec `json:"-"`
}

// Options says how to read the files for a run of spec, as the command line would.
func (e Example) Options(spec core.Spec) data.LoadOptions {
	options := data.LoadOptions{Recognise: spec.Preset != core.PresetPaper}
	if e.Words != "" {
		options.Kinds = map[string]data.Kind{e.Words: data.Words}
	}
	return options
}

// BuiltIn returns the examples in the order to offer them. The caller may change them.
func BuiltIn() []Example {
	return []Example{{
		Name: "students", Title: "Students", Kind: "Table", Files: []string{"students.csv"},
		Blurb: "400 simulated pupils, grouped by marks, study habits and free time. Left alone, the clusters are skewed by sex.",
		Spec: core.Spec{Clusters: 4, Protected: []core.Attribute{{Column: "sex"}}, ID: "pupil", Views: []core.View{
			{Name: "Marks", Columns: []string{"maths", "science", "language", "art"}},
			{Name: "Study habits", Columns: []string{"homework_hours", "books_per_year", "days_absent"}},
			{Name: "Free time", Columns: []string{"sport_hours", "music_hours", "computer_hours"}},
		}},
	}, {
		Name: "customers", Title: "Customers", Kind: "Table", Files: []string{"customers.csv"},
		Blurb: "900 simulated shoppers, with the gaps and categories of a real file. Sex and age are balanced at once.",
		Spec: core.Spec{Clusters: 3, Protected: []core.Attribute{{Column: "sex"}, {Column: "age", Cuts: []float64{35, 60}}}, ID: "customer",
			Describe: []string{"payment"}},
	}, {
		// Hosts' names cannot hold a dot, so this takes none that they already use.
		Name: "library.survey", Title: "Library survey", Kind: "Survey", Files: []string{"library-survey.csv"}, Words: "What should we improve?",
		Blurb: "800 simulated replies, with worded scales, several choices, free text and a sampling weight. Each segment gets its share of women and men.",
		Spec:  core.Spec{Clusters: 4, Protected: []core.Attribute{{Column: "Gender"}}, Weight: "weight", Describe: []string{"Age"}},
	}, {
		Name: "school.class", Title: "School class", Kind: "Teams", Files: []string{"school-class.csv"},
		Blurb: "28 simulated pupils to split into even teams, with marks, needs, the friends they wish for and a few rules.",
		Spec:  core.Spec{Clusters: 4},
		Teams: core.TeamSpec{Teams: 4, Important: []string{"maths"}, Spec: core.Spec{Rules: []core.Rule{
			{Kind: core.RuleWish, Column: "friends"},
			{Kind: core.RuleApart, People: []string{"Jack Murphy", "Leo Fischer", "Omar Haddad"}},
			{Kind: core.RuleTogether, People: []string{"Daryna Koval", "Sofia Petrenko"}},
			{Kind: core.RuleNeverAlone, Column: "sex"},
		}}},
	}, {
		Name: "loan.decisions", Title: "Loan decisions", Kind: "Audit", Files: []string{"loan-decisions.csv"},
		Blurb: "2,000 simulated applications. Women who would repay are refused more often, and so is a set of people that no protected column names.",
		Spec:  core.Spec{Clusters: 4, Protected: []core.Attribute{{Column: "sex"}}, ID: "applicant", Describe: []string{"decision", "would_default"}},
		Audit: core.AuditSpec{Labels: "decision", Adverse: []string{"refused"}, Outcome: "would_default", Right: "yes"},
	}, {
		Name: "rings", Title: "Rings", Kind: "Shapes", Files: []string{"rings.csv"},
		Blurb: "600 simulated points in three rings. Following them is fair at no cost. The map under Explore shows why.",
		Spec:  core.Spec{Clusters: 3, Protected: []core.Attribute{{Column: "group"}}, Truth: "ring"},
	}, {
		Name: "moons", Title: "Moons", Kind: "Shapes", Files: []string{"moons.csv"},
		Blurb: "400 simulated points in two crescents, each mostly of one group. The map under Explore shows the price of fairness.",
		Spec:  core.Spec{Clusters: 2, Protected: []core.Attribute{{Column: "group"}}, Truth: "moon"},
	}, {
		Name: "sounds", Title: "Signals", Kind: "Sounds", Files: []string{"sounds.zip"},
		Blurb: "96 simulated beeps, sirens, trills and chimes, in a low voice and a high one. Listen to each cluster.",
		Spec:  core.Spec{Clusters: 4, Protected: []core.Attribute{{Column: "voice"}}, Truth: "signal", ID: "file"},
	}, {
		Name: "pictures", Title: "Drawings", Kind: "Pictures", Files: []string{"pictures.zip"},
		Blurb: "120 simulated drawings of four figures, in blue ink or orange. Each cluster should get its share of both inks.",
		Spec:  core.Spec{Clusters: 4, Protected: []core.Attribute{{Column: "ink"}}, Truth: "figure", ID: "file"},
	}}
}

// Find returns the example with the given Name.
func Find(examples []Example, name string) (Example, bool) {
	for _, e := range examples {
		if e.Name == name {
			return e, true
		}
	}
	return Example{}, false
}
