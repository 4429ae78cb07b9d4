package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"parlour/models/updown"
)

type tablesLoad struct {
	Players  int           `default:"2000" help:"How many play, in eights."`
	WarmUp   time.Duration `default:"20s" help:"The time over which the tables start, before measuring."`
	Duration time.Duration `default:"1m" help:"How long to measure."`
	Think    time.Duration `default:"2s" help:"A player picks after between a quarter of this and all of it."`
	Solvers  int           `help:"How many visitors keep the bots and solvers busy meanwhile."`
}

func (l tablesLoad) Run(ctx context.Context, target *target, out report) error {
	server, err := target.start(ctx)
	if err != nil {
		return err
	}
	defer server.stop()
	// With two threads, the players would spend the time that they wait in waking each other.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(max(1, runtime.NumCPU()/2)))
	ctx, end := context.WithCancel(ctx)
	defer end()
	idle := server.memory()

	var tally tally
	var seating errgroup.Group
	tables := l.Players / updown.DefaultSeats
	for n := range tables {
		seating.Go(func() error {
			pause(ctx, l.WarmUp*time.Duration(n)/time.Duration(tables))
			return l.startTable(ctx, server.url, &tally)
		})
	}
	if err := seating.Wait(); err != nil {
		return err
	}
	for n := range l.Solvers {
		go keepBusy(ctx, newBrowser(server.url), n)
	}
	_, _, _ = tally.take() // the warm-up's
	tally.requests.Store(0)
	tally.events.Store(0)
	start, machine, memory := time.Now(), readMachine(), 0
	userBefore, kernelBefore := server.modes()
	for ; ctx.Err() == nil && (time.Since(start) < l.Duration || !tally.begun() && time.Since(start) < time.Minute); pause(ctx, time.Second/4) {
		memory = max(memory, server.memory())
	}
	took := time.Since(start)
	user, kernel := server.modes()
	user, kernel = user-userBefore, kernel-kernelBefore
	picks, reveals, fault := tally.take()
	if picks == 0 || len(reveals) == 0 {
		return errors.Join(errors.New("no round was played in this time"), fault)
	}
	players := tables * updown.DefaultSeats
	out.line("players", "%d at %d tables for %v", players, tables, took.Round(time.Second))
	out.line("picks", "%d, %.0f a second", picks, float64(picks)/took.Seconds())
	out.line("lost picks", "%d", tally.lost.Load())
	out.line("dropped streams", "%d", tally.dropped.Load())
	out.line("last pick to reveal", "median %v, 99%% %v, most %v", percentile(reveals, 50), percentile(reveals, 99), percentile(reveals, 100))
	out.line("per pick", "%.1f requests, %.1f events", float64(tally.requests.Load())/float64(picks), float64(tally.events.Load())/float64(picks))
	out.line("server CPU per pick", "%d µs, of which %d in the kernel", (user+kernel).Microseconds()/picks, kernel.Microseconds()/picks)
	out.line("memory per player", "%.1f KiB (%d MiB idle, %d MiB at most)", float64(memory-idle)/1024/float64(players), idle>>20, memory>>20)
	out.line("the machine", "%s", readMachine().since(machine))
	return fault
}

func (l tablesLoad) startTable(ctx context.Context, origin string, tally *tally) error {
	table, host := &table{}, newBrowser(origin)
	var err error
	if table.address, err = host.post(ctx, "/updown/lobbies", ""); err != nil {
		return err
	}
	think := func() time.Duration { return l.Think/4 + rand.N(l.Think*3/4+1) }
	var connecting sync.WaitGroup
	for seat := range updown.DefaultSeats {
		visitor := host
		if seat > 0 {
			visitor = newBrowser(origin)
			if _, err := visitor.post(ctx, table.address+"/join", ""); err != nil {
				return err
			}
		}
		connecting.Add(1)
		go (&player{browser: visitor, table: table, think: think, tally: tally}).play(ctx, sync.OnceFunc(connecting.Done))
	}
	connecting.Wait()
	_, err = host.post(ctx, table.address+"/start", "")
	return err
}
