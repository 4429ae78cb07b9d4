package lobby_test

import (
	"testing"
	"testing/synctest"
	"time"

	"parlour/handlers"
	"parlour/handlers/sitetest"
	"parlour/models/updown"
)

func TestAnotherServerTakesOverATable(t *testing.T) {
	t.Parallel()
	first := sitetest.New(t)
	second := sitetest.New(t, func(config *handlers.Config) { config.Store, config.Now = first.Store, first.Now })
	p := playing(t, first, 1)
	first.Stop()
	p.timeUp()
	expectData(t, second.Browser().Get(p.address).OK(), "phase", "over")
}

func TestSlowDatabaseDoesNotShortenACountdown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := gather(t, sitetest.New(t), 1)
		id, unlock := p.stored().ID, make(chan struct{})
		go func() {
			_, _ = p.Store.ChangeTable(t.Context(), id, func(*updown.Table) error {
				<-unlock
				return nil
			})
		}()
		synctest.Wait()
		go p.post(0, "start")
		synctest.Wait()
		p.Advance(2 * time.Second)
		close(unlock)
		time.Sleep(time.Second) // of the bubble's time, in which writes wait for company
		expectData(t, p.look(0), "phase", "starting", "seconds", "3")
	})
}
