package say

// Notices and errors about the keys of joins, and the row filter.
var (
	RowsJoined = note("rows-joined",
		"its {column quoted} matched {count} of the {count row} of {file}, by their {column quoted}.",
		"it was joined to {4}, its {1} with their {5}.")
	RowsWithoutKey = warning("rows-without-key",
		"its rows were paired with those of {file} in order, as its {column quoted} and their {column quoted} do not match. Check that both list the same rows in the same order.")
	RowsFiltered = note("rows-filtered",
		"The filter {cell| and } keeps {count} of the {count row}; any others take no part.",
		"Only the rows that pass the filter were used.")

	KeyInDoubt = refusal("key-in-doubt",
		"it is not clear how its rows go with those of {text}; the key may be {text 4|, or }",
		"choose the key of each file (--key FILE:COL), or row order (--row-order)")
	OrderContradicted = refusal("order-contradicted",
		"its {text quoted} has the values that it has in {text}, but in another order, and no key was found",
		"choose the key of each file (--key FILE:COL), or row order (--row-order)")
	KeyWithoutPartner = refusal("key-without-partner",
		"no column of {text} holds the values of its key {text quoted}, such as {text quoted}",
		"choose a key for that file too, or another for this one")

	BadCondition = refusal("bad-condition",
		"{text quoted} is no condition",
		"write COL=A,B or COL!=A,B, or compare with one value, as in COL>=X or COL<X")
	UnknownValue = refusal("unknown-value",
		"no row has the value {text quoted} in {text quoted}",
		"choose from {text 12}")
	NoOrderToCompare = refusal("no-order-to-compare",
		"{text quoted} holds no numbers, dates or scale, so it cannot be compared by {text}",
		"list its values after = or !=, or read it as another kind")
	BadBound = refusal("bad-bound",
		"{text quoted} cannot be compared with {text quoted}",
		"give {text}")
	NoRowKept = refusal("no-row-kept",
		"no row passes the filter {text| and }",
		"loosen it, or drop a condition")
)
