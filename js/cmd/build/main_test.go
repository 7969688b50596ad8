package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestParts(t *testing.T) {
	tags, err := tagsFor("rules, Bots,words")
	require.NoError(t, err)
	assert.Equal(t, []string{"homeward_nopictures", "homeward_noreceipts"}, tags)
	_, err = tagsFor("bot")
	assert.ErrorContains(t, err, `"bots"`)
}

func TestOnlyAFolderOfItsOwnBecomesAPackage(t *testing.T) {
	for present, want := range map[string]string{"engine.js": `{ "type": "module" }` + "\n", "package.json": "theirs", "app.js": ""} {
		folder := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(folder, present), []byte("theirs"), 0o644))
		require.NoError(t, write(folder, map[string][]byte{"engine.js": []byte("ours")}))
		got, _ := os.ReadFile(filepath.Join(folder, "package.json"))
		assert.Equal(t, want, string(got), present)
	}
}
