package arena

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"unicode/utf16"

	"github.com/homeward-go/homeward/board"
)

const (
	formatName    = "homeward-arena"
	formatVersion = 1
	maxFile       = 256 << 20
)

type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// fields is a Result without its methods.
type fields Result

// MarshalJSON writes the result with the format's name and version, and each
// entrant's win rate.
func (r Result) MarshalJSON() ([]byte, error) {
	type ratedScore struct {
		Score
		WinRate Rate `json:"win_rate"`
	}
	file := struct {
		header
		fields
		Scores   []ratedScore `json:"scores"`
		Forfeits []Forfeit    `json:"forfeits"`
	}{header: header{formatName, formatVersion}, fields: fields(r), Forfeits: append([]Forfeit{}, r.Forfeits...)}
	file.Played = append([]Span{}, r.Played...)
	for i, s := range r.Scores {
		file.Scores = append(file.Scores, ratedScore{s, r.WinRate(i)})
	}
	return json.Marshal(file)
}

// UnmarshalJSON reads what MarshalJSON writes, in this release or an earlier
// one. It refuses a result whose figures contradict each other.
func (r *Result) UnmarshalJSON(data []byte) error {
	var h header
	if err := json.Unmarshal(data, &h); err != nil || h.Format != formatName || h.Version < 1 {
		return fmt.Errorf(`it is not a result of a match, which has "format": %q and a "version"`, formatName)
	}
	if h.Version > formatVersion {
		return fmt.Errorf("it has version %d of the format, and this release reads up to %d", h.Version, formatVersion)
	}
	var read Result
	if err := json.Unmarshal(data, (*fields)(&read)); err != nil {
		return err
	}
	if err := read.check(); err != nil {
		return err
	}
	read.Played, read.Forfeits = append([]Span(nil), read.Played...), append([]Forfeit(nil), read.Forfeits...)
	*r = read
	return nil
}

// Read reads one result in JSON, or several one after another, up to 256 MiB.
// It accepts a byte-order mark, and so the UTF-16 that PowerShell redirects to.
func Read(from io.Reader) ([]*Result, error) {
	data, err := io.ReadAll(io.LimitReader(from, maxFile+1))
	if err != nil {
		return nil, fmt.Errorf("arena: %w", err)
	}
	if len(data) > maxFile {
		return nil, fmt.Errorf("arena: there is over %d MiB to read", maxFile>>20)
	}
	data = inUTF8(data)
	var results []*Result
	for at := 0; ; {
		// Files joined end to end may each have a mark.
		rest := bytes.TrimLeft(data[at:], " \t\r\n\ufeff")
		if at = len(data) - len(rest); len(rest) == 0 {
			break
		}
		r, decoder := new(Result), json.NewDecoder(bytes.NewReader(rest))
		if err := decoder.Decode(r); err != nil {
			if syntax := new(json.SyntaxError); errors.As(err, &syntax) {
				at = min(at+int(syntax.Offset), len(data))
			} else if errors.Is(err, io.ErrUnexpectedEOF) {
				err = errors.New("it is cut short")
			}
			return nil, fmt.Errorf("arena: result %d, line %d: %w", len(results)+1, 1+bytes.Count(data[:at], []byte("\n")), err)
		}
		results, at = append(results, r), at+int(decoder.InputOffset())
	}
	if len(results) == 0 {
		return nil, errors.New("arena: it is empty")
	}
	return results, nil
}

func inUTF8(data []byte) []byte {
	for _, order := range []binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
		if len(data) >= 2 && order.Uint16(data) == 0xfeff {
			units := make([]uint16, len(data)/2)
			for i := range units {
				units[i] = order.Uint16(data[2*i:])
			}
			return []byte(string(utf16.Decode(units)))
		}
	}
	return data
}

// check returns an error if no match could have given the result.
func (r *Result) check() error {
	switch {
	case r == nil:
		return errors.New("it is nil")
	case r.Rules == "":
		return errors.New("it has no rules")
	case r.Games < 1 || r.Games > maxGames:
		return fmt.Errorf("a match has 1 to %d games, not %d", maxGames, r.Games)
	case len(r.Scores) < 2 || len(r.Scores) > board.MaxSeats:
		return fmt.Errorf("a match has 2 to %d scores, not %d", board.MaxSeats, len(r.Scores))
	case r.MoveTime <= 0 || r.MaxRolls <= 0 || r.Rolls < 0:
		return errors.New("its time for a move, limit on rolls or count of rolls is missing or negative")
	}
	if err := r.Shard.check(); err != nil {
		return err
	}
	open := r.Shard.of(r.Games)
	for _, s := range r.Played {
		if s.First > s.Last || s.shared(open) != s {
			return fmt.Errorf("games %v are out of order, or not in shard %v of %d games", s, r.Shard, r.Games)
		}
		open.First = s.Last + 1
	}
	return cmp.Or(r.checkScores(), r.checkForfeits())
}

func (r *Result) checkScores() error {
	played, counted := r.Completed(), int64(r.Unfinished)
	for _, s := range r.Scores {
		if s.Sides < 1 || s.Sides >= board.MaxSeats || s.Moves < 0 || s.Time < 0 ||
			s.Wins < 0 || s.Wins > played || s.Forfeits < 0 || s.Forfeits > played-s.Wins {
			return fmt.Errorf("the score of %q is impossible in %d games", s.Name, played)
		}
		counted += int64(s.Wins)
	}
	if r.Unfinished < 0 || counted != int64(played) {
		return fmt.Errorf("%d games were played, but wins and unfinished games come to %d", played, counted)
	}
	return nil
}

func (r *Result) checkForfeits() error {
	for _, f := range r.Forfeits[:min(len(r.Forfeits), maxForfeits)] {
		_, played := slices.BinarySearchFunc(r.Played, f.Game, func(s Span, game int) int {
			return cmp.Compare(min(max(game, s.First), s.Last), game)
		})
		if !played || f.Entrant < 0 || f.Entrant >= len(r.Scores) {
			return fmt.Errorf("it has a forfeit by entrant %d in game %d, but no such entrant or game", f.Entrant, f.Game)
		}
	}
	return within("the number of forfeits listed", len(r.Forfeits), maxForfeits)
}
