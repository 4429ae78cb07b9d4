// Package fairplay draws the challenge, the report form, and the admins' review.
package fairplay

import (
	"net/url"

	"parlour/models/nickname"
	"parlour/views/layout"
	"parlour/views/ui"
	view "parlour/views/updown"
)

// The pages' addresses.
const (
	ChallengeAddress = "/updown/challenge"
	ReportAddress    = "/updown/report"
)

// ChallengeFor is the challenge on the way to a table, or to any if that is "".
func ChallengeFor(table string) string {
	if table == "" {
		return ChallengeAddress
	}
	return ChallengeAddress + "?table=" + url.QueryEscape(table)
}

// TableAddress is the way back to a table.
func TableAddress(id string) string { return view.TableAddress(url.PathEscape(id)) }

// Report is the form about the others at a table or in a game.
type Report struct {
	Table, Game string
	Others      []Other
	Sent        bool
	Form        ui.Form
}

// Other is a player who can be reported. The tag means something only to the one who is shown it.
type Other struct {
	Tag      string
	Nickname nickname.Nickname
}

func (r Report) address() string {
	return ReportAddress + "?" + url.Values{"table": {r.Table}, "game": {r.Game}}.Encode()
}

// SentAddress is the page that says thank you.
func (r Report) SentAddress() string { return r.address() + "&sent=1" }

func meta(title, address string) layout.Meta {
	return layout.Meta{Title: title, Room: "updown", Address: address, Styles: []string{"updown", "fair-play"}}
}
