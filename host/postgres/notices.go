package postgres

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const (
	// A host tells of all its streams at once, every few seconds.
	maxQueued = 1 << 16
	// A batch is sent once it has batchBytes. One more notice of 2000 then stays
	// below NOTIFY's limit of 8000.
	batchBytes = 5900
	// batchPause lets a busy process's notices gather.
	batchPause = 5 * time.Millisecond
)

// channelOf keeps hosts on different schemas from hearing each other. A
// channel's name has at most 63 bytes, and so may a schema's.
func channelOf(schema string) string {
	return fmt.Sprintf("homeward_%.16x", sha256.Sum256([]byte(schema)))
}

// Publish implements [host.SharedStore]. A transaction that notifies holds a
// lock of the whole server until it is flushed, so notices go in their own,
// which have nothing to flush.
func (s *Store) Publish(notice []byte) {
	select {
	case s.notices <- string(notice):
	default:
	}
}

func (s *Store) sendNotices(life context.Context) {
	defer close(s.stopped)
	for {
		var batch string
		select {
		case batch = <-s.notices:
		case <-life.Done():
			return
		}
		for len(batch) < batchBytes && len(s.notices) > 0 {
			batch += "\n" + <-s.notices
		}
		ctx, cancel := context.WithTimeout(life, s.patience)
		_, _ = s.pool.Exec(ctx, `SELECT pg_notify($1, $2)`, s.channel, batch) // a notice may be lost
		cancel()
		if len(batch) < batchBytes {
			time.Sleep(batchPause)
		}
	}
}

// Subscribe implements [host.SharedStore] by LISTEN, on a connection of its own.
// Each step has a deadline, since a network may fail without a word.
func (s *Store) Subscribe(ctx context.Context, ready func(), heard func(notice []byte)) error {
	inTime := func(step func(context.Context) error) error {
		ctx, cancel := context.WithTimeout(ctx, s.patience)
		defer cancel()
		return step(ctx)
	}
	var conn *pgx.Conn
	err := inTime(func(ctx context.Context) (err error) {
		if conn, err = pgx.ConnectConfig(ctx, s.pool.Config().ConnConfig); err == nil {
			_, err = conn.Exec(ctx, "LISTEN "+s.channel)
		}
		return err
	})
	if conn != nil {
		defer func() { _ = inTime(conn.Close) }()
	}
	if err == nil {
		ready()
	}
	for err == nil {
		var batch *pgconn.Notification
		err = inTime(func(ctx context.Context) (err error) {
			batch, err = conn.WaitForNotification(ctx)
			return err
		})
		if batch != nil {
			for notice := range strings.SplitSeq(batch.Payload, "\n") {
				heard([]byte(notice))
			}
		}
		if pgconn.Timeout(err) && ctx.Err() == nil {
			err = inTime(conn.Ping)
		}
	}
	return err
}
