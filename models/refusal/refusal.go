// Package refusal is a rule saying no, by a translation key.
package refusal

import (
	"errors"
	"slices"
)

// ErrNotFound says that a thing does not exist, or belongs to somebody else.
var ErrNotFound = errors.New("not found")

// ErrDiskFull says that a change was not stored, because there is no room for it.
var ErrDiskFull = errors.New("the disk is full")

// Error is a rule saying no. It is worded late, in the player's language.
type Error struct {
	Key    string // names the explanation in locales
	Values []any  // the explanation's placeholders, as name, value, name, value
	Field  string // the form field at fault, if there is one
}

// New makes a refusal from a translation key and its placeholders.
func New(key string, values ...any) *Error {
	return &Error{Key: key, Values: values}
}

func (r *Error) Error() string { return r.Key }

// Is makes errors.Is compare refusals by their key alone.
func (r *Error) Is(target error) bool {
	other, ok := target.(*Error)
	return ok && other.Key == r.Key
}

// From returns the refusal in err, or nil if err is anything else.
func From(err error) *Error {
	refused, _ := errors.AsType[*Error](err)
	return refused
}

// InField points a refusal at a form field. Other errors, and nil, pass through.
func InField(field string, err error) error {
	refused := From(err)
	if refused == nil {
		return err
	}
	return &Error{Key: refused.Key, Values: refused.Values, Field: field}
}

// Term is a value of a refusal that is itself a translation key.
type Term string

// Text words the refusal by a language's Text. Terms and other refusals among its values are worded too.
func (r *Error) Text(text func(key string, values ...any) string) string {
	values := slices.Clone(r.Values)
	for i, value := range values {
		switch value := value.(type) {
		case Term:
			values[i] = text(string(value))
		case *Error:
			values[i] = value.Text(text)
		}
	}
	return text(r.Key, values...)
}
