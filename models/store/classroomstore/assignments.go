// Package classroomstore keeps teachers' drafts and assignments, and their pupils' work.
package classroomstore

import (
	"cmp"
	"context"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlour/models/classroom"
	"parlour/models/store"
)

// Store is the queries of the classroom.
type Store struct{ db *store.DB }

// New returns the store.
func New(db *store.DB) *Store { return &Store{db} }

type classDraftRow struct {
	PlayerID string `gorm:"primaryKey"`
	Version  int
	Plan     classroom.Plan `gorm:"serializer:json"`
}

func (classDraftRow) TableName() string { return "classroom_drafts" }

type assignmentRow struct {
	ID        string
	Code      string
	PlayerID  string
	Plan      classroom.Plan `gorm:"serializer:json"`
	Closed    bool
	CreatedMs int64
	ExpiresMs int64
}

func (assignmentRow) TableName() string { return "classroom_assignments" }

func (row assignmentRow) assignment() classroom.Assignment {
	a := classroom.Assignment{Plan: row.Plan, ID: row.ID, Code: row.Code, Teacher: row.PlayerID, Closed: row.Closed, Created: time.UnixMilli(row.CreatedMs).UTC()}
	if row.ExpiresMs > 0 {
		a.Expires = time.UnixMilli(row.ExpiresMs).UTC()
	}
	return a
}

// ClassDraft returns a teacher's draft, which has version 0 if they have none.
func (s *Store) ClassDraft(ctx context.Context, teacher string) (classroom.Draft, error) {
	var row classDraftRow
	err := s.db.Read(ctx).Limit(1).Find(&row, "player_id = ?", teacher).Error
	return classroom.Draft{Plan: row.Plan, Version: row.Version}, err
}

// SaveClassDraft stores the next version of a draft, or returns classroom.ErrStale.
func (s *Store) SaveClassDraft(ctx context.Context, teacher string, draft classroom.Draft) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error { return saveClassDraft(tx, teacher, draft) })
}

func saveClassDraft(tx *gorm.DB, teacher string, draft classroom.Draft) error {
	row := classDraftRow{PlayerID: teacher, Version: draft.Version + 1, Plan: draft.Plan}
	if draft.Version == 0 {
		return classStale(tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&row))
	}
	return classStale(tx.Select("version", "plan").Where("version = ?", draft.Version).Updates(&row))
}

func classStale(result *gorm.DB) error { return store.OrElse(result, classroom.ErrStale) }

// CreateAssignment stores an assignment and empties the draft of this version that it was made from.
func (s *Store) CreateAssignment(ctx context.Context, a classroom.Assignment, version int) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		// First, since the draft's row is the lock under which a teacher's assignments are counted.
		next := classroom.Draft{Plan: classroom.Plan{Language: a.Language, Hints: a.Hints}, Version: version}
		if err := saveClassDraft(tx, a.Teacher, next); err != nil {
			return err
		}
		var count int64
		if err := tx.Model(&assignmentRow{}).Where("player_id = ?", a.Teacher).Count(&count).Error; err != nil {
			return err
		}
		if count >= classroom.MaxAssignments {
			return classroom.ErrAssignments
		}
		if taken, err := store.CodeTaken(tx, a.Code); taken || err != nil {
			return cmp.Or(err, classroom.ErrCodeInUse)
		}
		created := tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&assignmentRow{
			ID: a.ID, Code: a.Code, PlayerID: a.Teacher, Plan: a.Plan, CreatedMs: a.Created.UnixMilli(), ExpiresMs: a.Expires.UnixMilli(),
		})
		if created.Error == nil && created.RowsAffected == 0 {
			return classroom.ErrCodeInUse
		}
		return created.Error
	})
}

// Assignment finds one by the teacher's secret.
func (s *Store) Assignment(ctx context.Context, id string) (classroom.Assignment, error) {
	var row assignmentRow
	err := s.db.Read(ctx).Take(&row, "id = ?", id).Error
	return row.assignment(), store.Found(err)
}

// AssignmentByCode is Assignment for pupils.
func (s *Store) AssignmentByCode(ctx context.Context, code string) (classroom.Assignment, error) {
	var row assignmentRow
	err := s.db.Read(ctx).Take(&row, "code = ?", code).Error
	return row.assignment(), store.Found(err)
}

// Assignments lists a teacher's, the newest first.
func (s *Store) Assignments(ctx context.Context, teacher string) ([]classroom.Assignment, error) {
	var rows []assignmentRow
	err := s.db.Read(ctx).Order("created_ms DESC, id").Find(&rows, "player_id = ?", teacher).Error
	assignments := make([]classroom.Assignment, len(rows))
	for i, row := range rows {
		assignments[i] = row.assignment()
	}
	return assignments, err
}

// CloseAssignment closes one, or opens it again.
func (s *Store) CloseAssignment(ctx context.Context, id string, closed bool) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error { return tx.Model(&assignmentRow{ID: id}).Update("closed", closed).Error })
}

// DeleteAssignment deletes one with its pupils.
func (s *Store) DeleteAssignment(ctx context.Context, id string) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error { return tx.Delete(&assignmentRow{}, "id = ?", id).Error })
}
