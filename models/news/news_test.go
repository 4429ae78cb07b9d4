package news_test

import (
	"net/url"
	"strings"
	"testing"
	"time"

	"parlour/models/news"
	"parlour/models/refusal"
)

var (
	noon      = time.Date(2026, time.March, 14, 12, 0, 0, 0, time.UTC)
	languages = []string{"en", "de", "vi"}
)

func revise(t testing.TB, post news.Post, query string) (news.Post, error) {
	t.Helper()
	form, err := url.ParseQuery(query)
	if err != nil {
		t.Fatal(err)
	}
	return post.Revise(form, languages, noon)
}

func TestFormsThatAreRefused(t *testing.T) {
	for query, want := range map[string]string{
		"title_en=+%E2%80%8B":                                                 "title_en empty",
		"title_en=a&body_de=b":                                                "title_de untitled",
		"title_vi=" + strings.Repeat("ế", news.MaxTitle+1):                    "title_vi too_long",
		"title_en=a&body_en=" + strings.Repeat("b", 4001):                     "body_en too_long",
		"title_en=a&kind=gossip":                                              " bad_kind",
		"title_en=a&publish=soon":                                             " bad_publish",
		"title_en=a&zone=Mars/Olympus":                                        "zone admin.bad_zone",
		"title_en=a&zone=Local":                                               "zone admin.bad_zone",
		"title_en=a&publish=later":                                            "publish_at not_future",
		"title_en=a&publish=later&publish_at=2026-03-14T12:00":                "publish_at not_future",
		"title_en=a&publish=later&publish_at=2026-02-30T12:00":                "publish_at bad_time",
		"title_en=a&publish=now&expire_at=0001-01-01T00:00":                   "expire_at bad_time",
		"title_en=a&publish=now&expire_at=2026-03-14T12:00":                   "expire_at expires_early",
		"title_en=a&zone=Europe/Zurich&expire_at=2026-03-29T02:30":            "expire_at skipped_time",
		"title_en=a&publish=later&publish_at=2026-04-02&expire_at=2026-04-01": "expire_at expires_early",
	} {
		_, err := revise(t, news.Post{}, query)
		if refused := refusal.From(err); refused == nil || refused.Field+" "+strings.TrimPrefix(refused.Key, "admin.news.") != want {
			t.Errorf("%.70s: got %+v, want %s", query, refused, want)
		}
	}
}

func TestTimesAreReadInTheAdminsZone(t *testing.T) {
	for query, want := range map[string]string{
		"publish_at=2026-03-28T18:00&zone=Europe/Zurich":     "2026-03-28T17:00:00Z",
		"publish_at=2026-03-29+18:00&zone=Europe/Zurich":     "2026-03-29T16:00:00Z",
		"publish_at=+2026-03-15+&zone=Asia/Ho+Chi+Minh":      "2026-03-14T17:00:00Z",
		"publish_at=2026-03-14T09:00:30&zone=America/Bogota": "2026-03-14T14:00:30Z",
		"publish_at=2026-03-14T12:01":                        "2026-03-14T12:01:00Z",
	} {
		post, err := revise(t, news.Post{}, "title_en=a&publish=Later&"+query)
		if got := post.PublishAt.UTC().Format(time.RFC3339); err != nil || got != want || post.State(noon) != news.Scheduled {
			t.Errorf("%s: got %s, %v; want %s", query, got, err, want)
		}
	}
}

func TestOnlyAPostThatWasNotShowingBecomesNewAgain(t *testing.T) {
	earlier := noon.Add(-time.Hour)
	for _, test := range []struct {
		post news.Post
		want time.Time
	}{
		{news.Post{PublishAt: earlier}, earlier},
		{news.Post{PublishAt: earlier, Withdrawn: true}, noon},
		{news.Post{PublishAt: earlier, ExpireAt: noon}, noon},
		{news.Post{}, noon},
	} {
		got, err := revise(t, test.post, "title_en=a&publish=now")
		if err != nil || !got.PublishAt.Equal(test.want) || got.State(noon) != news.Published {
			t.Errorf("%s became %+v, %v", test.post.State(noon), got, err)
		}
	}
}

func TestMissingTranslationsFallBack(t *testing.T) {
	post, err := revise(t, news.Post{}, "title_vi=Tin&title_de=Neu&body_de=%EF%BB%BF%0D%0A++eins%0D%0Azwei%00+")
	if err != nil || post.State(noon) != news.Draft {
		t.Fatal(post, err)
	}
	for wanted, want := range map[string]string{"vi": "Tin vi", "de": "Neu de", "en": "Neu de"} {
		title, language := post.Title(wanted)
		if body, bodyLanguage := post.Body(wanted); title+" "+language != want || body != "  eins\nzwei" || bodyLanguage != "de" {
			t.Errorf("in %s: %s (%s), %q (%s)", wanted, title, language, body, bodyLanguage)
		}
	}
	post.Texts["en"] = news.Text{Title: "News"}
	if title, _ := post.Title("es"); title != "News" {
		t.Errorf("English comes before the others, but got %s", title)
	}
}

func TestEdition(t *testing.T) {
	hours := func(n int) time.Time { return noon.Add(time.Duration(n) * time.Hour) }
	edition := news.EditionAt([]news.Post{
		{ID: "old", PublishAt: hours(-30)}, {ID: "pinned", PublishAt: hours(-50), Pinned: true},
		{ID: "shop", PublishAt: hours(-1), Kind: news.Shop}, {ID: "fresh", PublishAt: hours(-2), ExpireAt: hours(3)},
		{ID: "draft"}, {ID: "coming", PublishAt: hours(4)}, {ID: "gone", PublishAt: hours(-1), ExpireAt: noon},
		{ID: "withdrawn", PublishAt: hours(1), Withdrawn: true},
	}, noon)
	var order []string
	for _, post := range edition.Posts {
		order = append(order, post.ID)
	}
	if got := strings.Join(order, " "); got != "pinned shop fresh old" || edition.Over(hours(2)) || !edition.Over(hours(3)) || !edition.Newest().Equal(hours(-1)) {
		t.Errorf("got %s until %s", got, edition.Until)
	}
	for _, test := range []struct {
		read  time.Time
		child bool
		want  string
	}{{time.Time{}, false, "shop"}, {time.Time{}, true, "fresh"}, {hours(-2), true, ""}, {hours(-1), false, ""}} {
		if got, _ := edition.Headline(test.read, test.child); got.ID != test.want {
			t.Errorf("%+v: got %q", test, got.ID)
		}
	}
	if got, _ := news.EditionAt(edition.Posts, hours(40)).Headline(time.Time{}, false); got.ID != "pinned" {
		t.Errorf("days later the headline is %q", got.ID)
	}
}

func FuzzRevise(f *testing.F) {
	f.Add("title_en=a&body_en=b&publish=later&publish_at=2026-04-02T10:00&zone=Europe/Zurich&expire_at=2027-01-01")
	f.Fuzz(func(t *testing.T, query string) {
		form, _ := url.ParseQuery(query)
		post, err := news.Post{}.Revise(form, languages, noon)
		if title, _ := post.Title("es"); err == nil && (title == "" || post.State(noon) == news.Expired) || err != nil && refusal.From(err) == nil {
			t.Errorf("got %+v, %v", post, err)
		}
	})
}
