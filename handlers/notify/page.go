package notify

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/push"
	"parlour/models/typed"
	view "parlour/views/account"
	"parlour/views/ui"
)

// Register adds the page on which a browser subscribes.
func (s *Sender) Register(e *echo.Echo) {
	e.GET(view.NotificationsAddress, s.show)
	e.POST(view.NotificationsAddress, s.subscribe)
}

func (s *Sender) show(c echo.Context) error {
	_, key, noKey := s.keys(c.Request().Context())
	own, err := s.Store.Of(c.Request().Context(), web.Player(c))
	if err := cmp.Or(noKey, err); err != nil {
		return err
	}
	return web.Show(c, view.NotificationsPage(key, own))
}

// subscribe forgets a browser that asks for nothing.
func (s *Sender) subscribe(c echo.Context) (err error) {
	ctx := c.Request().Context()
	subscription := push.Subscription{
		Endpoint: c.FormValue("endpoint"), P256dh: c.FormValue("p256dh"), Auth: c.FormValue("auth"),
		Turns: typed.Yes(c.FormValue("turns")), News: typed.Yes(c.FormValue("news")),
		Language: ui.VisitOf(ctx).Language.Code, Origin: ui.VisitOf(ctx).Origin, CreatedMs: s.Now().UnixMilli(),
	}
	if err := cmp.Or(subscription.Check(), web.Reserve(c, 4<<10)); err != nil {
		return err
	}
	if !subscription.Turns && !subscription.News {
		err = s.Store.Unsubscribe(ctx, subscription.Endpoint)
	} else if subscription.PlayerID, _, err = web.EnsurePlayer(c); err == nil {
		err = s.Store.Subscribe(ctx, subscription)
	}
	if err != nil {
		return err
	}
	return web.Redirect(c, view.NotificationsAddress)
}
