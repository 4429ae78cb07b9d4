package solo

import (
	"sync"

	"parlour/models/saved"
)

// cacheBytes bounds each of the cache's two halves, by the size of the moves that their states came from.
const cacheBytes = 32 << 20

// Cache keeps the states that moves have led to, so that the next move need not play them all again. An entry
// counts only while its stamp is the stored document's, so nothing has to be told of a change. A nil Cache keeps nothing.
type Cache struct {
	mu           sync.Mutex
	recent, old  map[any]cached // when recent is full it becomes old, and what was old goes
	recentWeight int
}

type stamp struct {
	version, bytes int
	updatedMs      int64
}

type cached struct {
	stamp
	state  any // which nobody may change
	latest []saved.Move
}

func stampOf(doc *saved.Document) stamp { return stamp{doc.Version, doc.Bytes, doc.UpdatedMs} }

func (c cached) weight() int { return saved.DocumentBytes + c.bytes }

func (c *Cache) get(key any, wanted stamp) (entry cached, found bool) {
	if c == nil {
		return entry, false
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if entry, found = c.recent[key]; !found {
		if entry, found = c.old[key]; found {
			c.add(key, entry)
		}
	}
	return entry, found && entry.stamp == wanted
}

func (c *Cache) put(key any, entry cached) {
	if c != nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.add(key, entry)
	}
}

func (c *Cache) add(key any, entry cached) {
	if c.recent == nil || c.recentWeight > cacheBytes {
		c.recent, c.old, c.recentWeight = map[any]cached{}, c.recent, 0
	}
	if earlier, found := c.recent[key]; found {
		c.recentWeight -= earlier.weight()
	}
	c.recent[key], c.recentWeight = entry, c.recentWeight+entry.weight()
}
