package host

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant"
)

// changeVersion is the format that is written. Version 1 has no version and no
// times, and of the rest only rules, secret, person, start and requests.
const changeVersion = 2

// A change is one step in the life of a match, as a [Store] keeps it: at most
// one thing that happened at the table, and then any actions of the game.
type change struct {
	Version int    `json:"version,omitempty"` // in the first of a table that has one
	At      moment `json:"at,omitempty"`

	// The first change opens the table.
	Rules  string                `json:"rules,omitempty"` // with every option spelled out
	Secret *dice.Secret          `json:"secret,omitempty"`
	Setup  *Setup                `json:"setup,omitempty"`
	Kept   map[board.Seat]player `json:"kept,omitempty"` // for the players of a rematch

	Person  *sitter `json:"person,omitempty"`
	Leave   player  `json:"leave,omitempty"`
	Return  player  `json:"return,omitempty"`
	Start   bool    `json:"start,omitempty"`
	Bot     string  `json:"bot,omitempty"` // with Start: what the host's bot is called
	Reveal  string  `json:"reveal,omitempty"`
	Cancel  bool    `json:"cancel,omitempty"`
	Rematch string  `json:"rematch,omitempty"`

	Requests []request `json:"requests,omitempty"`
	Took     moment    `json:"took,omitempty"` // how long after At the bots were done
}

// A request is an action without its roll, which follows from the secret and
// the seeds.
type request struct {
	Number int                `json:"number"`
	Seat   board.Seat         `json:"seat"`
	Kind   variant.ActionKind `json:"kind"`
	Move   variant.Move       `json:"move"`
	By     variant.Actor      `json:"by,omitempty"`
	Reason *variant.Reason    `json:"reason,omitempty"`
}

// A player is the hash of a person's key, so that the store holds no key.
type player string

func playerOf(key string) player {
	hash := sha256.Sum256([]byte(key))
	return player(hex.EncodeToString(hash[:]))
}

// A moment is a time in Unix milliseconds. Zero is none.
type moment int64

func momentOf(t time.Time) moment { return moment(t.UnixMilli()) }

// after returns none if d is zero, which in a Setup is no limit.
func (m moment) after(d time.Duration) moment {
	if d == 0 {
		return 0
	}
	return m + moment(d.Milliseconds())
}

func (m moment) reached(now moment) bool { return m != 0 && m <= now }

func (m moment) time() *time.Time {
	if m == 0 {
		return nil
	}
	t := time.UnixMilli(int64(m)).UTC()
	return &t
}

// earliest returns the first moment that is not none.
func earliest(a, b moment) moment {
	if a == 0 || b != 0 && b < a {
		return b
	}
	return a
}

// replay returns m after some saved changes. For a table's first, m is nil.
func replay(m *match, saved [][]byte) (*match, error) {
	if m == nil {
		m = new(match)
	} else {
		m = m.clone()
	}
	for _, line := range saved {
		if err := m.read(line); err != nil {
			return nil, fmt.Errorf("change %d: %w", m.revision+1, err)
		}
		m.revision++
	}
	if m.revision == 0 {
		return nil, errors.New("it has no changes")
	}
	return m, nil
}

func (m *match) read(line []byte) error {
	if err := words.CheckJSON(line); err != nil {
		return err
	}
	var c change
	err := json.Unmarshal(line, &c)
	switch {
	case c.Version > changeVersion:
		return fmt.Errorf("the format's version is %d, and this release reads up to %d", c.Version, changeVersion)
	case err != nil:
		return err
	case m.revision == 0:
		return m.open(c)
	}
	return m.apply(c)
}
