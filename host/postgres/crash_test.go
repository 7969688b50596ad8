package postgres_test

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/cli"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/internal/goldentest"
	"github.com/homeward-go/homeward/host/postgres/internal/pgtest"
	"github.com/homeward-go/homeward/internal/server/servertest"
	_ "github.com/homeward-go/homeward/ludo"
)

func TestMain(m *testing.M) { servertest.Main(m, cli.Main) }

func TestTwoProcessesLoseNothing(t *testing.T) {
	flags := append([]string{"-db", pgtest.Address(t)}, servertest.CrowdFlags...)
	first, second := servertest.Run(t, flags...), servertest.Run(t, flags...)
	crowd := servertest.Gather(t, first, second)

	crowd.Progress()
	first.Kill()
	crowd.Use(second)

	crowd.Progress()
	pgtest.Crash(t)
	first = servertest.Run(t, flags...)
	crowd.Use(first, second)
	crowd.Check()
}

func TestKillCostsNobodyTime(t *testing.T) { servertest.CheckOutage(t, "-db", pgtest.Address(t)) }

func TestKillDuringTheUpgradeLosesNothing(t *testing.T) {
	const copies = 60
	address := restore(t, "v1.sql")
	pgtest.Exec(t, address, fmt.Sprintf(`
		UPDATE homeward_changes SET change = replace(change, '"turnSeconds":15', '"turnSeconds":1500'); -- for a slow machine
		INSERT INTO homeward_tables SELECT id || n, changes, saved FROM homeward_tables, generate_series(1, %d) AS n;
		INSERT INTO homeward_changes SELECT id || n, number, change FROM homeward_changes, generate_series(1, %[1]d) AS n;
		CREATE TABLE original AS TABLE homeward_changes`, copies))
	count := func(rows string) int {
		n, err := strconv.Atoi(pgtest.Query(t, address, "SELECT count(*) FROM "+rows)[0])
		require.NoError(t, err)
		return n
	}
	killWhen := func(reached func() bool) {
		cmd := servertest.Command(t, "-db", address)
		require.NoError(t, cmd.Start())
		defer func() { _, _ = cmd.Process.Kill(), cmd.Wait() }()
		require.Eventually(t, reached, time.Minute, time.Millisecond)
	}
	tables := count("homeward_tables")

	// An open transaction with a table of that name holds the upgrade at its last step.
	blocker, err := pgx.Connect(ctx, address)
	require.NoError(t, err)
	_, err = blocker.Exec(ctx, `BEGIN; CREATE TABLE homeward_format ()`)
	require.NoError(t, err)
	killWhen(func() bool { return count("pg_locks WHERE NOT granted") > 0 })
	require.NoError(t, blocker.Close(ctx))
	assert.Equal(t, tables, count("homeward_tables WHERE saved IS NOT NULL"), "the old layout is back")

	open(t, address)
	for _, left := range []int{tables - 1, tables / 2, 0} {
		killWhen(func() bool { return count("homeward_indexes WHERE name = '"+host.Unindexed+"'") <= left })
	}
	assert.Zero(t, count("(TABLE original EXCEPT TABLE homeward_changes) AS lost"))
	assert.Equal(t, tables, count(`homeward_changes WHERE change LIKE '{"version":3,%'`), "each is upgraded once")
	goldentest.Check(t, host.Config{Store: open(t, address)}, "testdata/v1.json")
}
