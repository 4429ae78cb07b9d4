package account

import (
	"strings"
	"unicode"

	"github.com/mtibben/confusables"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"parlour/models/nickname"
	"parlour/models/refusal"
	"parlour/models/typed"
)

// The length of a name, in letters and digits.
const (
	ShortestName = 3
	LongestName  = 20
)

// More marks on one letter than any script needs would spill over the lines around it.
const mostMarks = 3

// The reasons to refuse a name.
var (
	ErrNameLength  = refusal.New("account.name_length", "least", ShortestName, "most", LongestName)
	ErrNameLetters = refusal.New("account.name_letters")
	ErrNameTaken   = refusal.New("account.name_taken")
)

// Name is a nickname that a player chose.
type Name string

// ParseName reads a new name: letters and digits of any script, with their marks.
func ParseName(text string) (Name, error) {
	text = tidy(text)
	length, marks := 0, 0
	for _, r := range text {
		switch {
		case unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector):
			return "", ErrNameLetters // letters and marks that draw nothing
		case unicode.IsLetter(r), unicode.IsDigit(r):
			length, marks = length+1, 0
		case unicode.In(r, unicode.Mn, unicode.Mc) && length > 0 && marks < mostMarks:
			marks++
			if !isAccent(r) {
				length++ // a vowel sign, as in Hindi or Thai
			}
		default:
			return "", ErrNameLetters
		}
	}
	if length < ShortestName || length > LongestName {
		return "", ErrNameLength
	}
	if nickname.Offensive(text) {
		return "", nickname.ErrOffensive
	}
	return Name(text), nil
}

// Key is a name without its case and accents. Signing in and searching go by it.
func Key(text string) string { return plain(strings.ToUpper(tidy(text))) }

// Look is the same for names that a reader could take for each other, by the skeletons of Unicode's UTS 39.
func (n Name) Look() string {
	// Twice, since "В" looks like "B" only as a capital, and "m" like "rn" only as a small letter.
	look := plain(confusables.Skeleton(plain(confusables.Skeleton(string(n)))))
	return strings.ReplaceAll(look, "i", "l") // "I" has become "l" already
}

func tidy(text string) string { return norm.NFKC.String(typed.Tidy(text)) }

func plain(text string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if isAccent(r) {
			return -1
		}
		return r
	}, norm.NFKD.String(cases.Fold().String(text))))
}

func isAccent(r rune) bool { return unicode.Is(unicode.Inherited, r) }
