// Package pgtest gives tests the database that .ci/postgres starts.
package pgtest

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/stretchr/testify/require"
)

// Database returns the key=value pairs in HOMEWARD_POSTGRES, or skips the test.
func Database(tb testing.TB) string {
	tb.Helper()
	database := os.Getenv("HOMEWARD_POSTGRES")
	if database == "" {
		tb.Skip("there is no database; run .ci/postgres")
	}
	return database
}

// Schema returns the name of a new, empty schema.
func Schema(tb testing.TB) string {
	tb.Helper()
	schema := fmt.Sprintf("test_%x", rand.Uint64())
	Exec(tb, Database(tb), "CREATE SCHEMA "+schema)
	tb.Cleanup(func() { Exec(tb, Database(tb), "DROP SCHEMA "+schema+" CASCADE") })
	return schema
}

// Address returns the address of a new, empty schema.
func Address(tb testing.TB) string {
	tb.Helper()
	return Database(tb) + " search_path=" + Schema(tb)
}

// Exec runs SQL statements.
func Exec(tb testing.TB, address, sql string) {
	tb.Helper()
	Query(tb, address, sql)
}

// Query runs SQL statements, and returns the first column of their rows.
func Query(tb testing.TB, address, sql string) (column []string) {
	tb.Helper()
	ctx := context.Background() // the test's own has ended before its cleanups
	conn, err := pgconn.Connect(ctx, address)
	require.NoError(tb, err)
	defer conn.Close(ctx)
	results, err := conn.Exec(ctx, sql).ReadAll()
	require.NoError(tb, err)
	for _, result := range results {
		for _, row := range result.Rows {
			column = append(column, string(row[0]))
		}
	}
	return column
}

// Crash stops the database with no warning or checkpoint, and starts it again,
// by the command in HOMEWARD_POSTGRES_CRASH.
func Crash(tb testing.TB) {
	tb.Helper()
	command := os.Getenv("HOMEWARD_POSTGRES_CRASH")
	if command == "" {
		tb.Skip("there is no way to restart the database; run .ci/postgres")
	}
	out, err := exec.CommandContext(tb.Context(), "bash", "-c", command).CombinedOutput()
	require.NoError(tb, err, "%s", out)
}
