package store_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"gorm.io/gorm"

	"parlour/models/refusal"
	"parlour/models/store"
	"parlour/models/store/storetest"
)

func eachAddress(t *testing.T, test func(t *testing.T, address string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, filepath.Join(t.TempDir(), "parlour.db")) })
	t.Run("postgres", func(t *testing.T) { test(t, storetest.PostgresAddress(t)) })
}

func expectFailure(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want %q", err, words)
	}
}

func secrets(t *testing.T, address string) string {
	t.Helper()
	db := storetest.Open(t, address)
	defer func() { must(t, db.Close()) }()
	return strings.Join(db.Column(t, "SELECT name FROM secrets ORDER BY name"), " ")
}

func TestBackupOfARunningSiteIsRestored(t *testing.T) {
	eachAddress(t, func(t *testing.T, address string) {
		ctx, folder := t.Context(), t.TempDir()
		backup, db := filepath.Join(folder, "kept.db"), storetest.Open(t, address)
		hangUp := joinAndListen(t, db, func(string) {})
		must(t, db.Write(ctx, store.Insert("before", nil)))
		must(t, store.Backup(ctx, address, backup))
		must(t, db.Write(ctx, store.Insert("after", nil)))
		expectFailure(t, store.Backup(ctx, address, backup), "exists already")
		expectFailure(t, store.Restore(ctx, backup, address, folder), "stop it first")
		hangUp()
		must(t, db.Close())

		eventually(t, func() bool { return store.Restore(ctx, backup, address, folder) == nil }) // PostgreSQL sees the server go a moment later
		replaced, _ := filepath.Glob(filepath.Join(folder, "before-restore-*.db"))
		if got := secrets(t, address); got != "before" || len(replaced) != 1 || secrets(t, replaced[0]) != "after before" {
			t.Errorf("restored %q, and kept %v", got, replaced)
		}
	})
}

func TestOnlyASoundBackupIsRestored(t *testing.T) {
	ctx, folder := t.Context(), t.TempDir()
	address, backup := filepath.Join(folder, "parlour.db"), filepath.Join(folder, "backup.db")
	db := storetest.Open(t, address)
	must(t, db.Write(ctx, store.Insert("kept", nil)))
	must(t, errors.Join(db.Close(), store.Backup(ctx, address, backup)))
	sound, err := os.ReadFile(backup)
	must(t, err)
	for name, content := range map[string][]byte{"empty": nil, "text": []byte(strings.Repeat("hello ", 999)), "cut": sound[:len(sound)/2]} {
		must(t, os.WriteFile(filepath.Join(folder, name), content, 0o600))
		expectFailure(t, store.Restore(ctx, filepath.Join(folder, name), address, folder), "cannot be restored")
	}
	if got := secrets(t, address); got != "kept" {
		t.Errorf("the refused backups left %q", got)
	}
	must(t, os.WriteFile(address, []byte(strings.Repeat("ruined ", 999)), 0o600))
	must(t, store.Restore(ctx, backup, address, folder))
	if got := secrets(t, address); got != "kept" {
		t.Errorf("over a ruined file, %q was restored", got)
	}
}

func TestAMigrationIsPrecededByABackup(t *testing.T) {
	eachAddress(t, func(t *testing.T, address string) {
		folder := t.TempDir()
		store.CreateAt(t, address, 3)
		for range 2 {
			db, err := store.Open(t.Context(), address, folder)
			must(t, err)
			must(t, db.Close())
		}
		if backups, _ := filepath.Glob(filepath.Join(folder, "*")); len(backups) != 1 || store.VersionOf(t, backups[0]) != 3 {
			t.Errorf("the backups are %v", backups)
		}
	})
}

func TestANewerDatabaseIsRefused(t *testing.T) {
	eachAddress(t, func(t *testing.T, address string) {
		must(t, storetest.Open(t, address).Write(t.Context(), func(tx *gorm.DB) error {
			return tx.Exec("INSERT INTO goose_db_version (version_id, is_applied) VALUES (?, true)", store.SchemaVersion()+1).Error
		}))
		_, err := store.Open(t.Context(), address, "")
		expectFailure(t, err, "written by a newer Parlour")
	})
}

func TestASiteMovesToPostgresWhole(t *testing.T) {
	releases, _ := filepath.Glob("testdata/schema-*.db")
	for _, release := range releases {
		ctx, folder, address := t.Context(), t.TempDir(), storetest.PostgresAddress(t)
		file, back := filepath.Join(folder, "parlour.db"), filepath.Join(folder, "back.db")
		content, err := os.ReadFile(release)
		must(t, errors.Join(err, os.WriteFile(file, content, 0o600)))
		must(t, store.Move(ctx, file, address, folder))
		expectFailure(t, store.Move(ctx, file, address, folder), "holds a site already")
		must(t, store.Backup(ctx, address, back))
		want, got := store.Dump(t, file), store.Dump(t, back)
		for table := range want {
			if !reflect.DeepEqual(got[table], want[table]) {
				t.Errorf("%s, %s: got %v, want %v", release, table, got[table], want[table])
			}
		}
		if len(want["players"]) == 0 {
			t.Errorf("%s has no players", release)
		}
	}
}

// SQLite's page limit gives the same error as a disk without room.
func TestAFullDiskLosesNothingAndRecovers(t *testing.T) {
	ctx, db := t.Context(), storetest.SQLite(t)
	limit := func(pages int) {
		must(t, db.Write(ctx, func(tx *gorm.DB) error { return tx.Exec(fmt.Sprint("PRAGMA max_page_count = ", pages)).Error }))
	}
	add := func(n int) error { return db.Write(ctx, store.Insert(fmt.Sprintf("%0999d", n), nil)) }
	limit(1)
	stored, err := 0, add(0)
	for ; err == nil && stored < 1000; err = add(stored) {
		stored++
	}
	if !errors.Is(err, refusal.ErrDiskFull) {
		t.Fatalf("after %d writes: %v", stored, err)
	}
	limit(1 << 20)
	must(t, add(stored))
	if names := db.Column(t, "SELECT name FROM secrets"); len(names) != stored+1 {
		t.Errorf("%d writes were acknowledged, and %d are stored", stored+1, len(names))
	}
}

var fillAt = store.FillAt
