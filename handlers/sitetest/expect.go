package sitetest

import (
	"fmt"
	"testing"
)

// Equal fails a test, and lets it go on, unless two values print the same.
func Equal(tb testing.TB, what string, got, want any) {
	tb.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		tb.Errorf("%s: got %v, want %v", what, got, want)
	}
}
