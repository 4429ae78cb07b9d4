package account

import "parlour/models/codes"

// RecoveryLength gives 90 bits, too many to guess even from the stored hash.
const RecoveryLength = 20

// NewRecoveryCode makes a code from random numbers. It is spelt like a transfer code, without look-alikes.
func NewRecoveryCode(random [RecoveryLength]uint32) codes.Code { return codes.Spell(random[:]) }

// ParseRecoveryCode reads a code in either case, with any spaces and dashes.
func ParseRecoveryCode(text string) (codes.Code, error) {
	return codes.Read(text, RecoveryLength)
}
