package postgres

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/homeward-go/homeward/host"
)

// layouts[n] takes the SQL tables from version n to the next. A new database
// goes through them all. Version 1 did not record its number, so its step finds
// its work done in an old database.
var layouts = []string{`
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
	)`,
	// Without the column saved, a server of version 1 that still runs can write nothing.
	`
	ALTER TABLE homeward_tables ADD stamp bigint NOT NULL DEFAULT 0;
	CREATE TABLE homeward_indexes (
		id   text REFERENCES homeward_tables ON DELETE CASCADE,
		name text,
		at   bigint NOT NULL,
		PRIMARY KEY (id, name)
	);
	INSERT INTO homeward_indexes SELECT id, '` + host.Unindexed + `', floor(extract(epoch FROM saved) * 1000) FROM homeward_tables;
	CREATE INDEX homeward_indexes_order ON homeward_indexes (name, at, id COLLATE "C");
	ALTER TABLE homeward_tables DROP saved;
	CREATE TABLE homeward_format (version integer PRIMARY KEY)`,
}

// prepareSchema finds the store's schema, brings it up to date in one
// transaction, and returns its quoted name.
func prepareSchema(ctx context.Context, config *pgx.ConnConfig) (string, error) {
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return "", err
	}
	defer conn.Close(ctx)
	schema, err := findSchema(ctx, conn)
	if err != nil {
		return "", err
	}
	if err = configure(ctx, conn, schema); err == nil {
		err = pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) error { return upgrade(ctx, tx) })
	}
	if err != nil {
		return "", fmt.Errorf("setting up the SQL tables in the schema %s: %w", schema, err)
	}
	return schema, nil
}

var firstOfPath = regexp.MustCompile(`^(?:"[^"]*"|[^,])*`)

// findSchema returns the first schema of the search path. PostgreSQL would skip
// one that is missing, and so put two tenants' games together.
func findSchema(ctx context.Context, conn *pgx.Conn) (string, error) {
	var path string
	if err := conn.QueryRow(ctx, `SHOW search_path`).Scan(&path); err != nil {
		return "", err
	}
	// The default path begins with "$user", which is meant to be skipped.
	if first := firstOfPath.FindString(path); strings.Trim(first, `" `) != "$user" {
		path = first
	}
	if err := configure(ctx, conn, path); err != nil {
		return "", err
	}
	var schema *string
	if err := conn.QueryRow(ctx, `SELECT quote_ident(current_schema())`).Scan(&schema); err != nil {
		return "", err
	}
	if schema == nil {
		return "", fmt.Errorf("search_path names %s, and there is no such schema that this role may use", path)
	}
	return *schema, nil
}

// configure keeps a connection to one schema. It also overrides a stricter
// isolation, which would have writes to different tables fail each other.
func configure(ctx context.Context, conn *pgx.Conn, path string) error {
	_, err := conn.Exec(ctx, `SELECT set_config('search_path', $1, false), set_config('default_transaction_isolation', 'read committed', false)`, path)
	return err
}

// upgrade changes nothing in a schema that is up to date, so a role that may
// not create tables can use those that exist.
func upgrade(ctx context.Context, tx pgx.Tx) error {
	if _, err := tx.Exec(ctx, `SELECT pg_advisory_xact_lock(hashtext('homeward_tables'))`); err != nil {
		return err
	}
	var recorded bool
	var version int
	err := tx.QueryRow(ctx, `SELECT EXISTS (SELECT FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'homeward_format')`).Scan(&recorded)
	if err == nil && recorded {
		err = tx.QueryRow(ctx, `SELECT max(version) FROM homeward_format`).Scan(&version)
	}
	switch {
	case err != nil || version == len(layouts):
		return err
	case version < 0 || version > len(layouts):
		return fmt.Errorf("their version is %d, and this release reads up to %d", version, len(layouts))
	}
	_, err = tx.Exec(ctx, fmt.Sprintf("%s; INSERT INTO homeward_format VALUES (%d)", strings.Join(layouts[version:], ";"), len(layouts)))
	return err
}
