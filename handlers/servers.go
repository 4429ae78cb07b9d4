package handlers

import (
	"context"
	"fmt"
	"time"

	"parlour/models/store"
)

// joinServers has whatever is published here reach the other servers on the same database,
// and sets the clock by theirs. On SQLite there are none, and it returns nil.
func (s *Site) joinServers(ctx context.Context) (*store.Relay, error) {
	relay, err := s.config.DB.JoinServers(ctx)
	if err != nil {
		return nil, fmt.Errorf("listen for other servers: %w", err)
	}
	if relay != nil {
		own := s.config.Now
		s.config.Now = func() time.Time { return own().Add(relay.Skew()) }
		s.streams.Relay = relay.Send
	}
	return relay, nil
}

func (s *Site) hearServers(relay *store.Relay) func(context.Context) error {
	return func(ctx context.Context) error {
		relay.Run(ctx, s.streams.Receive, func(connected bool) {
			s.engine.Connected(connected)
			if connected {
				s.streams.ReceiveAll()
			}
		})
		return nil
	}
}
