package notify_test

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"parlour/handlers"
	"parlour/handlers/sitetest"
	"parlour/models/ids"
	"parlour/models/news"
)

// service stands in for a push service on loopback, and for the browser behind it.
type service struct {
	*httptest.Server
	key      *ecdh.PrivateKey
	auth     []byte
	status   atomic.Int64
	received chan []byte
}

func newService(t *testing.T) (*service, *sitetest.Site) {
	s := &service{auth: []byte("sixteen of these"), received: make(chan []byte, 10)}
	s.key, _ = ecdh.P256().GenerateKey(rand.Reader)
	s.status.Store(http.StatusCreated)
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		if !strings.HasPrefix(r.Header.Get("Authorization"), "vapid t=") {
			t.Error("the message is not signed")
		}
		w.WriteHeader(int(s.status.Load()))
		s.received <- body
	}))
	t.Cleanup(s.Close)
	return s, sitetest.New(t, func(config *handlers.Config) { config.Push = s })
}

func (s *service) RoundTrip(r *http.Request) (*http.Response, error) {
	r.URL.Scheme, r.URL.Host = "http", s.Listener.Addr().String()
	return s.Client().Transport.RoundTrip(r)
}

func (s *service) subscribe(browser *sitetest.Browser, endpoint string, topics ...string) *sitetest.Page {
	text := base64.RawURLEncoding.EncodeToString
	return browser.Post("/notifications", append(topics, "endpoint", endpoint, "p256dh", text(s.key.PublicKey().Bytes()), "auth", text(s.auth))...)
}

// next decrypts a message as RFC 8291 says.
func (s *service) next(t *testing.T) string {
	t.Helper()
	sitetest.Eventually(t, "a notification", func() bool { return len(s.received) > 0 })
	body := <-s.received
	salt, sender, sealed := body[:16], body[21:86], body[86:]
	public, _ := ecdh.P256().NewPublicKey(sender)
	shared, _ := s.key.ECDH(public)
	secret, _ := hkdf.Key(sha256.New, shared, s.auth, "WebPush: info\x00"+string(s.key.PublicKey().Bytes())+string(sender), 32)
	key, _ := hkdf.Key(sha256.New, secret, salt, "Content-Encoding: aes128gcm\x00", 16)
	nonce, _ := hkdf.Key(sha256.New, secret, salt, "Content-Encoding: nonce\x00", 12)
	block, _ := aes.NewCipher(key)
	gcm, _ := cipher.NewGCM(block)
	text, err := gcm.Open(nil, nonce, sealed, nil)
	if err != nil {
		t.Fatal(err)
	}
	return string(bytes.TrimRight(text, "\x00\x02"))
}

const endpoint = "https://fcm.googleapis.com/fcm/send/abc"

func TestATurnIsPushedUntilTheSubscriptionIsGone(t *testing.T) {
	s, site := newService(t)
	red, black := site.Browser(), site.Browser()
	key := s.subscribe(black.With("Accept-Language", "es"), endpoint, "turns", "yes").OK().Data("key")
	site.Restart()
	sitetest.Equal(t, "the key after a restart", black.Get("/notifications").Data("key"), key)
	game := red.Post("/cotuong/games", "opponent", "link", "days", "1").OK().Path
	black.Post(game + "/join").OK()
	s.status.Store(http.StatusGone)
	red.Post(game+"/moves", "move", "h2e2").OK()
	sitetest.Equal(t, "the message", s.next(t), `{"title":"Cờ tướng","body":"Te toca","address":"`+game+`"}`)
	sitetest.Eventually(t, "the subscription to go", func() bool { return !black.Get("/notifications").Has("#push data") })
}

func TestNewsIsPushedOnce(t *testing.T) {
	s, site := newService(t)
	s.subscribe(site.Browser(), endpoint, "news", "yes").OK()
	s.subscribe(site.Browser(), endpoint+"d", "turns", "yes").OK()
	for _, title := range []string{"First", "Second"} {
		post := news.Post{ID: ids.New(), Kind: news.News, Texts: map[string]news.Text{"en": {Title: title}}, PublishAt: site.Now()}
		site.Stop()
		if err := site.Store.SavePost(t.Context(), post); err != nil {
			t.Fatal(err)
		}
		site.Start()
		sitetest.Equal(t, "the message", s.next(t), `{"title":"News","body":"`+title+`","address":"/news"}`)
	}
}

func TestOnlyTheBrowsersOwnServicesAreCalled(t *testing.T) {
	s, site := newService(t)
	for _, other := range []string{
		s.URL, "http://fcm.googleapis.com/x", "https://fcm.googleapis.com.example/x", "https://fcm.googleapis.com:8443/x",
		"https://fcm.googleapis.com@example.org/x", "https://evilpush.apple.com/x", "::", "",
	} {
		s.subscribe(site.Browser(), other, "turns", "yes").Refused("push.unknown_service")
	}
	s.subscribe(site.Browser(), "https://web.push.apple.com/x", "turns", "yes").OK()
}
