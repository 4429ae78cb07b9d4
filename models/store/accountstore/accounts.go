package accountstore

import (
	"context"
	"strings"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlour/models/account"
	"parlour/models/nickname"
	"parlour/models/refusal"
	"parlour/models/store"
)

type accountRow struct {
	PlayerID     string `gorm:"primaryKey"`
	Name         account.Name
	NameKey      string
	NameLook     string
	PasswordHash string
	RecoveryHash []byte
	Admin        bool
	account.Settings
	CreatedMs int64
}

func (accountRow) TableName() string { return "accounts" }

func (r *accountRow) account() *account.Account {
	return &account.Account{
		Player: r.PlayerID, Name: r.Name, PasswordHash: r.PasswordHash, RecoveryHash: r.RecoveryHash,
		Admin: r.Admin, Settings: r.Settings, Created: time.UnixMilli(r.CreatedMs).UTC(),
	}
}

// CreateAccount gives a guest an account, or makes the player too if their id is new.
// The guest's cookies and transfer code stop working.
func (s *Store) CreateAccount(ctx context.Context, a *account.Account) error {
	row := accountRow{
		PlayerID: a.Player, Name: a.Name, NameKey: account.Key(string(a.Name)), NameLook: a.Name.Look(),
		PasswordHash: a.PasswordHash, RecoveryHash: a.RecoveryHash, Admin: a.Admin, Settings: a.Settings,
		CreatedMs: a.Created.UnixMilli(),
	}
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		if err := refuseBarredName(tx, a.Name); err != nil {
			return err
		}
		if err := insertPlayer(tx, a.Player, a.Created); err != nil {
			return err
		}
		created := tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&row)
		if created.Error != nil {
			return created.Error
		}
		if created.RowsAffected == 0 {
			if tx.Take(&accountRow{}, "player_id = ?", a.Player).Error == nil {
				return account.ErrSignedUp
			}
			return account.ErrNameTaken
		}
		if err := EndSessions(tx, a.Player); err != nil {
			return err
		}
		return setNickname(tx, a.Player, a.Nickname())
	})
}

// Account returns a player's account, or refusal.ErrNotFound for a guest.
func (s *Store) Account(ctx context.Context, player string) (*account.Account, error) {
	return oneAccount(s.db.Read(ctx).Where("player_id = ?", player))
}

// AccountNamed finds an account by its name as typed, in any case.
func (s *Store) AccountNamed(ctx context.Context, name string) (*account.Account, error) {
	return oneAccount(s.db.Read(ctx).Where("name_key = ?", account.Key(name)))
}

func oneAccount(query *gorm.DB) (*account.Account, error) {
	var row accountRow
	if err := query.Take(&row).Error; err != nil {
		return nil, store.Found(err)
	}
	return row.account(), nil
}

// SearchAccounts lists the accounts whose names contain a text, the shortest name first.
func (s *Store) SearchAccounts(ctx context.Context, text string, limit int) ([]*account.Account, error) {
	literal := strings.NewReplacer("!", "!!", "%", "!%", "_", "!_").Replace(account.Key(text))
	return manyAccounts(s.db.Read(ctx).Where("name_key LIKE ? ESCAPE '!'", "%"+literal+"%").Order("length(name_key), name_key").Limit(limit))
}

// Admins lists the admins by name.
func (s *Store) Admins(ctx context.Context) ([]*account.Account, error) {
	return manyAccounts(s.db.Read(ctx).Where("admin").Order("name_key"))
}

func manyAccounts(query *gorm.DB) ([]*account.Account, error) {
	var rows []accountRow
	err := query.Find(&rows).Error
	accounts := make([]*account.Account, len(rows))
	for i := range rows {
		accounts[i] = rows[i].account()
	}
	return accounts, err
}

// SetAdmin opens or closes the admin's doors to an account.
func (s *Store) SetAdmin(ctx context.Context, player string, admin bool) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		if !admin {
			if err := keepAnAdmin(tx, player); err != nil {
				return err
			}
		}
		return updateAccount(tx, player, map[string]any{"admin": admin})
	})
}

// SaveAccountSettings stores an account's settings.
func (s *Store) SaveAccountSettings(ctx context.Context, player string, to account.Settings) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		return updateAccount(tx, player, map[string]any{"language": to.Language, "muted": to.Muted, "still": to.Still})
	})
}

// RenameAccount changes an account's name. Games look names up, so they all show the new one.
func (s *Store) RenameAccount(ctx context.Context, player string, name account.Name) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		if err := refuseBarredName(tx, name); err != nil {
			return err
		}
		err := updateAccount(tx, player, map[string]any{"name": name, "name_key": account.Key(string(name)), "name_look": name.Look()})
		if store.IsDuplicate(err) {
			return account.ErrNameTaken
		}
		if err != nil {
			return err
		}
		return setNickname(tx, player, nickname.For(player).Called(string(name)))
	})
}

func updateAccount(tx *gorm.DB, player string, columns map[string]any) error {
	return store.OrElse(tx.Model(&accountRow{}).Where("player_id = ?", player).Updates(columns), refusal.ErrNotFound)
}
