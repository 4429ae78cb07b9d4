// Package shuffle is version 1 of Up and Down's verifiable shuffle, which
// docs/reference/shuffle.md specifies. Published games depend on every byte of it.
package shuffle

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"slices"
)

const (
	// HandSize is how many cards the dealer holds.
	HandSize = 7
	// SeedSize is the length of a seed in bytes.
	SeedSize = 32
	// MaxEntropySize is the most bytes that one player can add.
	MaxEntropySize = 32
)

// Recipe is all that decides the order of the cards.
type Recipe struct {
	Seed    []byte   `json:"seed"`
	Entropy [][]byte `json:"entropy,omitempty"`
}

// Commitment binds the server to its seed without giving it away.
func (r Recipe) Commitment() string {
	sum := sha256.Sum256(r.Seed)
	return hex.EncodeToString(sum[:])
}

// Order returns all 52 cards in the order in which the dealer plays them.
func (r Recipe) Order() []Card {
	chance := r.stream()
	deck := make([]Card, DeckSize)
	for i := range deck {
		deck[i] = Card(i)
	}
	var hand []Card
	for range HandSize {
		hand = append(hand, chance.take(&deck))
	}
	played := make([]Card, 0, DeckSize)
	for len(hand) > 0 {
		played = append(played, chance.take(&hand))
		if len(deck) > 0 {
			hand = append(hand, chance.take(&deck))
		}
	}
	return played
}

type stream struct {
	key    [sha256.Size]byte
	block  uint32
	unread []byte
}

func (r Recipe) stream() *stream {
	input := append([]byte("updown-v1"), r.Seed...)
	for _, entropy := range r.Entropy {
		input = append(append(input, byte(len(entropy))), entropy...)
	}
	return &stream{key: sha256.Sum256(input)}
}

func (s *stream) next() int {
	if len(s.unread) == 0 {
		sum := sha256.Sum256(binary.BigEndian.AppendUint32(s.key[:], s.block))
		s.unread = sum[:]
		s.block++
	}
	b := s.unread[0]
	s.unread = s.unread[1:]
	return int(b)
}

// take removes one card. It discards the bytes that would favour the first cards.
func (s *stream) take(cards *[]Card) Card {
	n := len(*cards)
	b := s.next()
	for b >= 256-256%n {
		b = s.next()
	}
	card := (*cards)[b%n]
	*cards = slices.Delete(*cards, b%n, b%n+1)
	return card
}
