package pack_test

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"testing"

	"parlour/handlers/pack/packtest"
	"parlour/handlers/rooms"
)

const older, newer, move = "aaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbb", "cccccccccccccccc"

func TestPackPlaysOnTheDevice(t *testing.T) {
	site := packtest.New(t, rooms.Settings{})
	for _, id := range []string{older, newer, older} {
		if got := site.Ask(http.StatusSeeOther, "POST", "/jass", id, ""); !got.Has("Location", "/jass/"+id) {
			t.Errorf("a new slate answers %v", got.Headers)
		}
	}
	for range 2 {
		site.Ask(http.StatusSeeOther, "POST", "/jass/"+older+"/entries", move, "team=A&points=57")
	}
	site.Ask(http.StatusUnprocessableEntity, "POST", "/jass/"+older+"/entries", "", "team=A&points=many")
	if doc := site.Documents[older]; len(site.Documents) != 2 || len(doc.Moves) != 1 || doc.Moves[0].ID != move {
		t.Errorf("the device holds %+v", site.Documents)
	}

	latest := site.Ask(http.StatusOK, "GET", "/jass/", "", "")
	for _, want := range []string{`data-total="57"`, `<html lang="es"`, "/static/r1/"} {
		if !strings.Contains(latest.Body, want) {
			t.Errorf("the last slate played lacks %s", want)
		}
	}
	if !latest.Has("Content-Language", "es") || !latest.Has("X-Content-Type-Options", "nosniff") {
		t.Errorf("the headers are %v", latest.Headers)
	}
}

func TestPackLeavesTheRestToTheServer(t *testing.T) {
	site := packtest.New(t, rooms.Settings{})
	site.Ask(http.StatusSeeOther, "POST", "/jass", older, "")
	for _, path := range []string{"/updown", "/jass/" + newer, "/jass/" + older + "/watch"} {
		site.Ask(http.StatusNotFound, "GET", path, "", "")
	}
}

func TestPackApologisesForFailingStorage(t *testing.T) {
	site := packtest.New(t, rooms.Settings{})
	for _, failure := range []func(string) error{
		func(string) error { return errors.New("quota exceeded") },
		func(string) error { panic("no such method") },
	} {
		site.Before = failure
		site.Ask(http.StatusInternalServerError, "POST", "/jass", older, "")
		site.Ask(http.StatusInternalServerError, "GET", "/jass", "", "")
		site.Ask(http.StatusInternalServerError, "GET", "/jass/"+older, "", "")
	}
}

func FuzzAnswer(f *testing.F) {
	for _, seed := range []string{"", "null", `{"method":"GET","url":"/jass"}`, `{"method":"a b"}`, `{"method":"POST","url":"/jass","body":"%"}`} {
		f.Add(seed)
	}
	site := packtest.New(f, rooms.Settings{})
	f.Fuzz(func(t *testing.T, question string) {
		head, _ := site.Answer(question)
		var got packtest.Answer
		if err := json.Unmarshal([]byte(head), &got); err != nil || got.Status < 200 || got.Status >= 500 {
			t.Errorf("%q is answered with %s", question, head)
		}
	})
}

func TestPackKeepsAClosedRoomShut(t *testing.T) {
	site := packtest.New(t, rooms.Settings{})
	site.Closed = "/dice /jass"
	site.Ask(http.StatusForbidden, "POST", "/jass", older, "")
	site.Ask(http.StatusOK, "GET", "/cotuong", "", "")
}
