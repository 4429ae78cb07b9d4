package server

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"time"

	"rsc.io/qr"

	"parlour/handlers/admin"
	"parlour/models/store/accountstore"
)

// greet tells the owner where the site is.
func greet(out io.Writer, own, shared string) {
	greeting := fmt.Sprintf("Parlour is open at %s\n", own)
	if shared != "" {
		greeting += fmt.Sprintf("Friends join at %s\n\n%s\n", shared, terminalQR(shared))
	} else {
		greeting += "For links that other devices can open, use this computer's network address in the browser, or set --base-url.\n"
	}
	_, _ = io.WriteString(out, greeting)
}

// offerSetup prints the link that makes the first admin, while there is none.
func offerSetup(ctx context.Context, out io.Writer, store *accountstore.Store, origin string) {
	path, err := admin.SetupLink(ctx, store, time.Now())
	if err != nil {
		slog.Error(`no link for the first admin: use "parlour admin add"`, "error", err)
	} else if path != "" {
		_, _ = fmt.Fprintf(out, "There is no admin yet. Whoever opens this link within a day becomes the first:\n  %s%s\n", origin, path)
	}
}

// terminalQR draws two rows of modules per line. It sets white on black itself,
// since a code in a light terminal's own colours would be a negative.
func terminalQR(text string) string {
	code, err := qr.Encode(text, qr.L)
	if err != nil {
		return ""
	}
	const margin = 2
	blocks := map[[2]bool]string{{false, false}: "█", {false, true}: "▀", {true, false}: "▄", {true, true}: " "}
	var picture strings.Builder
	for y := -margin; y < code.Size+margin; y += 2 {
		picture.WriteString("  \x1b[97;40m")
		for x := -margin; x < code.Size+margin; x++ {
			picture.WriteString(blocks[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		picture.WriteString("\x1b[0m\n")
	}
	return picture.String()
}
