package rankings_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"parlour/handlers/sitetest"
	"parlour/models/updown/rankings"
)

const clanKinds = "/admin/clans/kinds"

func TestAdminsNameVIPsAndAddKinds(t *testing.T) {
	site := sitetest.New(t)
	keeper, linh := site.Admin("Keeper"), site.SignedUp("Linh")
	var kind, clan, vip string
	for range 2 { // the second tap does nothing
		vip = keeper.Post(clanKinds+"/vip", "name", " linh ").OK().Attr("[data-kind=vip] li", "data-clan")
		kind = keeper.Post(clanKinds, "name", "Schools").OK().All("data-kind")[2]
		clan = keeper.Post(clanKinds+"/"+kind, "name", "<b>North</b>").OK().Attr(`[data-kind="`+kind+`"] li`, "data-clan")
	}
	if got := linh.Post("/updown/rankings/clans/"+kind, "clan", clan).OK().Text("[data-backed] bdi"); got != "<b>North</b>" {
		t.Errorf("Linh backs %q", got)
	}
	for range 2 {
		keeper.Post("/admin/clans/" + vip + "/remove").OK()
		keeper.Post(clanKinds + "/" + kind + "/remove").OK()
	}
	linh.Get("/updown/rankings/clans/" + kind).Expect(http.StatusNotFound)
	linh.Post("/updown/rankings/clans/vip", "clan", vip).Refused("rankings.no_such_clan")
	keeper.ExpectLog("Named Linh a VIP", "Added the kind of clan Schools", "Added the clan <b>North</b> (Schools)",
		"Removed the clan Linh", "Removed the kind of clan Schools")
}

func TestClanFormsRefuseWhatIsPastALimit(t *testing.T) {
	keeper := sitetest.New(t).Admin("Keeper")
	if got := keeper.Post(clanKinds+"/vip", "name", "Nobody").Refused("admin.clans.no_account").Attr("#name-vip", "value"); got != "Nobody" {
		t.Errorf("the field holds %q", got)
	}
	keeper.Post(clanKinds+"/platform", "name", " ").Refused("input.name_missing")
	keeper.Post(clanKinds+"/platform", "name", strings.Repeat("x", rankings.MaxName+1)).Refused("input.name_too_long")
	keeper.Post(clanKinds+"/country", "name", "Atlantis").Expect(http.StatusNotFound)
	for i := range rankings.MaxKinds {
		keeper.Post(clanKinds, "name", fmt.Sprint("Kind ", i)).OK()
	}
	keeper.Post(clanKinds, "name", "One more").Refused("rankings.too_many_kinds")
}
