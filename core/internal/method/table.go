package method

import "context"

// Method is a way to cluster, and the settings that it understands.
type Method struct {
	Name, Title, About string

	// Lambda, unless nil, gives the default weight of the method's fairness term.
	Lambda func(rows, clusters int) float64
	// Lambdas, unless nil, lists weights that span that term's own scale. A weight
	// cannot pass between such a method and another.
	Lambdas []float64
	// Constrained is true if the method is fair whenever it is given attributes.
	Constrained bool
	// Limits is true if the method takes a fairness target, size limits, rules and a start.
	Limits bool
	// Round is true if its clusters always gather around their means.
	Round bool
	// Graph is true if the method links neighbours.
	Graph bool
	// Kernel is true if it weighs the links as FMSC does, by a width.
	Kernel bool
	// Recipe is true if that width defaults to the local one, not the paper's.
	Recipe bool
	// Default is true of the default recipe, which chooses a fit and takes a target unasked.
	Default bool
	// Dense is true if its memory grows as rows × clusters.
	Dense bool
}

// PaperLambda is the weight that the FMSC paper uses most.
const PaperLambda = 0.1

func paperLambda(_, _ int) float64 { return PaperLambda }

// All lists the methods, the default first.
func All() []Method {
	return []Method{
		{
			Name: "fmsc", Title: "FMSC", About: "Fair multi-view spectral clustering: cuts a neighbour graph for each view, and weighs the views.",
			Default: true, Lambda: paperLambda, Limits: true, Graph: true, Kernel: true, Recipe: true,
		},
		{
			Name: "fmsc-ts", Title: "FMSC-ts", About: "FMSC in two steps: it places the rows on one map of all the views, then finds fair clusters there.",
			Lambda: paperLambda, Graph: true, Kernel: true, Recipe: true, Dense: true,
		},
		{
			Name: "fsc", Title: "FSC", About: "Fast spectral clustering: cuts few links between neighbours, by moving one row at a time. Suits many small clusters.",
			Limits: true, Graph: true,
		},
		{
			Name: "lkm", Title: "LKM", About: "Local k-means: k-means that trusts only the distances between neighbours. Suits many small clusters.",
			Limits: true, Graph: true,
		},
		{
			Name: "ksums", Title: "KSUMS", About: "Like LKM, but it favours clusters of equal size.",
			Limits: true, Graph: true,
		},
		{
			Name: "sc", Title: "SC", About: "Classic spectral clustering: places linked rows close together, then runs k-means.",
			Graph: true, Kernel: true, Dense: true,
		},
		{
			Name: "kmeans", Title: "k-means", About: "Round clusters around their means.",
			Limits: true, Round: true,
		},
		{
			Name: "spfc", Title: "SpFC", About: "Spectral clustering that hides the groups before it runs k-means (Kleindessner et al.).",
			Constrained: true, Graph: true, Kernel: true, Dense: true,
		},
		{
			Name: "vfc", Title: "VFC", About: "Variational fair clustering: soft k-means with a fairness penalty (Ziko et al.).",
			Round: true, Lambda: vfcLambda, Lambdas: []float64{1, 10, 100, 1e3, 1e4, 1e5, 1e6}, Dense: true,
		},
		{
			Name: "amgl", Title: "AMGL", About: "Multi-view spectral clustering that weighs its own graphs (Nie et al.).",
			Graph: true, Dense: true,
		},
		{
			Name: "awp", Title: "AWP", About: "Multi-view clustering that maps each view apart, then finds the clusters they agree on (Nie et al.).",
			Graph: true, Kernel: true, Dense: true,
		},
	}
}

// Fit runs the method. The code is listed apart from All, so that a program which
// only describes the methods, as the page's interface does, links none of it.
func (m Method) Fit(ctx context.Context, r *Runner, settings Settings, fairness Fairness) (*Fit, error) {
	fits := map[string]Func{
		"fmsc": FMSC, "fmsc-ts": twoStep, "fsc": fsc, "lkm": lkm, "ksums": ksums,
		"sc": spectral, "kmeans": kMeans, "spfc": spfc, "vfc": vfc, "amgl": amgl, "awp": awp, "given": Given,
	}
	return fits[m.Name](ctx, r, settings, fairness)
}
