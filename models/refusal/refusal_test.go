package refusal

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"testing"
)

func TestRefusalsAreComparedByKey(t *testing.T) {
	err := fmt.Errorf("join: %w", New("full", "seats", 8))
	if !errors.Is(err, New("full")) || errors.Is(err, New("late")) || errors.Is(err, ErrNotFound) {
		t.Errorf("%v should be the refusal named full, and no other error", err)
	}
	if refused := From(err); refused == nil || refused.Error() != "full" {
		t.Errorf("AsRefusal = %v, want the wrapped refusal", refused)
	}
}

func TestBlameLeavesTheSharedRefusalAlone(t *testing.T) {
	shared := New("too_many", "most", 12)
	blamed := From(InField("seats", shared))
	if blamed.Field != "seats" || blamed.Key != shared.Key || !slices.Equal(blamed.Values, shared.Values) || shared.Field != "" {
		t.Errorf("got %#v from %#v", blamed, shared)
	}
}

func TestOtherErrorsAreNoRefusals(t *testing.T) {
	for _, err := range []error{nil, io.EOF, ErrNotFound} {
		if From(err) != nil || !errors.Is(InField("seats", err), err) {
			t.Errorf("%v did not pass through", err)
		}
	}
}
