package say

// Errors about JSON, workbooks, matrices and graphs.
var (
	MixedRecords = refusal("mixed-records",
		"some records are lists and some are not",
		"write every record as an object with named fields")
	RepeatedKey = refusal("repeated-key",
		"the key {text quoted} occurs twice",
		"remove or rename one of them")
	UnevenLists = refusal("uneven-lists",
		"the list {text quoted} has {number} values, but {text quoted} has {number}",
		"give every column one value for each row, with null for a gap")
	InvalidJSON = refusal("invalid-json",
		"the JSON is not valid: {text}",
		"mend it there, or export the file again")
	NoRecords = refusal("no-records",
		"the JSON holds no records with values",
		`export a list of records, as in [{"age": 31}, {"age": 45}]`)
	WorkbookDamaged = refusal("workbook-damaged",
		"the workbook is damaged or cut short: {text}",
		"open it in a spreadsheet program and save it again as .xlsx or CSV")
	ForeignOfficeFile = refusal("foreign-office-file",
		"the file is an Office document other than an .xlsx workbook, such as .docx or .xlsb",
		"save the table as .xlsx or CSV and open that")
	NoSheets = refusal("no-sheets",
		"the workbook has no sheet of cells",
		"choose the workbook that holds the table")
	EmptySheet = refusal("empty-sheet",
		"the sheet is empty",
		"choose a sheet that holds the table")
	MATHdf5 = refusal("mat-hdf5",
		"the file is MAT v7.3 (HDF5), which FMSC cannot read",
		"load it in MATLAB and save it again with save('data.mat', '-v7')")
	MATDamaged = refusal("mat-damaged",
		"the MAT file is damaged or cut short",
		"save or download it again")
	BadSparseMatrix = refusal("bad-sparse-matrix",
		"the sparse matrix is not one of real numbers in CSR, CSC or COO form",
		"save it again after astype(float).tocsr()")
	FrameDamaged = refusal("frame-damaged",
		"the data frame is damaged, cut short or from a newer FMSC",
		"save the project again, or update FMSC")
	NumpyDamaged = refusal("numpy-damaged",
		"the NumPy file is damaged or cut short",
		"save or download it again")
	NumpyObjects = refusal("numpy-objects",
		"the array holds pickled objects, records, dates, complex or extended numbers, or a table of texts, which FMSC does not read",
		"save it again after astype(float) or, for a vector of labels, astype(str); or save it as CSV")
	NoMatrix = refusal("no-matrix",
		"the file holds no matrix or vector of real numbers",
		"save the data as a numeric matrix with one row per sample")
	OnlyObjects = refusal("only-objects",
		"the file holds no matrix or vector of real numbers, only tables, objects or complex numbers: {text 5}",
		"save the data as a numeric matrix with one row per sample")
	NoSquareMatrix = refusal("no-square-matrix",
		"it holds no matrix of {number} × {number}",
		"save a square matrix, or read the file as features")
	NoLinks = refusal("no-links",
		"it links no row to another",
		"give some pairs of rows a value above 0")
	OnlyNegativeLinks = refusal("only-negative-links",
		"all its links are negative",
		"give alike rows a value above 0")
	NotSquare = refusal("not-square",
		"its {number} rows and {number} columns are not a square of numbers",
		"give one column for each row, after any column of names, and check which line is the header")
	EdgesNeedTwoColumns = refusal("edges-need-two-columns",
		"an edge list needs two columns",
		"give each link a row with its two ends, and its weight if it has one")
)
