package account

import (
	"encoding/hex"
	"net/netip"
	"time"

	"parlour/models/refusal"
)

// A wrong password runs up a debt of time, and a guesser who owes too much must wait.
// An attempt is charged before its password is checked, so that guessing in parallel gains nothing.
const (
	guessCost, guessCredit     = 30 * time.Second, 4 * guessCost    // one guesser at one account: 5 tries at once
	addressCost, addressCredit = 2 * time.Second, 99 * addressCost  // loose, because a school is one address
	accountCost, accountCredit = 30 * time.Second, 20 * accountCost // beyond it, the account is under siege
	siegeCost                  = 5 * time.Minute
)

// Attempt is one try at an account's password.
type Attempt struct {
	Name    string
	Address string
	// Browser is set if this browser has been signed in to the account before. It then owes
	// only for its own mistakes, so no stranger can keep it out, even from the same address.
	Browser string
}

// Debts are what an attempt's debtors owe, or a change to that.
type Debts [3]time.Duration

// The places in Debts.
const (
	ofGuesser = iota
	ofAddress
	ofAccount
)

// Debtors names who pays for the attempt, in the order of Debts. The names tell neither account nor address.
func (a Attempt) Debtors() []string {
	name, address := Key(a.Name), network(a.Address)
	debtors := []string{"guesser " + address + " " + name, "address " + address, "account " + name}
	if a.Browser != "" {
		debtors = []string{"browser " + a.Browser + " " + name}
	}
	for i, debtor := range debtors {
		debtors[i] = hex.EncodeToString(Digest(debtor)[:16])
	}
	return debtors
}

// Charge returns what an attempt costs, or refuses it and says how long to wait.
// The account's own debt refuses nobody: it makes each guesser's mistakes dearer.
func Charge(owed Debts) (Debts, error) {
	if wait := max(owed[ofGuesser]-guessCredit, owed[ofAddress]-addressCredit); wait > 0 {
		return Debts{}, refusal.New("account.wait", "count", int((wait+time.Second-1)/time.Second))
	}
	cost := Debts{ofGuesser: guessCost, ofAddress: addressCost, ofAccount: accountCost}
	if owed[ofAccount] >= accountCredit {
		cost[ofGuesser] = siegeCost
	}
	if owed[ofAccount] >= 2*accountCredit {
		cost[ofAccount] = 0 // a siege ends soon after its last guess
	}
	return cost, nil
}

// network counts an IPv6 household, which has countless addresses, as one.
func network(address string) string {
	ip, err := netip.ParseAddr(address)
	if err != nil || ip.Unmap().Is4() {
		return address
	}
	return netip.PrefixFrom(ip, 64).Masked().String()
}
