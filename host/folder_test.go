package host_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.etcd.io/bbolt"

	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosttest"
)

const databaseName = "homeward.db"

func openFolder(tb testing.TB, dir string) *host.Folder {
	tb.Helper()
	folder, err := host.OpenFolder(dir)
	require.NoError(tb, err)
	tb.Cleanup(func() { assert.NoError(tb, folder.Close()) })
	return folder
}

// filesIn returns the text of each file in a folder and below it.
func filesIn(t *testing.T, dir string) map[string]string {
	files := map[string]string{}
	require.NoError(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(data)
		return err
	}))
	return files
}

func writeFiles(t *testing.T, dir string, files map[string]string) {
	for name, text := range files {
		path := filepath.Join(dir, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	}
}

// textOf returns a table's changes, a line for each.
func textOf(t *testing.T, store host.Store, id string) string {
	t.Helper()
	_, changes, err := store.Read(t.Context(), id, 0)
	require.NoError(t, err, id)
	return string(bytes.Join(changes, []byte("\n"))) + "\n"
}

func linesOf(text string) [][]byte { return bytes.Fields([]byte(text)) }

func TestTheStoresConform(t *testing.T) {
	assert.NoError(t, hosttest.CheckStore(t.Context(), openFolder(t, t.TempDir())))
	assert.NoError(t, hosttest.CheckStore(t.Context(), new(host.Memory)))
}

func TestAFolderIsOpenOnceAtATime(t *testing.T) {
	dir := t.TempDir()
	first := openFolder(t, dir)
	_, err := host.OpenFolder(dir)
	require.ErrorContains(t, err, "has it open")
	require.NoError(t, first.Close())
	assert.ErrorContains(t, first.Save(t.Context(), host.Write{ID: "late", Changes: linesOf("1")}), "not open")
	assert.ErrorContains(t, first.Scrub(t.Context()), "closed")
	openFolder(t, dir)
}

func TestOneWritesFaultIsNotTheOthers(t *testing.T) {
	folder := openFolder(t, t.TempDir())
	var writing sync.WaitGroup
	for i := range 40 {
		writing.Go(func() {
			id := strings.Repeat(fmt.Sprint(i), i%4)
			err := folder.Save(t.Context(), host.Write{ID: id, Changes: linesOf("1"), Index: map[string]int64{"all": 0}})
			assert.Equal(t, id == "", err != nil, "%q: %v", id, err)
		})
	}
	writing.Wait()
	n, err := folder.Count(t.Context(), "all", 0)
	require.NoError(t, err)
	assert.Equal(t, 30, n)
}

func TestScrubLeavesNoReplacedBytes(t *testing.T) {
	dir := t.TempDir()
	folder := openFolder(t, dir)
	const tables = 20
	write := func(i int, name string) host.Write {
		line := strings.Repeat(name, 1+i*i*20) // some span many pages
		return host.Write{ID: fmt.Sprint(i), Replace: true, Changes: linesOf(line), Index: map[string]int64{name: 0}}
	}
	var replacing sync.WaitGroup
	for i := range tables {
		require.NoError(t, folder.Save(t.Context(), write(i, "Erased")))
	}
	for i := range tables {
		w := write(i/2, "Kept")
		w.ID, w.Old = fmt.Sprint(i), host.Version{Changes: 1}
		replacing.Go(func() { assert.NoError(t, folder.Save(t.Context(), w)) })
	}
	replacing.Wait()
	require.True(t, strings.Contains(filesIn(t, dir)[databaseName], "Erased"), "or there is nothing to scrub")

	var playing sync.WaitGroup
	playing.Go(func() {
		for i := tables; i < 2*tables; i++ {
			assert.NoError(t, folder.Save(t.Context(), host.Write{ID: fmt.Sprint(i), Changes: write(i/2, "Kept").Changes}))
		}
	})
	require.NoError(t, folder.Scrub(t.Context()))
	playing.Wait()
	require.NoError(t, folder.Close())
	assert.False(t, strings.Contains(filesIn(t, dir)[databaseName], "Erased"))
	folder = openFolder(t, dir)
	for i := range 2 * tables {
		assert.Equal(t, string(write(i/2, "Kept").Changes[0])+"\n", textOf(t, folder, fmt.Sprint(i)))
	}
}

func TestADatabaseThatCannotBeReadIsNamedAndKept(t *testing.T) {
	dir := t.TempDir()
	folder := openFolder(t, dir)
	require.NoError(t, folder.Save(t.Context(), host.Write{ID: "a", Changes: linesOf(strings.Repeat("change ", 5000))}))
	require.NoError(t, folder.Close())
	sound, metaPages := filesIn(t, dir)[databaseName], 2*os.Getpagesize()
	db, err := bbolt.Open(filepath.Join(dir, databaseName), 0, nil)
	require.NoError(t, err)
	require.NoError(t, db.Update(func(tx *bbolt.Tx) error { return tx.Bucket([]byte("format")).Put([]byte("version"), []byte("2")) }))
	require.NoError(t, db.Close())

	for _, c := range []struct{ text, want string }{
		{filesIn(t, dir)[databaseName], `the layout's version is "2"`},
		{strings.Repeat("some notes\n", 2000), "invalid database"},
		{"", "empty"},
		{sound[:len(sound)/8], "damaged|too small"},
		{sound[:metaPages] + strings.Repeat("\xff", len(sound)-metaPages), "damaged"},
	} {
		dir := t.TempDir()
		writeFiles(t, dir, map[string]string{databaseName: c.text})
		_, err := host.OpenFolder(dir)
		require.ErrorContains(t, err, filepath.Join(dir, databaseName), c.want)
		assert.Regexp(t, c.want, err)
		assert.True(t, c.text == filesIn(t, dir)[databaseName], c.want)
	}
}

const openingLine = `{"rules":"ludo","secret":"00"}` + "\n"

func TestJournalsMoveIntoTheDatabase(t *testing.T) {
	dir, journals := t.TempDir(), map[string]string{}
	for _, golden := range []string{"v1", "v2", "v2-live"} {
		for name, text := range filesIn(t, filepath.Join("testdata", golden)) {
			journals[strings.TrimSuffix(name, ".jsonl")] = text
			writeFiles(t, dir, map[string]string{name: text})
		}
	}
	others := map[string]string{
		"notes.txt": "mine", "log.jsonl": `{"level":"info"}` + "\n", "empty.jsonl": "", "old/a.jsonl": openingLine, "b.jsonl/c": "", "d.jsonl.bak": openingLine,
		"d41d8cd98f00b204e9800998ecf8427e.jsonl": "[1]\n",
	}
	writeFiles(t, dir, others)
	writeFiles(t, dir, map[string]string{
		"edited.jsonl":        "\ufeff" + strings.ReplaceAll(openingLine+"{}\n", "\n", "\r\n\r\n") + `{"cut":`,
		"damaged.jsonl":       openingLine + "Gr\xfcn\n",
		databaseName + ".new": "cut short",
	})
	journals["edited"], journals["damaged"] = openingLine+"{}\n", openingLine+"Gr\xfcn\n"
	info, err := os.Stat(filepath.Join(dir, "edited.jsonl"))
	require.NoError(t, err)

	folder := openFolder(t, dir)
	for id, text := range journals {
		assert.Equal(t, text, textOf(t, folder, id))
	}
	listed, err := folder.List(t.Context(), host.Unindexed, host.Entry{At: math.MinInt64}, 100)
	require.NoError(t, err)
	assert.Len(t, listed, len(journals))
	assert.Contains(t, listed, host.Entry{ID: "edited", At: info.ModTime().UnixMilli()})
	left := filesIn(t, dir)
	delete(left, databaseName)
	assert.Equal(t, others, left)
}

func TestAJournalNeverOverwritesATable(t *testing.T) {
	dir := t.TempDir()
	writeFiles(t, dir, map[string]string{"a.jsonl": openingLine + "2\n", "b.jsonl": openingLine + "2\n"})
	require.NoError(t, openFolder(t, dir).Close())
	writeFiles(t, dir, map[string]string{"a.jsonl": openingLine, "b.jsonl": openingLine + "2\n3\n"})
	folder := openFolder(t, dir)
	assert.Equal(t, openingLine+"2\n", textOf(t, folder, "a"))
	assert.Equal(t, openingLine+"2\n", textOf(t, folder, "b"))
	assert.NoFileExists(t, filepath.Join(dir, "a.jsonl"), "the database has all of it")
	assert.FileExists(t, filepath.Join(dir, "b.jsonl"))
}
