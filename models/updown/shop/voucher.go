package shop

import (
	"time"

	"parlour/models/codes"
	"parlour/models/refusal"
)

// The most that an admin can put on a voucher.
const (
	MaxVoucherDiamonds = 10_000
	MaxVoucherUses     = 1_000
	MaxVoucherDays     = 365
	MaxVoucherNote     = 60
)

var (
	// ErrNoVoucher is for a well-formed code that was never issued.
	ErrNoVoucher = refusal.New("shop.voucher.unknown")
	// ErrRedeemed is for a player who has had this voucher.
	ErrRedeemed = refusal.New("shop.voucher.redeemed")
)

// A Voucher gives Diamonds to the first Uses accounts that type its code, once each.
type Voucher struct {
	Code             codes.Code
	Diamonds         int
	Uses, Used       int
	Note             string // for admins only
	Created, Expires time.Time
}

// Check says why the voucher can no longer be redeemed, or returns nil.
func (v Voucher) Check(now time.Time) error {
	switch {
	case v.Used >= v.Uses:
		return refusal.New("shop.voucher.used_up")
	case !now.Before(v.Expires):
		return refusal.New("shop.voucher.lapsed")
	}
	return nil
}
