package commands

import (
	"bytes"
	"errors"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"parlour/handlers"
	"parlour/handlers/server"
	"parlour/models/store/accountstore"
	"parlour/models/store/storetest"
)

// startedOnce returns the storage of a site that has run.
func startedOnce(t *testing.T) server.Storage {
	t.Helper()
	storage := server.Storage{Data: t.TempDir()}
	db, err := storage.Open(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	expectError(t, db.Close(), "")
	return storage
}

// expectError expects no error for "".
func expectError(t *testing.T, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestCommandsRefuseAFolderWithoutASite(t *testing.T) {
	storage := server.Storage{Data: t.TempDir()}
	expectError(t, Backup{Storage: storage}.Run(t.Context(), io.Discard), "no database at")
	expectError(t, Add{Storage: storage, Name: "Keeper"}.Run(t.Context(), io.Discard), "no database at")
	if files, _ := os.ReadDir(storage.Data); len(files) > 0 {
		t.Errorf("they left %v", files)
	}
}

func TestMigrateLeavesNoStaleSiteBehind(t *testing.T) {
	storage, to := startedOnce(t), storetest.PostgresAddress(t)
	db, err := storage.Open(t.Context())
	expectError(t, err, "")
	key, err := accountstore.New(db).Secret(t.Context(), "session")
	expectError(t, err, "")
	for want, command := range map[string]Migrate{"stop it first": {storage.Data, to}, "--to takes": {storage.Data, "a.db"}, "no database at": {t.TempDir(), to}} {
		expectError(t, command.Run(t.Context(), io.Discard), want)
	}
	expectError(t, errors.Join(db.Close(), Migrate{storage.Data, to}.Run(t.Context(), io.Discard)), "")
	if moved, err := storetest.Open(t, to).Secret(t.Context(), "session"); err != nil || !bytes.Equal(moved, key) {
		t.Errorf("the players' cookies would be void: %v", err)
	}
	expectError(t, Backup{Storage: storage}.Run(t.Context(), io.Discard), "PostgreSQL")
	_, err = storage.Open(t.Context())
	expectError(t, err, "PostgreSQL")
	storage.Database = to
	expectError(t, Backup{Storage: storage}.Run(t.Context(), io.Discard), "")
}

func TestVersionNamesTheRelease(t *testing.T) {
	var out strings.Builder
	expectError(t, PrintVersion(&out, handlers.Build{Version: "1.2.3"}), "")
	if !regexp.MustCompile(`^Parlour 1\.2\.3, schema \d+, without the offline pack, go`).MatchString(out.String()) {
		t.Error(out.String())
	}
}
