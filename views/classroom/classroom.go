// Package classroom draws assignments for teachers and pupils.
package classroom

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"parlour/models/classroom"
	"parlour/models/nickname"
	"parlour/models/refusal"
	"parlour/views/layout"
	"parlour/views/tasks"
	"parlour/views/ui"
)

const (
	iconClose   ui.Glyph = "M6 6l12 12M18 6L6 18"
	iconList    ui.Glyph = "M8 6h12M8 12h12M8 18h12M4 6v.01M4 12v.01M4 18v.01"
	iconPeople  ui.Glyph = "M9 5a3.5 3.5 0 1 0 .01 0M2 20c0-7 14-7 14 0M16 5c4 0 4 7 0 7M19 15c2 1 3 3 3 5"
	iconScreen  ui.Glyph = "M3 4h18v12H3zM8 20h8M12 16v4"
	iconPrinter ui.Glyph = "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z"
	iconBin     ui.Glyph = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13"
	iconLock    ui.Glyph = "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4"
)

// Results is the teacher's private address.
func Results(id string) string { return "/classroom/" + id }

// Join is the pupils' address.
func Join(code string) string { return "/join/" + code }

// Offered is a kind's offer under the kind's name.
type Offered struct {
	tasks.Offer
	Name string
}

// Offers are those of every kind.
type Offers []Offered

func (offers Offers) of(kind string) Offered {
	return offers[slices.IndexFunc(offers, func(o Offered) bool { return o.Name == kind })]
}

func (offers Offers) cardStyles() (styles []string) {
	for _, offer := range offers {
		styles = append(styles, offer.CardStyles...)
	}
	return styles
}

// Card is a task's card with the name of its kind.
type Card struct {
	tasks.Card
	Kind string
}

// Note is what there is to say about a line of a list, or for line 0 about a column.
type Note struct {
	Line int
	Text string
	Why  *refusal.Error
	Bad  bool
}

// Builder is the teacher's front page.
type Builder struct {
	classroom.Draft
	Cards       []Card
	Offers      Offers
	Assignments []classroom.Assignment
	Form        ui.Form

	Review    *Review // nil unless the class list waits to be accepted
	NamesRead bool    // the class list in the form is now the draft's

	Notes []Note
	Left  *string // the lines of a list that were not added; nil if it was not read

	ProposedText string // a position that a link brings
	Proposed     *Card
	Unfit        *refusal.Error // why it is no task
}

func (b *Builder) list() string {
	if b.Left != nil {
		return *b.Left
	}
	return b.Form.Value("list", "")
}

func (b *Builder) names() string {
	if b.NamesRead {
		return NamesText(b.List())
	}
	return b.Form.Value("names", NamesText(b.List()))
}

// Visit is a browser in an assignment. Its pupil has no id until one has joined.
type Visit struct {
	classroom.Assignment
	Pupil classroom.Pupil
}

func (v *Visit) address(task int) string { return Join(v.Code) + "/" + strconv.Itoa(task+1) }

// Seat is the pupil's place at a task.
func (v *Visit) Seat(task int) tasks.Seat {
	seat := tasks.Seat{Work: v.Pupil.Work[task], Spec: v.Tasks[task].Spec, Address: v.address(task), Hints: v.Hints, Next: Join(v.Code), Last: true}
	if next := v.Pupil.Next(task, len(v.Tasks)); next >= 0 {
		seat.Next, seat.Last = v.address(next), false
	}
	return seat
}

// shownName is what a pupil is called on the pages that whoever has the code can see.
func shownName(ctx context.Context, a classroom.Assignment, pupil classroom.Pupil) string {
	pupil.Name = a.ShownOf(pupil.Name)
	return Name(ctx, a, pupil)
}

// Name is what a pupil is called on the teacher's pages.
func Name(ctx context.Context, a classroom.Assignment, pupil classroom.Pupil) string {
	if len(a.Names) > 0 {
		return pupil.Name
	}
	return ui.Name(ctx, nickname.Nickname(pupil.Name))
}

func avatar(a classroom.Assignment, pupil classroom.Pupil) nickname.Nickname {
	if len(a.Names) > 0 {
		return nickname.For(pupil.Name)
	}
	return nickname.Nickname(pupil.Name)
}

func title(ctx context.Context, a classroom.Assignment) string {
	return cmp.Or(a.Title, ui.T(ctx, "classroom.untitled"))
}

func meta(title, address string, styles ...string) layout.Meta {
	return layout.Meta{Title: title, Room: "classroom", Address: address, Styles: append(styles, "classroom")}
}

// enclosed is meta for a page that leads nowhere but into its assignment.
func enclosed(title string, v *Visit, where string) layout.Meta {
	page := meta(title, "")
	page.Masthead = masthead(v, where)
	return page
}

func taskMeta(title string, v *Visit, offer tasks.Offer) layout.Meta {
	page := enclosed(title, v, title)
	page.Room, page.Scripts, page.Styles = offer.Room, offer.Scripts, slices.Concat(offer.Styles, page.Styles)
	return page
}
