package dice

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Secret decides the rolls of one game with [Verifiable] dice. Its text is
// 64 hexadecimal digits.
type Secret [32]byte

// A Commitment binds a server to a [Secret], or a player to a seed, without
// giving it away. Its text is 64 hexadecimal digits.
type Commitment [sha256.Size]byte

// NewSecret returns a random secret. Use each for one game only.
func NewSecret() (Secret, error) {
	var s Secret
	_, err := rand.Read(s[:])
	return s, err
}

// Commitment returns the SHA-256 hash of the secret's 32 bytes.
func (s Secret) Commitment() Commitment { return sha256.Sum256(s[:]) }

// CommitTo returns the SHA-256 hash of a player's seed. It hides only a seed that
// nobody could guess.
func CommitTo(seed string) Commitment { return sha256.Sum256([]byte(seed)) }

// Verifiable returns dice whose rolls follow from a server's secret and the
// players' seeds, so that anyone can throw them again once the secret is out.
//
// That alone does not make them fair: whoever picks a seed, or the order of the
// seeds, while knowing the rest can steer the rolls. The secret and every seed
// must be committed to before any seed is shown. Package host does that, and its
// Receipt makes a player's checks.
//
// It is a [SeatSource]. A seat's roll n comes from the first eight bytes of
// HMAC-SHA256, keyed by the secret, of "<digest>:<seat>:<n>:0". The digest is the
// SHA-256, in hexadecimal, of each seed in turn written as "<length>:<seed>,".
// docs/dice.md has the whole scheme.
func Verifiable(secret Secret, seeds ...string) Source { return newVerifiable(secret, seeds, true) }

func newVerifiable(secret Secret, seeds []string, perSeat bool) Source {
	digest := sha256.New()
	for _, seed := range seeds {
		fmt.Fprintf(digest, "%d:%s,", len(seed), seed)
	}
	v := &verifiable{sequence{secret, hex.EncodeToString(digest.Sum(nil))}, slices.Clone(seeds)}
	if perSeat {
		return verifiablePerSeat{v}
	}
	return v
}

// A sequence is the rolls that follow from a secret and a name.
type sequence struct {
	secret Secret
	name   string
}

func (s sequence) Roll(set Set, n int) (Roll, error) {
	attempt := 0
	return throw(set, n, func() (uint64, error) {
		mac := hmac.New(sha256.New, s.secret[:])
		fmt.Fprintf(mac, "%s:%d:%d", s.name, n, attempt)
		attempt++
		return binary.BigEndian.Uint64(mac.Sum(nil)), nil
	})
}

// A verifiable has one sequence for all seats, named by the digest of the seeds.
type verifiable struct {
	sequence
	seeds []string
}

type verifiablePerSeat struct{ *verifiable }

func (v verifiablePerSeat) ForSeat(seat int) Source {
	return sequence{v.secret, fmt.Sprintf("%s:%d", v.name, seat)}
}

// A Pledge is the public side of [Verifiable] dice: what players hold the
// server to. It stands in for those dice in a public record, as a Source that
// cannot roll.
type Pledge struct {
	Commitment Commitment `json:"commitment"`
	Seeds      []string   `json:"seeds"`
	// PerSeat says that each seat has a sequence of its own. Without it they
	// share one, as in records before version 3, and a seat that passes hands
	// its roll to the next.
	PerSeat bool `json:"perSeat,omitempty"`
}

// ErrSealed is the error for rolling a [Pledge].
var ErrSealed = errors.New("these dice cannot be rolled without their secret")

// PledgeOf returns the pledge of a source that is [Verifiable] or a [Pledge].
func PledgeOf(source Source) (Pledge, bool) {
	switch s := source.(type) {
	case *verifiable:
		return Pledge{s.secret.Commitment(), append([]string{}, s.seeds...), false}, true
	case verifiablePerSeat:
		return Pledge{s.secret.Commitment(), append([]string{}, s.seeds...), true}, true
	case Pledge:
		s.Seeds = append([]string{}, s.Seeds...)
		return s, true
	}
	return Pledge{}, false
}

// Seeded reports whether any player gave a seed. If none did, the server alone
// chose the rolls.
func (p Pledge) Seeded() bool {
	return slices.ContainsFunc(p.Seeds, func(seed string) bool { return seed != "" })
}

// Roll returns [ErrSealed].
func (Pledge) Roll(Set, int) (Roll, error) { return Roll{}, ErrSealed }

// Open returns the dice that were pledged, if the secret is the one committed to.
func (p Pledge) Open(secret Secret) (Source, error) {
	if secret.Commitment() != p.Commitment {
		return nil, fmt.Errorf("the secret does not match the commitment %v", p.Commitment)
	}
	return newVerifiable(secret, p.Seeds, p.PerSeat), nil
}

// MarshalText returns the secret in hexadecimal.
func (s Secret) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

// UnmarshalText reads what MarshalText writes.
func (s *Secret) UnmarshalText(text []byte) error { return readHex((*[32]byte)(s), "secret", text) }

// String returns the commitment in hexadecimal.
func (c Commitment) String() string { return hex.EncodeToString(c[:]) }

// MarshalText returns the commitment in hexadecimal.
func (c Commitment) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (c *Commitment) UnmarshalText(text []byte) error {
	return readHex((*[32]byte)(c), "commitment", text)
}

// readHex leaves the text out of its error, since it may be most of a secret.
func readHex(dst *[32]byte, what string, text []byte) error {
	decoded, err := hex.DecodeString(strings.TrimSpace(string(text)))
	if err != nil || len(decoded) != len(dst) {
		return fmt.Errorf("a %s is %d hexadecimal digits", what, 2*len(dst))
	}
	copy(dst[:], decoded)
	return nil
}
