package say

// Notices and errors about rules and given sizes.
var (
	RulesBroken = ofLabels(alert("rules-broken",
		"Not every rule is kept: {count} broken.",
		"Not every rule is kept."))
	RulesNameAbsent = note("rules-name-absent",
		"The rules pass over the people whom the filter leaves out: {cell 8}.",
		"The rules pass over the people whom the filter leaves out.")
	RuleColumnIdle = warning("rule-column-idle",
		"{column} gives no rule of the kind {setting quoted}, as it is empty or no two rows share a value other than no.")
	RuleColumnNames = note("rule-column-names",
		"{column} names people of the list, so the rule {setting quoted} holds between each row and those whom it names.")
	RowsByNumber = warning("rows-by-number",
		"The rows have no ID, so a number in a rule is a row’s place: 1 is the first row of data. Write “Row 1” to say so.")

	UnknownRule = refusal("unknown-rule",
		"{text quoted} is no kind of rule",
		"start the line with together, apart, fixed, wish, never-alone, correct or skip")
	RuleIncomplete = refusal("rule-incomplete",
		"the rule {text quoted} names too few people",
		"write it as {text quoted}")
	UnknownPerson = refusal("unknown-person",
		"no one in the data is called {text quoted}",
		"use a name or ID such as {text quoted}, or choose the column that identifies the rows")
	UnknownPersonLike = refusal("unknown-person-like",
		"no one in the data is called {text quoted}",
		"did you mean {text| or }?")
	AmbiguousPerson = refusal("ambiguous-person",
		"{text quoted} could be any of {number} people",
		"write {text 6| or }")
	DoubtfulNames = refusal("doubtful-names",
		"these names fit no one, or several people: {text 20|; }",
		"mend them, or add rules such as “{text}” and, for a wish, “skip: NAME”")
	CorrectionMisshapen = refusal("correction-misshapen",
		"the correction does not say which name to read as which",
		"write it as “correct TYPED: MEANT” or “skip: TYPED”")
	UnknownTeam = refusal("unknown-team",
		"there is no team {text quoted}",
		"make more teams, or choose from {text 8}")
	OnlyOneOfAKind = refusal("only-one-of-a-kind",
		"{text} must never be alone, but is the only one in the data ({text})",
		"drop that rule")
	RulesContradict = refusal("rules-contradict",
		"these rules contradict each other: {text 12|; }",
		"drop or change one of them")
	RulesAgainstSizes = refusal("rules-against-sizes",
		"{text} of {text} cannot keep all of this: {text 12|; }",
		"loosen the rules, or change the sizes")
	RulesNeedMoreGroups = refusal("rules-need-more-groups",
		"{text} are too few to keep all of this: {text 12|; }",
		"loosen the rules, or make more {text}s")
	BadSizes = refusal("bad-sizes",
		"the sizes must be those of two or more {text}s, and each at least 1",
		"write them as, say, 10,10,8")
	SizesMiscounted = refusal("sizes-miscounted",
		"there are {number} sizes for {number} {text}s",
		"give one size for each, or leave the number out")
	SizesMissRows = refusal("sizes-miss-rows",
		"the sizes add up to {number}, but there are {number} rows",
		"change the sizes so that every row has a place")
)
