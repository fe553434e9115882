package say

// Notices about what a file holds but does not show. They follow the name of the file.
var (
	HiddenColumns = warning("hidden-columns",
		"columns hidden in the sheet were read too: {column 8}. Ignore or delete them to leave them out.")
	DittoMarks = warning("ditto-marks",
		"a lone quotation mark was read as a cell's text in {count row}, first on line {row}. If it means the same as above, write the value out.")
	IntegersRounded = warning("integers-rounded",
		"rounded the whole numbers in {column 8} to about 16 digits. Save IDs as a vector of their own to keep them exact.")
)
