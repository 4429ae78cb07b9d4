package store_test

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"parlour/models/account"
	"parlour/models/refusal"
	"parlour/models/saved"
	"parlour/models/store/storetest"
	"parlour/models/updown"
	"parlour/models/updown/fairplay"
)

func fairCase(t *testing.T, db *storetest.Store, player string) *fairplay.Case {
	t.Helper()
	found, err := db.CaseOf(t.Context(), player)
	must(t, err)
	return found
}

func expectFairQueue(t *testing.T, db *storetest.Store, want string) {
	t.Helper()
	queue, err := db.ReviewQueue(t.Context(), 100)
	must(t, err)
	got := ""
	for _, entry := range queue {
		got += fmt.Sprintln(entry.Player, entry.Flags, entry.Reports, entry.Appeal)
	}
	if got != want {
		t.Errorf("the queue is %q, want %q", got, want)
	}
}

func TestEachWindowIsJudgedOnceAndItsPicksGo(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		ctx, table := t.Context(), dealt(t, db, "bot", "ann")
		storetest.Picks(t, db, "bot", 7*fairplay.ShortWindow-1, storetest.LikeAMachine)
		storetest.Picks(t, db, "ann", fairplay.ShortWindow-1, storetest.LikeAPerson)
		changeTable(t, db, table, pick("bot", updown.Even))
		for _, onlySeated := range []bool{true, false} {
			if players, err := db.PlayersToJudge(ctx, onlySeated); err != nil || !slices.Equal(players, []string{"bot"}) {
				t.Errorf("to judge: %v, %v", players, err)
			}
		}
		var servers sync.WaitGroup
		var flags atomic.Int32
		for range 10 {
			servers.Go(func() {
				if _, flagged, err := db.JudgeWindow(ctx, "bot", 7, noon); err != nil {
					t.Error(err)
				} else if flagged {
					flags.Add(1)
				}
			})
		}
		servers.Wait()
		// The seventh window waits for the reveal of its last pick.
		if c := fairCase(t, db, "bot"); flags.Load() != 6 || c.Flags != 6 || c.Judged != 1200 || len(c.Evidence) != fairplay.FlagsKept || len(c.Recent) != 399 {
			t.Errorf("%d flags raised, %d stored, %d kept, %d picks judged, %d recent", flags.Load(), c.Flags, len(c.Evidence), c.Judged, len(c.Recent))
		}
		exported, err := db.Exported(ctx, "bot")
		must(t, err)
		if left := len(exported["updown_picks"]); left != fairplay.ShortWindow-1 || loadTable(t, db, table).OwnView("bot").Pick != updown.Even {
			t.Errorf("%d picks are left, beside the open one", left)
		}
		expectFairQueue(t, db, "bot 6 0 false\n")
		if sitters, err := db.UnwelcomeSitters(ctx); err != nil || !slices.Equal(sitters, []fairplay.Sitter{{Table: table, Player: "bot"}}) {
			t.Errorf("unwelcome: %v, %v", sitters, err)
		}
		must(t, db.ReplaceChallenge(ctx, "bot", 6, 0))
		if owed, err := db.ChallengeOf(ctx, "bot"); err != nil || owed != 7 {
			t.Errorf("after answering another question, %d is owed: %v", owed, err)
		}

		must(t, db.ClearCase(ctx, "bot", true))
		changeTable(t, db, table, pick("ann", updown.Even), advance)
		if judged, flagged, err := db.JudgeWindow(ctx, "bot", 7, noon); !judged || flagged || err != nil {
			t.Errorf("exempt: judged %t, flagged %t, %v", judged, flagged, err)
		}
		expectFairQueue(t, db, "")
	})
}

func TestReportsAreLimited(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		ctx, others := t.Context(), []string{"ben", "cy", "di"}
		dealt(t, db, append(others, "ann")...)
		report := func(i int, now time.Time) error {
			return db.Report(ctx, "ann", others[i/4], account.Reasons[i%4], now)
		}
		for i := range 2 * fairplay.ReportsPerDay {
			must(t, report(i/2, noon))
		}
		if err := report(fairplay.ReportsPerDay, noon); !errors.Is(err, fairplay.ErrManyReports) {
			t.Errorf("one too many: %v", err)
		}
		must(t, report(fairplay.ReportsPerDay, noon.Add(24*time.Hour)))
		must(t, db.Report(ctx, "ben", "di", "bot", noon))
		must(t, db.ClearCase(ctx, "cy", false))
		expectFairQueue(t, db, "di 0 2 false\nben 0 1 false\n")
	})
}

func TestABanHoldsUntilItsAppealIsGrantedAndOutlivesItsPlayer(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		ctx, pass := t.Context(), account.Session{Player: "ann", Token: "token"}
		must(t, db.CreateAccount(ctx, &account.Account{Player: "ann", Name: "Rösli", Created: noon}))
		must(t, db.CreateAccount(ctx, &account.Account{Player: "ben", Name: "Ben", Created: noon}))
		must(t, db.StartSession(ctx, pass, account.Session{}, "", noon))
		must(t, db.SaveFinished(ctx, keepDocument(t, db, "ann", "digits", 1), 2, []saved.Result{{Name: "Ann", Total: 7}}))
		ban := func(want bool) {
			t.Helper()
			if fresh, err := db.Ban(ctx, account.Ban{Player: "ann", Reason: "bot", Created: noon}); err != nil || fresh != want {
				t.Fatalf("fresh is %t: %v", fresh, err)
			}
		}
		expect := func(err, want error) {
			t.Helper()
			if !errors.Is(err, want) {
				t.Errorf("got %v, want %v", err, want)
			}
		}
		expect(db.Appeal(ctx, "ann", "Early", noon), refusal.ErrNotFound)
		ban(true)
		ban(false)
		_, err := db.CheckSession(ctx, pass, noon)
		expect(err, refusal.ErrNotFound)
		expectTopScores(t, db, 10, "")
		expect(db.RefuseAppeal(ctx, "ann"), refusal.ErrNotFound)
		must(t, db.Appeal(ctx, "ann", "Please", noon))
		expectFairQueue(t, db, "ann 0 0 true\n")
		must(t, db.LiftBan(ctx, "ann"))
		expectTopScores(t, db, 10, "Ann:7 ")

		ban(true)
		must(t, db.Appeal(ctx, "ann", "Please", noon))
		must(t, db.RefuseAppeal(ctx, "ann"))
		expect(db.Appeal(ctx, "ann", "Again", noon), account.ErrAppealed)
		expectFairQueue(t, db, "")

		must(t, db.DeletePlayer(ctx, "ann", noon))
		for _, name := range []account.Name{"Rösli", "ROSLI", "R0s1i"} {
			expect(db.CreateAccount(ctx, &account.Account{Player: "cy", Name: name, Created: noon}), account.ErrNameTaken)
			expect(db.RenameAccount(ctx, "ben", name), account.ErrNameTaken)
		}
		if kept, err := db.BanOf(ctx, "ann"); err != nil || !kept.Deleted || kept.Appeal != nil {
			t.Errorf("after deletion: %+v, %v", kept, err)
		}
	})
}
