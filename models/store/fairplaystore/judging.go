package fairplaystore

import (
	"context"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlour/models/shuffle"
	"parlour/models/store/accountstore"
	"parlour/models/store/rankingstore"
	"parlour/models/updown"
	"parlour/models/updown/fairplay"
)

type standingRow struct {
	PlayerID  string `gorm:"primaryKey"`
	Judged    int
	Picks     []fairplay.Pick `gorm:"serializer:json"`
	Flags     int
	Challenge fairplay.Challenge
	Exempt    bool
}

func (standingRow) TableName() string { return "fair_standings" }

func (r standingRow) standing() fairplay.Standing {
	return fairplay.Standing{Judged: r.Judged, Picks: r.Picks, Flags: r.Flags, Challenge: r.Challenge, Exempt: r.Exempt}
}

type flagRow struct {
	PlayerID  string
	Judged    int
	Picks     []fairplay.Pick `gorm:"serializer:json"`
	CreatedMs int64
}

func (flagRow) TableName() string { return "fair_flags" }

const selectRevealed = "SELECT round, guess, card, reaction_ms FROM updown_picks WHERE player_id = ? ORDER BY created_ms, table_id, round LIMIT ?"

// revealedPicks returns up to a short window of a player's oldest picks, and their rounds.
func revealedPicks(db *gorm.DB, player string) (picks []fairplay.Pick, rounds []string, err error) {
	var rows []struct {
		Round      string
		Guess      updown.Guess
		Card       shuffle.Card
		ReactionMs int
	}
	err = db.Raw(selectRevealed, player, fairplay.ShortWindow).Scan(&rows).Error
	for _, row := range rows {
		picks = append(picks, fairplay.Pick{Ms: row.ReactionMs, Side: fairplay.SideOf(row.Guess, row.Card)})
		rounds = append(rounds, row.Round)
	}
	return picks, rounds, err
}

// PlayersToJudge lists those who have a whole window of picks: everybody, or cheaply only those at a table.
func (s *Store) PlayersToJudge(ctx context.Context, onlySeated bool) ([]string, error) {
	query := s.db.Read(ctx).Table("updown_picks")
	if onlySeated {
		query = query.Where("player_id IN (SELECT player_id FROM table_seats JOIN tables ON id = table_id WHERE kind = 'updown' AND stage <> 'over')")
	}
	var players []string
	err := query.Group("player_id").Having("count(*) >= ?", fairplay.ShortWindow).Pluck("player_id", &players).Error
	return players, err
}

// JudgeWindow judges a player's oldest window, if it is whole, and deletes its picks in the same
// transaction: however many servers try, one judges it. A flag makes the player owe the challenge.
func (s *Store) JudgeWindow(ctx context.Context, player string, challenge fairplay.Challenge, now time.Time) (judged, flagged bool, err error) {
	err = s.db.Write(ctx, func(tx *gorm.DB) error {
		return changeStanding(tx, player, func(standing *fairplay.Standing) error {
			window, rounds, err := revealedPicks(tx, player)
			if judged = len(window) == fairplay.ShortWindow; err != nil || !judged {
				return err
			}
			evidence := standing.Judge(window, challenge)
			if flagged = evidence != nil; flagged {
				if err := keepFlag(tx, flagRow{PlayerID: player, Judged: standing.Judged, Picks: evidence, CreatedMs: now.UnixMilli()}); err != nil {
					return err
				}
			}
			return tx.Exec("DELETE FROM updown_picks WHERE player_id = ? AND round IN ?", player, rounds).Error
		})
	})
	return judged && err == nil, flagged && err == nil, err
}

func keepFlag(tx *gorm.DB, flag flagRow) error {
	if err := tx.Create(&flag).Error; err != nil {
		return err
	}
	return tx.Exec(`DELETE FROM fair_flags WHERE player_id = @player AND judged NOT IN
		(SELECT judged FROM fair_flags WHERE player_id = @player ORDER BY judged DESC LIMIT @kept)`,
		map[string]any{"player": flag.PlayerID, "kept": fairplay.FlagsKept}).Error
}

// changeStanding locks a player's standing, which puts all changes of fair play about them in one order.
// Afterwards the rankings show the player exactly if they are neither banned nor under review.
func changeStanding(tx *gorm.DB, player string, change func(*fairplay.Standing) error) error {
	if _, err := accountstore.NicknameOf(tx, player); err != nil {
		return err
	}
	row := standingRow{PlayerID: player, Picks: []fairplay.Pick{}}
	lock := clause.OnConflict{Columns: []clause.Column{{Name: "player_id"}}, DoUpdates: clause.AssignmentColumns([]string{"player_id"})}
	if err := tx.Clauses(lock).Create(&row).Error; err != nil {
		return err
	}
	if err := tx.Take(&row).Error; err != nil {
		return err
	}
	to := row.standing()
	if err := change(&to); err != nil {
		return err
	}
	row = standingRow{PlayerID: player, Judged: to.Judged, Picks: to.Picks, Flags: to.Flags, Challenge: to.Challenge, Exempt: to.Exempt}
	if err := tx.Select("*").Updates(&row).Error; err != nil {
		return err
	}
	var bans int64
	if err := tx.Table("bans").Where("id = ?", player).Count(&bans).Error; err != nil {
		return err
	}
	return rankingstore.Hide(tx, player, bans > 0 || to.Hidden())
}

// ChallengeOf returns the challenge that a player owes, or 0.
func (s *Store) ChallengeOf(ctx context.Context, player string) (challenge fairplay.Challenge, err error) {
	var row standingRow
	err = s.db.Read(ctx).Select("challenge").Limit(1).Find(&row, "player_id = ?", player).Error
	return row.Challenge, err
}

// ReplaceChallenge uses up a question, unless that has happened already. With next = 0 none is owed any more.
func (s *Store) ReplaceChallenge(ctx context.Context, player string, answered, next fairplay.Challenge) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		return tx.Model(&standingRow{}).Where("player_id = ? AND challenge = ?", player, answered).Update("challenge", next).Error
	})
}

// UnwelcomeSitters lists who is at a table although banned or owing a challenge.
func (s *Store) UnwelcomeSitters(ctx context.Context) ([]fairplay.Sitter, error) {
	var sitters []fairplay.Sitter
	err := s.db.Read(ctx).Raw(`SELECT seat.table_id AS "table", seat.player_id AS player, bans.id IS NOT NULL AS banned
		FROM table_seats AS seat JOIN tables ON tables.id = seat.table_id AND kind = 'updown' AND stage <> 'over'
		LEFT JOIN bans ON bans.id = seat.player_id
		LEFT JOIN fair_standings AS standing ON standing.player_id = seat.player_id
		WHERE bans.id IS NOT NULL OR standing.challenge <> 0`).Scan(&sitters).Error
	return sitters, err
}
