// Package postgres keeps a host's tables in PostgreSQL, so that several
// processes can serve the same games. Any of them takes any request.
package postgres

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/homeward-go/homeward/host"
)

// A Store is a [host.SharedStore] in SQL tables whose names begin with homeward_.
type Store struct {
	pool *pgxpool.Pool
	// patience is how long the database has for an answer that no caller awaits.
	patience time.Duration

	channel string // for LISTEN and NOTIFY
	notices chan string
	stop    context.CancelFunc
	stopped chan struct{}
}

var _ host.SharedStore = (*Store)(nil)

// The defaults for an address's connect_timeout and pool_max_conns. Commits
// share a flush of the disk only if they are on different connections.
const (
	defaultPatience    = 10 * time.Second
	defaultConnections = 10
)

// Open connects to a database, given as a URL or as key=value pairs. It makes
// the store's SQL tables in the first schema of the search path, or brings those
// of an earlier release up to date. Close the store after its host.
func Open(ctx context.Context, address string) (*Store, error) {
	s, err := open(ctx, address)
	if err != nil {
		return nil, fmt.Errorf("postgres: %w", err)
	}
	return s, nil
}

func open(ctx context.Context, address string) (*Store, error) {
	config, err := pgxpool.ParseConfig(address)
	if err != nil {
		return nil, err
	}
	if !strings.Contains(address, "pool_max_conns") {
		config.MaxConns = max(config.MaxConns, defaultConnections)
	}
	config.ConnConfig.ConnectTimeout = cmp.Or(config.ConnConfig.ConnectTimeout, defaultPatience)
	schema, err := prepareSchema(ctx, config.ConnConfig)
	if err != nil {
		return nil, err
	}
	s := &Store{
		patience: config.ConnConfig.ConnectTimeout,
		channel:  channelOf(schema), notices: make(chan string, maxQueued), stopped: make(chan struct{}),
	}
	config.AfterConnect = func(ctx context.Context, conn *pgx.Conn) error {
		ctx, cancel := context.WithTimeout(ctx, s.patience)
		defer cancel()
		return configure(ctx, conn, schema)
	}
	life, stop := context.WithCancel(context.WithoutCancel(ctx))
	if s.pool, err = pgxpool.NewWithConfig(life, config); err != nil {
		stop()
		return nil, err
	}
	s.stop = stop
	go s.sendNotices(life)
	return s, nil
}

// Close closes the connections.
func (s *Store) Close() error {
	s.stop()
	<-s.stopped
	s.pool.Close()
	return nil
}

// A write is one statement, and whoever changes the table's row has made it.
const (
	claimNew = `INSERT INTO homeward_tables (id, changes, stamp) VALUES (@id, @changes, @stamp) ON CONFLICT DO NOTHING`
	claimOld = `UPDATE homeward_tables SET changes = @changes, stamp = @stamp WHERE ` + isOld
	isOld    = `id = @id AND changes = @oldChanges AND stamp = @oldStamp`

	afterClaim = `,
	dropped AS (
		DELETE FROM homeward_changes WHERE id = @id AND number > @changes AND EXISTS (TABLE claimed)),
	saved AS (
		INSERT INTO homeward_changes (id, number, change)
		SELECT id, @kept + i, change FROM claimed, unnest(@lines::text[]) WITH ORDINALITY AS line (change, i)
		ON CONFLICT (id, number) DO UPDATE SET change = excluded.change),
	unlisted AS (
		DELETE FROM homeward_indexes WHERE id = @id AND name <> ALL (@names) AND EXISTS (TABLE claimed)),
	listed AS (
		INSERT INTO homeward_indexes (id, name, at)
		SELECT id, name, at FROM claimed, (
			SELECT * FROM unnest(@names::text[], @ats::bigint[]) AS entry (name, at)
			EXCEPT SELECT name, at FROM homeward_indexes WHERE id = @id) AS moved
		ON CONFLICT (id, name) DO UPDATE SET at = excluded.at)
	TABLE claimed`
)

const serializationFailure = "40001"

// Save implements [host.Store].
func (s *Store) Save(ctx context.Context, w host.Write) error {
	var sql string
	switch existed, exists := w.Old.Changes > 0, w.New().Changes > 0; {
	case existed && exists:
		sql = `WITH claimed AS (` + claimOld + ` RETURNING id)` + afterClaim
	case exists:
		sql = `WITH claimed AS (` + claimNew + ` RETURNING id)` + afterClaim
	case existed:
		sql = `DELETE FROM homeward_tables WHERE ` + isOld
	default:
		sql = `SELECT WHERE NOT EXISTS (SELECT FROM homeward_tables WHERE id = @id)`
	}
	lines, names, ats := []string{}, []string{}, []int64{} // not nil, which is NULL
	for _, change := range w.Changes {
		lines = append(lines, string(change))
	}
	for name, at := range w.Index {
		names, ats = append(names, name), append(ats, at)
	}
	tag, err := s.pool.Exec(ctx, sql, pgx.NamedArgs{
		"id": w.ID, "oldChanges": w.Old.Changes, "oldStamp": w.Old.Stamp, "changes": w.New().Changes, "stamp": w.Stamp,
		"kept": w.New().Changes - len(lines), "lines": lines, "names": names, "ats": ats,
	})
	var refused *pgconn.PgError
	if err == nil && tag.RowsAffected() == 0 || errors.As(err, &refused) && refused.Code == serializationFailure {
		return host.ErrConflict
	}
	return err
}

// Read implements [host.Store].
func (s *Store) Read(ctx context.Context, id string, n int) (v host.Version, changes [][]byte, err error) {
	var lines []string
	n = min(max(n, 0), math.MaxInt32)
	err = s.pool.QueryRow(ctx, `
		SELECT changes, stamp, ARRAY(SELECT change FROM homeward_changes WHERE id = $1 AND number > $2 ORDER BY number)
		FROM homeward_tables WHERE id = $1`, id, n).Scan(&v.Changes, &v.Stamp, &lines)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return v, nil, host.ErrNoTable
	case err == nil && len(lines) != max(v.Changes-n, 0):
		return v, nil, fmt.Errorf("homeward_changes has %d of its %d changes after number %d", len(lines), v.Changes-n, n)
	}
	for _, line := range lines {
		changes = append(changes, []byte(line))
	}
	return v, changes, err
}

// List implements [host.Store].
func (s *Store) List(ctx context.Context, index string, after host.Entry, limit int) ([]host.Entry, error) {
	rows, _ := s.pool.Query(ctx, // the rows carry the error
		`SELECT id, at FROM homeward_indexes WHERE name = $1 AND (at, id COLLATE "C") > ($2, $3) ORDER BY at, id COLLATE "C" LIMIT $4`,
		index, after.At, after.ID, max(limit, 0))
	return pgx.CollectRows(rows, pgx.RowToStructByPos[host.Entry])
}

// Count implements [host.Store].
func (s *Store) Count(ctx context.Context, index string, from int64) (n int, err error) {
	err = s.pool.QueryRow(ctx, `SELECT count(*) FROM homeward_indexes WHERE name = $1 AND at >= $2`, index, from).Scan(&n)
	return n, err
}
