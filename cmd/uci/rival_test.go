package uci_test

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"
	"time"

	"parlour/models/cotuong"
	"parlour/models/cotuong/board"
	"parlour/models/cotuong/engine"
)

// rival is a running Fairy-Stockfish, at its full strength on one thread.
type rival struct {
	b       *testing.B
	process *exec.Cmd
	in      io.WriteCloser
	out     *bufio.Scanner
}

func startRival(b *testing.B) *rival {
	b.Helper()
	path, err := exec.LookPath("fairy-stockfish")
	if err != nil {
		if path, err = exec.LookPath("/usr/games/fairy-stockfish"); err != nil {
			b.Skip("fairy-stockfish is not installed")
		}
	}
	r := &rival{b: b, process: exec.Command(path)}
	r.in, err = r.process.StdinPipe()
	r.must(err)
	out, err := r.process.StdoutPipe()
	r.must(err)
	r.out = bufio.NewScanner(out)
	r.must(r.process.Start())
	b.Cleanup(func() { r.close() })
	r.ask("uci\nsetoption name UCI_Variant value xiangqi\nsetoption name Protocol value ucci\nisready", "readyok")
	return r
}

func (r *rival) must(err error) {
	if err != nil {
		r.b.Fatal(err)
	}
}

// ask returns the rest of the first line that begins with the prefix.
func (r *rival) ask(commands, prefix string) string {
	_, err := fmt.Fprintln(r.in, commands)
	r.must(err)
	for r.out.Scan() {
		if rest, found := strings.CutPrefix(r.out.Text(), prefix); found {
			return rest
		}
	}
	r.b.Fatalf("no %q after %q", prefix, commands)
	return ""
}

func (r *rival) close() {
	if r.process.ProcessState == nil {
		r.must(r.in.Close())
		r.must(r.process.Wait())
	}
}

func (r *rival) reply(game cotuong.Game) board.Move {
	moves := strings.Trim(fmt.Sprint(game.Moves()), "[]")
	text, _, _ := strings.Cut(r.ask("position startpos moves "+moves+"\ngo depth 7", "bestmove "), " ")
	move, _ := board.ParseMove(text)
	return move
}

// BenchmarkPerftBesideFairyStockfish gives both programs the same command.
func BenchmarkPerftBesideFairyStockfish(b *testing.B) {
	const command, want = "position startpos\ngo perft 5", "133312995"
	r := startRival(b)
	var ours, theirs time.Duration
	for b.Loop() {
		began := time.Now()
		our := talk(b, command)
		ours += time.Since(began)
		began = time.Now()
		their := r.ask(command, "Nodes searched: ")
		theirs += time.Since(began)
		if their != want || !strings.HasSuffix(our, " "+want+"\n") {
			b.Fatalf("Fairy-Stockfish counts %s, and we say:\n%s", their, our)
		}
	}
	b.ReportMetric(ours.Seconds()/float64(b.N), "our-s")
	b.ReportMetric(theirs.Seconds()/float64(b.N), "their-s")
	b.ReportMetric(theirs.Seconds()/ours.Seconds(), "times-as-fast")
}

// play returns a game that the rules have judged to its end.
func (r *rival) play(us board.Side, ours func(engine.Game) board.Move) cotuong.Game {
	r.ask("ucinewgame\nisready", "readyok")
	game := cotuong.NewGame(board.Start())
	for !game.Over() {
		var err error
		if game.Turn() == us {
			game, err = game.Play(ours(engine.Game{Start: game.Start, Moves: game.Moves()}))
		} else {
			game, err = game.Play(r.reply(game))
		}
		r.must(err)
	}
	return game
}

// BenchmarkMatchWithFairyStockfish plays 20 games of the top level at 100 ms a
// move against depth 7, with colours alternating.
func BenchmarkMatchWithFairyStockfish(b *testing.B) {
	r, chance := startRival(b), rand.New(rand.NewPCG(1, 2))
	var wins, draws, losses, moves, looks float64
	ours := func(game engine.Game) board.Move {
		moves++
		began := time.Now()
		return engine.Reply(game, engine.TopLevel, chance, func() bool {
			looks++
			return time.Since(began) >= 100*time.Millisecond
		})
	}
	for b.Loop() {
		for round := range 20 {
			us := board.Side(round % 2)
			if result := r.play(us, ours).Outcome().Result; result == cotuong.Draw {
				draws++
			} else if string(result) == us.String() {
				wins++
			} else {
				losses++
			}
		}
	}
	b.ReportMetric(wins, "wins")
	b.ReportMetric(draws, "draws")
	b.ReportMetric(losses, "losses")
	b.ReportMetric(100*(wins+draws/2)/(wins+draws+losses), "%score")
	b.ReportMetric(1024*looks/moves, "nodes/move") // shows how much of a core we had
}
