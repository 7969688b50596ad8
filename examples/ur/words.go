package ur

import (
	"embed"

	"github.com/homeward-go/homeward/locale"
)

//go:embed words
var catalogues embed.FS

func init() {
	if err := locale.RegisterFS(catalogues); err != nil {
		panic(err)
	}
}
