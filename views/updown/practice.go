package updown

import (
	"context"

	"parlour/models/refusal"
	"parlour/models/updown/practice"
	"parlour/views/layout"
	"parlour/views/ui"
)

// PracticeAddress is where the practice table lives.
const PracticeAddress = "/updown/practice"

// Practice is one practice game.
type Practice struct {
	practice.Game
	ID      string
	Version int
	Refusal *refusal.Error
}

// Address is where the game lives.
func (p Practice) Address() string { return PracticeAddress + "/" + p.ID }

func (p Practice) face() string {
	if !p.Dealt() {
		return ""
	}
	return p.Cards[len(p.Cards)-1].String()
}

func practiceMeta(ctx context.Context, address string, scripts ...string) layout.Meta {
	page := meta(ui.T(ctx, "practice.title"), scripts...)
	page.Address, page.Styles = address, append(page.Styles, "updown-practice")
	return page
}

func percent(ctx context.Context, chance practice.Chance) string {
	return ui.T(ctx, "practice.percent", "percent", chance.Percent())
}

func lessonWords(ctx context.Context, lesson practice.Lesson) string {
	return ui.T(ctx, "practice.verdict."+lesson.Verdict,
		"guess", guessName(ctx, lesson.Guess), "chance", percent(ctx, lesson.Chosen),
		"best", guessName(ctx, lesson.Best.Guess), "best_chance", percent(ctx, lesson.Best))
}
