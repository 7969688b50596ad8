package postgres_test

import (
	"fmt"
	"math"
	"os"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosttest"
	"github.com/homeward-go/homeward/host/postgres"
	"github.com/homeward-go/homeward/host/postgres/internal/pgtest"
)

func open(tb testing.TB, address string) *postgres.Store {
	tb.Helper()
	store, err := postgres.Open(tb.Context(), address)
	require.NoError(tb, err)
	tb.Cleanup(func() { assert.NoError(tb, store.Close()) })
	return store
}

func firstWrite() host.Write {
	return host.Write{ID: "a", Changes: [][]byte{[]byte("{}")}, Index: map[string]int64{"all": 0}}
}

// restore returns the address of a schema with a golden dump in it.
func restore(t *testing.T, name string) string {
	dump, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	address := pgtest.Address(t)
	pgtest.Exec(t, address, string(dump))
	return address
}

func TestTheStoreConforms(t *testing.T) {
	address := pgtest.Address(t)
	assert.NoError(t, hosttest.CheckStore(t.Context(), open(t, address)))
	assert.NoError(t, hosttest.CheckStore(t.Context(), open(t, address+" default_transaction_isolation=serializable")))
	assert.Equal(t, []string{"0"}, pgtest.Query(t, address, `SELECT (SELECT count(*) FROM homeward_changes) + (SELECT count(*) FROM homeward_indexes)`))
}

func TestProcessesMayStartTogether(t *testing.T) {
	for _, address := range []string{pgtest.Address(t), restore(t, "v1.sql")} {
		var starting sync.WaitGroup
		for range 6 {
			starting.Go(func() {
				store, err := postgres.Open(t.Context(), address+" default_transaction_isolation=serializable")
				if assert.NoError(t, err) {
					assert.NoError(t, store.Close())
				}
			})
		}
		starting.Wait()
	}
}

func TestASerializationFailureIsAConflict(t *testing.T) {
	address := pgtest.Address(t)
	store := open(t, address)
	pgtest.Exec(t, address, `
		CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE serialization_failure; END';
		CREATE TRIGGER fail BEFORE INSERT ON homeward_changes EXECUTE FUNCTION fail()`)
	assert.ErrorIs(t, store.Save(t.Context(), firstWrite()), host.ErrConflict)
}

func TestATenantHasItsOwnTables(t *testing.T) {
	public, tenant := pgtest.Schema(t), pgtest.Schema(t)
	path := func(schemas string) string { return pgtest.Database(t) + " search_path='" + schemas + "'" }
	shared := open(t, path(`"$user", `+public))
	require.NoError(t, shared.Save(t.Context(), firstWrite()))
	own := open(t, path(tenant+", "+public))
	_, _, err := own.Read(t.Context(), "a", 0)
	require.ErrorIs(t, err, host.ErrNoTable)

	hearsOwn, hearsShared := subscribe(t, own), subscribe(t, shared)
	shared.Publish([]byte("1"))
	require.Equal(t, "1", <-hearsShared)
	own.Publish([]byte("2"))
	assert.Equal(t, "2", <-hearsOwn)

	_, err = postgres.Open(t.Context(), path("misspelt,"+public))
	assert.ErrorContains(t, err, "search_path names misspelt")
}

func TestARoleThatMayNotCreateTablesUsesThoseThatExist(t *testing.T) {
	schema := pgtest.Schema(t)
	address := pgtest.Database(t) + " search_path=" + schema
	pgtest.Exec(t, address, fmt.Sprintf("CREATE ROLE %s; GRANT USAGE ON SCHEMA %[1]s TO %[1]s", schema))
	t.Cleanup(func() { pgtest.Exec(t, address, fmt.Sprintf("DROP OWNED BY %s; DROP ROLE %[1]s", schema)) })
	_, err := postgres.Open(t.Context(), address+" role="+schema)
	require.ErrorContains(t, err, "setting up the SQL tables in the schema "+schema+": ERROR: permission denied")
	open(t, address)
	pgtest.Exec(t, address, fmt.Sprintf("GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA %s TO %[1]s", schema))
	assert.NoError(t, open(t, address+" role="+schema).Save(t.Context(), firstWrite()))
}

func TestVersion1TablesAreUpgradedWholeOrNotAtAll(t *testing.T) {
	address := restore(t, "v1.sql")
	const everything = `SELECT id || change FROM homeward_changes ORDER BY id, number`
	before := pgtest.Query(t, address, everything)
	saved := pgtest.Query(t, address, `SELECT id || ' ' || floor(extract(epoch FROM saved) * 1000) FROM homeward_tables`)

	// A view of the column that goes stops the upgrade at its last steps.
	pgtest.Exec(t, address, `CREATE VIEW report AS SELECT saved FROM homeward_tables`)
	_, err := postgres.Open(t.Context(), address)
	require.ErrorContains(t, err, "other objects depend on it")
	pgtest.Exec(t, address, `DROP VIEW report`)

	store := open(t, address)
	entries, err := store.List(t.Context(), host.Unindexed, host.Entry{At: math.MinInt64}, 10)
	require.NoError(t, err)
	var listed, after []string
	for _, e := range entries {
		v, changes, err := store.Read(t.Context(), e.ID, 0)
		require.NoError(t, err)
		assert.Equal(t, host.Version{Changes: len(changes)}, v)
		listed = append(listed, fmt.Sprint(e.ID, " ", e.At))
		for _, change := range changes {
			after = append(after, e.ID+string(change))
		}
	}
	assert.ElementsMatch(t, saved, listed)
	assert.ElementsMatch(t, before, after)

	pgtest.Exec(t, address, `INSERT INTO homeward_format VALUES (3)`)
	_, err = postgres.Open(t.Context(), address)
	assert.ErrorContains(t, err, "their version is 3")
}

func TestAMissingChangeIsAnError(t *testing.T) {
	address := restore(t, "v1.sql")
	id := pgtest.Query(t, address, `DELETE FROM homeward_changes WHERE number = 20 RETURNING id`)[0]
	_, _, err := open(t, address).Read(t.Context(), id, 0)
	assert.ErrorContains(t, err, "has 24 of its 25 changes")
}
