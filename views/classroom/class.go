package classroom

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"parlour/models/classroom"
	"parlour/views/layout"
	"parlour/views/ui"
)

// mistakesShown is how many wrong answers a task lists.
const mistakesShown = 3

// Class is an assignment with its results.
type Class struct {
	classroom.Assignment
	Cards     []Card
	Pupils    []classroom.Pupil
	Summaries []classroom.Summary
}

func (c *Class) meta(ctx context.Context) layout.Meta {
	page := meta(title(ctx, c.Assignment), "")
	page.Live, page.Scripts, page.Refresh = true, []string{"share"}, 30
	return page
}

func (c *Class) to(path string) string { return Results(c.ID) + path }

func (c *Class) pupilAddress(pupil classroom.Pupil) string {
	return c.to("/pupil?name=" + url.QueryEscape(pupil.Name))
}

// csvLinks offers first the separator that Excel expects in the reader's language.
func (c *Class) csvLinks(ctx context.Context) (usual, other string) {
	usual, other = c.to("/results.csv"), c.to("/results.csv?separator=semicolon")
	if ui.T(ctx, "classroom.csv.separator") == ";" {
		return other, usual
	}
	return usual, other
}

func absent(a classroom.Assignment, pupils []classroom.Pupil) []string {
	return slices.DeleteFunc(slices.Clone(a.Names), func(name string) bool {
		return slices.ContainsFunc(pupils, func(p classroom.Pupil) bool { return p.Name == name })
	})
}

func (c *Class) wrong(task int, work classroom.Work) string {
	answers := make([]string, len(work.Wrong))
	for i, answer := range work.Wrong {
		answers[i] = c.Cards[task].Word(answer)
	}
	return strings.Join(answers, " / ")
}

func outcomeName(work classroom.Work) string { return string(cmp.Or(work.Outcome, "untouched")) }

func outcome(ctx context.Context, work classroom.Work) string {
	return ui.T(ctx, "classroom.outcome."+outcomeName(work))
}

func clock(work classroom.Work) string {
	seconds := int(work.Time.Seconds())
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Rows are the results for a spreadsheet: a row for each pupil, and five columns for each task.
func Rows(ctx context.Context, c *Class) [][]string {
	head := []string{ui.T(ctx, "classroom.results.pupil"), ui.T(ctx, "classroom.outcome.solved")}
	for i, card := range c.Cards {
		head = append(head, fmt.Sprintf("%d. %s", i+1, card.Title))
		for _, column := range []string{"tries", "hints", "seconds", "wrong"} {
			head = append(head, fmt.Sprintf("%d. %s", i+1, ui.T(ctx, "classroom.column."+column)))
		}
	}
	rows, pupils := [][]string{head}, slices.Clone(c.Pupils)
	for _, name := range absent(c.Assignment, c.Pupils) {
		pupils = append(pupils, classroom.Pupil{Name: name})
	}
	for _, pupil := range pupils {
		row := []string{Name(ctx, c.Assignment, pupil), strconv.Itoa(pupil.Solved())}
		for task := range c.Cards {
			work := pupil.Work[task]
			row = append(row, outcome(ctx, work), strconv.Itoa(work.Tries), strconv.Itoa(work.Hints), strconv.Itoa(int(work.Time.Seconds())), c.wrong(task, work))
		}
		rows = append(rows, row)
	}
	return rows
}
