// Package cotuongstore keeps what Cờ tướng has besides its saved games and tables.
package cotuongstore

import (
	"time"

	"gorm.io/gorm"

	"parlour/models/cotuong"
	"parlour/models/rating"
	"parlour/models/store/ratingstore"
	"parlour/models/table"
)

// SaveRatings is a tablestore.Hook. It shows a rated match its players' ratings, and changes them when it ends.
func SaveRatings(tx *gorm.DB, game table.Game, now time.Time) (err error) {
	m := game.(*cotuong.Match)
	if !m.Rated() {
		return nil
	}
	if score, counts := m.Game.Outcome().Result.Score(); counts && m.Changes.Result != nil {
		before, after, err := ratingstore.Rate(tx, m.Kind, m.ID, [2]string{m.Seats[0].ID, m.Seats[1].ID}, score, now)
		for i := range m.Sides {
			m.Sides[i].Rating, m.Sides[i].Gain = before[i], after[i].Rounded()-before[i].Rounded()
		}
		return err
	}
	for _, seat := range m.Seats {
		if side := &m.Sides[seat.Number]; side.Rating == (rating.Rating{}) && err == nil {
			side.Rating, err = ratingstore.Present(tx, seat.ID, m.Kind, now)
		}
	}
	return err
}
