package store_test

import (
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"parlour/models/account"
	"parlour/models/admin"
	"parlour/models/news"
	"parlour/models/refusal"
	"parlour/models/saved"
	"parlour/models/store/storetest"
)

var adminNoon = time.Date(2026, time.March, 14, 12, 0, 0, 0, time.UTC)

func TestTheAdminsTables(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		t.Run("posts", func(t *testing.T) { checkNewsPosts(t, db) })
		t.Run("switches and log", func(t *testing.T) { checkSwitchesAndLog(t, db) })
		t.Run("first admin", func(t *testing.T) { checkFirstAdmin(t, db) })
		t.Run("scores and figures", func(t *testing.T) { checkFigures(t, db) })
	})
}

func checkNewsPosts(t *testing.T, db *storetest.Store) {
	ctx := t.Context()
	post := news.Post{ID: "a", Kind: news.Event, Texts: map[string]news.Text{"vi": {Title: "Tết"}}, Pinned: true, PublishAt: adminNoon}
	for _, each := range []news.Post{
		post, {ID: "draft"}, {ID: "withdrawn", PublishAt: adminNoon, Withdrawn: true},
		{ID: "expired", PublishAt: adminNoon.Add(-time.Hour), ExpireAt: adminNoon}, {ID: "coming", PublishAt: adminNoon.Add(time.Hour)},
	} {
		must(t, db.SavePost(ctx, each))
	}
	current, err := db.CurrentPosts(ctx, adminNoon, 10)
	if err != nil || len(current) != 2 || !current[0].Same(post) || current[1].ID != "coming" {
		t.Fatalf("got %+v, %v", current, err)
	}
	edited := current[0]
	edited.Pinned = false
	must(t, db.SavePost(ctx, edited))
	for _, stale := range []news.Post{post, current[0]} {
		if err := db.SavePost(ctx, stale); !errors.Is(err, news.ErrStale) {
			t.Errorf("version %d: %v", stale.Version, err)
		}
	}
	if got, err := db.Post(ctx, "a"); err != nil || !got.Same(edited) || got.Version != 2 {
		t.Errorf("got %+v, %v", got, err)
	}
	must(t, db.DeletePost(ctx, "a"))
	_, missing := db.Post(ctx, "a")
	if all, err := db.Posts(ctx); err != nil || len(all) != 4 || !errors.Is(missing, refusal.ErrNotFound) {
		t.Errorf("got %+v, %v, %v", all, err, missing)
	}
}

func checkSwitchesAndLog(t *testing.T, db *storetest.Store) {
	ctx := t.Context()
	for i, step := range []struct {
		name        string
		on, changed bool
	}{{"jass", true, false}, {"jass", false, true}, {"jass", false, false}, {"shop", false, true}, {"jass", true, true}} {
		if changed, err := db.SetSwitch(ctx, step.name, step.on); err != nil || changed != step.changed {
			t.Errorf("%+v: %v, %v", step, changed, err)
		}
		must(t, db.LogAction(ctx, admin.Entry{At: adminNoon, Subject: fmt.Sprint(i)}))
	}
	if off, err := db.SwitchedOff(ctx); err != nil || fmt.Sprint(off) != "[shop]" {
		t.Errorf("got %v, %v", off, err)
	}
	newest, err := db.AdminLog(ctx, 0, 2)
	must(t, err)
	if older, err := db.AdminLog(ctx, newest[1].ID, 9); err != nil || newest[0].Subject != "4" || len(older) != 3 || older[0].Subject != "2" {
		t.Errorf("got %+v, then %+v, %v", newest, older, err)
	}
}

func checkFirstAdmin(t *testing.T, db *storetest.Store) {
	ctx, names := t.Context(), []string{"first", "second", "third"}
	for _, name := range names {
		must(t, db.CreateAccount(ctx, &account.Account{Player: name, Name: account.Name(name), RecoveryHash: []byte(name), Created: adminNoon}))
		if needed, err := db.OfferSetup(ctx, name, adminNoon); !needed || err != nil {
			t.Fatal(needed, err)
		}
	}
	late := adminNoon.Add(admin.SetupLife)
	for _, err := range []error{
		db.CheckSetup(ctx, "guess", adminNoon), db.ClaimSetup(ctx, "guess", "first", adminNoon),
		db.CheckSetup(ctx, "first", late), db.ClaimSetup(ctx, "first", "first", late),
	} {
		if !errors.Is(err, admin.ErrSetupLapsed) {
			t.Errorf("a bad link gave %v", err)
		}
	}
	must(t, db.CheckSetup(ctx, "first", adminNoon))
	var claims sync.WaitGroup
	for _, name := range names {
		claims.Go(func() { _ = db.ClaimSetup(ctx, name, name, adminNoon) })
	}
	claims.Wait()
	admins, err := db.Admins(ctx)
	must(t, err)
	if needed, err := db.OfferSetup(ctx, "more", adminNoon); len(admins) != 1 || needed || err != nil {
		t.Errorf("%d admins; another link: %v, %v", len(admins), needed, err)
	}
	must(t, db.SeizeAccount(ctx, "third", "new", []byte("code")))
	if got, err := db.Account(ctx, "third"); err != nil || !got.Admin || got.PasswordHash != "new" || string(got.RecoveryHash) != "code" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func checkFigures(t *testing.T, db *storetest.Store) {
	ctx := t.Context()
	must(t, db.SaveFinished(ctx, keepDocument(t, db, "ann", "digits", 7), 2, []saved.Result{{Name: "Ann", Total: 7}, {Total: 3}}))
	top, err := db.TopScores(ctx, "digits", 1)
	must(t, err)
	if got, err := db.Score(ctx, top[0].ID); err != nil || got.Name != "Ann" || got.Score != 7 {
		t.Errorf("got %+v, %v", got, err)
	}
	if tables, err := db.OpenTables(ctx); err != nil || len(tables) != 0 {
		t.Errorf("got %v, %v", tables, err)
	}
	for since, want := range map[int64]string{7: "1 3 1 2", 8: "0 3 0 0", adminNoon.UnixMilli() + 1: "0 0 0 0"} {
		figures, err := db.Figures(ctx, time.UnixMilli(since))
		must(t, err)
		counts := map[string]int{}
		for _, figure := range figures {
			counts[figure.Label] = figure.Count
		}
		got := fmt.Sprint(counts["admin.figure.players"], counts["admin.figure.accounts"], counts["admin.figure.solo"], counts["admin.figure.scores"])
		if got != want {
			t.Errorf("since %d: got %s, want %s", since, got, want)
		}
	}
}
