package work

// Extra is a column that an export may have besides the cluster's number.
type Extra string

// The extras, by the names that the command line gives them.
const (
	ExtraName     Extra = "name"
	ExtraBaseline Extra = "baseline"
	ExtraMoved    Extra = "moved"
	ExtraMisfit   Extra = "misfit"
	ExtraFilled   Extra = "filled"
)

// Extras lists them all, in the order they are written.
func Extras() []Extra { return []Extra{ExtraName, ExtraBaseline, ExtraMoved, ExtraMisfit, ExtraFilled} }

// About says what the column holds.
func (e Extra) About() string {
	return map[Extra]string{
		ExtraName:     "The cluster’s name",
		ExtraBaseline: "The cluster without fairness",
		ExtraMoved:    "Whether fairness or you moved the row",
		ExtraMisfit:   "Whether the row is a misfit, far from its cluster",
		ExtraFilled:   "The columns in which a gap was filled",
	}[e]
}

// Format is a kind of file for rows, by the ending of its name.
type Format string

// The formats.
const (
	CSV      Format = ".csv"
	TSV      Format = ".tsv"
	Workbook Format = ".xlsx"
)

// MediaType is the format's, for a download.
func (f Format) MediaType() string {
	if f == Workbook {
		return "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
	}
	return "text/csv"
}
