package host

import (
	"errors"
	"fmt"
	"slices"

	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// A Receipt is what a player keeps in order to check a table's dice. One player
// who keeps a receipt is enough: neither the host nor the other players can then
// steer the rolls, even together. docs/dice.md has the protocol and its limits.
//
// Make one for each table with [NewReceipt], and sit down with its Commitment.
// When the table is [Revealing], send the host what [Receipt.Reveal] returns.
// When it has ended, call [Receipt.Verify]. Keep the receipt on the player's own
// device, as JSON if it must outlive the program, and save it after Reveal.
type Receipt struct {
	Seed string `json:"seed"`

	// What the table was bound to before it saw the seed. Reveal sets these.
	Rules   string            `json:"rules,omitempty"`
	Host    dice.Commitment   `json:"host"`
	Players []dice.Commitment `json:"players,omitempty"`
}

// Errors of [Receipt.Verify] for a game whose rolls follow from its secret and
// its seeds, but which may have been steered.
var (
	ErrUnseeded  = errors.New("no player gave a seed, so the server alone chose the dice")
	ErrUnvouched = errors.New("no seed of yours was revealed for this game, so only its players can tell whether the dice were steered")
)

// NewReceipt returns a receipt with a seed that nobody can guess.
func NewReceipt() (*Receipt, error) {
	secret, err := dice.NewSecret()
	return &Receipt{Seed: fmt.Sprintf("%x", secret[:])}, err
}

// Commitment returns the commitment to the seed, for [Person].
func (r *Receipt) Commitment() *dice.Commitment {
	commitment := dice.CommitTo(r.Seed)
	return &commitment
}

// Reveal notes what a table has committed to, and returns the seed. It refuses
// while the list of commitments is open or lacks this one, and if it is not the
// list that the seed was revealed to before.
func (r *Receipt) Reveal(s Status) (seed string, err error) {
	switch {
	case s.Stage != Revealing || s.View.Pledge == nil:
		return "", fmt.Errorf("the table is %s, and takes no seeds", s.Stage)
	case !slices.Contains(s.Commitments, *r.Commitment()):
		return "", errors.New("the table does not list your commitment")
	case r.Players == nil:
		r.Rules, r.Host, r.Players = s.View.Rules, s.View.Pledge.Commitment, slices.Clone(s.Commitments)
	case r.Rules != s.View.Rules || r.Host != s.View.Pledge.Commitment || !slices.Equal(r.Players, s.Commitments):
		return "", errors.New("the table has changed its commitments since it saw your seed")
	}
	return r.Seed, nil
}

// Verify makes every check on an ended game, given its record, the secret in its
// [Status], and the actions that this player was shown:
//
//   - the secret is the one that the host committed to, and gives every roll;
//   - the seeds are those committed to before this one was revealed, in that
//     order, with none added or left out;
//   - the game has the rules that were agreed, from their start to an end;
//   - the record has the actions that were shown.
//
// If nothing is wrong but there is nothing to vouch for either, as with a
// watcher's zero Receipt, it returns [ErrUnseeded] or [ErrUnvouched].
func (r *Receipt) Verify(record *variant.Game, secret dice.Secret, shown []variant.Action) error {
	if record == nil {
		return errNoGame
	}
	if err := record.Verify(secret); err != nil {
		return err
	}
	if err := checkShown(record, shown); err != nil {
		return err
	}
	pledge := record.View().Pledge
	switch {
	case r.Players == nil && !pledge.Seeded():
		return ErrUnseeded
	case r.Players == nil:
		return ErrUnvouched
	case pledge.Commitment != r.Host:
		return errors.New("the server's secret is not the one that it committed to before it saw your seed")
	case !slices.Contains(pledge.Seeds, r.Seed) || !slices.EqualFunc(pledge.Seeds, r.Players, func(seed string, c dice.Commitment) bool { return dice.CommitTo(seed) == c }):
		return errors.New("the seeds are not those that were committed to before yours was revealed")
	}
	if agreed, err := variant.Parse(r.Rules); err != nil || agreed.String() != record.Rules().String() {
		return fmt.Errorf("the game's rules are %q, not %q as agreed", record.Rules(), r.Rules)
	}
	return nil
}

func checkShown(record *variant.Game, shown []variant.Action) error {
	played, err := record.Since(0)
	switch {
	case err != nil:
		return errors.New("the record has an undo, which no table offers")
	case record.State().Phase() != variant.Over || len(played) == 0:
		return errors.New("the record stops before the end of the game")
	case played[0].Before.String() != record.Rules().Start().String():
		return errors.New("the record does not begin at the start of the game")
	}
	for _, a := range shown {
		if a.Number < 1 || a.Number > len(played) {
			return fmt.Errorf("the record lacks action %d", a.Number)
		}
		if p := played[a.Number-1]; p.Seat != a.Seat || p.Kind != a.Kind || p.Roll != a.Roll || p.Move != a.Move {
			return fmt.Errorf("action %d of the record is not the one that you were shown", a.Number)
		}
	}
	return nil
}
