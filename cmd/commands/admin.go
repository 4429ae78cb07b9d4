package commands

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"parlour/handlers/server"
	"parlour/locales"
	"parlour/models/account"
	"parlour/models/admin"
	"parlour/models/codes"
	"parlour/models/ids"
	"parlour/models/password"
	"parlour/models/refusal"
	"parlour/models/store/accountstore"
	"parlour/models/store/adminstore"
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
	if _, err := a.Existing(ctx); err != nil {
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
	db, err := a.Open(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	accounts, outcome := accountstore.New(db), "%s had an account already. It is now an admin's, has this password, and is signed out everywhere.\n"
	own, err := accounts.AccountNamed(ctx, string(name))
	if errors.Is(err, refusal.ErrNotFound) {
		outcome = "%s is now an admin. Sign in, and open /admin.\n"
		own = &account.Account{Player: ids.New(), Name: name, PasswordHash: hash, Created: time.Now()}
		err = accounts.CreateAccount(ctx, own)
	}
	if err != nil {
		return err
	}
	code := codes.Random(rand.Reader, account.RecoveryLength)
	if err := accounts.SeizeAccount(ctx, own.Player, hash, code.Hash()); err != nil {
		return err
	}
	if err := adminstore.New(db).LogAction(ctx, admin.Entry{At: time.Now(), Action: "admin.did.make_admin", Subject: string(own.Name)}); err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, outcome+"Keep this recovery code, which replaces a forgotten password: %s\n", own.Name, code)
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
	return errors.New(refused.Text(catalog.Languages[0].Text))
}
