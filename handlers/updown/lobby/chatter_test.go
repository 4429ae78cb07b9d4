package lobby_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"parlour/handlers"
	"parlour/handlers/sitetest"
	"parlour/models/store/storetest"
	"parlour/models/table"
	"parlour/models/updown/chatter"
)

func TestASeatShowsItsCharacterAndItsEntry(t *testing.T) {
	p := playing(t, sitetest.New(t), 1)
	if animal := p.stored().Seats[0].Nickname.Animal(); !p.look(0).Has(`.seat-0 img[src$="/figures/` + animal + `.svg"]`) {
		t.Errorf("a guest does not look like their %s", animal)
	}
	events, joiner := p.players[0].Stream(p.address+"/events"), p.Browser()
	look := joiner.Post("/updown/character", "hat", "hat-cap", "entry", "entry-slide").OK().Data("look")
	joiner.Post(p.address + "/join").OK()
	p.playRight(0)
	events.Await(`[data-phase=exchange] .seat-1.entering.entry-1 img[src$="/` + look + `.svg"]`)
	look = joiner.Post("/updown/character", "hat", "hat-beanie").OK().Data("look")
	events.Await(`.seat-1 img[src$="/` + look + `.svg"]`)
	if strings.Contains(events.Received, `name="emote"`) {
		t.Error("events carry the menu of emotes")
	}
}

func TestEmotesArePresetsWithAPause(t *testing.T) {
	p := gather(t, sitetest.New(t), 2)
	events, version := p.players[1].Stream(p.address+"/events"), p.stored().Version
	events.Next()
	p.post(0, "emote", "emote", "take Up").Refused("emote.unknown")
	p.Browser().Post(p.address+"/emote", "emote", "wow").Refused("table.not_seated")
	if !p.post(0, "emote", "emote", "wow").OK().Has(".seat-0[data-emote=wow]") {
		t.Error("a page without scripts does not show the emote")
	}
	if event := events.Await(".seat-0[data-emote=wow]"); event.Has("#table") || p.stored().Version != version {
		t.Error("an emote redrew the table")
	}
	p.Advance(table.EmotePause - time.Second)
	p.post(0, "emote", "emote", "hello").Refused("emote.too_soon")
	p.Advance(time.Second)
	p.post(0, "emote", "emote", "hello").OK()
	events.Await("[data-emote=hello]")
	p.Advance(table.EmoteShown)
	if p.look(1).Has("[data-emote]") {
		t.Error("an old emote is still shown")
	}
}

func TestOnlyATableByLinkOffersDirectEmotes(t *testing.T) {
	site := sitetest.New(t)
	public, private := gather(t, site, 1, "visibility", "public"), gather(t, site, 1)
	if public.look(0).Has("#direct") || !private.look(0).Has("#direct input:not([checked])") {
		t.Error("the choice is at the wrong table, or made already")
	}
	public.post(0, "opt-in").Refused("emote.direct.only_by_link")
	public.post(0, "introduce").Refused("emote.direct.only_by_link")
	site.Browser().Post(private.address + "/opt-in").Refused("table.not_seated")
	private.post(0, "introduce", "description", "v=0"+strings.Repeat("a", chatter.MaxDescription)).Refused("emote.direct.bad_description")
	private.post(0, "introduce", "description", "v=0", "peer", "\x00", "to", "nobody").Refused("emote.direct.no_peer")
}

func TestIntroductionsAndEmotesCrossServers(t *testing.T) {
	database := storetest.PostgresAddress(t)
	shared := func(config *handlers.Config) { config.DB = storetest.Open(t, database).DB }
	p, other := gather(t, sitetest.New(t, shared), 2), sitetest.New(t, shared)
	script := func(b *sitetest.Browser) *sitetest.Browser { return b.With("Prefer", "return=minimal") }
	near, far := script(p.players[0]), other.Browser()
	far.Post(p.address + "/join").OK()
	farEvents, shyEvents := far.Stream(p.address+"/events"), p.players[1].Stream(p.address+"/events")

	farPeer, nearPeer := script(far).Post(p.address+"/opt-in").OK().Body, near.Post(p.address+"/opt-in").OK().Body
	const offer = "v=0\r\nc=IN IP4 192.0.2.7\r\n"
	near.Post(p.address+"/introduce", "peer", nearPeer, "to", farPeer, "description", offer).OK()
	var roster struct {
		Contacts []struct{ ID, Description string }
	}
	err := json.Unmarshal([]byte(farEvents.Await(`[data-roster*="192.0.2.7"]`).Data("roster")), &roster)
	if err != nil || len(roster.Contacts) != 1 || roster.Contacts[0].ID != nearPeer || roster.Contacts[0].Description != offer {
		t.Errorf("the other server tells %+v: %v", roster, err)
	}

	near.Post(p.address+"/emote", "emote", "wow", "served", "0,2").OK()
	shyEvents.Await("[data-emote=wow]")
	p.post(1, "emote", "emote", "hello").OK()
	farEvents.Await("[data-emote=hello]")
	if strings.Contains(shyEvents.Received, "roster") || strings.Contains(farEvents.Received, `data-emote="wow"`) {
		t.Error("a player who did not opt in was introduced, or a peer got an emote twice")
	}
	near.Post(p.address+"/opt-out", "peer", nearPeer).OK()
	farEvents.Await(`[data-roster*='"contacts":[]']`)
}
