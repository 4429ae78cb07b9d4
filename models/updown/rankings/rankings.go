// Package rankings says who stands where in Up and Down, alone and in clans.
package rankings

import "parlour/models/leaderboard"

// Neighbours is how many players are shown above one's own place, and how many below.
const Neighbours = 50

// Standing is a player's place by points. One who is not listed gets the place that they would have.
type Standing struct {
	Own            leaderboard.Entry
	Played, Hidden bool
	BestStreak     int
	Players        int                 // all who are listed
	Above, Below   []leaderboard.Entry // the better first
}

// Gap is how many points it takes to pass the player just above, or 0 at the top. A tie is not enough.
func (s Standing) Gap() int {
	if len(s.Above) == 0 {
		return 0
	}
	return s.Above[len(s.Above)-1].Score - s.Own.Score + 1
}
