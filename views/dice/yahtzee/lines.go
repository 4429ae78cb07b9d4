package yahtzee

import (
	"strconv"

	"parlour/models/dice/yahtzee"
)

// line is one row of the table that has every player's sheet.
type line struct {
	key   string
	cells []string
}

func (t Table) sheets() (sheets []yahtzee.Sheet) {
	for seat := range t.Names {
		sheets = append(sheets, t.Sheet(seat))
	}
	return sheets
}

func lines(sheets []yahtzee.Sheet) (all []line) {
	add := func(key string, points func(yahtzee.Sheet) (points int, written bool)) {
		row := line{key: key, cells: make([]string, len(sheets))}
		for seat, sheet := range sheets {
			if points, written := points(sheet); written {
				row.cells[seat] = strconv.Itoa(points)
			}
		}
		all = append(all, row)
	}
	for box := range yahtzee.BoxCount {
		add(box.Key(), func(s yahtzee.Sheet) (int, bool) { return s.Written[box], !s.Open.Has(box) })
		if box == yahtzee.Sixes {
			add("yahtzee.bonus", func(s yahtzee.Sheet) (int, bool) { return s.Bonus(), s.BonusSettled() })
		}
	}
	add("yahtzee.extra", func(s yahtzee.Sheet) (int, bool) { return s.Extras, s.Extras > 0 })
	add("dicegame.total", func(s yahtzee.Sheet) (int, bool) { return s.Total, true })
	return all
}
