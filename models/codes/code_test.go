package codes

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"
	"testing"

	"parlour/models/refusal"
)

func TestParse(t *testing.T) {
	for _, text := range []string{"ACDE34679FGH", "acde 3467 9fgh", " Acde-3467–9fgH\n", "ＡＣＤＥ\u00a03467\u200b9FGH"} {
		if code, err := Parse(text); code != "ACDE34679FGH" {
			t.Errorf("%q: got %q, %v", text, code, err)
		}
	}
	for text, key := range map[string]string{
		"": "transfer.length", "ACDE 3467": "transfer.length", "ACDE34679FGHJ": "transfer.length",
		"ACDE 3467 9FG0": "transfer.character", "ÄCDE 3467 9FGH": "transfer.character",
	} {
		if _, err := Parse(text); !errors.Is(err, refusal.New(key)) {
			t.Errorf("%q: got %v, want %s", text, err, key)
		}
	}
}

func TestCodesUseEveryNumberAndNoLookAlike(t *testing.T) {
	seen := map[string]bool{}
	for place := range Length {
		for n := uint32(1); n < uint32(len(alphabet)); n++ {
			var random [Length]uint32
			random[place] = n
			source, _ := binary.Append(nil, binary.BigEndian, random)
			code := Random(bytes.NewReader(source), Length)
			if strings.ContainsAny(string(code), "0OQ1IL2Z5S8BV") || seen[string(code.Hash())] || bytes.Contains(code.Hash(), []byte(code)) {
				t.Errorf("code %s", code)
			}
			seen[string(code.Hash())] = true
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("acde 3467-9fgh")
	f.Add("\xff０")
	f.Fuzz(func(t *testing.T, text string) {
		code, err := Parse(text)
		if refusal.From(err) != nil {
			return
		}
		if again, err := Parse(code.String()); err != nil || again != code {
			t.Errorf("%q gave %q, which reads as %q, %v", text, code, again, err)
		}
	})
}
