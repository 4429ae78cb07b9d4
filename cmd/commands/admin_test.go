package commands

import (
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlour/handlers"
	"parlour/handlers/server"
	"parlour/handlers/sitetest"
	"parlour/models/store/storetest"
)

// add runs the command with this on its standard input, and returns what it says.
func add(t *testing.T, command Add, input string) string {
	t.Helper()
	in, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer func(own *os.File) { os.Stdin = own }(os.Stdin)
	os.Stdin = in
	_, _ = io.WriteString(writer, input)
	_ = writer.Close()
	var out strings.Builder
	if err := command.Run(t.Context(), &out); err != nil {
		return err.Error()
	}
	return out.String()
}

func TestAddWorksBesideARunningServer(t *testing.T) {
	folder := t.TempDir()
	db := storetest.Open(t, filepath.Join(folder, "parlour.db"))
	site := sitetest.New(t, func(config *handlers.Config) { config.DB = db.DB })
	squatter := site.SignedUp("Teacher")
	for name, want := range map[string]string{"Keeper": "Keeper is now an admin", "teacher": "Teacher had an account already"} {
		if got := add(t, Add{Name: name, Storage: server.Storage{Data: folder}}, "\ufeffseven lamps on a slate\r\nmore"); !strings.HasPrefix(got, want) {
			t.Fatalf("%s: %s", name, got)
		}
	}
	admin := site.Browser()
	admin.Post("/account/signin", "name", "Teacher", "password", "seven lamps on a slate").OK()
	if got := admin.Get("/admin/log").OK().Text("[data-action] bdi"); got != "Command lineCommand line" {
		t.Errorf("the log names %q", got)
	}
	squatter.Get("/admin").Expect(http.StatusForbidden)
}

func TestAddSaysWhatIsWrong(t *testing.T) {
	for _, test := range [][3]string{
		{"a b c", "", "only letters and digits"}, {"Keeper", "", "no password"}, {"Keeper", "short\n", "at least"},
	} {
		if got := add(t, Add{Name: test[0], Storage: startedOnce(t)}, test[1]); !strings.Contains(got, test[2]) {
			t.Errorf("%q: %s", test, got)
		}
	}
}

func TestATerminalIsAskedTwice(t *testing.T) {
	for second, want := range map[string]string{"one": "one", "two": ""} {
		answers := []string{"one", second}
		got, err := askTwice(io.Discard, func() ([]byte, error) {
			defer func() { answers = answers[1:] }()
			return []byte(answers[0]), nil
		})
		if got != want || (err == nil) != (want != "") {
			t.Errorf("one and %s: %q, %v", second, got, err)
		}
	}
}

func TestWaitingForThePasswordCanBeInterrupted(t *testing.T) {
	in, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = writer.Close() }()
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	if _, err := readPassword(ctx, in, io.Discard); err == nil || !strings.Contains(err.Error(), "interrupted") {
		t.Errorf("got %v", err)
	}
}
