package puzzle

import (
	"encoding/base32"
	"encoding/binary"
	"hash/crc32"
	"net/url"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlour/models/cotuong/board"
	"parlour/models/refusal"
	"parlour/models/typed"
)

// The limits keep the longest link within a QR code.
const (
	LongestTitle        = 60
	LongestInstructions = 200
	LongestLine         = 15   // plies
	LongestLink         = 2400 // characters of a code with its note
)

// noteMark parts the position from the note, and names the note's format.
const noteMark = "-v1"

// ErrNoteLost says that a link's position arrived, but not what its maker added.
var ErrNoteLost = refusal.New("puzzle.link.note_lost")

// Letters and digits only: chats read _ as italics, and leave a last - out of the link.
var noteEncoding = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

// Note is what the maker of a link adds to its position. Its words are a stranger's.
type Note struct {
	Title, Instructions string
	Line                []board.Move // for both sides; see Puzzle.WithLine
}

// NewNote tidies the words, and refuses what is too long with the field at fault.
func NewNote(title, instructions string, line []board.Move) (Note, error) {
	note := Note{typed.Tidy(title), typed.Tidy(instructions), line}
	if n := utf8.RuneCountInString(note.Title); n > LongestTitle {
		return Note{}, refusal.InField("title", refusal.New("editor.too_long", "most", LongestTitle, "length", n))
	}
	if n := utf8.RuneCountInString(note.Instructions); n > LongestInstructions {
		return Note{}, refusal.InField("instructions", refusal.New("editor.too_long", "most", LongestInstructions, "length", n))
	}
	if len(line) > LongestLine {
		return Note{}, refusal.InField("line", errLongLine)
	}
	return note, nil
}

// Worded reports whether the note has a title or instructions.
func (n Note) Worded() bool { return n.Title != "" || n.Instructions != "" }

// Link is a position's Code, followed by the note if that holds anything.
func Link(p *board.Position, note Note) string {
	if !note.Worded() && len(note.Line) == 0 {
		return Code(p)
	}
	text := note.Title + "\n" + note.Instructions + "\n" + WriteTries(note.Line)
	// The length tells the note from whatever gets stuck to it, and the sum tells a damaged one.
	packed := append(binary.BigEndian.AppendUint16(nil, uint16(len(text))), text...)
	packed = binary.BigEndian.AppendUint32(packed, crc32.ChecksumIEEE(packed))
	return Code(p) + noteMark + noteEncoding.EncodeToString(packed)
}

// DecodeNote reads the note of a link that Decode takes, after the same trips. A plain link has an empty one.
func DecodeNote(link string) (Note, error) {
	if len(link) > LongestLink {
		return Note{}, ErrNoteLost
	}
	_, code, noted := cutNote(link)
	if !noted {
		return Note{}, nil
	}
	code = strings.Map(func(r rune) rune {
		if r = unicode.ToLower(r); r >= 'a' && r <= 'z' || r >= '2' && r <= '7' {
			return r
		}
		return -1
	}, code)
	packed, _ := noteEncoding.DecodeString(code + "aaaaaaaa"[len(code)%8:]) // whole groups always decode
	end := 2 + int(binary.BigEndian.Uint16(packed))
	if len(packed) < end+4 || crc32.ChecksumIEEE(packed[:end]) != binary.BigEndian.Uint32(packed[end:]) {
		return Note{}, ErrNoteLost
	}
	parts := strings.Split(string(packed[2:end]), "\n")
	if len(parts) != 3 {
		return Note{}, ErrNoteLost
	}
	line := readMoves(parts[2], LongestLine)
	note, err := NewNote(parts[0], parts[1], line) // anybody can write a link
	if err != nil || WriteTries(line) != parts[2] {
		return Note{}, ErrNoteLost
	}
	return note, nil
}

func cutNote(link string) (code, note string, noted bool) {
	if code, note, noted = strings.Cut(unwrap(unescape(link)), noteMark); !noted {
		return link, "", false
	}
	return code, note, true
}

func unescape(code string) string {
	for range 2 { // a redirector escapes what was escaped already
		if plain, err := url.PathUnescape(code); err == nil {
			code = plain
		}
	}
	return code
}

// unwrap takes out what a broken line leaves behind.
func unwrap(code string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, code)
}
