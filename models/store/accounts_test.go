package store_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"parlour/models/account"
	"parlour/models/codes"
	"parlour/models/cotuong"
	"parlour/models/nickname"
	"parlour/models/refusal"
	"parlour/models/saved"
	"parlour/models/store/storetest"
)

func expectError(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got %v, want %v", err, want)
	}
}

func errorOf[T any](_ T, err error) error { return err }

func newAccount(player string, name account.Name) *account.Account {
	return &account.Account{Player: player, Name: name, PasswordHash: "old", RecoveryHash: []byte("code"), Created: noon}
}

// One database serves all the steps, which use players of their own, since making one is what takes the time.
func TestAccounts(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		for _, step := range []func(*testing.T, *storetest.Store){
			namesAreUnique, sessionsEnd, secretsWorkOnce, parallelGuessesAreCounted, aPlayerIsExportedAndDeleted, unseenGuestsAreSwept,
		} {
			step(t, db)
		}
	})
}

func namesAreUnique(t *testing.T, db *storetest.Store) {
	ctx := t.Context()
	var made atomic.Int32
	var group sync.WaitGroup
	for i, name := range []account.Name{"Rösli", "ROSLI", "R0sli", "rosli"} {
		group.Go(func() {
			if err := db.CreateAccount(ctx, newAccount(fmt.Sprint("r", i), name)); err == nil {
				made.Add(1)
			} else if !errors.Is(err, account.ErrNameTaken) {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if made.Load() != 1 {
		t.Fatalf("%d accounts have the name", made.Load())
	}
	expectError(t, db.CreateAccount(ctx, newAccount("ann", "Ann")), nil)
	expectError(t, db.CreateAccount(ctx, newAccount("ann", "Other")), account.ErrSignedUp)
	expectError(t, db.RenameAccount(ctx, "ann", "Rоsli"), account.ErrNameTaken)
	expectError(t, db.RenameAccount(ctx, "nobody", "Free"), refusal.ErrNotFound)
	expectError(t, errors.Join(db.RenameAccount(ctx, "ann", "ANN"), db.RenameAccount(ctx, "ann", "Annä"), db.SetAdmin(ctx, "ann", true)), nil)
	settings := account.Settings{Language: "vi", Still: true}
	expectError(t, db.SaveAccountSettings(ctx, "ann", settings), nil)
	if got, err := db.AccountNamed(ctx, " anna"); err != nil || got.Name != "Annä" || !got.Admin || got.Settings != settings || !got.Created.Equal(noon) {
		t.Fatalf("%+v, %v", got, err)
	}
	for text, want := range map[string]int{"NN": 1, "": 2, "%": 0, "_nn": 0, "!": 0} {
		if got, err := db.SearchAccounts(ctx, text, 10); len(got) != want || err != nil {
			t.Errorf("%q finds %d, %v", text, len(got), err)
		}
	}
	if admins, err := db.Admins(ctx); len(admins) != 1 || err != nil {
		t.Errorf("admins: %v, %v", admins, err)
	}
}

func sessionsEnd(t *testing.T, db *storetest.Store) {
	ctx, guest, pass := t.Context(), account.Session{Player: "bea"}, account.Session{Player: "bea", Token: "one"}
	expectError(t, errorOf(db.CreateGuest(ctx, "bea", noon)), nil)
	expectError(t, errorOf(db.CheckSession(ctx, guest, noon)), nil)
	expectError(t, db.CreateAccount(ctx, newAccount("bea", "Bea")), nil)
	expectError(t, errorOf(db.CheckSession(ctx, guest, noon)), refusal.ErrNotFound)
	// A code whose offer was under way during the sign-up.
	expectError(t, db.OfferTransfer(ctx, "bea", []byte("late"), noon.Add(time.Minute)), nil)
	expectError(t, errorOf(db.ClaimTransfer(ctx, []byte("late"), "", noon)), codes.ErrUnknown)

	expectError(t, db.StartSession(ctx, pass, guest, "changed meanwhile", noon), account.ErrWrong)
	expectError(t, db.StartSession(ctx, pass, guest, "old", noon), nil)
	expectError(t, errorOf(db.CheckSession(ctx, account.Session{Player: "ann", Token: "one"}, noon)), refusal.ErrNotFound)
	visit := noon.Add(account.SessionLife - time.Hour)
	if holder, err := db.CheckSession(ctx, pass, visit); err != nil || holder.Nickname.Chosen() != "Bea" || holder.Admin {
		t.Fatal(holder, err)
	}
	expectError(t, errorOf(db.CheckSession(ctx, pass, visit.Add(account.SessionLife))), refusal.ErrNotFound)
	expectError(t, errorOf(db.CheckSession(ctx, pass, visit.Add(2*time.Hour))), nil)
	expectError(t, db.EndSession(ctx, pass), nil)
	expectError(t, errorOf(db.CheckSession(ctx, pass, visit)), refusal.ErrNotFound)
}

func secretsWorkOnce(t *testing.T, db *storetest.Store) {
	ctx, next := t.Context(), &account.Account{Player: "cem", PasswordHash: "new", RecoveryHash: []byte("next")}
	expectError(t, db.CreateAccount(ctx, newAccount("cem", "Cem")), nil)
	expectError(t, errorOf(db.IssuePasswordReset(ctx, "nobody", noon)), refusal.ErrNotFound)
	replaced, _ := db.IssuePasswordReset(ctx, "cem", noon)
	token, _ := db.IssuePasswordReset(ctx, "cem", noon)
	expectError(t, errorOf(db.AccountToReset(ctx, replaced, noon)), refusal.ErrNotFound)
	expectError(t, errorOf(db.AccountToReset(ctx, token, noon.Add(account.ResetLife))), refusal.ErrNotFound)
	expectError(t, errorOf(db.AccountToReset(ctx, token, noon)), nil)
	expectError(t, db.ResetPassword(ctx, token, next), nil)
	expectError(t, db.ResetPassword(ctx, token, next), account.ErrResetLapsed)
	expectError(t, db.RecoverAccount(ctx, []byte("code"), next), account.ErrWrongCode)
	expectError(t, db.SetRecoveryCode(ctx, "cem", []byte("code")), nil)
	expectError(t, db.RecoverAccount(ctx, []byte("code"), next), nil)
	expectError(t, db.RecoverAccount(ctx, []byte("code"), next), account.ErrWrongCode)
	token, _ = db.IssuePasswordReset(ctx, "cem", noon)
	expectError(t, db.SetPassword(ctx, "cem", "newer"), nil)
	expectError(t, errorOf(db.AccountToReset(ctx, token, noon)), refusal.ErrNotFound)
}

func parallelGuessesAreCounted(t *testing.T, db *storetest.Store) {
	attempt := account.Attempt{Name: "Ann", Address: "192.0.2.1"}
	cost, err := db.StartAttempt(t.Context(), attempt, noon)
	expectError(t, errors.Join(err, db.ForgiveAttempt(t.Context(), attempt, cost)), nil)
	var allowed atomic.Int32
	var group sync.WaitGroup
	for range 12 {
		group.Go(func() {
			if _, err := db.StartAttempt(t.Context(), attempt, noon); err == nil {
				allowed.Add(1)
			} else if refusal.From(err) == nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if allowed.Load() != 5 {
		t.Errorf("%d guesses were allowed", allowed.Load())
	}
}

func exported(t *testing.T, db *storetest.Store, player string) string {
	t.Helper()
	tables, err := db.Exported(t.Context(), player)
	text, jsonErr := json.Marshal(tables)
	expectError(t, errors.Join(err, jsonErr), nil)
	return string(text)
}

func aPlayerIsExportedAndDeleted(t *testing.T, db *storetest.Store) {
	ctx, lan := t.Context(), newAccount("lan", "Lanterne")
	hostMatch(t, db, "visitor")
	expectError(t, db.CreateAccount(ctx, lan), nil)
	expectError(t, errorOf(changeMatch(t, db, "first", noon, func(m *cotuong.Match) error {
		return errors.Join(joinMatch("lan")(m), m.Move("minh", "h2e2", 0, at(noon)), m.Move("lan", "h9g7", 0, at(noon)))
	})), nil)
	doc := &saved.Document{ID: "slate", Owner: "visitor", Kind: "jass", Version: 2, Ranked: true, Moves: []saved.Move{{ID: "m", Data: []byte(`{"points":57}`)}}}
	expectError(t, db.SaveDocument(ctx, doc, 0), nil)
	expectError(t, db.StartSession(ctx, account.Session{Player: "lan", Token: "two"}, account.Session{Player: "visitor"}, "old", noon), nil)
	if moved, err := db.Document(ctx, "slate"); err != nil || moved.Owner != "lan" || !moved.Ranked {
		t.Fatalf("%+v, %v", moved, err)
	}
	data := exported(t, db, "lan")
	for text, want := range map[string]bool{`"Lanterne"`: true, `{"points":57}`: true, "h9g7": true, "minh": false, "hash": false} {
		if strings.Contains(data, text) != want {
			t.Errorf("%s should be there: %v, in %s", text, want, data)
		}
	}

	expectError(t, db.DeletePlayer(ctx, "lan", noon), nil)
	if left, _ := db.Exported(ctx, "lan"); len(left) != 1 || strings.Contains(exported(t, db, "lan"), "Lanterne") {
		t.Errorf("left: %v", left)
	}
	expectError(t, errorOf(db.CheckSession(ctx, account.Session{Player: "lan"}, noon)), refusal.ErrNotFound)
	expectError(t, db.SweepPlayers(ctx, noon.Add(25*time.Hour)), nil)
	if left := exported(t, db, "lan"); left != "{}" {
		t.Errorf("left after a day: %s", left)
	}
}

func unseenGuestsAreSwept(t *testing.T, db *storetest.Store) {
	ctx, later := t.Context(), noon.Add(account.GuestLife+time.Hour)
	expectError(t, errors.Join(errorOf(db.CreateGuest(ctx, "away", noon)), errorOf(db.CreateGuest(ctx, "back", noon))), nil)
	expectError(t, errorOf(db.CheckSession(ctx, account.Session{Player: "back"}, noon.Add(48*time.Hour))), nil)
	expectError(t, db.SweepPlayers(ctx, later), nil)
	for player, want := range map[string]bool{"away": false, "back": true, "ann": true} {
		if kept := exported(t, db, player) != "{}"; kept != want {
			t.Errorf("%s kept: %v", player, kept)
		}
	}
}

func TestAMatchOutlivesARemovedOpponentAndLosesTheirName(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		ctx, lan, long := t.Context(), newAccount("lan", "Lanterne"), time.Now()
		hostMatch(t, db)
		expectError(t, db.CreateAccount(ctx, lan), nil)
		expectError(t, errorOf(changeMatch(t, db, "first", noon, joinMatch("lan"))), nil)
		expectError(t, errors.Join(db.RenameAccount(ctx, "lan", "Lampe"), db.DeletePlayer(ctx, "lan", long), db.SweepPlayers(ctx, long.Add(48*time.Hour))), nil)
		match, err := changeMatch(t, db, "first", noon, func(m *cotuong.Match) error { return m.Resign("minh", at(noon)) })
		if err != nil || match.Seats[1].Nickname != nickname.For("lan") {
			t.Fatalf("%+v, %v", match, err)
		}
		expectError(t, errors.Join(db.DeletePlayer(ctx, "minh", noon), db.SweepPlayers(ctx, noon), db.SweepTables(ctx, noon)), nil)
		expectError(t, errorOf(db.Match(ctx, "first")), refusal.ErrNotFound)
	})
}
