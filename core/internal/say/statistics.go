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

	ODSDamaged = refusal("ods-damaged",
		"the OpenDocument file is damaged or cut short: {text}",
		"open it in a spreadsheet program and save it again")
	ODSLocked = refusal("ods-locked",
		"the OpenDocument file has a password",
		"save it again without one")
	ODSOtherKind = refusal("ods-other-kind",
		"the file is an OpenDocument text, presentation or other document that is no spreadsheet",
		"copy the table into a spreadsheet, and save that as .ods, .xlsx or CSV")

	ARFFInvalid = refusal("arff-invalid",
		"the ARFF is not valid: {text}",
		"mend it there, or export the file again")
	ARFFCut = refusal("arff-cut",
		"the ARFF file seems to be cut short, as it ends {text}",
		"save or download it again in full")
	ARFFValue = refusal("arff-value",
		"the value {text quoted} of the attribute {text quoted} is not {text}",
		"mend the value or its @attribute line, or write ? for a gap")
	ARFFDatePattern = refusal("arff-date-pattern",
		"FMSC cannot read dates in the pattern {text}",
		"write them as yyyy-MM-dd HH:mm:ss, or declare the attribute a string")
	ARFFRelational = refusal("arff-relational",
		"the attribute {text quoted} is relational, so each row holds a table of its own, which FMSC cannot read",
		"flatten it first, as Weka's filter MultiInstanceToPropositional does")
)
