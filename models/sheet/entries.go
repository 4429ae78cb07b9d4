package sheet

import (
	"slices"
	"strings"
)

// headings are what the columns of a list are called in the site's languages.
var headings = strings.Split("fen,fens,position,positions,puzzle,puzzles,link,task,tasks,country,countries,country name,name,names,"+
	"posición,problema,tarea,país,países,pais,nombre,stellung,aufgabe,land,länder,"+
	"thế cờ,bài,quốc gia,nước,tên nước,tên", ",")

// Entry is a cell that is meant as an item of the list.
type Entry struct {
	Line int
	Text string
}

// List is what was found in a text.
type List struct {
	Entries []Entry
	// Titles are the rows above the columns' headings.
	Titles []Entry
	// LeftOut has the first cell of each column of words that is taken for notes.
	LeftOut []string
}

func isHeading(cell string) bool {
	return slices.Contains(headings, strings.ToLower(strings.Trim(cell, "#:* ")))
}

// Read finds a list's items, in reading order. They stand in the columns of which known recognises
// at least half, or else in the column of which it recognises most. A row with nothing
// in those columns is an entry as a whole, so that no line is dropped unnamed.
func Read(text string, known func(cell string) bool) (list List, err error) {
	rows, err := Rows(text)
	if err != nil {
		return list, err
	}
	for i, r := range rows {
		// "Korea, South" is one name. A slash means a position or a link, which is known whatever follows it.
		if whole := strings.Join(r.Filled(), ", "); len(r.Filled()) == 2 && hasLetter(r.Cells[0]) && !strings.Contains(whole, "/") && known(whole) {
			rows[i].Cells = []string{whole}
		}
	}
	single := len(rows) == 1
	// Only a heading above every item is one. Further down, "puzzle" may be the note beside a bad line.
	for i := 0; i < len(rows) && !slices.ContainsFunc(rows[i].Cells, known); i++ {
		if slices.ContainsFunc(rows[i].Cells, isHeading) {
			for _, r := range rows[:i] {
				list.Titles = append(list.Titles, Entry{r.Line, strings.Join(r.Filled(), " ")})
			}
			rows = rows[i+1:]
			break
		}
	}
	columns := columnsOf(rows, known)
	for _, r := range rows {
		before := len(list.Entries)
		for i, cell := range r.Cells {
			if cell != "" && (columns[i].items || single && hasLetter(cell)) {
				list.Entries = append(list.Entries, Entry{r.Line, cell})
			}
		}
		if len(list.Entries) == before {
			list.Entries = append(list.Entries, Entry{r.Line, strings.Join(r.Filled(), " ")})
		}
	}
	for _, c := range columns {
		if !c.items && c.beside && !single {
			list.LeftOut = append(list.LeftOut, c.first)
		}
	}
	return list, nil
}

type column struct {
	first        string
	words, known int
	beside       bool // some word of it shares its row with another cell
	items        bool
}

func columnsOf(rows []Row, known func(string) bool) (columns []column) {
	for _, r := range rows {
		columns = append(columns, make([]column, max(0, len(r.Cells)-len(columns)))...)
		shared := len(r.Filled()) > 1
		for i, cell := range r.Cells {
			if !hasLetter(cell) {
				continue
			}
			c := &columns[i]
			if c.words++; shared && !c.beside {
				c.first, c.beside = cell, true
			}
			if known(cell) {
				c.known++
			}
		}
	}
	most := 1
	for _, c := range columns {
		most = max(most, c.known)
	}
	for i, c := range columns {
		columns[i].items = c.known == most || c.known > 0 && 2*c.known >= c.words
	}
	return columns
}
