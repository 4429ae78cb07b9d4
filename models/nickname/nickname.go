// Package nickname names guests after an animal and a number, so that no child
// has to type a name and everyone reads it in their own language.
package nickname

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strings"
)

// Animals each have a translation and a picture.
var Animals = []string{
	"bear", "cat", "dog", "fox", "frog", "hamster", "koala", "lion", "monkey", "mouse",
	"octopus", "owl", "panda", "penguin", "rabbit", "raccoon", "tiger", "unicorn", "whale", "wolf",
}

// Nickname is stored as "fox-42", or as "fox-42:Linh" once the player has chosen a name.
type Nickname string

// The numbers run from 20 to 59, clear of those that playgrounds and hate groups have claimed.
const firstNumber, numbers = 20, 40

// Derive picks one of the words, and a number to go with it, from a random id.
func Derive(id string, words []string) (word string, number int) {
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(id))
	n := int(hash.Sum32() >> 1)
	return words[n%len(words)], firstNumber + n/len(words)%numbers
}

// For derives a nickname from a random id.
func For(id string) Nickname { return numbered(Derive(id, Animals)) }

func numbered(animal string, number int) Nickname {
	return Nickname(fmt.Sprintf("%s-%d", animal, number))
}

// Unlike returns the nickname, with another number if it is among those taken.
func (n Nickname) Unlike(taken []Nickname) Nickname {
	for i := 0; i < numbers && slices.Contains(taken, n); i++ {
		n = numbered(n.Animal(), firstNumber+i)
	}
	return n
}

// Animal is one of Animals.
func (n Nickname) Animal() string {
	animal, _, _ := strings.Cut(string(n), "-")
	return animal
}

// Number tells two of the same animal apart.
func (n Nickname) Number() string {
	_, number, _ := strings.Cut(string(n), "-")
	number, _, _ = strings.Cut(number, ":")
	return number
}

// Called is the nickname of the same player, who has chosen a name. They keep their animal.
func (n Nickname) Called(name string) Nickname {
	return Nickname(n.Animal() + "-" + n.Number() + ":" + name)
}

// Chosen is the name that the player chose, or "" for a guest.
func (n Nickname) Chosen() string {
	_, name, _ := strings.Cut(string(n), ":")
	return name
}

// MarshalText leaves the chosen name out, so that no stored game keeps one that has been changed or deleted.
func (n Nickname) MarshalText() ([]byte, error) {
	generated, _, _ := strings.Cut(string(n), ":")
	return []byte(generated), nil
}
