// Package updown draws Up and Down: the menu, the table, and a game's replay and proof.
package updown

import (
	"context"
	"net/url"

	"parlour/models/shuffle"
	"parlour/models/updown"
	"parlour/views/layout"
	"parlour/views/ui"
)

// GiftsAddress is where gifts are claimed.
const GiftsAddress = "/updown/gifts"

// TableAddress is where a table lives.
func TableAddress(id string) string { return "/updown/lobbies/" + id }

func replayAddress(game string) string { return "/updown/games/" + game }

func verifyAddress(recipe shuffle.Recipe) string {
	return "/updown/verify?" + url.Values{"seed": {recipe.SeedText()}, "entropy": {recipe.EntropyText()}}.Encode()
}

func meta(title string, scripts ...string) layout.Meta {
	return layout.Meta{Title: title, Room: "updown", Styles: []string{"updown", "updown-table"}, Scripts: scripts}
}

var guessIcons = map[updown.Guess]ui.Glyph{
	updown.Up: ui.IconUp, updown.Even: ui.IconEqual, updown.Down: ui.IconDown,
	updown.Missed: ui.IconClock, updown.Left: ui.IconLeave,

	updown.UpOrEven:   "M12 13V2M7 7l5-5 5 5M7 18h10M7 22h10",
	updown.DownOrEven: "M12 11v11M7 17l5 5 5-5M7 2h10M7 6h10",
	updown.DoubleUp:   "M5 11l7-7 7 7M5 20l7-7 7 7",
	updown.DoubleDown: "M5 4l7 7 7-7M5 13l7 7 7-7",
	updown.Leap:       "M2 18C4 4 17 4 20 17M15 14l5 4 3-6",
	updown.Pass:       ui.IconShield,
}

func guessName(ctx context.Context, guess updown.Guess) string {
	if guess.Special() {
		return ui.T(ctx, "shop.card."+string(guess))
	}
	return ui.T(ctx, "updown.guess."+string(guess))
}

// Title is what a table's players know it by.
func Title(ctx context.Context, t *updown.Table) string { return tableName(ctx, t.ID, t.Settings()) }

func tableName(ctx context.Context, id string, settings updown.Settings) string {
	if settings.Name != "" {
		return settings.Name
	}
	place, number := updown.GeneratedName(id)
	return ui.T(ctx, "updown.place."+place) + " " + ui.Number(ctx, number)
}

// verdict tells the player how their last guess went, or is empty.
func verdict(ctx context.Context, turn *updown.Turn) string {
	switch {
	case turn == nil || turn.Guess == updown.Left:
		return ""
	case turn.Guess == updown.Pass:
		return ui.T(ctx, "specials.passed")
	case turn.Right():
		return ui.T(ctx, "updown.right", "points", ui.Signed(ctx, turn.Points))
	case turn.Guess == updown.Missed:
		return ui.T(ctx, "updown.too_late", "points", turn.Points)
	}
	return ui.T(ctx, "updown.wrong", "guess", guessName(ctx, turn.Guess), "points", turn.Points)
}

// prompt tells the player what is happening, or what to do.
func prompt(ctx context.Context, t Table) string {
	switch role := t.Own.Role; {
	case t.Own.Benched:
		return ui.T(ctx, "fair.benched")
	case t.Own.LostSeat:
		return ui.T(ctx, "updown.seat_freed")
	case t.Phase == updown.Over && len(t.Seats) == 0:
		return ui.T(ctx, "updown.game_over_empty")
	case t.Own.Awaited && role == updown.Queued && !t.Settings.Public:
		return ui.T(ctx, "updown.sitting_out")
	case t.Phase == updown.Over && t.Resting:
		return ui.T(ctx, "updown.game_over_ready")
	case t.Phase == updown.Over:
		return ui.T(ctx, "updown.game_over")
	case role == updown.Watching && t.Full:
		return ui.T(ctx, "updown.watching_full")
	case role == updown.Watching:
		return ui.T(ctx, "updown.watching")
	case t.Phase == updown.Waiting && t.Own.Host:
		return ui.T(ctx, "updown.host_prompt")
	case t.Phase == updown.Waiting:
		return ui.T(ctx, "updown.guest_prompt")
	case t.Phase == updown.Starting:
		return ui.T(ctx, "updown.shuffling")
	case role == updown.Queued:
		return ui.T(ctx, "updown.queued")
	case role == updown.Out:
		return ui.T(ctx, "updown.out")
	case t.Phase == updown.Exchange:
		return ui.T(ctx, "updown.entering")
	case role == updown.Played:
		return ui.T(ctx, "updown.played", "guess", guessName(ctx, t.Own.Pick))
	}
	return ui.T(ctx, "updown.your_turn")
}
