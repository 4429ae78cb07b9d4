package rooms_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"parlour/handlers"
	"parlour/handlers/sitetest"
	"parlour/models/store/storetest"
)

func TestAReleasedAccountSignsInAndOpensAGameOfEachKind(t *testing.T) {
	file := filepath.Join(t.TempDir(), "parlour.db")
	content, err := os.ReadFile("../../models/store/testdata/schema-14.db")
	if err := errors.Join(err, os.WriteFile(file, content, 0o600)); err != nil {
		t.Fatal(err)
	}
	site := sitetest.New(t, func(config *handlers.Config) { config.DB = storetest.Open(t, file).DB })
	b := site.Browser()
	b.SignIn("Rösli").OK()
	documents, err := site.Store.AllHeads(t.Context(), "yfdjgzdcejjoob4t")
	kinds := map[string]bool{}
	for _, doc := range documents {
		kinds[doc.Kind] = true
		b.Get("/" + doc.Kind + "/" + doc.ID).OK()
	}
	if err != nil || len(kinds) != 10 {
		t.Errorf("opened %v: %v", kinds, err)
	}
}
