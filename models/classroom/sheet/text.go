// Package sheet reads lists as they come from spreadsheets and text files, and writes CSV that Excel opens.
package sheet

import (
	"bytes"
	"encoding/csv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"parlour/models/refusal"
)

const byteOrderMark = "\ufeff"

// ErrNotText refuses a workbook, a picture or the like.
var ErrNotText = refusal.New("classroom.list.not_text")

// Decode reads a file's bytes. What is not Unicode is taken for the Windows code page of the language.
func Decode(file []byte, language string) (string, error) {
	starts := func(mark string) bool { return bytes.HasPrefix(file, []byte(mark)) }
	var code encoding.Encoding = charmap.Windows1252
	zero := bytes.IndexByte(file, 0)
	wide := 3*bytes.Count(bytes.TrimRight(file, "\x00"), []byte{0}) > len(file) // every other byte, and not a stray one
	switch {
	case starts("PK\x03\x04"), starts("\xd0\xcf\x11\xe0"), starts("%PDF"), starts(`{\rtf`):
		return "", ErrNotText
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		code = utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xff\xfe"), starts("\xfe\xff"), wide && zero%2 == 1:
		code = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case wide:
		code = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(file):
		code = unicode.UTF8
	case language == "vi":
		code = charmap.Windows1258
	}
	text, err := code.NewDecoder().String(string(file))
	text = strings.ReplaceAll(text, "\x00", "")
	if err != nil || strings.ContainsFunc(text, func(r rune) bool { return r < '\t' }) {
		return "", ErrNotText
	}
	return text, nil
}

// CSV begins with the mark by which Excel knows UTF-8. A cell that would run as a formula gets an apostrophe.
func CSV(rows [][]string, separator rune) []byte {
	file := bytes.NewBufferString(byteOrderMark)
	writer := csv.NewWriter(file)
	writer.Comma, writer.UseCRLF = separator, true
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = defuse(cell)
		}
		_ = writer.Write(cells) // to memory
	}
	writer.Flush()
	return file.Bytes()
}

// defuse also looks after each separator, since an Excel that expects the other one begins a cell there.
func defuse(cell string) string {
	var safe strings.Builder
	starting := true
	for _, r := range cell {
		if starting && strings.ContainsRune("=+-@＝＋－＠", r) {
			safe.WriteByte('\'')
		}
		safe.WriteRune(r)
		starting = strings.ContainsRune(",;\t\r\n", r) || starting && (r == ' ' || r == '"')
	}
	return safe.String()
}
