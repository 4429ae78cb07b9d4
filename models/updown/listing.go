package updown

import "parlour/models/nickname"

// Places are what tables without a chosen name are called after.
var Places = []string{"attic", "garden", "harbour", "island", "library", "lighthouse", "meadow", "tower"}

// GeneratedName derives one of Places, and a number, from a table's id.
func GeneratedName(id string) (place string, number int) { return nickname.Derive(id, Places) }
