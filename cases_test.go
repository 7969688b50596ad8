package homeward_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	_ "github.com/homeward-go/homeward/aeroplane"
	_ "github.com/homeward-go/homeward/family"
	"github.com/homeward-go/homeward/internal/cases"
	_ "github.com/homeward-go/homeward/ludo"
)

func TestCases(t *testing.T) { checkFolder(t, filepath.Join("testdata", "cases")) }

// The peers' cases come from other people's engines, and are not ours to copy.
func TestPeerCases(t *testing.T) {
	folder := os.Getenv("HOMEWARD_PEER_CASES")
	if folder == "" {
		t.Skip("HOMEWARD_PEER_CASES is not set")
	}
	checkFolder(t, folder)
}

func checkFolder(t *testing.T, folder string) {
	files, err := filepath.Glob(filepath.Join(folder, "*.txt"))
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			cases.CheckFile(t, file)
		})
	}
}
