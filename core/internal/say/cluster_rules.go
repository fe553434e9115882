package say

// Notices and errors about rules and given sizes in ordinary clusters.
var (
	ComparedUnbound = warning("compared-unbound",
		"These methods take no rules or sizes, and so ran without them: {setting}.")
	TargetUncertainWithRules = phrase("target-uncertain-with-rules",
		"Rows do not divide exactly, and rules and given sizes come first, so no target is certain. {setting} may well be met.")
	RulesInTheWay   = phrase("rules-in-the-way", "The rules or given sizes stand in the target’s way.")
	LoosenRules     = phrase("loosen-rules", "loosen the rules, which come before the target")
	ChangeSizes     = phrase("change-sizes", "change the sizes")
	SizesOutOfOrder = ofLabels(warning("sizes-out-of-order",
		"The clusters are not in order of {column}: each keeps the number of its given size."))
	RulesMixClusters = alert("rules-mix-clusters",
		"The rules or given sizes put unlike rows together: before any fairness, they lower the share of variance explained to {score .2}, from {score .2}. Do not read a cluster’s profile as true of each of its rows.")
	SizesAgainstRules = ofLabels(alert("sizes-against-rules",
		"The size limits are broken: no clustering was found that keeps both them and the rules. Widen the limits, or loosen the rules."))
	RulesNotApplied = warning("rules-not-applied",
		"The clusters were made with rules or given sizes, which are not applied to new rows. To keep them, cluster all the rows again.")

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
