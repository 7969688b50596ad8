package host

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant"
)

// changeVersion is the format that is written. docs/storage.md says what the
// earlier ones lack.
const changeVersion = 3

// A change is one line of a table in a [Store]: the time, at most one step at
// the table, and then any actions of the game.
type change struct {
	// The first change that this release writes to a table has these three.
	Version    int    `json:"version,omitempty"`
	MaxActions int    `json:"maxActions,omitempty"`
	LobbyTime  moment `json:"lobbyTime,omitempty"`

	Follows int64  `json:"follows,omitempty"` // the table's stamp before this change
	At      moment `json:"at,omitempty"`
	Down    moment `json:"down,omitempty"`  // the store's downtime so far, if the table has not seen it
	Pause   moment `json:"pause,omitempty"` // time that this table alone has lost

	step

	Requests []request `json:"requests,omitempty"`
	Took     moment    `json:"took,omitempty"`  // how long after At the bots were done
	Shown    moment    `json:"shown,omitempty"` // how long after At every action will have been shown
}

// A step is something that happens at a table.
type step struct {
	// The first opens the table.
	ID     string                `json:"id,omitempty"`
	Rules  string                `json:"rules,omitempty"` // with every option spelled out
	Secret *dice.Secret          `json:"secret,omitempty"`
	Setup  *Setup                `json:"setup,omitempty"`
	Asked  string                `json:"asked,omitempty"` // the setup's fingerprint, before Config.Allow saw it
	Owner  player                `json:"owner,omitempty"`
	Kept   map[board.Seat]player `json:"kept,omitempty"`  // for the players of a rematch
	Quick  int64                 `json:"quick,omitempty"` // its number among the quick matches with this setup

	Person *sitter      `json:"person,omitempty"`
	Rename *sitter      `json:"rename,omitempty"`
	Move   []board.Seat `json:"move,omitempty"` // from and to
	Unseat *board.Seat  `json:"unseat,omitempty"`
	Leave  player       `json:"leave,omitempty"`
	Return player       `json:"return,omitempty"`
	Erased player       `json:"erased,omitempty"`

	Start  bool   `json:"start,omitempty"` // with Rules, if only some seats play
	Bot    string `json:"bot,omitempty"`   // with Start: what the host's bot is called
	Reveal string `json:"reveal,omitempty"`

	Cancel  bool            `json:"cancel,omitempty"`
	Why     *variant.Reason `json:"why,omitempty"` // with Cancel; if absent, a seed was withheld
	Rematch string          `json:"rematch,omitempty"`
	Settled bool            `json:"settled,omitempty"`

	request *request // a person's action, which is saved among the change's Requests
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

// A player is the hash of a person's key, which is all that is kept of a
// guest's. The empty key is nobody's.
type player string

func playerOf(key string) player {
	if key == "" {
		return ""
	}
	return player(hashOf(key))
}

func hashOf(text string) string {
	hash := sha256.Sum256([]byte(text))
	return hex.EncodeToString(hash[:])
}

var errDamaged = errors.New("the table is left as it is")

// replay returns m after some saved changes. Before a table's first, m is zero.
func replay(m *match, saved [][]byte) (*match, error) {
	m = m.clone()
	for _, line := range saved {
		c, err := parseChange(line)
		if err == nil {
			err = m.apply(c)
		}
		if err != nil {
			// As text, since a variant.Reason would blame the client.
			return nil, fmt.Errorf("change %d: %s; %w", m.version.Changes+1, err.Error(), errDamaged)
		}
		m.version.Changes++
	}
	if m.game == nil {
		return nil, fmt.Errorf("it has no changes; %w", errDamaged)
	}
	return m, nil
}

func parseChange(line []byte) (c change, err error) {
	if err := words.CheckJSON(line); err != nil {
		return c, err
	}
	if err = json.Unmarshal(line, &c); c.Version > changeVersion {
		err = fmt.Errorf("the format's version is %d, and this release reads up to %d", c.Version, changeVersion)
	}
	return c, err
}

// follows reports whether some changes were saved right after a version.
func follows(saved [][]byte, v Version) bool {
	if len(saved) == 0 {
		return false
	}
	c, err := parseChange(saved[0])
	return err == nil && c.Follows == v.Stamp
}
