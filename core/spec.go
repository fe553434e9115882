package core

// Spec says how to cluster a Dataset. Only Clusters is required; zero values
// take defaults, and Result.Spec records what they came to. Columns are named
// as Dataset.Find takes them.
type Spec struct {
	Format   int `json:"format,omitempty"`
	Clusters int `json:"clusters"`
	// AutoClusters takes the number that Engine.Suggest gives, in place of Clusters.
	AutoClusters bool `json:"auto_clusters,omitempty"`

	Protected []Attribute `json:"protected,omitempty"`
	// Crossed balances every combination of the attributes' groups, as one
	// attribute. Otherwise each is balanced on its own.
	Crossed bool `json:"crossed,omitempty"`
	// Truth names a column of known classes. It only scores the result.
	Truth  string   `json:"truth,omitempty"`
	ID     string   `json:"id,omitempty"`
	Ignore []string `json:"ignore,omitempty"`
	// Describe names columns, such as outcomes, that describe the clusters
	// without shaping them.
	Describe []string `json:"describe,omitempty"`
	// Weight names a column of sampling weights. Shares, fairness scores and the target
	// are then weighted; size limits still count rows. A row whose weight is missing or
	// 0 is clustered, but is in no protected group.
	Weight string `json:"weight,omitempty"`
	// Views lists the features. If it is empty, every block is a view and so
	// is every file that has usable columns with no other role.
	Views []View `json:"views,omitempty"`

	// Fairness is the target T: every group's share of every cluster is to be
	// within T and 1/T times its overall share. With a protected attribute, and
	// neither Lambda nor a preset, FMSC takes DefaultFairness.
	Fairness *float64 `json:"fairness,omitempty"`
	// Lambda weighs the paper's fairness term, in place of a target; 0 turns it off.
	Lambda *float64 `json:"lambda,omitempty"`
	// MeasureOnly scores the clusters for fairness, and moves no row for it.
	MeasureOnly bool `json:"measure_only,omitempty"`
	// MinSize and MaxSize bound the rows in a cluster. EqualSizes sets both, so
	// that sizes differ by one at most.
	MinSize    int  `json:"min_size,omitempty"`
	MaxSize    int  `json:"max_size,omitempty"`
	EqualSizes bool `json:"equal_sizes,omitempty"`
	// Sizes gives each cluster's or team's rows, and so their number.
	Sizes []int `json:"sizes,omitempty"`
	// Rules says who goes with whom. Rules and sizes outrank the fairness target.
	Rules []Rule `json:"rules,omitempty"`

	Method    Method `json:"method,omitempty"`
	Preset    Preset `json:"preset,omitempty"`
	Neighbors int    `json:"neighbors,omitempty"`
	Width     Width  `json:"width,omitempty"`
	// Fit settles the default recipe's choice between round clusters and a cut of
	// the neighbour graph. Empty chooses on the evidence.
	Fit Fit `json:"fit,omitempty"`
	// Compactness (β) replaces the recipe by the paper's objective plus β times that
	// of k-means; 0 follows the graph alone. Beside the Fit that it stands for, as
	// a Result records it, it changes nothing.
	Compactness *float64 `json:"compactness,omitempty"`
	// Exact turns off the short cuts taken above ExactRows: approximate
	// neighbours, and a start from a sample.
	Exact bool `json:"exact,omitempty"`
	// Scaling and Distance apply to the views that do not set their own.
	Scaling  Scaling  `json:"scaling,omitempty"`
	Distance Distance `json:"distance,omitempty"`
	// Derive replaces each view by its sigmoid and ReLU transforms, which is how
	// the paper makes two views of a table.
	Derive bool `json:"derive,omitempty"`
	// Init names a column of labels for the solver to start from, or for
	// MethodGiven to score. Clusters then defaults to the number of its labels.
	Init string `json:"init,omitempty"`
	// OrderBy names a numeric column. Clusters are then numbered from its lowest
	// mean to its highest, and not by size.
	OrderBy string `json:"order_by,omitempty"`
	// Pins hold rows in clusters, by the numbers that the baseline gives them.
	Pins []Pin `json:"pins,omitempty"`
	// Seed drives every random choice. Nil means 1.
	Seed *int64 `json:"seed,omitempty"`
}

// Attribute is a protected attribute: each of its groups should make up about
// the same share of every cluster.
type Attribute struct {
	Column string `json:"column"`
	// Cuts splits a numeric column into bands, each starting at a cut.
	Cuts []float64 `json:"cuts,omitempty"`
	// Pool names groups to count as one.
	Pool []string `json:"pool,omitempty"`
	// Exempt names groups whose rows are clustered but not counted.
	Exempt []string `json:"exempt,omitempty"`
}

// DefaultFairness is the target that FMSC takes unless told otherwise.
const DefaultFairness = 0.8

// Fit is a kind of clustering that the default recipe can deliver.
type Fit string

// The fits.
const (
	FitCompact Fit = "compact" // round clusters around their means
	FitGraph   Fit = "graph"   // clusters of any shape, parted where few neighbours are linked
)

// compactness returns the β that a fit stands for.
func (f Fit) compactness() float64 {
	if f == FitCompact {
		return maxCompactness
	}
	return 0
}

// View is a set of features that gets a neighbour graph and a weight of its own.
type View struct {
	Name string `json:"name"`
	// Columns names columns or blocks.
	Columns   []string  `json:"columns"`
	Scaling   Scaling   `json:"scaling,omitempty"`
	Distance  Distance  `json:"distance,omitempty"`
	Transform Transform `json:"transform,omitempty"`
}

// Distance says when two rows are near.
type Distance string

// The distances.
const (
	DistanceEuclidean Distance = "euclidean" // the default, except for counts
	// DistanceCosine compares directions. Such a view is not scaled unless asked.
	DistanceCosine Distance = "cosine"
)

// Transform is a function applied to each feature, once it is stretched to run
// from −1 to 1.
type Transform string

// The transforms.
const (
	TransformSigmoid Transform = "sigmoid"
	TransformReLU    Transform = "relu"
)

// Scaling says how features are brought to a common scale. The default is
// ScalingCounts or ScalingShares where the view looks so, and else ScalingBalanced.
type Scaling string

// The ways to scale features.
const (
	// ScalingBalanced lets no unit, long tail, rare answer or unrelated category
	// rule. It leaves a block alone, unless one feature would rule by its units.
	ScalingBalanced Scaling = "balanced"
	ScalingStandard Scaling = "standard" // every column gets variance 1
	ScalingNone     Scaling = "none"
	// ScalingCounts compares sparse counts, such as of words, by their main directions.
	ScalingCounts Scaling = "counts"
	// ScalingShares takes the square roots of rows that are histograms.
	ScalingShares Scaling = "shares"
)

// Width says how a link's weight falls with distance.
type Width string

// The kernel widths.
const (
	WidthLocal  Width = "local"  // by each row's distance to its neighbours; the default
	WidthMedian Width = "median" // by the median distance, as in the paper
)

// Preset names a set of defaults.
type Preset string

// PresetPaper runs FMSC as published: 5 neighbours, λ = 0.1, no scaling.
const PresetPaper Preset = "paper"
