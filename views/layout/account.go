package layout

import (
	"context"

	"github.com/a-h/templ"

	"parlour/views/ui"
)

func accountLabel(ctx context.Context, who ui.Player) string {
	if who.Account {
		return ui.T(ctx, "account.of", "name", who.Nickname.Chosen())
	}
	return ui.T(ctx, "account.title")
}

// preferences puts the settings for sound and motion where styles and scripts find them.
func preferences(ctx context.Context) (attributes templ.OrderedAttributes) {
	visit := ui.VisitOf(ctx)
	if visit.Muted {
		attributes = append(attributes, templ.KeyValue[string, any]{Key: "data-sound", Value: "off"})
	}
	if visit.Still {
		attributes = append(attributes, templ.KeyValue[string, any]{Key: "data-motion", Value: "reduce"})
	}
	return attributes
}
