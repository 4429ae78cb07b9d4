// Package command is "parlour admin".
package command

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"parlour/handlers/server"
	"parlour/locales"
	"parlour/models/account"
	"parlour/models/ids"
	"parlour/models/password"
	"parlour/models/refusal"
)

// Admin is the command's arguments.
type Admin struct {
	Add Add `cmd:"" help:"Make an admin, or give an account a new password and make it one. The password is read from the terminal or standard input."`
}

// Add is "parlour admin add".
type Add struct {
	Name string `arg:"" help:"The admin's nickname: 3 to 20 letters or digits."`
	server.Storage
}

// Run may be used while the server runs.
func (a Add) Run(ctx context.Context, out io.Writer) error {
	return inEnglish(a.run(ctx, os.Stdin, out))
}

func (a Add) run(ctx context.Context, in *os.File, out io.Writer) (err error) {
	name, err := account.ParseName(a.Name)
	if err != nil {
		return err
	}
	secret, err := readPassword(ctx, in, out)
	if err != nil {
		return err
	}
	if err := password.Check(secret); err != nil {
		return err
	}
	hash, err := password.New(password.Strong).Hash(ctx, secret)
	if err != nil {
		return err
	}
	store, err := a.Open(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	outcome := "%s had an account already. It is now an admin's, has this password, and is signed out everywhere.\n"
	admin, err := store.AccountNamed(ctx, string(name))
	if errors.Is(err, refusal.ErrNotFound) {
		outcome = "%s is now an admin. Sign in, and open /admin.\n"
		admin = &account.Account{Player: ids.New(), Name: name, PasswordHash: hash, Created: time.Now()}
		err = store.CreateAccount(ctx, admin)
	}
	if err != nil {
		return err
	}
	if err := store.SeizeAccount(ctx, admin.Player, hash); err != nil {
		return err
	}
	if err := store.LogAction(ctx, admin.Entry{At: time.Now(), Action: "desk.did.make_admin", Subject: string(admin.Name)}); err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, outcome, admin.Name)
	return err
}

// inEnglish words a refusal as the site would.
func inEnglish(err error) error {
	refused := refusal.From(err)
	if refused == nil {
		return err
	}
	catalog, err := locales.Load(locales.Files)
	if err != nil {
		return err
	}
	return errors.New(catalog.Languages[0].Text(refused.Key, refused.Values...))
}
