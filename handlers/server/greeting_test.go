package server

import (
	"regexp"
	"strings"
	"testing"

	"rsc.io/qr"
)

func TestTheGreetingHasNoCodeWhenNobodyCanJoin(t *testing.T) {
	var out strings.Builder
	greet(&out, "http://127.0.0.1:8080", "")
	if got := out.String(); !strings.HasPrefix(got, "Parlour is open at http://127.0.0.1:8080\n") || strings.Count(got, "\n") != 2 {
		t.Errorf("got %q", got)
	}
}

func TestTheGreetingDrawsTheSharedAddress(t *testing.T) {
	const shared, margin = "https://games.example.org", 2
	var out strings.Builder
	greet(&out, "http://localhost:8080", shared)
	code, err := qr.Encode(shared, qr.L)
	lines := regexp.MustCompile(`\x1b\[97;40m(.*)\x1b\[0m`).FindAllStringSubmatch(out.String(), -1)
	if err != nil || !strings.Contains(out.String(), shared) || 2*len(lines) < code.Size+2*margin {
		t.Fatalf("got %v and\n%s", err, &out)
	}
	for y := range code.Size + 2*margin {
		white := []string{"█▀", "█▄"}[y%2]
		for x := range code.Size + 2*margin {
			if strings.ContainsRune(white, []rune(lines[y/2][1])[x]) == code.Black(x-margin, y-margin) {
				t.Fatalf("the module at %d, %d has the wrong colour:\n%s", x, y, &out)
			}
		}
	}
}
