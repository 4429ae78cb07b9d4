package account_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"parlour/handlers"
	"parlour/handlers/sitetest"
	"parlour/models/account"
	"parlour/models/store/storetest"
)

func TestSessionsEndOnTheServer(t *testing.T) {
	site := sitetest.New(t)
	phone, laptop := site.SignedUp("Linh"), site.Browser()
	table := phone.Post("/updown/lobbies").OK().Path
	laptop.SignIn("Linh").OK()
	for _, end := range []func(){
		func() { laptop.SignIn("Linh").OK() },
		func() { laptop.Post("/account/signout").OK(); expectName(t, laptop, ""); laptop.SignIn("Linh").OK() },
	} {
		stolen := copyOf(site, laptop)
		expectName(t, stolen, "Linh")
		end()
		expectName(t, stolen, "")
		expectName(t, phone, "Linh")
	}

	stream, stolen := phone.Stream(table+"/events"), copyOf(site, laptop)
	stream.Next()
	laptop.Post("/account/password", "current", "not the one", "password", "a new password").Refused("account.wrong_password")
	laptop.Post("/account/password", "current", password, "password", "short").Refused("account.password_short")
	laptop.Post("/account/password", "current", password, "password", "a new password").OK()
	stream.AwaitEnd()
	expectName(t, phone, "")
	expectName(t, stolen, "")
	expectName(t, laptop, "Linh")
	if got := phone.Post("/account/name", "name", "Thief").Path; got != "/account/signin" {
		t.Errorf("an ended session's form led to %s", got)
	}
	phone.SignIn("Linh").Refused("account.wrong")
	phone.Post("/account/signin", "name", "Linh", "password", "a new password").OK()
}

func TestSigningOutReachesAnotherServerAtOnce(t *testing.T) {
	address := storetest.PostgresAddress(t)
	onPostgres := func(config *handlers.Config) { config.DB = storetest.Open(t, address).DB }
	first, second := sitetest.New(t, onPostgres), sitetest.New(t, onPostgres)
	browser := first.SignedUp("Linh")
	there := copyOf(second, browser)
	stream := there.Stream(there.Post("/updown/lobbies").OK().Path + "/events")
	stream.Next()
	browser.Post("/account/signout").OK()
	stream.AwaitEnd()
	expectName(t, there, "")
}

func TestAServerThatHearsNothingBelievesASessionForHalfAMinute(t *testing.T) {
	site := sitetest.New(t)
	deaf := sitetest.New(t, func(config *handlers.Config) { config.DB = site.Store.DB })
	browser := site.SignedUp("Linh")
	there := copyOf(deaf, browser)
	expectName(t, there, "Linh")
	browser.Post("/account/signout").OK()
	expectName(t, there, "Linh") // it asked no database
	deaf.Advance(30 * time.Second)
	expectName(t, there, "")
}

func TestAnAccountsMovesAreSyncedToNobodyElse(t *testing.T) {
	site := sitetest.New(t)
	browser := site.SignedUp("Linh")
	worker := browser.With("Parlour-Account", browser.Get("/").Header.Get("Parlour-Account")).With("Content-Type", "application/json")
	sync := func() *sitetest.Page {
		return worker.Do(worker.Request(http.MethodPost, "/sync", strings.NewReader(`{"documents":[{"id":"x"}]}`)))
	}
	sync().OK()
	browser.Post("/account/signout").OK()
	if answer := sync().Expect(http.StatusConflict); answer.Header.Get("Parlour-Player") != "-" {
		t.Errorf("the answer is for %q", answer.Header.Get("Parlour-Player"))
	}
}

func TestATransferCodeIsNoWayIntoAnAccount(t *testing.T) {
	site := sitetest.New(t)
	owner, early, late := site.Browser(), site.Browser(), site.Browser()
	slate := owner.Post("/jass").OK().Path
	early.Post("/transfer", "code", owner.Post("/transfer/code").Data("code")).OK()
	early.Get(slate).OK()
	unused := owner.Post("/transfer/code").Data("code")
	owner.SignUp("Linh")

	early.Get(slate).Expect(http.StatusNotFound)
	late.Post("/transfer", "code", unused).Refused("transfer.unknown")
	owner.Post("/transfer/code").Refused("account.no_transfer")
	owner.Post("/transfer", "code", late.Post("/transfer/code").Data("code")).Refused("account.no_transfer")
	if owner.Get("/transfer").OK().Has("main form") {
		t.Error("an account is offered codes")
	}
}

func TestACodeOrALinkResetsAPasswordOnce(t *testing.T) {
	site := sitetest.New(t)
	old, fresh := site.Browser(), site.Browser()
	first := old.SignUp("Linh").Text(".code")
	use := func(name, code, secret string) *sitetest.Page {
		return fresh.Post("/account/recover", "name", name, "code", code, "password", secret)
	}
	use("Nobody", first, "a new password").Refused("account.wrong_code")
	use("Linh", first[:9], "a new password").Refused("transfer.length")
	use("Linh", first, "short").Refused("account.password_short")
	second := use("linh", strings.ToLower(first), "a new password").OK().Data("recovery-code")
	expectName(t, old, "")
	expectName(t, fresh, "Linh")
	use("Linh", first, "a new password").Refused("account.wrong_code")
	fresh.Post("/account/code", "password", password).Refused("account.wrong_password")
	third := fresh.Post("/account/code", "password", "a new password").OK().Data("recovery-code")
	use("Linh", second, "a new password").Refused("account.wrong_code")
	use("Linh", third, "a new password").OK()

	linh, _ := site.Store.AccountNamed(t.Context(), "Linh")
	token, err := site.Store.IssuePasswordReset(t.Context(), linh.Player, site.Now())
	if err != nil {
		t.Fatal(err)
	}
	link := old.Get(account.ResetPath(token)).OK().Attr("main form", "action")
	old.Post(link, "password", "short").Refused("account.password_short")
	old.Post(link, "password", password).OK().Data("recovery-code")
	expectName(t, old, "Linh")
	expectName(t, fresh, "")
	fresh.Post(link, "password", "a new password").Expect(http.StatusNotFound)
	fresh.SignIn("Linh").OK()
}
