package uci

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"parlour/models/cotuong/board"
	"parlour/models/cotuong/engine"
)

// begin starts what "go" asks for. Even a refusal ends in a bestmove, since a board waits for one.
func (d *dialogue) begin(ctx context.Context, words []string) {
	d.job.finish()
	o, err := parseOrder(words)
	if d.game == nil {
		err = errors.New("the last position was refused")
	}
	if err != nil {
		d.say("info string go: %v\nbestmove (none)", err)
		return
	}
	game, position := *d.game, d.game.Start
	for _, move := range game.Moves {
		position.Make(move)
	}
	if depth := o.limit("perft"); depth > 0 {
		d.job = job{counting: true}
		d.job.start(ctx, func(ctx context.Context) { d.divide(ctx, position, depth) })
		return
	}
	soft, hard := o.budget(position.Side())
	d.job = job{endless: o.infinite || hard == 0 && o.depth() == 0 && o.limit("nodes") == 0}
	d.job.start(ctx, func(ctx context.Context) { d.search(ctx, game, o, soft, hard) })
}

func (d *dialogue) search(ctx context.Context, game engine.Game, o order, soft, hard time.Duration) {
	began := time.Now()
	if d.engine == nil {
		d.engine = engine.New(tableNodes)
	}
	result := d.engine.Search(game, engine.Limits{
		Depth: o.depth(), Nodes: o.limit("nodes"), Only: o.only,
		Stop: func() bool { return ctx.Err() != nil || hard > 0 && time.Since(began) >= hard },
		Deepen: func(result engine.Result) bool {
			d.report(result, time.Since(began))
			return soft == 0 || time.Since(began) < soft
		},
	})
	if o.infinite {
		<-ctx.Done() // the protocol forbids an answer before stop
	}
	if result.Move == board.NoMove {
		d.say("info depth 0 score mate 0\nbestmove (none)")
		return
	}
	d.report(result, time.Since(began))
	d.say("bestmove %s", result.Move)
}

func (d *dialogue) report(result engine.Result, spent time.Duration) {
	score := fmt.Sprint("cp ", result.Score)
	if moves, mate := result.Score.MateIn(); mate {
		score = fmt.Sprint("mate ", moves)
	}
	d.say("info depth %d score %s nodes %d time %d pv %s",
		result.Depth, score, result.Nodes, spent.Milliseconds(), strings.Trim(fmt.Sprint(result.Line), "[]"))
}

// divide prints perft for each first move, and then the sum.
func (d *dialogue) divide(ctx context.Context, position board.Position, depth int) {
	var total uint64
	for _, move := range position.LegalMoves() {
		nodes := count(ctx, position.After(move), depth-1)
		if ctx.Err() != nil {
			d.say("info string perft was stopped")
			return
		}
		d.say("%s: %d", move, nodes)
		total += nodes
	}
	d.say("\nNodes searched: %d", total)
}

// count is perft in portions small enough to stop between.
func count(ctx context.Context, position board.Position, depth int) (nodes uint64) {
	if ctx.Err() != nil {
		return 0
	}
	if depth <= 3 {
		return position.Perft(depth)
	}
	for _, move := range position.LegalMoves() {
		nodes += count(ctx, position.After(move), depth-1)
	}
	return nodes
}
