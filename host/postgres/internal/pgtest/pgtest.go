// Package pgtest gives tests the database that .ci/postgres starts.
package pgtest

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"
)

// Address returns the address of a new, empty schema. It skips the test unless
// HOMEWARD_POSTGRES has a database's key=value pairs.
func Address(tb testing.TB) string {
	tb.Helper()
	database := os.Getenv("HOMEWARD_POSTGRES")
	if database == "" {
		tb.Skip("there is no database; run .ci/postgres")
	}
	run := func(sql string) {
		conn, err := pgx.Connect(context.Background(), database)
		require.NoError(tb, err)
		defer conn.Close(context.Background())
		_, err = conn.Exec(context.Background(), sql)
		require.NoError(tb, err)
	}
	schema := fmt.Sprintf("test_%x", rand.Uint64())
	run("CREATE SCHEMA " + schema)
	tb.Cleanup(func() { run("DROP SCHEMA " + schema + " CASCADE") })
	return database + " search_path=" + schema
}

// Crash stops the database with no warning or checkpoint, and starts it again,
// by the command in HOMEWARD_POSTGRES_CRASH.
func Crash(tb testing.TB) {
	tb.Helper()
	command := os.Getenv("HOMEWARD_POSTGRES_CRASH")
	if command == "" {
		tb.Skip("there is no way to restart the database; run .ci/postgres")
	}
	out, err := exec.Command("bash", "-c", command).CombinedOutput()
	require.NoError(tb, err, "%s", out)
}
