package live

import "sync"

// Change is one state of a topic. Its readers share through it the work that
// is the same for all of them: loading the state, rendering it in a language.
type Change struct {
	slots sync.Map
}

type slot struct {
	mu    sync.Mutex
	value any
}

// Once returns what build makes, building it once per change and key.
// A failure is not remembered, so the next reader tries again.
func Once[T any](change *Change, key any, build func() (T, error)) (T, error) {
	found, known := change.slots.Load(key)
	if !known {
		found, _ = change.slots.LoadOrStore(key, &slot{})
	}
	slot := found.(*slot)
	slot.mu.Lock()
	defer slot.mu.Unlock()
	if value, built := slot.value.(T); built {
		return value, nil
	}
	value, err := build()
	if err == nil {
		slot.value = value
	}
	return value, err
}
