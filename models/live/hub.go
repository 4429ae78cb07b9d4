// Package live wakes the readers of a topic when it changes.
//
// No message is queued. A reader who wakes looks at the present state, so a
// slow one skips changes and can never hold up a publisher.
package live

import (
	"maps"
	"slices"
	"sync"
)

// Hub connects the publishers and readers of one process. Its zero value is ready.
type Hub struct {
	// Relay, if set, tells other processes of each topic that is published. They then call Receive.
	Relay func(topic string)

	mu     sync.Mutex
	topics map[string]*topic
}

type topic struct {
	latest  *Change
	readers map[*Subscription]struct{}
}

// Subscription is one reader's place on a topic.
type Subscription struct {
	hub   *Hub
	name  string
	topic *topic
	bell  Bell
}

// Subscribe starts reading a topic. The caller must Close the subscription.
// The bell, which may be nil, is rung at each change.
func (h *Hub) Subscribe(name string, bell Bell) *Subscription {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.topics == nil {
		h.topics = map[string]*topic{}
	}
	if h.topics[name] == nil {
		h.topics[name] = &topic{latest: &Change{}, readers: map[*Subscription]struct{}{}}
	}
	subscription := &Subscription{hub: h, name: name, topic: h.topics[name], bell: bell}
	subscription.topic.readers[subscription] = struct{}{}
	return subscription
}

// Bell is a way to be woken. It delivers once for any number of rings since it was last read.
type Bell chan struct{}

// NewBell makes a silent bell.
func NewBell() Bell { return make(Bell, 1) }

// Ring never blocks.
func (b Bell) Ring() {
	select {
	case b <- struct{}{}:
	default:
	}
}

// Publish says that a topic has changed. Call it after the change is stored.
func (h *Hub) Publish(name string) {
	h.Receive(name)
	if h.Relay != nil {
		h.Relay(name)
	}
}

// Receive is Publish for this process alone.
func (h *Hub) Receive(name string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if topic := h.topics[name]; topic != nil {
		topic.latest = &Change{}
		for reader := range topic.readers {
			reader.bell.Ring()
		}
	}
}

// ReceiveAll has every reader look again, after a time in which changes may have been missed.
func (h *Hub) ReceiveAll() {
	h.mu.Lock()
	names := slices.Collect(maps.Keys(h.topics))
	h.mu.Unlock()
	for _, name := range names {
		h.Receive(name)
	}
}

// Latest returns the topic's newest change. It is the same pointer until the next Publish.
func (s *Subscription) Latest() *Change {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	return s.topic.latest
}

// Close ends the subscription. Closing it again does nothing.
func (s *Subscription) Close() {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	delete(s.topic.readers, s)
	if len(s.topic.readers) == 0 && s.hub.topics[s.name] == s.topic {
		delete(s.hub.topics, s.name)
	}
}
