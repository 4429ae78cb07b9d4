package sitetest

import (
	"slices"

	"parlour/models/account"
	"parlour/models/ids"
)

// Password is the password of every account that SignedUp and Admin make.
const Password = "three green dice"

// SignUp gives this visitor an account, and returns the page that shows its recovery code.
func (b *Browser) SignUp(name string) *Page {
	b.tb.Helper()
	return b.Post("/account/signup", "name", name, "password", Password).OK()
}

// SignIn tries Password on an account.
func (b *Browser) SignIn(name string) *Page {
	b.tb.Helper()
	return b.Post("/account/signin", "name", name, "password", Password)
}

// SignedUp makes a visitor who is signed in to a new account.
func (s *Site) SignedUp(name string) *Browser {
	s.tb.Helper()
	browser := s.Browser()
	browser.SignUp(name)
	return browser
}

// Admin makes a visitor who is signed in to a new admin's account.
func (s *Site) Admin(name string) *Browser {
	s.tb.Helper()
	hash, err := s.config.Passwords.Hash(s.tb.Context(), Password)
	if err == nil {
		admin := &account.Account{Player: ids.New(), Name: account.Name(name), PasswordHash: hash, Admin: true, Created: s.Now()}
		err = s.Store.CreateAccount(s.tb.Context(), admin)
	}
	if err != nil {
		s.tb.Fatal(err)
	}
	browser := s.Browser()
	browser.SignIn(name).OK()
	return browser
}

// ExpectLog checks all that an admin finds in the log, the oldest first.
func (b *Browser) ExpectLog(want ...string) {
	b.tb.Helper()
	var got []string
	for _, entry := range b.Get("/admin/log").OK().Find("[data-action] .admin-grow > span").EachIter() {
		got = append(got, entry.Text())
	}
	if slices.Reverse(got); !slices.Equal(got, want) {
		b.tb.Errorf("the log is %q, want %q", got, want)
	}
}
