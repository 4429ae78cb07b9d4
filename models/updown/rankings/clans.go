package rankings

import (
	"cmp"
	"slices"

	"parlour/models/nickname"
	"parlour/models/refusal"
)

// The kinds of clan that every site has.
const (
	Country  = "country"
	Platform = "platform"
	VIP      = "vip"
)

// The limits of what admins add.
const (
	MaxKinds = 8
	MaxClans = 200 // of one kind
	MaxName  = 40
)

// The refusals.
var (
	ErrNoSuchClan   = refusal.New("rankings.no_such_clan")
	ErrTooManyKinds = refusal.New("rankings.too_many_kinds", "most", MaxKinds)
	ErrTooManyClans = refusal.New("rankings.too_many_clans", "most", MaxClans)
)

// Kind is a family of clans with a ranking of its own. Only one that an admin added has a name.
type Kind struct{ ID, Name string }

// BuiltIn lists the kinds that every site has.
func BuiltIn() []Kind { return []Kind{{ID: Country}, {ID: Platform}, {ID: VIP}} }

// FindKind looks for a kind by its id.
func FindKind(kinds []Kind, id string) (Kind, error) {
	if i := slices.IndexFunc(kinds, func(k Kind) bool { return k.ID == id }); i >= 0 {
		return kinds[i], nil
	}
	return Kind{}, refusal.ErrNotFound
}

// Clan is something to back.
type Clan struct {
	ID, Name string
	Nickname nickname.Nickname // a VIP's
	Hidden   bool              // a VIP who is out of the rankings, whom only admins see
	Place    int
	Tally
}

// Tally is what a clan has won, and one player's part in it.
type Tally struct {
	Points, Backers int
	Share           int
	Backed          bool
}

// RankClans lists the clans that have points or backers, the best first.
// Clans with equal points share a place and keep their order.
func RankClans(clans []Clan) []Clan {
	ranked := slices.DeleteFunc(slices.Clone(clans), func(c Clan) bool { return c.Points == 0 && c.Backers == 0 && !c.Backed })
	slices.SortStableFunc(ranked, func(a, b Clan) int { return cmp.Compare(b.Points, a.Points) })
	for i := range ranked {
		ranked[i].Place = i + 1
		if i > 0 && ranked[i].Points == ranked[i-1].Points {
			ranked[i].Place = ranked[i-1].Place
		}
	}
	return ranked
}
