package jass

import (
	"cmp"

	"parlour/models/refusal"
	"parlour/models/typed"
)

// Settings is a change of settings. What is nil stays as it is.
type Settings struct {
	NameA   *string `json:"name_a,omitzero"`
	NameB   *string `json:"name_b,omitzero"`
	Target  *int    `json:"target,omitzero"`
	Reaches *bool   `json:"reaches,omitzero"`
	Turned  *bool   `json:"turned,omitzero"`
}

// Setup is the moves that give a clean slate the settings of this one.
func (s Slate) Setup() []Move {
	settings := Settings{Target: &s.Target, Reaches: &s.Reaches, Turned: &s.Turned}
	if s.Names.A != "" {
		settings.NameA = &s.Names.A
	}
	if s.Names.B != "" {
		settings.NameB = &s.Names.B
	}
	moves := []Move{{Do: Configure, Settings: settings}}
	if s.Flipped {
		moves = append(moves, Move{Do: Flip})
	}
	return moves
}

func (s Settings) check() error {
	var target error
	if s.Target != nil {
		target = refusal.InField("target", typed.Within(*s.Target, MinTarget, MaxTarget))
	}
	return cmp.Or(checkName("name_a", s.NameA), checkName("name_b", s.NameB), target)
}

func checkName(field string, name *string) error {
	if name == nil {
		return nil
	}
	tidy, err := typed.Name(*name, MaxName)
	if err == nil && tidy != *name {
		return refusal.New("jass.unknown_move") // forms tidy what they read
	}
	return refusal.InField(field, err)
}

func (s Settings) apply(slate Slate) Slate {
	set(&slate.Names.A, s.NameA)
	set(&slate.Names.B, s.NameB)
	set(&slate.Target, s.Target)
	set(&slate.Reaches, s.Reaches)
	set(&slate.Turned, s.Turned)
	return slate
}

func set[T any](setting, value *T) {
	if value != nil {
		*setting = *value
	}
}
