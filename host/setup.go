package host

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant"
)

// A Setup is how a table plays. Only Rules is needed. In JSON the times are
// "waitSeconds", "turnSeconds" and "gameSeconds".
type Setup struct {
	// Rules is a text for variant.Parse.
	Rules string `json:"rules"`
	// Bots keeps seats for bots, by their names in [Config]. The host's own bot
	// takes any other seat that is empty at the start.
	Bots map[board.Seat]string `json:"bots,omitempty"`

	// ID is the id for a new table, such as a room code: up to 64 ASCII letters,
	// digits, - and _, with a letter or digit first. Ids that differ only in
	// letter case are the same. By default it is one that nobody can guess.
	ID string `json:"id,omitempty"`
	// Owner is the key of the person who opens the table. By default the owner
	// is the first to sit down. A [Status] shows neither this nor ID.
	Owner string `json:"-"`
	// Public lists the table in [Host.Tables], and offers it to [Host.QuickMatch].
	Public bool `json:"public,omitempty"`
	// AnyoneStarts lets everyone who is seated start or cancel, as the owner may.
	AnyoneStarts bool `json:"anyoneStarts,omitempty"`
	// TakeOver lets a newcomer take a bot's seat, even in play.
	TakeOver bool `json:"takeOver,omitempty"`
	// StartWhenFull starts the table once no seat is empty.
	StartWhenFull bool `json:"startWhenFull,omitempty"`
	// WaitTime starts it, with bots, this long after the first person sat down.
	// Zero is never.
	WaitTime time.Duration `json:"-"`

	// TurnTime is how long a person has for a roll and its moves. A roll that
	// is earned again gets its own time. Zero is no limit.
	TurnTime time.Duration `json:"-"`
	// PassOnMiss has the clock pass a missed turn. Otherwise it plays the rest
	// of the turn, as the host's bot would.
	PassOnMiss bool `json:"passOnMiss,omitempty"`
	// After Misses missed turns in a row, a person is away and the host's bot
	// takes over until they return. Zero is never.
	Misses int `json:"misses,omitempty"`
	// Resign has the seat resign at that miss, in place of the takeover.
	Resign bool `json:"resign,omitempty"`
	// GameTime is how long the game lasts before it ends on score. Zero is no limit.
	GameTime time.Duration `json:"-"`

	// OnlyMove has the table play a person's move when there is no other.
	OnlyMove bool `json:"onlyMove,omitempty"`
	// Tags go into the record, and anyone may read them. See variant.WithTag.
	Tags map[string]string `json:"tags,omitempty"`
}

// A clock runs in whole milliseconds, as the store has them.
const (
	shortestTime = 10 * time.Millisecond
	longestTime  = 365 * 24 * time.Hour
)

func (s Setup) clone() Setup {
	s.Bots, s.Tags = maps.Clone(s.Bots), maps.Clone(s.Tags)
	return s
}

// check reports all that is wrong beside the rules and the tags.
func (s Setup) check(r variant.Rules) error {
	faults := []error{checkTime("a turn", s.TurnTime), checkTime("a game", s.GameTime), checkTime("waiting", s.WaitTime)}
	switch {
	case s.Misses < 0:
		faults = append(faults, fmt.Errorf("misses is %d, and cannot be below 0", s.Misses))
	case s.TurnTime == 0 && (s.Misses > 0 || s.PassOnMiss || s.Resign):
		faults = append(faults, errors.New("no turn can be missed without a time for each turn"))
	case s.Resign && s.Misses == 0:
		faults = append(faults, errors.New("resign needs a number of misses"))
	}
	for _, seat := range slices.Sorted(maps.Keys(s.Bots)) {
		faults = append(faults, checkSeat(r, seat))
	}
	return words.JoinFaults(faults...)
}

func checkTime(what string, d time.Duration) error {
	if d != 0 && (d < shortestTime || d > longestTime) {
		return fmt.Errorf("the time for %s is %v; it must be 0, or from %v to a year", what, d, shortestTime)
	}
	return nil
}

func checkSeat(r variant.Rules, seat board.Seat) error {
	if !slices.Contains(r.Seats(), seat) {
		return fmt.Errorf("%v is not in play; the seats are %s", seat, words.List(r.Seats()))
	}
	return nil
}

type (
	setupFields Setup // without its methods
	setupJSON   struct {
		setupFields
		TurnSeconds float64 `json:"turnSeconds,omitempty"`
		GameSeconds float64 `json:"gameSeconds,omitempty"`
		WaitSeconds float64 `json:"waitSeconds,omitempty"`
	}
)

// MarshalJSON writes the setup with its times in seconds.
func (s Setup) MarshalJSON() ([]byte, error) {
	return json.Marshal(setupJSON{setupFields(s), s.TurnTime.Seconds(), s.GameTime.Seconds(), s.WaitTime.Seconds()})
}

// UnmarshalJSON reads what MarshalJSON writes. It refuses an unknown member,
// since a misspelt clock would otherwise be no clock.
func (s *Setup) UnmarshalJSON(data []byte) error {
	j := setupJSON{setupFields(s.clone()), s.TurnTime.Seconds(), s.GameTime.Seconds(), s.WaitTime.Seconds()}
	dec := json.NewDecoder(bytes.NewReader(data))
	dec.DisallowUnknownFields()
	if err := dec.Decode(&j); err != nil {
		return err
	}
	if longest := max(math.Abs(j.TurnSeconds), math.Abs(j.GameSeconds), math.Abs(j.WaitSeconds)); longest > longestTime.Seconds() {
		return fmt.Errorf("%g seconds is more than a year", longest)
	}
	duration := func(seconds float64) time.Duration { return time.Duration(math.Round(seconds * float64(time.Second))) }
	*s = Setup(j.setupFields)
	s.TurnTime, s.GameTime, s.WaitTime = duration(j.TurnSeconds), duration(j.GameSeconds), duration(j.WaitSeconds)
	return nil
}
