package ui

import (
	"net/url"

	"github.com/a-h/templ"

	"parlour/models/refusal"
)

// Form is a form that came back refused, with all that was typed. Its zero value is a fresh form.
type Form struct {
	Typed   url.Values
	Refusal *refusal.Error
	Cause   error // the error that holds the refusal, and may know more
}

// Value is what was typed into a field, or fallback if the field was not sent.
func (f Form) Value(field, fallback string) string {
	if f.Typed.Has(field) {
		return f.Typed.Get(field)
	}
	return fallback
}

// RefusalAt returns the refusal if it is about this field. The field "" stands for the form as a whole.
func (f Form) RefusalAt(field string) *refusal.Error {
	if f.Refusal == nil || f.Refusal.Field != field {
		return nil
	}
	return f.Refusal
}

// Input gives a field its name, id and value, and ties it to its refusal.
func (f Form) Input(field, fallback string) templ.OrderedAttributes {
	attributes := templ.OrderedAttributes{
		{Key: "id", Value: field}, {Key: "name", Value: field}, {Key: "value", Value: f.Value(field, fallback)},
	}
	if f.RefusalAt(field) == nil {
		return attributes
	}
	return append(attributes, templ.OrderedAttributes{
		{Key: "aria-invalid", Value: "true"}, {Key: "aria-describedby", Value: "refusal"}, {Key: "autofocus", Value: true},
	}...)
}
