package rule

// Ledger follows the breaches of rules as rows move.
type Ledger struct {
	Rules  []Rule
	Labels []int32
	// Breaches counts about the rows that must move for every rule to hold, wishes
	// aside. Unmet counts the wishes that are not met.
	Breaches, Unmet int
	// Prices, unless nil, gives each wish's price by its place in Rules. Charged adds up what moves have changed of them.
	Prices  []float64
	Charged float64

	of     [][]int32 // the rules of each row
	broken []int32   // each rule's part of Breaches or Unmet
	// counts holds a long rule's rows by group. A short one's are counted when needed.
	counts [][]int32
}

// NewLedger takes over labels, which count from 0.
func NewLedger(rules []Rule, labels []int32, groups int) *Ledger {
	const short, cellsPerRow = 12, 64
	l := &Ledger{Rules: rules, Labels: labels, of: make([][]int32, len(labels)), broken: make([]int32, len(rules)), counts: make([][]int32, len(rules))}
	seen := make([]int32, groups)
	for at, r := range rules {
		var breach int32
		for _, row := range r.Rows {
			l.of[row] = append(l.of[row], int32(at))
			breach += r.joining(labels[row], seen[labels[row]])
			seen[labels[row]]++
		}
		switch {
		case r.Kind == Together && len(r.Rows) > 0:
			breach-- // its first group is none
		case r.Kind == Wish && seen[labels[r.Rows[0]]] == 1:
			breach = 1
		}
		l.add(int32(at), breach)
		if len(r.Rows) > short && len(r.Rows)*cellsPerRow >= groups {
			l.counts[at] = append([]int32(nil), seen...)
		}
		for _, row := range r.Rows {
			seen[labels[row]] = 0
		}
	}
	return l
}

// joining returns what one of the rule's rows adds to its breach in a group that holds so many others.
func (r *Rule) joining(group, others int32) int32 {
	switch {
	case r.Kind == Together && others == 0, r.Kind == Apart && others > 0, r.Kind == Fixed && group != r.Group, r.Kind == NeverAlone && others == 0:
		return 1
	case r.Kind == NeverAlone && others == 1:
		return -1
	}
	return 0
}

func (l *Ledger) add(at, breach int32) {
	l.broken[at] += breach
	if l.Rules[at].Kind == Wish {
		if l.Unmet += int(breach); l.Prices != nil {
			l.Charged += l.Prices[at] * float64(breach)
		}
	} else {
		l.Breaches += int(breach)
	}
}

// Of returns the places in Rules of those that name a row.
func (l *Ledger) Of(row int32) []int32 { return l.of[row] }

// Broken reports whether the rule at a place is not kept.
func (l *Ledger) Broken(at int32) bool { return l.broken[at] > 0 }

// Count returns how many of a rule's rows are in a group.
func (l *Ledger) Count(at, group int32) (count int32) {
	if l.counts[at] != nil {
		return l.counts[at][group]
	}
	for _, row := range l.Rules[at].Rows {
		if l.Labels[row] == group {
			count++
		}
	}
	return count
}

// Blames reports whether a row is among the Culprits of the rule at a place, which names it.
func (l *Ledger) Blames(at, row int32) bool {
	switch r := &l.Rules[at]; {
	case !l.Broken(at):
		return false
	case r.Kind == Together:
		return true
	case r.Kind == Wish:
		return row == r.Rows[0]
	default:
		return r.joining(l.Labels[row], l.Count(at, l.Labels[row])-1) > 0
	}
}

// Move puts a row in another group.
func (l *Ledger) Move(row, to int32) {
	from := l.Labels[row]
	if from == to {
		return
	}
	l.Labels[row] = to
	for _, at := range l.of[row] {
		if counts := l.counts[at]; counts != nil {
			counts[from]--
			counts[to]++
		}
		switch r := &l.Rules[at]; {
		case r.Kind != Wish:
			l.add(at, r.joining(to, l.Count(at, to)-1)-r.joining(from, l.Count(at, from)))
		case l.Count(at, l.Labels[r.Rows[0]]) == 1:
			l.add(at, 1-l.broken[at])
		default:
			l.add(at, -l.broken[at])
		}
	}
}
