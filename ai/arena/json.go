package arena

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode/utf16"

	"github.com/homeward-go/homeward/internal/words"
)

const (
	formatName    = "homeward arena"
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
// entrant's win rate, and a comparison's difference and verdict.
func (r Result) MarshalJSON() ([]byte, error) {
	type ratedScore struct {
		Score
		WinRate Rate `json:"winRate"`
	}
	type ratedPairs struct {
		Difference Difference `json:"difference"`
		Verdict    Verdict    `json:"verdict,omitempty"`
		*Paired
	}
	file := struct {
		header
		fields
		Scores   []ratedScore `json:"scores"`
		Forfeits []Forfeit    `json:"forfeits"`
		Paired   *ratedPairs  `json:"paired,omitempty"`
	}{header: header{formatName, formatVersion}, fields: fields(r), Forfeits: append([]Forfeit{}, r.Forfeits...)}
	file.Played = append([]Span{}, r.Played...)
	for i, s := range r.Scores {
		file.Scores = append(file.Scores, ratedScore{s, r.WinRate(i)})
	}
	if r.Paired != nil {
		if file.Paired = (&ratedPairs{Difference: r.Difference(), Paired: r.Paired}); r.Paired.Test != (Test{}) {
			file.Paired.Verdict = r.Verdict()
		}
	}
	return json.Marshal(file)
}

// UnmarshalJSON reads what MarshalJSON writes, in this release or an earlier
// one. It refuses a result whose figures contradict each other.
func (r *Result) UnmarshalJSON(data []byte) error {
	if err := words.CheckJSON(data); err != nil {
		return err
	}
	var h struct {
		Format  string `json:"format"`
		Version int    `json:"version"`
		// Results within results without end would take long to refuse.
		Paired struct{ Baseline struct{ Paired *struct{} } }
	}
	if err := json.Unmarshal(data, &h); err != nil && h.Format == formatName {
		return plainly(err)
	}
	if h.Format != formatName || h.Version < 1 {
		return fmt.Errorf(`it is not a result of a match, which has "format": %q and a "version"`, formatName)
	}
	if h.Version > formatVersion {
		return fmt.Errorf("it has version %d of the format, and this release reads up to %d", h.Version, formatVersion)
	}
	if h.Paired.Baseline.Paired != nil {
		return errNestedBaseline
	}
	var read Result
	if err := json.Unmarshal(data, (*fields)(&read)); err != nil {
		return plainly(err)
	}
	if err := read.check(); err != nil {
		return err
	}
	read.Played, read.Forfeits = append([]Span(nil), read.Played...), append([]Forfeit(nil), read.Forfeits...)
	*r = read
	return nil
}

// plainly words an error of package json without Go's types.
func plainly(err error) error {
	if wrong := new(json.UnmarshalTypeError); errors.As(err, &wrong) && wrong.Field != "" {
		return fmt.Errorf("the field %q cannot hold that %s", wrong.Field, wrong.Value)
	}
	return err
}

// Read reads one result in JSON, or several one after another, up to 256 MiB.
// It accepts a byte-order mark, and so the UTF-16 that PowerShell redirects to.
// Any other text must be UTF-8.
func Read(from io.Reader) ([]*Result, error) {
	data, err := io.ReadAll(io.LimitReader(from, maxFile+1))
	if err != nil {
		return nil, fmt.Errorf("arena: %w", err)
	}
	if len(data) > maxFile {
		return nil, fmt.Errorf("arena: there is over %d MiB to read", maxFile>>20)
	}
	data = inUTF8(data)
	if err := words.CheckJSON(data); err != nil {
		return nil, fmt.Errorf("arena: %w", err)
	}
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
