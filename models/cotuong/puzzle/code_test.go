package puzzle_test

import (
	"encoding/base64"
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"

	"parlour/models/cotuong/board"
	"parlour/models/cotuong/puzzle"
	"parlour/models/refusal"
)

func encode(text string) string { return base64.RawURLEncoding.EncodeToString([]byte(text)) }

func arrivals(p *board.Position) []string {
	code, fields := puzzle.Code(p), strings.Fields(p.FEN())
	padded := base64.StdEncoding.EncodeToString([]byte(p.FEN()))
	return []string{
		code + ".", code + ").", code + "/", "(" + code + ")", "<" + code + ">", code + "&fbclid=IwAR0", code + "%20try%20this", code + "…", code + "_", code + "”",
		padded, url.QueryEscape(padded), url.QueryEscape(url.QueryEscape(padded)),
		code[:20] + "%0D%0A" + code[20:], code[:21] + "\u200b" + code[21:],
		encode(fields[0] + " " + fields[1]), encode(p.FEN() + "\n"), code[:len(code)-1], code[:len(code)-5],
		encode(strings.NewReplacer("n", "h", "N", "H", "B", "E", " w", " r").Replace(p.FEN())),
		url.PathEscape(p.FEN()), strings.ReplaceAll(p.FEN(), " ", "_") + ".",
	}
}

func TestCodesOfRandomGamesRoundTrip(t *testing.T) {
	chance := rand.New(rand.NewPCG(6, 1))
	for range 5 {
		p := board.Start()
		for ply := 0; ply < 120 && p.CanMove(); ply++ {
			moves := p.LegalMoves()
			p.Make(moves[chance.IntN(len(moves))])
			if back, err := puzzle.Decode(puzzle.Code(&p)); err != nil || back != p || puzzle.Code(&p) != encode(p.FEN()) {
				t.Fatalf("%s came back as %s, %v", p.FEN(), back.FEN(), err)
			}
			for i := 0; ply%11 == 0 && i < len(arrivals(&p)); i++ {
				if back, err := puzzle.Decode(arrivals(&p)[i]); err != nil || back.Hash() != p.Hash() {
					t.Fatalf("%s did not open: %v", arrivals(&p)[i], err)
				}
			}
		}
	}
}

func TestACutCodeNeverOpensAnotherPuzzle(t *testing.T) {
	p := find(t, twoWays).Start
	code := puzzle.Code(&p)
	for length := range len(code) {
		if back, err := puzzle.Decode(code[:length]); err == nil && back.Hash() != p.Hash() {
			t.Errorf("%s opens %s", code[:length], back.FEN())
		}
	}
}

func TestARefusedCodeNamesItsFault(t *testing.T) {
	for code, want := range map[string]string{
		"":                                  "puzzle.link.damaged",
		"%%":                                "puzzle.link.damaged",
		encode("not a position"):            "puzzle.link.damaged",
		encode("h2e2 h9g7"):                 "puzzle.link.damaged",
		encode(board.StartFEN)[:30]:         "puzzle.link.cut",
		strings.Repeat("A", 601):            "puzzle.link.long",
		encode("4k4/9/9/9/9/9/9/9/9/4K4 w"): "cotuong.position_facing",
		encode("3k5/9/9/9/9/9/9/9/9/4K4 x"): "cotuong.position_side",
		encode("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w -"): "cotuong.position_western",
	} {
		if _, err := puzzle.Decode(code); err == nil || refusal.From(err).Key != want {
			t.Errorf("%.40s: %v, want %s", code, err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	start := board.Start()
	for _, code := range arrivals(&start) {
		f.Add(code)
	}
	f.Add(board.StartFEN)
	f.Add("/////////// w")
	f.Fuzz(func(t *testing.T, text string) {
		for _, code := range []string{text, encode(text)} {
			p, err := puzzle.Decode(code)
			if err != nil {
				if refusal.From(err) == nil {
					t.Fatalf("%v is no refusal", err)
				}
				continue
			}
			if back, err := puzzle.Decode(puzzle.Code(&p)); err != nil || back != p {
				t.Fatalf("%s came back as %s, %v", p.FEN(), back.FEN(), err)
			}
		}
	})
}

func FuzzTries(f *testing.F) {
	for _, text := range []string{"", "c2c1", "c2d2d0e0.", "a0a0z9", "e1e0e1e0e1e0e1e0"} {
		f.Add(text)
	}
	start, _ := board.ParseFEN(twoWays)
	p := puzzle.Find(start)
	f.Fuzz(func(t *testing.T, text string) {
		tries := puzzle.ReadTries(text)
		attempt, err := p.Judge(tries)
		if !strings.HasPrefix(text, puzzle.WriteTries(tries)) || err != nil && refusal.From(err) == nil || attempt.Left() < 0 {
			t.Fatalf("read %v, judged %v, %v", tries, attempt.Line, err)
		}
	})
}
