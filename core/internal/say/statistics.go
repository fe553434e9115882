package say

// Notices and errors about SPSS, OpenDocument and ARFF files.
var (
	SPSSExtraCases = warning("spss-extra-cases",
		"more data follows the {count case} that the file declares, and was left out. Save the file again if cases are missing.")
	SPSSDamaged = refusal("spss-damaged",
		"the SPSS file is damaged: {text}",
		"save or download it again")
	SPSSCut = refusal("spss-cut",
		"the SPSS file is cut short",
		"save or download it again in full")
	SPSSEncoding = refusal("spss-encoding",
		"the SPSS file's text is in the encoding {text quoted}, which FMSC cannot read",
		"open it in SPSS in Unicode mode and save it again, or save it as CSV in UTF-8")
	SPSSTooManyLabels = refusal("spss-too-many-labels",
		"the variables have more than the limit of {number} million value labels in all",
		"save the file with fewer variables")
)
