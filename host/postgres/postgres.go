// Package postgres keeps a host's tables in PostgreSQL, so that several
// processes can serve the same games. Any of them takes any request.
//
// It is a module of its own, so that only its users depend on pgx.
package postgres

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/homeward-go/homeward/host"
)

// A Store is a [host.SharedStore] in two SQL tables, homeward_tables and
// homeward_changes, of the connection's current schema.
type Store struct {
	pool *pgxpool.Pool
	// channel is named for the schema's table, so that hosts on other schemas
	// of the database do not hear of this one.
	channel string
}

var _ host.SharedStore = (*Store)(nil)

// The lock is for processes that start together: IF NOT EXISTS alone can race.
const createTables = `
SELECT pg_advisory_xact_lock(hashtext('homeward_tables'));
CREATE TABLE IF NOT EXISTS homeward_tables (
	id      text PRIMARY KEY,
	changes integer NOT NULL,
	saved   timestamptz NOT NULL
);
CREATE TABLE IF NOT EXISTS homeward_changes (
	id     text REFERENCES homeward_tables ON DELETE CASCADE,
	number integer,
	change text NOT NULL,
	PRIMARY KEY (id, number)
)`

// Open connects to a database, given as a URL or as key=value pairs, and makes
// the store's SQL tables if they are missing. Close the store after its host.
func Open(ctx context.Context, address string) (*Store, error) {
	pool, err := pgxpool.New(ctx, address)
	if err != nil {
		return nil, fmt.Errorf("postgres: %w", err)
	}
	s := &Store{pool: pool}
	const findChannel = `SELECT 'homeward_' || 'homeward_tables'::regclass::oid`
	// Looking first lets a role that may not create tables use those that exist.
	if err = pool.QueryRow(ctx, findChannel).Scan(&s.channel); errors.As(err, new(*pgconn.PgError)) {
		if _, err = pool.Exec(ctx, createTables); err == nil {
			err = pool.QueryRow(ctx, findChannel).Scan(&s.channel)
		}
	}
	if err != nil {
		pool.Close()
		return nil, fmt.Errorf("postgres: %w", err)
	}
	return s, nil
}

// Close closes the connections.
func (s *Store) Close() error {
	s.pool.Close()
	return nil
}

// Append implements [host.Store], in one statement: whoever raises the table's
// count has the number.
func (s *Store) Append(ctx context.Context, id string, n int, change []byte) error {
	claim := `UPDATE homeward_tables SET changes = $2, saved = now() WHERE id = $1 AND changes = $2 - 1`
	if n == 1 {
		claim = `INSERT INTO homeward_tables VALUES ($1, $2, now()) ON CONFLICT DO NOTHING`
	}
	return changedOne(s.pool.Exec(ctx, `
		WITH claimed AS (`+claim+` RETURNING id, changes),
		saved AS (INSERT INTO homeward_changes SELECT id, changes, $3 FROM claimed)
		SELECT pg_notify($4, changes || ' ' || id) FROM claimed`, id, n, string(change), s.channel))
}

// Delete implements [host.Store].
func (s *Store) Delete(ctx context.Context, id string, n int) error {
	return changedOne(s.pool.Exec(ctx, `
		WITH gone AS (DELETE FROM homeward_tables WHERE id = $1 AND changes = $2 RETURNING id)
		SELECT pg_notify($3, '0 ' || id) FROM gone`, id, n, s.channel))
}

func changedOne(tag pgconn.CommandTag, err error) error {
	if err == nil && tag.RowsAffected() == 0 {
		return host.ErrConflict
	}
	return err
}

// Read implements [host.Store].
func (s *Store) Read(ctx context.Context, id string, n int) (changes [][]byte, err error) {
	var texts []string
	err = s.pool.QueryRow(ctx, `
		SELECT ARRAY(SELECT change FROM homeward_changes WHERE id = $1 AND number > $2 ORDER BY number)
		FROM homeward_tables WHERE id = $1`, id, n).Scan(&texts)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil, host.ErrNoTable
	}
	for _, text := range texts {
		changes = append(changes, []byte(text))
	}
	return changes, err
}

// List implements [host.Store].
func (s *Store) List(ctx context.Context) ([]host.Entry, error) {
	rows, _ := s.pool.Query(ctx, `SELECT id, changes, saved FROM homeward_tables`) // the rows carry the error
	return pgx.CollectRows(rows, pgx.RowToStructByPos[host.Entry])
}

// silence is how long Watch waits before it asks whether the database is there.
const silence = 15 * time.Second

// Watch implements [host.SharedStore] by LISTEN, on a connection of its own.
func (s *Store) Watch(ctx context.Context, ready func(), changed func(id string, n int)) error {
	conn, err := pgx.ConnectConfig(ctx, s.pool.Config().ConnConfig)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, "LISTEN "+pgx.Identifier{s.channel}.Sanitize()); err != nil {
		return err
	}
	ready()
	for {
		notice, err := nextNotice(ctx, conn)
		if err != nil {
			return err
		}
		number, id, _ := strings.Cut(notice.Payload, " ")
		if n, err := strconv.Atoi(number); err == nil {
			changed(id, n)
		}
	}
}

func nextNotice(ctx context.Context, conn *pgx.Conn) (*pgconn.Notification, error) {
	for {
		waiting, cancel := context.WithTimeout(ctx, silence)
		notice, err := conn.WaitForNotification(waiting)
		cancel()
		if ctx.Err() != nil || !pgconn.Timeout(err) {
			return notice, err
		}
		waiting, cancel = context.WithTimeout(ctx, silence)
		err = conn.Ping(waiting)
		cancel()
		if err != nil {
			return nil, err
		}
	}
}
