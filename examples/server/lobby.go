package main

import (
	"crypto/rand"
	"encoding/hex"
	"fmt"
	"log"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

const journalSuffix = ".jsonl"

var (
	errNoGame = refusal{http.StatusNotFound, "no-game", "there is no such game"}
	errFull   = refusal{http.StatusServiceUnavailable, "full", "the server has no room for another game"}
)

// A lobby holds every table, and the folder of their journals.
type lobby struct {
	dir    string
	bot    ai.Bot
	limits limits

	mu     sync.Mutex
	tables map[string]*table // nil for a game that is being created
}

// openLobby brings back the games in a folder. A damaged one is reported and
// left on disk, so that it does not hold up the others.
func openLobby(dir string, bot ai.Bot, lim limits) (*lobby, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	files, err := os.ReadDir(dir)
	l := &lobby{dir: dir, bot: bot, limits: lim, tables: map[string]*table{}}
	for _, file := range files {
		if id, ok := strings.CutSuffix(file.Name(), journalSuffix); ok {
			t := l.newTable(id)
			var fault error
			if t.match, fault = t.journal.replay(); fault != nil {
				log.Printf("skipping a game: %v", fault)
				continue
			}
			l.tables[id] = t
		}
	}
	return l, err
}

func (l *lobby) newTable(id string) *table {
	j := &journal{path: filepath.Join(l.dir, id+journalSuffix)}
	return &table{id: id, bot: l.bot, limits: l.limits, journal: j, changed: make(chan struct{})}
}

func (l *lobby) find(id string) (*table, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if t := l.tables[id]; t != nil {
		return t, nil
	}
	return nil, errNoGame
}

func (l *lobby) create(rules variant.Rules) (*table, error) {
	text, err := rules.FullText()
	if err != nil {
		return nil, err
	}
	id, err := randomHex()
	if err != nil {
		return nil, err
	}
	if !l.reserve(id) {
		return nil, errFull
	}
	t := l.newTable(id)
	secret, err := dice.NewSecret()
	if err == nil {
		t.match, err = match{secret: secret}.deal(rules)
	}
	if err == nil {
		err = t.journal.append(change{Rules: text, Secret: &secret})
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if err != nil {
		delete(l.tables, id)
		return nil, fmt.Errorf("%w: %w", errInternal, err)
	}
	l.tables[id] = t
	return t, nil
}

// reserve takes a place for a game. A full lobby first deletes the games that
// nobody has played for a long time.
func (l *lobby) reserve(id string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.tables) >= l.limits.games {
		for _, t := range l.tables {
			if t != nil && time.Since(time.Unix(0, t.journal.written.Load())) > l.limits.keep && os.Remove(t.journal.path) == nil {
				delete(l.tables, t.id)
			}
		}
	}
	if len(l.tables) >= l.limits.games {
		return false
	}
	l.tables[id] = nil
	return true
}

// randomHex returns a text that nobody can guess.
func randomHex() (string, error) {
	var b [16]byte
	if _, err := rand.Read(b[:]); err != nil {
		return "", fmt.Errorf("%w: %w", errInternal, err)
	}
	return hex.EncodeToString(b[:]), nil
}
