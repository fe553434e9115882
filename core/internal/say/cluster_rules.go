package say

// Notices and errors about rules and given sizes in ordinary clusters.
var (
	RuleOnlyForTeams = refusal("rule-only-for-teams",
		"a rule of the kind {text quoted} is only for teams",
		"make teams, or use together, apart or never-alone; to hold a row in a cluster, pin it")
	SizesAndLimits = refusal("sizes-and-limits",
		"each cluster’s size is given beside other size limits",
		"keep the sizes or the limits")
	RulesTooLarge = refusal("rules-too-large",
		"rules cannot be applied to {number} rows in as many as {number} clusters",
		"choose at most {number} clusters, or drop the rules")
)
