package account_test

import (
	"maps"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"parlour/handlers"
	"parlour/handlers/sitetest"
)

const password = sitetest.Password

// expectName expects a browser to be signed in under a name, or for "" not at all.
func expectName(t *testing.T, browser *sitetest.Browser, want string) {
	t.Helper()
	if got := strings.Join(browser.Get("/account").OK().All("data-account"), ""); got != want {
		t.Fatalf("signed in as %q, want %q", got, want)
	}
}

// copyOf is somebody who has got hold of a browser's cookies.
func copyOf(site *sitetest.Site, browser *sitetest.Browser) *sitetest.Browser {
	other := site.Browser()
	other.Cookies = maps.Clone(browser.Cookies)
	return other
}

func TestSigningUpKeepsAllAndSigningInBringsGamesAndSeats(t *testing.T) {
	site := sitetest.New(t)
	home, school := site.Browser(), site.Browser()
	slate, table := home.Post("/jass").OK().Path, home.Post("/updown/lobbies").OK().Path
	asGuest := copyOf(site, home)
	home.SignUp("Rösli")
	asGuest.Get(slate).Expect(http.StatusNotFound)

	ownSlate, ownTable := school.Post("/jass").OK().Path, school.Post("/updown/lobbies").OK().Path
	school.SignIn(" RÖSLI ").OK()
	for _, browser := range []*sitetest.Browser{home, school} {
		expectName(t, browser, "Rösli")
		browser.Get(slate).OK()
		browser.Get(ownSlate).OK()
		const start = `form[action$="/start"]`
		if !browser.Get(table).Has(start) || !browser.Get(ownTable).Has(start) {
			t.Error("both guests' seats should be the account's")
		}
	}

	site.SignedUp("Other")
	school.SignIn("Other").OK()
	school.Get(slate).Expect(http.StatusNotFound)
	if page := school.Post("/updown/lobbies").OK(); !strings.Contains(page.Text("main"), "Other") {
		t.Errorf("the table does not show the name: %s", page.Text("main"))
	}
}

func TestRefusedFormsNameTheCauseAndKeepAllButThePassword(t *testing.T) {
	site := sitetest.New(t)
	owner := site.SignedUp("Rösli")
	owner.Post("/account/signup", "name", "Second", "password", password).Refused("account.signed_up")
	for _, c := range [][4]string{
		{"signup", "ROSLI", password, "account.name_taken"}, {"signup", "Rösli", password, "account.name_taken"},
		{"signup", "R0s1i", password, "account.name_taken"}, {"signup", "Al", password, "account.name_length"},
		{"signup", `"><b>`, password, "account.name_letters"}, {"signup", "Fresh", "2short", "account.password_short"},
		{"signin", "Rösli", "not the one", "account.wrong"}, {"signin", "Nobody", password, "account.wrong"},
		{"signin", " ", password, "input.name_missing"},
	} {
		visitor := site.Browser()
		page := visitor.Post("/account/"+c[0], "name", c[1], "password", c[2]).Refused(c[3])
		if page.Attr("#name", "value") != c[1] || strings.Contains(page.Body, c[2]) || len(visitor.Cookies) > 0 {
			t.Errorf("%v: name %q, cookies %v", c, page.Attr("#name", "value"), visitor.Cookies)
		}
	}
	for address, purpose := range map[string]string{"signup": "new-password", "signin": "current-password", "recover": "new-password"} {
		page := site.Browser().Get("/account/" + address).OK()
		if page.Attr("#name", "autocomplete") != "username" || page.Attr("[type=password]", "autocomplete") != purpose {
			t.Errorf("%s misleads password managers", address)
		}
	}
}

func TestASignUpSentTwiceStillShowsACodeThatWorks(t *testing.T) {
	site := sitetest.New(t)
	send := func(secret string) *sitetest.Page {
		return site.Browser().Post("/account/signup", "name", "Linh", "password", secret, "repeatable", "")
	}
	send(password).OK()
	send("somebody else's").Refused("account.name_taken")
	code := send(password).OK().Data("recovery-code")
	site.Advance(3 * time.Minute)
	send(password).Refused("account.name_taken")
	site.Browser().Post("/account/recover", "name", "Linh", "code", code, "password", "a new password").OK()
}

func TestSigningInLeadsOnlyToThisSite(t *testing.T) {
	browser := sitetest.New(t).SignedUp("Linh")
	for next, want := range map[string]string{
		"/jass?x=1": "/jass?x=1", "": "/account", "//a.invalid": "/account", `/\a.invalid`: "/account", "https://a.invalid": "/account", "/\t/a.invalid": "/account",
	} {
		form := url.Values{"name": {"Linh"}, "password": {password}, "next": {next}}
		page := browser.Do(browser.Request(http.MethodPost, "/account/signin", strings.NewReader(form.Encode())))
		if got := page.Header.Get("Location"); got != want {
			t.Errorf("%q leads to %q", next, got)
		}
	}
}

func TestGuessesSlowDownOnEveryServerWithoutLockingTheOwnerOut(t *testing.T) {
	site := sitetest.New(t)
	second := sitetest.New(t, func(config *handlers.Config) { config.DB = site.Store.DB })
	owner := site.SignedUp("Linh")
	owner.Post("/account/signout").OK()
	guess := func(site *sitetest.Site, address, secret string) *sitetest.Page {
		browser, form := site.Browser(), url.Values{"name": {"linh"}, "password": {secret}}
		request := browser.Request(http.MethodPost, "/account/signin", strings.NewReader(form.Encode()))
		request.RemoteAddr = address + ":1234"
		return browser.Do(request)
	}
	for _, address := range []string{"127.0.0.1", "192.0.2.1", "192.0.2.2", "192.0.2.3"} {
		for range 5 {
			guess(site, address, "wrong").Refused("account.wrong")
		}
		guess(second, address, password).Refused("account.wait")
	}
	guess(site, "192.0.2.4", "wrong").Refused("account.wrong")
	guess(site, "192.0.2.4", "wrong").Refused("account.wait") // the account is under siege

	owner.SignIn("Linh").OK() // from the first guesser's address
	guess(site, "192.0.2.5", password).Expect(http.StatusSeeOther)
	site.Advance(30 * time.Second)
	guess(site, "192.0.2.1", password).Expect(http.StatusSeeOther)
}

func TestTheRecoveryCodeOutlastsAReloadButNotItsSaving(t *testing.T) {
	site := sitetest.New(t)
	b := site.Browser()
	form := url.Values{"name": {"Linh"}, "password": {password}}
	address := b.Do(b.Request(http.MethodPost, "/account/signup", strings.NewReader(form.Encode()))).Expect(http.StatusSeeOther).Header.Get("Location")
	code := b.Get(address).OK().Data("recovery-code")
	if again := b.Get(address).OK().Data("recovery-code"); again != code {
		t.Errorf("a reload shows %s for %s", again, code)
	}
	other := site.SignedUp("Rösli")
	other.Cookies["recovery"] = code
	if other.Get(address).OK().Has("[data-recovery-code]") {
		t.Error("a code is shown to an account that it does not open")
	}
	for _, leave := range []string{"/account/code/kept", "/account/signout"} {
		b.Post("/account/code", "password", password).OK().Data("recovery-code")
		b.Post(leave).OK()
		if b.Cookies["recovery"] != "" || b.Get(address).OK().Has("[data-recovery-code]") {
			t.Errorf("the code outlasts %s", leave)
		}
	}
}
