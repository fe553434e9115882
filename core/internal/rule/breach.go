package rule

// Breach returns what a group that holds count of its rows adds to the breach of a rule
// of being apart or never alone.
func (r *Rule) Breach(count int32) int32 {
	switch {
	case r.Kind == Apart:
		return max(count-1, 0)
	case r.Kind == NeverAlone && count == 1:
		return 1
	}
	return 0
}
