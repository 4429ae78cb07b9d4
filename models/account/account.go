// Package account holds the rules of accounts: names, secrets, lifetimes and the slowing of guesses.
package account

import (
	"crypto/sha256"
	"time"

	"parlour/models/nickname"
	"parlour/models/refusal"
)

const (
	day = 24 * time.Hour

	// GuestLife is how long a guest is kept after their last visit: as long as a browser keeps their cookie.
	GuestLife = 400 * day
	// SessionLife is how long a browser stays signed in after its last visit.
	SessionLife = 90 * day
	// ResetLife is how long an admin's password-reset link works.
	ResetLife = day
	// SeenEvery is how often a visit is written down.
	SeenEvery = day
)

// The refusals that the store gives.
var (
	ErrSignedUp    = refusal.New("account.signed_up")
	ErrWrong       = refusal.New("account.wrong")
	ErrWrongCode   = refusal.New("account.wrong_code")
	ErrOnlyAdmin   = refusal.New("account.only_admin")
	ErrResetLapsed = refusal.New("account.reset_lapsed")
)

// Settings follow an account to each browser that signs in.
type Settings struct {
	Language     string
	Muted, Still bool // no sound, and no motion
}

// Account is a player who has a name and a password.
type Account struct {
	Player       string
	Name         Name
	PasswordHash string
	RecoveryHash []byte // nil if there is no recovery code
	Admin        bool
	Settings
	Created time.Time
}

// Nickname is the name together with the player's animal.
func (a *Account) Nickname() nickname.Nickname { return nickname.For(a.Player).Called(string(a.Name)) }

// Session is what a browser shows to say who it is. A guest's has no token.
type Session struct{ Player, Token string }

// Identity is the player whose session is good.
type Identity struct {
	Nickname nickname.Nickname
	Admin    bool
	Banned   bool // the session then serves only to see why, and to fetch or delete their data
}

// Digest is what is stored of a random token, which is too long to guess and so needs no slow hash.
func Digest(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}

// ResetPath is the page at which a password-reset token is used.
func ResetPath(token string) string { return "/account/reset/" + token }
