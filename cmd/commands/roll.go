package commands

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode/utf8"

	"parlour/locales"
	"parlour/models/dice"
	"parlour/models/dice/notation"
	"parlour/models/dice/odds"
	"parlour/models/refusal"
	view "parlour/views/dice/simulator"
	"parlour/views/ui"
)

// Roll is the command's arguments.
type Roll struct {
	Expression []string `arg:"" help:"What to roll, such as 4d6kh3 or '2d20kl1 + 5'. Put -- before one that starts with a minus."`
	Odds       bool     `help:"Print the exact odds instead of rolling."`

	Dice dice.Source `kong:"-"` // nil for the secure generator
}

// Run prints a roll or its odds.
func (c *Roll) Run(ctx context.Context, out io.Writer) error {
	catalog, err := locales.Load(locales.Files)
	if err != nil {
		return err
	}
	ctx = ui.WithVisit(ctx, &ui.Visit{Language: catalog.Languages[0]})
	expression, err := notation.Parse(strings.Join(c.Expression, " "))
	if err != nil {
		return explain(ctx, err)
	}
	var text strings.Builder
	text.WriteString(view.Reading(ctx, expression) + "\n")
	if c.Odds {
		writeOdds(ctx, &text, expression)
	} else if err := c.writeRoll(&text, expression); err != nil {
		return explain(ctx, err)
	}
	_, err = io.WriteString(out, text.String())
	return err
}

// explain words a refusal, and underlines its spot.
func explain(ctx context.Context, err error) error {
	message := ui.Explain(ctx, refusal.From(err))
	if fault, ok := errors.AsType[*notation.Fault](err); ok {
		message += "\n  " + fault.Before + fault.At + fault.After + "\n  " +
			strings.Repeat(" ", utf8.RuneCountInString(fault.Before)) + strings.Repeat("^", max(utf8.RuneCountInString(fault.At), 1))
	}
	return errors.New(message)
}

func (c *Roll) writeRoll(text *strings.Builder, expression *notation.Expression) error {
	roller := dice.Roller{Source: c.Dice}
	if roller.Source == nil {
		roller.Source = dice.Secure()
	}
	thrown, err := expression.Throw(roller, nil, nil)
	if err != nil {
		return err
	}
	result := expression.Read(thrown)
	text.WriteString("Dice:")
	for _, die := range result.Dice {
		text.WriteString(" " + dieText(die))
	}
	for _, call := range result.Calls {
		fmt.Fprintf(text, "\nPaydirt: Offense %d, Defense %d", call.Offense, call.Defense)
	}
	fmt.Fprintf(text, "\nTotal: %d\n", result.Total)
	return nil
}

// dieText is "6+2" for an explosion, "1>4" for a reroll, and in brackets for a die that does not count.
func dieText(die notation.Die) string {
	faces := make([]string, len(die.Faces))
	for i, face := range die.Faces {
		faces[i] = strconv.Itoa(face)
	}
	switch {
	case die.Group.Explode.Set():
		return strings.Join(faces, "+")
	case die.Idle:
		return "(" + strings.Join(faces, ">") + ")"
	}
	return strings.Join(faces, ">")
}

func writeOdds(ctx context.Context, text *strings.Builder, expression *notation.Expression) {
	o := odds.Of(expression)
	fmt.Fprintf(text, "Minimum %s, maximum %s, mean %s", view.Plain(o.Min, 0), view.Plain(o.Max, 0), view.Plain(o.Mean, 6))
	if len(o.Distribution) == 0 {
		text.WriteString("\n" + ui.T(ctx, "dice.odds.too_large") + "\n")
		return
	}
	fmt.Fprintf(text, ", standard deviation %.6f\n", o.Spread())
	if expression.Explodes() {
		text.WriteString(ui.T(ctx, "dice.odds.tolerance") + "\n")
	}
	table := tabwriter.NewWriter(text, 0, 0, 2, ' ', tabwriter.AlignRight)
	_, _ = fmt.Fprint(table, "result\tchance\tat least\tat most\t\n") // a Builder takes everything
	below := 0.0
	for _, outcome := range o.Distribution {
		_, _ = fmt.Fprintf(table, "%d\t%.4f%%\t%.4f%%\t%.4f%%\t\n", outcome.Value, 100*outcome.Chance, 100*max(1-below, 0), 100*(below+outcome.Chance))
		below += outcome.Chance
	}
	_ = table.Flush()
}
