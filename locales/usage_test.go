package locales

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlour/models/nickname"
	"parlour/models/updown"
)

var (
	keyLike  = regexp.MustCompile(`^[a-z]+\.[\w.]*$`)
	fileLike = regexp.MustCompile(`\.(css|js|json|svg|png|html|wasm|webmanifest|db)$`)
)

// sources lists the product's files with this ending.
func sources(t *testing.T, ending string) []string {
	t.Helper()
	var files []string
	err := filepath.WalkDir("..", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == ".." {
			return err
		}
		name := entry.Name()
		if entry.IsDir() && (name[0] == '.' || name == "e2e" || name == "testdata" || strings.HasSuffix(name, "test")) {
			return fs.SkipDir
		}
		if strings.HasSuffix(name, ending) && !strings.HasSuffix(name, "_test.go") {
			files = append(files, path)
		}
		return nil
	})
	if err != nil || len(files) == 0 {
		t.Fatalf("found no %s files: %v", ending, err)
	}
	return files
}

// mentions finds the string literals that name a key or a family, and a file for each: those that
// begin like some key, and any given to T or refusal.New. The views' literals are in their generated Go.
func mentions(t *testing.T, keys map[string]bool) map[string]string {
	t.Helper()
	groups := map[string]bool{}
	for key := range keys {
		group, _, _ := strings.Cut(key, ".")
		groups[group] = true
	}
	found := map[string]string{}
	for _, file := range sources(t, ".go") {
		tree, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(tree) {
			text := literal(node)
			if group, _, _ := strings.Cut(text, "."); groups[group] && keyLike.MatchString(text) && !fileLike.MatchString(text) {
				found[text] = file
			}
			if key := literal(keyArgument(node)); key != "" {
				found[key] = file
			}
		}
	}
	return found
}

func literal(node ast.Node) string {
	if basic, ok := node.(*ast.BasicLit); ok && basic.Kind == token.STRING {
		text, _ := strconv.Unquote(basic.Value)
		return text
	}
	return ""
}

func keyArgument(node ast.Node) ast.Node {
	call, ok := node.(*ast.CallExpr)
	if !ok {
		return nil
	}
	name, _ := call.Fun.(*ast.Ident)
	if name.String() == "New" {
		return nil
	}
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
		name = selector.Sel
		if pkg, _ := selector.X.(*ast.Ident); name.Name == "New" && pkg.String() != "refusal" {
			return nil
		}
	}
	if position, ok := map[string]int{"T": 1, "New": 0}[name.String()]; ok && position < len(call.Args) {
		return call.Args[position]
	}
	return nil
}

// covers reports whether a literal is the key or, ending in "." or "_", its family.
func covers(mention, key string) bool {
	family := strings.HasSuffix(mention, ".") || strings.HasSuffix(mention, "_")
	return mention == key || family && strings.HasPrefix(key, mention)
}

func TestNoKeyIsMissingOrUnused(t *testing.T) {
	keys := keysOf(shipped(t)[0])
	unused := maps.Clone(keys)
	for mention, file := range mentions(t, keys) {
		missing := true
		for key := range keys {
			if covers(mention, key) {
				missing = false
				delete(unused, key)
			}
		}
		if missing {
			t.Errorf("%s asks for %s, which has no text", file, mention)
		}
	}
	for key := range unused {
		if _, rest, _ := strings.Cut(key, "."); rest != "pitch" { // the home page asks for each room's
			t.Errorf("nothing uses %s", key)
		}
	}
}

func TestFamiliesHaveExactlyTheirMembers(t *testing.T) {
	keys := slices.Sorted(maps.Keys(keysOf(shipped(t)[0])))
	families := map[string][]string{
		"animal.":       nickname.Animals,
		"updown.place.": updown.Places,
		"updown.guess.": {string(updown.Up), string(updown.Even), string(updown.Down), string(updown.Missed), string(updown.Left)},
		"updown.rank.":  {"J", "Q", "K", "A"},
		"updown.suit.":  {"C", "D", "H", "S"},
	}
	for family, members := range families {
		var got []string
		for _, key := range keys {
			if member, ok := strings.CutPrefix(key, family); ok {
				got = append(got, member)
			}
		}
		if !slices.Equal(got, slices.Sorted(slices.Values(members))) {
			t.Errorf("%s has texts for %v, want %v", family, got, members)
		}
	}
}
