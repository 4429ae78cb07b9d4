package password

import (
	"slices"
	"strings"
	"unicode/utf8"

	"parlour/models/refusal"
)

// The length of a password, in characters.
const (
	Shortest = 8
	Longest  = 256
)

// The reasons to refuse a new password.
var (
	ErrShort   = refusal.New("account.password_short", "least", Shortest)
	ErrLong    = refusal.New("account.password_long", "most", Longest)
	ErrObvious = refusal.New("account.password_obvious")
)

// What a classmate would try first.
var obvious = []string{"password", "passwort", "contraseña", "12345678", "123456789", "1234567890", "qwertyuiop", "qwertzuiop"}

// Check judges a new password. There are no rules about kinds of characters.
func Check(password string) error {
	password = tidy(password)
	first, _ := utf8.DecodeRuneInString(password)
	switch length := utf8.RuneCountInString(password); {
	case length < Shortest:
		return ErrShort
	case length > Longest:
		return ErrLong
	case slices.Contains(obvious, strings.ToLower(password)), strings.Trim(password, string(first)) == "":
		return ErrObvious
	}
	return nil
}
