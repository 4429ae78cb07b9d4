package account

import (
	"encoding/hex"
	"net/netip"
	"time"

	"parlour/models/refusal"
)

// A wrong password adds a delay, and a guesser whose delays outgrow their allowance must wait.
// An attempt counts before its password is checked, so that guessing in parallel gains nothing.
const (
	guessCost, guessAllowance     = 30 * time.Second, 4 * guessCost    // one guesser at one account: 5 tries at once
	addressCost, addressAllowance = 2 * time.Second, 99 * addressCost  // loose, because a school is one address
	accountCost, accountAllowance = 30 * time.Second, 20 * accountCost // beyond it, the account is under siege
	siegeCost                     = 5 * time.Minute
)

// Attempt is one try at an account's password.
type Attempt struct {
	Name    string
	Address string
	// Browser is set if this browser has been signed in to the account before. Then only its
	// own mistakes count, so no stranger can keep it out, even from the same address.
	Browser string
}

// Delays are those of an attempt's guesser, address and account, or a change to them.
type Delays [3]time.Duration

// The places in Delays.
const (
	ofGuesser = iota
	ofAddress
	ofAccount
)

// Keys names whom the attempt counts against, in the order of Delays. The names tell neither account nor address.
func (a Attempt) Keys() []string {
	name, address := Key(a.Name), Network(a.Address)
	keys := []string{"guesser " + address + " " + name, "address " + address, "account " + name}
	if a.Browser != "" {
		keys = []string{"browser " + a.Browser + " " + name}
	}
	for i, key := range keys {
		keys[i] = hex.EncodeToString(Digest(key)[:16])
	}
	return keys
}

// Throttle returns what an attempt costs, or refuses it and says how long to wait.
// The account's own delay refuses nobody: it makes each guesser's mistakes dearer.
func Throttle(delays Delays) (Delays, error) {
	if wait := max(delays[ofGuesser]-guessAllowance, delays[ofAddress]-addressAllowance); wait > 0 {
		return Delays{}, refusal.New("account.wait", "count", int((wait+time.Second-1)/time.Second))
	}
	cost := Delays{ofGuesser: guessCost, ofAddress: addressCost, ofAccount: accountCost}
	if delays[ofAccount] >= accountAllowance {
		cost[ofGuesser] = siegeCost
	}
	if delays[ofAccount] >= 2*accountAllowance {
		cost[ofAccount] = 0 // a siege ends soon after its last guess
	}
	return cost, nil
}

// Network counts an IPv6 household, which has countless addresses, as one.
func Network(address string) string {
	ip, err := netip.ParseAddr(address)
	if err != nil || ip.Unmap().Is4() {
		return address
	}
	return netip.PrefixFrom(ip, 64).Masked().String()
}
