// Package memo keeps the last few results of a stage, by its inputs.
package memo

import "slices"

// kept is enough to go back and forth between settings without hoarding graphs.
const kept = 4

// Cache maps inputs to results. The zero value is empty and ready to use.
type Cache[K comparable, V any] struct {
	entries []entry[K, V] // most recently used last
}

type entry[K comparable, V any] struct {
	key   K
	value V
}

// Get returns the result kept for key, or else computes and keeps it. Failures,
// and so cancelled work, are not kept.
func (c *Cache[K, V]) Get(key K, compute func() (V, error)) (V, error) {
	if i := slices.IndexFunc(c.entries, func(e entry[K, V]) bool { return e.key == key }); i >= 0 {
		found := c.entries[i]
		c.entries = append(slices.Delete(c.entries, i, i+1), found)
		return found.value, nil
	}
	value, err := compute()
	if err == nil {
		c.entries = append(slices.Delete(c.entries, 0, max(0, len(c.entries)+1-kept)), entry[K, V]{key, value})
	}
	return value, err
}
