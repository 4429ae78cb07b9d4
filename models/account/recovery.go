package account

import "parlour/models/codes"

// RecoveryLength gives 90 bits, too many to guess even from the stored hash.
const RecoveryLength = 20

// ParseRecoveryCode reads a code in either case, with any spaces and dashes.
func ParseRecoveryCode(text string) (codes.Code, error) {
	return codes.Read(text, RecoveryLength)
}
