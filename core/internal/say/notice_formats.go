package say

// Notices about JSON, workbooks, matrices and graphs. They follow the name of the file.
var (
	KeysLeftOut = warning("keys-left-out", "left out {cell quoted 5}, beside the table.")
	ListChosen  = note("list-chosen",
		"read the records under {column quoted}. The lists are {column 10}; set the sheet to read another.")
	KeysAsRows = warning("keys-as-rows",
		"the {setting} keys were taken for the rows. If they name the columns, export a list of records instead.")
	SheetChosen = note("sheet-chosen",
		"read the sheet {column quoted}. The sheets are {column 10}; set the sheet to read another.")
	FormulasUncomputed = warning("formulas-uncomputed",
		"formulas saved without a result count as gaps ({count} in all). Open the workbook in a spreadsheet program and save it to compute them.")
	HiddenRows = warning("hidden-rows",
		"rows hidden or filtered out in the sheet were read too ({count} in all). Delete them to leave them out.")
	VariablesTurned = note("variables-turned",
		"read {column 8} with one sample per column, to match the {count} samples of the other variables.")
	VariablesFlattened = note("variables-flattened", "flattened {column 8} to one row for each of {count} samples.")
	VariablesMisfit    = warning("variables-misfit", "left out {column 8}: the size does not match the {count} samples.")
	VariablesUnread    = warning("variables-unread",
		"left out {column 8}: tables, objects and complex numbers cannot be read.")
	GraphRead = note("graph-read", "read {column} as {setting} between the rows.{phrase|}")
	EdgesRead = note("edges-read",
		"read its {count} rows as links among {count} nodes, {phrase}.{phrase|}")
	EqualWeights = phrase("equal-weights", "of equal weight")
	WeightedBy   = phrase("weighted-by", "weighted by {column quoted}")
	Asymmetric   = phrase("asymmetric",
		" It is not symmetric, so each pair takes the closer of its two values.")
	NegativeLinks   = phrase("negative-links", " Negative values ({count}) count as no link.")
	StrongestLinks  = phrase("strongest-links", " Each row keeps its {setting} strongest links.")
	IncompleteLinks = phrase("incomplete-links", " Rows with a gap ({count}) count as no link.")
)
