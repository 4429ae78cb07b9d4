package store

import (
	"context"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlour/models/account"
	"parlour/models/nickname"
	"parlour/models/refusal"
	"parlour/models/updown/fairplay"
)

type banRow struct {
	ID                string
	PlayerID          *string
	Nickname          nickname.Nickname
	NameKey, NameLook string
	Reason            fairplay.Reason
	Note              string
	CreatedMs         int64
}

func (banRow) TableName() string { return "bans" }

func (r banRow) ban() *fairplay.Ban {
	return &fairplay.Ban{
		Player: r.ID, Nickname: r.Nickname, Reason: r.Reason, Note: r.Note, Created: time.UnixMilli(r.CreatedMs), Deleted: r.PlayerID == nil,
	}
}

type appealRow struct {
	PlayerID, Plea string
	Refused        bool
	CreatedMs      int64
}

func (appealRow) TableName() string { return "ban_appeals" }

// Ban bans a player, and reports whether they were not banned before. It ends their sessions, bars their
// name and takes them out of the rankings. A guest's cookie stays good, or a granted appeal would find nobody.
func (s *Store) Ban(ctx context.Context, ban fairplay.Ban) (fresh bool, err error) {
	err = s.write(ctx, func(tx *gorm.DB) error {
		return changeStanding(tx, ban.Player, func(*fairplay.Standing) error {
			var own accountRow
			if err := tx.Find(&own, "player_id = ?", ban.Player).Error; err != nil {
				return err
			}
			if own.Admin {
				return fairplay.ErrAdmin
			}
			created := tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&banRow{
				ID: ban.Player, PlayerID: &ban.Player, Nickname: ban.Nickname, NameKey: own.NameKey, NameLook: own.NameLook,
				Reason: ban.Reason, Note: ban.Note, CreatedMs: ban.Created.UnixMilli(),
			})
			if fresh = created.RowsAffected > 0; !fresh {
				return created.Error
			}
			if own.PlayerID == "" {
				return tx.Delete(&transferRow{}, "player_id = ?", ban.Player).Error
			}
			return endSessions(tx, ban.Player)
		})
	})
	return fresh, err
}

// BanOf returns the ban of a player, who may be deleted, or refusal.ErrNotFound.
func (s *Store) BanOf(ctx context.Context, player string) (*fairplay.Ban, error) {
	var row banRow
	if err := s.read(ctx).Take(&row, "id = ?", player).Error; err != nil {
		return nil, found(err)
	}
	var appeals []appealRow
	ban, err := row.ban(), s.read(ctx).Find(&appeals, "player_id = ?", player).Error
	if len(appeals) > 0 {
		ban.Appeal = &fairplay.Appeal{Plea: appeals[0].Plea, Refused: appeals[0].Refused}
	}
	return ban, err
}

// Bans lists the newest bans, without their appeals.
func (s *Store) Bans(ctx context.Context, limit int) ([]*fairplay.Ban, error) {
	var rows []banRow
	err := s.read(ctx).Order("created_ms DESC, id").Limit(limit).Find(&rows).Error
	bans := make([]*fairplay.Ban, len(rows))
	for i, row := range rows {
		bans[i] = row.ban()
	}
	return bans, err
}

// Appeal stores a banned player's one appeal.
func (s *Store) Appeal(ctx context.Context, player, plea string, now time.Time) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		return changeStanding(tx, player, func(*fairplay.Standing) error {
			if err := tx.Take(&banRow{}, "player_id = ?", player).Error; err != nil {
				return found(err)
			}
			row := appealRow{PlayerID: player, Plea: plea, CreatedMs: now.UnixMilli()}
			return orElse(tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&row), fairplay.ErrAppealed)
		})
	})
}

// DecideAppeal lifts the ban or makes it final. It returns refusal.ErrNotFound if no appeal is waiting.
func (s *Store) DecideAppeal(ctx context.Context, player string, grant bool) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		return changeStanding(tx, player, func(standing *fairplay.Standing) error {
			waiting := tx.Model(&appealRow{}).Where("player_id = ? AND NOT refused", player)
			if !grant {
				return orElse(waiting.Update("refused", true), refusal.ErrNotFound)
			}
			if err := orElse(waiting.Delete(&appealRow{}), refusal.ErrNotFound); err != nil {
				return err
			}
			if err := tx.Delete(&banRow{}, "id = ?", player).Error; err != nil {
				return err
			}
			return clearCase(tx, player, standing)
		})
	})
}

// refuseBarredName answers as for any name that is taken, so that nobody can find out who was banned.
func refuseBarredName(tx *gorm.DB, name account.Name) error {
	var bans int64
	err := tx.Model(&banRow{}).Where("name_key = ? OR name_look = ?", account.Key(string(name)), name.Look()).Count(&bans).Error
	if err == nil && bans > 0 {
		return account.ErrNameTaken
	}
	return err
}
