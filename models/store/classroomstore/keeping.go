package classroomstore

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"

	"parlour/models/classroom"
	"parlour/models/store"
	"parlour/models/store/accountstore"
)

// KeepAssignment puts off the day on which its pupils' work goes. A teacher who is a guest stays as long.
func (s *Store) KeepAssignment(ctx context.Context, a classroom.Assignment, now time.Time) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		if err := accountstore.MarkSeen(tx, a.Teacher, now); err != nil {
			return err
		}
		return tx.Model(&assignmentRow{ID: a.ID}).Update("expires_ms", a.Expires.UnixMilli()).Error
	})
}

// SweepPupils removes the names and results of assignments that have not been used for a school year. The tasks stay.
func (s *Store) SweepPupils(ctx context.Context, now time.Time) error {
	const expired = "expires_ms > 0 AND expires_ms <= ?"
	var ids []string
	err := s.db.Read(ctx).Model(&assignmentRow{}).Where(expired, now.UnixMilli()).Pluck("id", &ids).Error
	for i := 0; i < len(ids) && err == nil && ctx.Err() == nil; i++ {
		err = s.db.Write(ctx, func(tx *gorm.DB) error {
			var row assignmentRow
			if found := tx.Clauses(store.ForUpdate).Where(expired, now.UnixMilli()).Find(&row, "id = ?", ids[i]); found.RowsAffected == 0 {
				return found.Error // it has been used at this very moment
			}
			row.Plan.SetList(nil)
			row.ExpiresMs = 0
			return errors.Join(tx.Select("plan", "expires_ms").Updates(&row).Error, tx.Delete(&pupilRow{}, "assignment_id = ?", row.ID).Error)
		})
	}
	return err
}

// PlayerData is a teacher's.
var PlayerData = []store.PlayerData{
	{
		Table: "classroom_assignments", Column: "player_id", Export: "code, plan, closed, created_ms, expires_ms", Expand: store.JSONColumn("plan"),
		Merge: store.MergeBy("UPDATE classroom_assignments SET player_id = @player WHERE player_id = @guest"),
	},
	{Table: "classroom_drafts", Column: "player_id", Export: "plan", Expand: store.JSONColumn("plan"), Merge: mergeDrafts},
}

func mergeDrafts(tx *gorm.DB, guest, player string, _ time.Time) error {
	var own, guests classDraftRow
	if err := errors.Join(tx.Find(&guests, "player_id = ?", guest).Error, tx.Clauses(store.ForUpdate).Find(&own, "player_id = ?", player).Error); err != nil || guests.Plan.Blank() {
		return err
	}
	own.Plan.Absorb(guests.Plan)
	return errors.Join(saveClassDraft(tx, player, classroom.Draft{Plan: own.Plan, Version: own.Version}), tx.Delete(&guests).Error)
}
