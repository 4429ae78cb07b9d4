package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func known(cell string) bool {
	return slices.Contains([]string{"Peru", "Việt Nam", "México", "Korea, South"}, cell)
}

func spell(entries []Entry) string {
	var parts []string
	for _, entry := range entries {
		parts = append(parts, fmt.Sprint(entry.Line, ":", entry.Text))
	}
	return strings.Join(parts, "|")
}

func TestRead(t *testing.T) {
	for _, test := range []struct{ name, file, want, leftOut string }{
		{"lines", "Peru\r\rnowhere\r", "1:Peru|3:nowhere", ""},
		{"one line", "Peru, nowhere, México", "1:Peru|1:nowhere|1:México", ""},
		{"bullets", "1. Peru\n- México\n3)Peru\n---", "1:Peru|2:México|3:Peru", ""},
		{"a comma in a name", "Korea, South\nPeru", "1:Korea, South|2:Peru", ""},
		{"columns", "sep=;\nNo;Country;Note\n1;Peru;\"a;\nb\"\n2;Narnia;c\n3;;forgotten", "3:Peru|5:Narnia|6:3 forgotten", "a; b"},
		{"two columns of items", "Peru\tMéxico\nViệt Nam\t", "1:Peru|1:México|2:Việt Nam", ""},
		{"a stray quote", "\"Peru\nMéxico", "1:Peru|2:México", ""},
		{"a title", "Week 3\n\nPeru", "1:Week 3|3:Peru", ""},
		{"a title over headings", "```csv\nWeek 3\nCountry\nPeru\n```", "4:Peru", ""},
		{"a stray NUL", "Peru\x00\nMéxico", "1:Peru|2:México", ""},
		{"a mark and loose accents", "\ufeffVie\u0323\u0302t\u00a0Nam", "1:Việt Nam", ""},
		{"Windows", "M\xe9xico\x1a", "1:México", ""},
		{"UTF-16", "\xff\xfeP\x00e\x00r\x00u\x00", "1:Peru", ""},
		{"UTF-16 unmarked", "P\x00e\x00r\x00u\x00", "1:Peru", ""},
		{"UTF-16 big-endian", "\x00P\x00e\x00r\x00u", "1:Peru", ""},
	} {
		text, err := Decode([]byte(test.file), "en")
		list, readErr := Read(text, known)
		if got := spell(list.Entries); got != test.want || strings.Join(list.LeftOut, "|") != test.leftOut || errors.Join(err, readErr) != nil {
			t.Errorf("%s: %q, left out %q, %v, %v", test.name, got, list.LeftOut, err, readErr)
		}
	}
}

func TestAVietnameseCodePage(t *testing.T) {
	text, _ := Decode([]byte("Vi\xea\xf2t Nam"), "vi")
	if list, _ := Read(text, known); spell(list.Entries) != "1:Việt Nam" {
		t.Errorf("got %q", text)
	}
}

func TestNames(t *testing.T) {
	for text, want := range map[string]string{
		"Ana, Bảo": "1:Ana|1:Bảo", "Nr\tName\n1\tAna\tM.\n2\tBảo": "2:Ana M.|3:Bảo", "1\n2": "1:1|2:2",
	} {
		if names, err := Names(text); spell(names) != want || err != nil {
			t.Errorf("%q: %v, %v", text, names, err)
		}
	}
}

func TestNoCellRunsAsAFormula(t *testing.T) {
	got := string(CSV([][]string{{"=A1", "+1", "-1", "@x", "a;=A1", "Anne-Marie", "ệ,"}}, ','))
	if want := "\ufeff'=A1,'+1,'-1,'@x,a;'=A1,Anne-Marie,\"ệ,\"\r\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte("No;Country\n1;\"Peru\"\n\n2;x;y"))
	f.Add([]byte("\xff\xfeP\x00\t\x00\"\x00"))
	f.Fuzz(func(t *testing.T, file []byte) {
		text, _ := Decode(file, "vi")
		list, _ := Read(text, known)
		names, _ := Names(text)
		for _, entry := range slices.Concat(list.Entries, names) {
			if entry.Line < 1 || entry.Text == "" || strings.ContainsAny(entry.Text, "\r\n") {
				t.Errorf("entry %+v", entry)
			}
		}
	})
}
