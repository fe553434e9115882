package load

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/fmsc-go/fmsc/core/data"
	"github.com/fmsc-go/fmsc/core/internal/fault"
	"github.com/fmsc-go/fmsc/core/internal/say"
	"github.com/fmsc-go/fmsc/core/load/internal/limit"
	"github.com/fmsc-go/fmsc/core/load/internal/links"
	"github.com/fmsc-go/fmsc/core/notice"
)

const keyAside = "it is a key on which the files were joined"

// lineup makes the rows of part those of all.
type lineup struct {
	all, part *data.Dataset
	opts      Options
	// key is the column that the user chose in the first file, or nil.
	key *data.Column
}

func (l lineup) file() string  { return l.part.Sources[0].Name }
func (l lineup) first() string { return l.all.Sources[0].Name }

// run follows what the user chose, then what was settled for earlier files, and only then the values.
func (l lineup) run(ctx context.Context) error {
	own, err := keyOf(l.part, l.opts)
	if err != nil {
		return err
	}
	if own != nil {
		return l.onKey(ctx, own)
	}
	if p, found := l.asEarlier(); found {
		return l.join(ctx, p, true)
	}
	if l.opts.For(l.file()).RowOrder || l.opts.For(l.first()).RowOrder {
		return l.insistOnOrder(ctx)
	}
	id := l.opts.ID
	ours := cmp.Or(l.key, findID(l.all, id))
	if ours != nil {
		id = ours.Name // without any FILE: before it
	}
	theirs := findID(l.part, id)
	if ours != nil && theirs != nil {
		return l.join(ctx, pair{ours, theirs}, true)
	}
	if ours, theirs := graphIDs(ctx, l.all, l.part, id); ours != nil && theirs != nil {
		return l.join(ctx, pair{ours, theirs}, true)
	}
	if links.FromEdges(l.part) {
		return cmp.Or(ctx.Err(), unplacedNodes(l.all, l.part))
	}
	if l.key != nil { // which a further file need not have
		found, err := candidates(ctx, []*data.Column{l.key}, l.part.Columns, l.key)
		if err != nil {
			return err
		}
		if len(found) > 0 && found[0].grade > unrelated {
			return l.joinBest(ctx, found)
		}
	}
	return l.search(ctx, cmp.Or(ours, theirs))
}

// keyOf returns the column that the user chose as a file's key. A key given for
// many files at once may be missing from some.
func keyOf(d *data.Dataset, opts Options) (*data.Column, error) {
	file := d.Sources[0].Name
	if key := opts.Files[file].Key; key != "" {
		return d.Find(key)
	}
	return findID(d, opts.For(file).Key), nil
}

// onKey joins on a column of part's that the user chose.
func (l lineup) onKey(ctx context.Context, own *data.Column) error {
	if l.key != nil {
		return l.join(ctx, pair{l.key, own}, true)
	}
	found, err := candidates(ctx, l.all.Columns, []*data.Column{own}, own)
	if err != nil {
		return err
	}
	byValues := len(found) > 0 && found[0].grade == proven && !l.opts.ExactKeys
	if ours := findID(l.all, own.Name); ours != nil && !byValues {
		return l.join(ctx, pair{ours, own}, true)
	}
	if found = slices.DeleteFunc(found, func(c *candidate) bool { return c.grade == unrelated && c.share < 0.8 }); len(found) == 0 {
		return fault.In(l.file(), fault.New(say.KeyWithoutPartner, l.first(), own.Name, own.Text(0)))
	}
	return l.joinBest(ctx, found)
}

// asEarlier returns the keys on which files like these were joined, trying first those of the file in this place.
func (l lineup) asEarlier() (pair, bool) {
	if l.opts.Earlier == nil || l.key != nil {
		return pair{}, false
	}
	named := func(d *data.Dataset, name string) *data.Column {
		if at := slices.IndexFunc(d.Columns, func(c *data.Column) bool { return data.SameText(c.Name, name) }); at >= 0 && name != "" {
			return d.Columns[at]
		}
		return nil
	}
	sources := l.opts.Earlier.Sources
	for _, s := range slices.Concat(sources[min(len(l.all.Sources), len(sources)):], sources) {
		for _, p := range []pair{
			{named(l.all, cmp.Or(s.MatchedWith, s.MatchedOn)), named(l.part, s.MatchedOn)},
			{named(l.all, s.MatchedOn), named(l.part, s.MatchedWith)}, // the files may come in another order
		} {
			if p.ours != nil && p.theirs != nil {
				return p, true
			}
		}
	}
	return pair{}, false
}

// search finds the key by the values, and takes row order only if nothing speaks against it.
func (l lineup) search(ctx context.Context, id *data.Column) error {
	found, err := candidates(ctx, l.all.Columns, l.part.Columns, id)
	if err != nil {
		return err
	}
	if len(found) > 0 && found[0].grade.joins() {
		if rivals := rivals(found); len(rivals) > 1 {
			return l.inDoubt(rivals)
		}
		return l.joinFound(ctx, found[0], id)
	}
	found = slices.DeleteFunc(found, func(c *candidate) bool { return c.grade == unrelated })
	switch differ := l.part.Rows != l.all.Rows; {
	case differ && len(found) == 0:
		return l.rowsDiffer()
	case differ && len(found) == 1 && found[0].ours.Name == found[0].theirs.Name:
		return fault.In(l.file(), fault.New(say.RowsNeedID, l.part.Rows, l.first(), l.all.Rows, found[0].ours.Name))
	case len(found) > 0:
		return l.inDoubt(found)
	}
	if column := reshuffled(l.all.Columns, l.part.Columns); column != nil {
		return fault.In(l.file(), fault.New(say.OrderContradicted, column.Name, l.first()))
	}
	if p := (pair{firstID(ctx, l.all), firstID(ctx, l.part)}); p.ours != nil && p.theirs != nil && !inStep(p) {
		l.part.Note(notice.New(say.RowsWithoutKey, p.ours.File, p.theirs.Name, p.ours.Name).In(l.file()))
	}
	return ctx.Err()
}

// firstID returns the first column that is named as an ID, and is more than row numbers.
func firstID(ctx context.Context, d *data.Dataset) *data.Column {
	for _, c := range d.Columns {
		if c.Aside != "" && idName.MatchString(plainName(c)) {
			if v := valuesOf(ctx, c, false); v.namedAsID() && !v.counts() {
				return c
			}
		}
	}
	return nil
}

func (l lineup) insistOnOrder(ctx context.Context) error {
	if l.part.Rows != l.all.Rows {
		return l.rowsDiffer()
	}
	found, err := candidates(ctx, l.all.Columns, l.part.Columns, nil)
	if len(found) > 0 && found[0].grade >= indexed && !found[0].inStep {
		l.part.Note(notice.New(say.RowsPairedInOrder, found[0].ours.File, found[0].theirs.Name).In(l.file()))
	}
	return err
}

func (l lineup) rowsDiffer() error {
	return fault.In(l.file(), fault.New(say.RowsDiffer, l.part.Rows, l.first(), l.all.Rows))
}

func (l lineup) inDoubt(found []*candidate) error {
	var keys []string
	for _, c := range found {
		if c.ours.Name == c.theirs.Name {
			keys = append(keys, fmt.Sprintf("%q", c.ours.Name))
		} else {
			keys = append(keys, fmt.Sprintf("%q here and %q there", c.theirs.Name, c.ours.Name))
		}
	}
	return fault.In(l.file(), fault.New(say.KeyInDoubt, l.first(), keys))
}

// joinBest completes a key that the user chose in only one of the files.
func (l lineup) joinBest(ctx context.Context, found []*candidate) error {
	if rivals := rivals(found); len(rivals) > 1 {
		return l.inDoubt(rivals)
	}
	return l.join(ctx, found[0].pair, true)
}

// joinFound joins on a key that no one chose.
func (l lineup) joinFound(ctx context.Context, c *candidate, id *data.Column) error {
	if !c.inStep {
		return l.join(ctx, c.pair, false)
	}
	// No row moves, and both columns stay. Numbers among the features are a measurement that both files have.
	if c.ours.Numeric() && c.ours != id && c.theirs != id && !(leads(l.all, c.ours) && leads(l.part, c.theirs)) && c.ours.Aside+c.theirs.Aside == "" {
		return nil
	}
	l.record(c.pair, l.all.Rows)
	return nil
}

// leads reports whether no feature comes before a column.
func leads(d *data.Dataset, column *data.Column) bool {
	return !slices.ContainsFunc(d.Columns[:slices.Index(d.Columns, column)], func(c *data.Column) bool { return c.Aside == "" })
}

func (l lineup) join(ctx context.Context, p pair, chosen bool) error {
	// A join can repeat rows, so its result may be larger than the files.
	if err := limit.Values(countValues(l.all) + countValues(l.part)/l.part.Rows*l.all.Rows); err != nil {
		return err
	}
	m, err := matchKeys(ctx, p, l.opts.ExactKeys)
	if err != nil {
		return err
	}
	if !chosen && m.complete() && !slices.IsSorted(m.rows) {
		l.part.Note(notice.New(say.RowsMatched, p.ours.File, p.theirs.Name).In(l.file()))
	}
	// Under a name of its own, the second copy of the key stays for settings to name.
	m.keepKey = p.theirs != links.Names(l.part) &&
		(!data.SameText(p.ours.Name, p.theirs.Name) || findID(l.part, l.opts.ID) == p.theirs && findID(l.all, l.opts.ID) == nil)
	l.record(p, len(m.rows)-len(m.missing))
	return m.apply(ctx, l.part)
}

// record says how the rows were matched, and keeps the key from being a feature.
func (l lineup) record(p pair, matched int) {
	source := &l.part.Sources[0]
	source.MatchedOn, source.MatchedWith, source.Matched = p.theirs.Name, p.ours.Name, matched
	if slices.Contains(l.all.Columns, p.ours) { // and not the row numbers that stand for a graph's nodes
		l.part.Note(notice.New(say.RowsJoined, p.theirs.Name, matched, l.all.Rows, p.ours.File, p.ours.Name).In(l.file()))
	}
	for _, c := range []*data.Column{p.ours, p.theirs} {
		c.Aside = cmp.Or(c.Aside, keyAside)
	}
}
