package news_test

import (
	"net/http"
	"testing"

	"parlour/handlers"
	"parlour/handlers/sitetest"
	"parlour/models/store/storetest"
)

func TestAnotherServersBoardFollows(t *testing.T) {
	address := storetest.PostgresAddress(t)
	server := func() *sitetest.Site {
		return sitetest.New(t, func(config *handlers.Config) { config.DB = storetest.Open(t, address).DB })
	}
	here, there := server(), server()
	keeper := here.Admin("Keeper")
	keeper.Post("/admin/switches/jass", "on", "false").OK()
	here.Browser().Get("/jass").Expect(http.StatusForbidden)
	sitetest.Eventually(t, "the other server", func() bool { return there.Browser().Get("/jass").Status == http.StatusForbidden })
}
