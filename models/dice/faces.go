package dice

import (
	"unicode"

	"golang.org/x/text/width"

	"parlour/models/refusal"
	"parlour/models/typed"
)

// ReadFaces reads six-sided dice as digits or as pictures of dice, with any punctuation between them.
func ReadFaces(text string) (faces []int, err error) {
	for _, r := range typed.Tidy(width.Fold.String(text)) {
		switch {
		case r >= '⚀' && r <= '⚅':
			faces = append(faces, int(r-'⚀')+1)
		case r != ' ' && r != '+' && !unicode.IsPunct(r):
			face, err := typed.Number(string(r), 1, 6)
			if err != nil {
				return nil, refusal.New("dicegame.not_a_face", "text", string(r))
			}
			faces = append(faces, face)
		}
	}
	return faces, nil
}
