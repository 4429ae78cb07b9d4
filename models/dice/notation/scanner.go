package notation

import (
	"unicode"

	"parlour/models/refusal"
)

// Fault is a refusal that points at a spot. The three parts make up the whole text.
type Fault struct {
	Refusal           *refusal.Error
	Before, At, After string // At is empty where the text ends too soon
}

func (f *Fault) Error() string { return f.Refusal.Key }

// Unwrap gives the refusal.
func (f *Fault) Unwrap() error { return f.Refusal }

// spellings are the other ways to write a symbol, as keyboards and word processors make them.
var spellings = map[rune]string{
	'w': "d", '−': "-", '–': "-", '—': "-", '‐': "-", '‑': "-", '×': "*", '≥': ">=", '≤': "<=",
}

type symbol struct {
	is     rune // in lower case and in its usual spelling
	at     int  // its place in the text
	spaced bool // a space came before it
}

// scanner hands out the symbols of a text. It keeps the first fault, after which the text seems to have ended.
type scanner struct {
	text    []rune
	symbols []symbol
	next    int
	fault   *Fault
}

func scan(text string) scanner {
	s := scanner{text: []rune(text)}
	for at, letter := range s.text {
		if letter == ' ' {
			continue
		}
		spelling, ok := spellings[unicode.ToLower(letter)]
		if !ok {
			spelling = string(unicode.ToLower(letter))
		}
		for _, is := range spelling {
			s.symbols = append(s.symbols, symbol{is: is, at: at, spaced: at > 0 && s.text[at-1] == ' '})
		}
	}
	return s
}

// peek is the next symbol, or 0 at the end.
func (s *scanner) peek() rune {
	if s.fault != nil || s.next >= len(s.symbols) {
		return 0
	}
	return s.symbols[s.next].is
}

// take moves past a word if it comes next.
func (s *scanner) take(word string) bool {
	start := s.next
	for _, letter := range word {
		if s.peek() != letter {
			s.next = start
			return false
		}
		s.next++
	}
	return true
}

func (s *scanner) atDigit() bool { return s.peek() >= '0' && s.peek() <= '9' }

// number reads digits. Past MaxNumber it stops growing, which every limit refuses.
func (s *scanner) number() (value int, found bool) {
	for ; s.atDigit(); s.next++ {
		if found && s.symbols[s.next].spaced {
			s.fail(s.next, "dice.fault.space")
			break
		}
		value, found = min(value*10+int(s.peek()-'0'), MaxNumber+1), true
	}
	if found && s.peek() == '.' {
		s.fail(s.next, "dice.fault.fraction")
	}
	return value, found
}

// fail blames the symbols read since from, or the one at from if none were.
func (s *scanner) fail(from int, key string, values ...any) {
	if s.fault != nil {
		return
	}
	start, end := len(s.text), len(s.text)
	if from < len(s.symbols) {
		start, end = s.symbols[from].at, s.symbols[max(from, s.next-1)].at+1
	}
	s.fault = &Fault{
		Refusal: refusal.New(key, values...),
		Before:  string(s.text[:start]), At: string(s.text[start:end]), After: string(s.text[end:]),
	}
}
