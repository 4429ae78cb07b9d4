// Package ui holds the components and helpers that every room's views share.
package ui

import (
	"context"
	"time"

	"github.com/a-h/templ"

	"parlour/locales"
	"parlour/models/nickname"
	"parlour/models/refusal"
)

// Visit is what every view knows about the request that it answers.
type Visit struct {
	Language  *locales.Language
	Languages []*locales.Language
	Release   string // the fingerprint in every asset's address
	Origin    string // how other people reach this site, such as "http://192.168.1.5:8080"
	Address   string // where the present page can be had again
	Player    Player
	Zone      *time.Location // the reader's
	Preferences
}

// Preferences is what the player has switched off: sound, and motion.
type Preferences struct{ Muted, Still bool }

// Player is who is asking. It is empty for somebody who has only looked so far, and in the offline pack.
type Player struct {
	Nickname nickname.Nickname
	Account  bool // signed in, and not a guest
	Admin    bool
}

type visitKey struct{}

// WithVisit hands a visit to the views rendered with the returned context.
func WithVisit(ctx context.Context, visit *Visit) context.Context {
	return context.WithValue(ctx, visitKey{}, visit)
}

// VisitOf returns what WithVisit put in.
func VisitOf(ctx context.Context) *Visit { return ctx.Value(visitKey{}).(*Visit) }

// T words a key in the visitor's language; see locales.Language.Text.
func T(ctx context.Context, key string, values ...any) string {
	return VisitOf(ctx).Language.Text(key, values...)
}

// Explain words a refusal.
func Explain(ctx context.Context, refused *refusal.Error) string {
	return refused.Text(VisitOf(ctx).Language.Text)
}

// Number writes a number in the visitor's language.
func Number(ctx context.Context, n int) string { return VisitOf(ctx).Language.Number(n) }

// Signed writes a gain with its plus sign.
func Signed(ctx context.Context, n int) string {
	if n > 0 {
		return "+" + Number(ctx, n)
	}
	return Number(ctx, n)
}

// DateText writes the day that a moment falls on for the reader.
func DateText(ctx context.Context, at time.Time) string {
	return at.In(VisitOf(ctx).Zone).Format(T(ctx, "site.date_layout"))
}

// Name words a nickname.
func Name(ctx context.Context, name nickname.Nickname) string {
	if chosen := name.Chosen(); chosen != "" {
		return chosen
	}
	return T(ctx, "animal."+name.Animal()) + " " + name.Number()
}

// Asset is the address of a file in static/.
func Asset(ctx context.Context, name string) string {
	return "/static/" + VisitOf(ctx).Release + "/" + name
}

// Post makes a form that htmx sends, and that the browser sends when scripts are off.
func Post(action string) templ.OrderedAttributes {
	return templ.OrderedAttributes{{Key: "method", Value: "post"}, {Key: "action", Value: action}, {Key: "hx-post", Value: action}}
}

// Swapped makes an element the fragment that the answers to its forms replace.
func Swapped(id string) templ.OrderedAttributes {
	return templ.OrderedAttributes{
		{Key: "id", Value: id},
		{Key: "hx-target:inherited", Value: "#" + id},
		{Key: "hx-swap:inherited", Value: "outerMorph"},
		{Key: "hx-sync:inherited", Value: "this:drop"},
	}
}
