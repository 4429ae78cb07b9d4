package fairplaystore

import (
	"context"
	"errors"
	"slices"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlour/models/account"
	"parlour/models/refusal"
	"parlour/models/store/accountstore"
	"parlour/models/updown/fairplay"
)

type reportRow struct {
	PlayerID, Reporter string
	Reason             account.Reason
	CreatedMs          int64
}

func (reportRow) TableName() string { return "fair_reports" }

// Report notes one player's complaint about another. Making it twice is making it once.
func (s *Store) Report(ctx context.Context, reporter, player string, reason account.Reason, now time.Time) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		if err := accountstore.MarkSeen(tx, reporter, now); err != nil { // for its lock, which keeps the count true
			return err
		}
		if _, err := accountstore.NicknameOf(tx, player); err != nil {
			return err
		}
		row := reportRow{PlayerID: player, Reporter: reporter, Reason: reason, CreatedMs: now.UnixMilli()}
		if err := tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&row).Error; err != nil {
			return err
		}
		var made int64
		err := tx.Model(&reportRow{}).Where("reporter = ? AND created_ms > ?", reporter, now.Add(-24*time.Hour).UnixMilli()).Count(&made).Error
		if err == nil && made > fairplay.ReportsPerDay {
			return fairplay.ErrManyReports
		}
		return err
	})
}

const selectQueue = `SELECT players.id AS player, players.nickname, COALESCE(standing.flags, 0) AS flags, bans.id IS NOT NULL AS appeal,
		(SELECT count(DISTINCT reporter) FROM fair_reports WHERE player_id = players.id) AS reports
	FROM players LEFT JOIN fair_standings AS standing ON standing.player_id = players.id LEFT JOIN bans ON bans.id = players.id
	WHERE players.id IN (
		SELECT player_id FROM ban_appeals WHERE NOT refused
		UNION SELECT player_id FROM (
			SELECT player_id FROM fair_standings WHERE flags > 0 AND flags >= @hide UNION SELECT player_id FROM fair_reports
		) AS suspect WHERE NOT EXISTS (SELECT 1 FROM bans WHERE id = suspect.player_id))
	ORDER BY appeal DESC, flags DESC, reports DESC, players.id LIMIT @limit`

// ReviewQueue lists who waits for an admin: appeals first, then by flags and by reports.
func (s *Store) ReviewQueue(ctx context.Context, limit int) ([]fairplay.Entry, error) {
	var entries []fairplay.Entry
	err := s.db.Read(ctx).Raw(selectQueue, map[string]any{"hide": fairplay.FlagsToHide, "limit": limit}).Scan(&entries).Error
	return entries, err
}

// CaseOf gathers what is known about a guest or an account.
func (s *Store) CaseOf(ctx context.Context, player string) (*fairplay.Case, error) {
	db := s.db.Read(ctx)
	name, err := accountstore.NicknameOf(db, player)
	if err != nil {
		return nil, err
	}
	var admins int64
	var standing standingRow
	var flags []flagRow
	var reports []reportRow
	unjudged, _, err := revealedPicks(db, player)
	err = errors.Join(err, db.Table("accounts").Where("player_id = ? AND admin", player).Count(&admins).Error)
	for _, rows := range []any{&standing, &flags, &reports} {
		err = errors.Join(err, db.Find(rows, "player_id = ?", player).Error)
	}
	if err != nil {
		return nil, err
	}
	c := &fairplay.Case{
		Player: player, Nickname: name, Admin: admins > 0, Standing: standing.standing(),
		Recent: slices.Concat(standing.Picks, unjudged), Reports: map[account.Reason]int{},
	}
	slices.SortFunc(flags, func(a, b flagRow) int { return b.Judged - a.Judged })
	for _, flag := range flags {
		c.Evidence = append(c.Evidence, fairplay.Flag{Raised: time.UnixMilli(flag.CreatedMs), Picks: flag.Picks})
	}
	for _, report := range reports {
		c.Reports[report.Reason]++
	}
	if c.Ban, err = accountstore.New(s.db).BanOf(ctx, player); errors.Is(err, refusal.ErrNotFound) {
		return c, nil
	}
	return c, err
}

// ClearCase drops a player's flags, reports and challenge, and says whether their timing is to raise flags from now on.
func (s *Store) ClearCase(ctx context.Context, player string, exempt bool) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		return changeStanding(tx, player, func(standing *fairplay.Standing) error {
			standing.Exempt = exempt
			return clearCase(tx, player, standing)
		})
	})
}

func clearCase(tx *gorm.DB, player string, standing *fairplay.Standing) error {
	standing.Flags, standing.Challenge = 0, 0
	return tx.Delete(&reportRow{}, "player_id = ?", player).Error
}
