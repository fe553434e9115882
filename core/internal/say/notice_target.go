package say

// Notices about limits that were not kept, and what stood in their way.
var (
	TargetMissed = ofLabels(alert("target-missed",
		"The target {setting} was not met: no clustering that meets it was found, and the best found scores {score}.{phrase}",
		"Some group’s share of some cluster is further from its overall share than the target allows."))
	TargetImpossible = ofLabels(alert("target-impossible",
		"{phrase}{phrase}",
		"Some group’s share of some cluster is further from its overall share than the target allows."))
	TargetLost = ofLabels(alert("target-lost",
		"The target {setting} is no longer met: with the rows moved by hand, the clusters score {score .3}. Run again to meet it around them.",
		"Some group’s share of some cluster is further from its overall share than the target allows."))
	NothingToBalance = ofLabels(alert("nothing-to-balance",
		"The target has nothing to balance: only one group is counted, so this result says nothing of fairness. Protect a column with two groups or more, or exempt fewer."))
	SizesBroken = ofLabels(alert("sizes-broken",
		"The size limits are broken by the pinned rows. Unpin some, or run again."))
	TargetUncertain = phrase("target-uncertain",
		"Rows do not divide exactly, so with {setting} clusters only a target of {score} is certain. {setting} may well be met, too.")
	TargetUncertainWithPins = phrase("target-uncertain-with-pins",
		"Rows do not divide exactly, and some are pinned, so no target is certain. {setting} may well be met.")
	RowsWith       = phrase("rows-with", "{count row} with “{group}”")
	GroupsTooSmall = phrase("groups-too-small",
		"The target {setting} cannot be met: {column} has only {phrase 4}, too few to be in each of {setting} clusters, so every clustering scores 0.")
	Ceiling           = phrase("ceiling", " No clustering scores above {score}.")
	Certain           = phrase("certain", " A target of {score} is certain to be met.")
	GroupsIndivisible = phrase("groups-indivisible",
		"The target {setting} cannot be met: the groups of {column} do not divide that evenly among {setting} clusters.{phrase|}")
	PinsInTheWay   = phrase("pins-in-the-way", "The pinned rows stand in the target’s way.")
	YouCould       = phrase("you-could", " You could {phrase|; or }.")
	Unpin          = phrase("unpin", "unpin some rows")
	Uncross        = phrase("uncross", "balance each attribute on its own")
	UseClusters    = phrase("use-clusters", "use {score} clusters")
	LowerTarget    = phrase("lower-target", "lower the target to {score}")
	SplitIntoBands = phrase("split-into-bands", "split {column} into bands at {score| and }")
	PoolGroups     = phrase("pool-groups", "pool {group 4} as one group")
	ExemptGroups   = phrase("exempt-groups", "exempt {group 4} from the balance")
)
