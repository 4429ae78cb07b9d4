package ids

import "math/rand/v2"

// Chance returns a freshly seeded generator, for handing to a rule. It is not for secrets.
func Chance() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }
