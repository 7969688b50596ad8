package host_test

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/host"
)

func TestKillWhileJournalsMoveLosesNothing(t *testing.T) {
	const variable, tables = "HOMEWARD_TEST_MOVING", 500
	if dir := os.Getenv(variable); dir != "" {
		openFolder(t, dir)
		return
	}
	dir := t.TempDir()
	id := func(i int) string { return fmt.Sprintf("%032x", i) }
	text := func(i int) string { return fmt.Sprintln(openingLine + id(i)) }
	for i := range tables {
		writeFiles(t, dir, map[string]string{id(i) + ".jsonl": text(i)})
	}
	exists := func(name string) bool {
		_, err := os.Stat(filepath.Join(dir, name))
		return err == nil
	}
	killWhen := func(reached func() bool) {
		cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		cmd.Env = append(os.Environ(), variable+"="+dir)
		require.NoError(t, cmd.Start())
		require.Eventually(t, reached, time.Minute, 50*time.Microsecond)
		_, _ = cmd.Process.Kill(), cmd.Wait() // it may have ended already
	}
	killWhen(func() bool { return exists(databaseName+".new") || exists(databaseName) })
	killWhen(func() bool { return exists(databaseName) })
	for _, i := range []int{0, 99, 150, 299, 400} {
		killWhen(func() bool { return !exists(id(i) + ".jsonl") })
	}

	folder := openFolder(t, dir)
	for i := range tables {
		require.Equal(t, text(i), textOf(t, folder, id(i)))
	}
	n, err := folder.Count(t.Context(), host.Unindexed, math.MinInt64)
	require.NoError(t, err)
	assert.Equal(t, tables, n)
	assert.Len(t, filesIn(t, dir), 1)
}
