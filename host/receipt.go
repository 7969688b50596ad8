package host

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// A Receipt is what a player keeps in order to check a game. One player who
// keeps a receipt is enough: neither the host nor the other players can then
// steer the rolls, even together. docs/dice.md has the protocol and its limits.
//
// Make one for each table with [NewReceipt], and sit down with its Commitment.
// When the table is [Revealing], send the host what [Receipt.Reveal] returns.
// [Receipt.Note] each request before it is sent. When the game has ended, call
// [Receipt.Verify]. Keep the receipt on the player's own device, as JSON if it
// must outlive the program, and save it whenever it changes.
type Receipt struct {
	Seed string `json:"seed"`

	// What the table was bound to before it saw the seed. Reveal sets these.
	Rules      string                `json:"rules,omitempty"` // with every option spelled out
	Host       dice.Commitment       `json:"host"`
	Players    []dice.Commitment     `json:"players,omitempty"`
	People     []board.Seat          `json:"people,omitempty"` // the seat of each of Players
	Names      map[board.Seat]string `json:"names,omitempty"`
	Bots       map[board.Seat]string `json:"bots,omitempty"`
	Setup      *Setup                `json:"setup,omitempty"`
	MaxActions int                   `json:"maxActions,omitempty"`

	// What the player has asked for since. Note and NoteLeave add to these.
	Requests []variant.Request `json:"requests,omitempty"`
	Leaves   []int             `json:"leaves,omitempty"`
}

// Errors of [Receipt.Verify] for a game whose rolls follow from its secret and
// its seeds, but which may have been steered.
var (
	ErrUnseeded  = errors.New("no player gave a seed, so the server alone chose the dice")
	ErrUnvouched = errors.New("no seed of yours was revealed for this game, so only its players can tell whether the dice were steered")
)

// With one sequence, a seat that passes hands its roll to the next. And a server
// that may use either kind has two sets of rolls to choose from.
var errSharedDice = errors.New("the seats do not each have their own sequence of rolls")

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

// Reveal notes what a table has committed to, who sits there and how it plays,
// and returns the seed. It refuses while the list of commitments is open or
// lacks this one, if it is not the list that the seed was revealed to before, and
// if the seats would share one sequence of rolls.
func (r *Receipt) Reveal(s Status) (seed string, err error) {
	switch {
	case s.Stage != Revealing || s.View.Pledge == nil:
		return "", fmt.Errorf("the table is %s, and takes no seeds", s.Stage)
	case !slices.Contains(s.Commitments, *r.Commitment()) || len(s.Commitments) != len(s.People):
		return "", errors.New("the table does not list your commitment")
	case !s.View.Pledge.PerSeat:
		return "", errSharedDice
	case r.Players == nil:
		r.Rules, r.Host, r.Players = spelledOut(s.View.Rules), s.View.Pledge.Commitment, slices.Clone(s.Commitments)
		r.noteTable(s)
	case !sameRules(r.agreedRules(), s.View.Rules) || r.Host != s.View.Pledge.Commitment || !slices.Equal(r.Players, s.Commitments):
		return "", errors.New("the table has changed its commitments since it saw your seed")
	}
	return r.Seed, nil
}

// spelledOut returns a text that keeps its meaning if a preset's defaults change.
// That of a game which this program lacks stays as it is.
func spelledOut(text string) string {
	if rules, err := variant.Parse(text); err == nil {
		if full, err := rules.FullText(); err == nil {
			return full
		}
	}
	return text
}

func sameRules(a, b string) bool {
	x, errX := variant.Parse(a)
	y, errY := variant.Parse(b)
	return a == b || errX == nil && errY == nil && x.String() == y.String()
}

// agreedRules also reads the first receipts, which have the shortest text of the
// rules. In that, Yut and Chowka Bhara went by bank=on unless it says otherwise.
func (r *Receipt) agreedRules() string {
	if name, _, _ := strings.Cut(r.Rules, " "); (name == "yut" || name == "chowka") && !strings.Contains(r.Rules, " bank=") {
		return r.Rules + " bank=on"
	}
	return r.Rules
}

func (r *Receipt) noteTable(s Status) {
	setup := s.Setup.clone()
	r.Setup, r.People, r.MaxActions = &setup, slices.Clone(s.People), s.MaxActions
	r.Names, r.Bots = map[board.Seat]string{}, map[board.Seat]string{}
	for _, seat := range s.View.Seats {
		r.Names[seat.Seat] = seat.Name
	}
	for _, seat := range s.Seats {
		if !seat.Person {
			r.Bots[seat.Seat] = seat.Bot
		}
	}
}

// Note keeps a request that the player is about to send. Verify refuses any
// action in the player's name that was not noted.
func (r *Receipt) Note(req variant.Request) { r.Requests = append(r.Requests, req) }

// NoteLeave keeps that the player is about to leave a game in play, and so lets
// the host's bot take over. Seen is the number of the last action that they saw.
func (r *Receipt) NoteLeave(seen int) { r.Leaves = append(r.Leaves, seen) }

// Verify makes every check on an ended game, given its record, its last status,
// and the actions that this player was shown:
//
//   - the secret is the one that the host committed to, and gives every roll;
//   - the seeds are those committed to before this one was revealed, in that
//     order, with none added or left out;
//   - the game has the rules, players and tags that were agreed, from the start
//     to an end;
//   - the table's setup allows each action, and the player asked for their own;
//   - the record has the actions that were shown, and the status has its result.
//
// If nothing is wrong but there is nothing to vouch for either, as with a
// watcher's zero Receipt, it returns [ErrUnseeded] or [ErrUnvouched].
func (r *Receipt) Verify(record *variant.Game, last Status, shown []variant.Action) error {
	switch {
	case record == nil:
		return errNoGame
	case last.Secret == nil:
		return errors.New("the server has not revealed its secret")
	}
	if err := record.Verify(*last.Secret); err != nil {
		return err
	}
	played, err := wholeGame(record)
	if err != nil {
		return err
	}
	view := record.View()
	if err := cmp.Or(r.checkPledge(record, *view.Pledge), checkShown(played, shown), checkResult(view, played, last)); err != nil {
		return err
	}
	terms := *r
	if r.Setup == nil { // it saw no start, so the table is held to its last word
		terms = Receipt{}
		terms.noteTable(last)
	}
	terms.admitNewcomers(record)
	switch err := cmp.Or(terms.checkLabels(record), terms.checkActions(record.Rules(), played)); {
	case err != nil || r.Players != nil:
		return err
	case view.Pledge.Seeded():
		return ErrUnvouched
	}
	return ErrUnseeded
}

// wholeGame returns a record's actions, if they lead from the start to an end.
func wholeGame(record *variant.Game) ([]variant.Action, error) {
	played, err := record.Since(0)
	switch {
	case err != nil:
		return nil, errors.New("the record has an undo, which no table offers")
	case record.State().Phase() != variant.Over || len(played) == 0:
		return nil, errors.New("the record stops before the end of the game")
	case played[0].Before.String() != record.Rules().Start().String():
		return nil, errors.New("the record does not begin at the start of the game")
	}
	return played, nil
}

func (r *Receipt) checkPledge(record *variant.Game, pledge dice.Pledge) error {
	switch {
	case r.Players == nil:
		return nil
	case pledge.Commitment != r.Host:
		return errors.New("the server's secret is not the one that it committed to before it saw your seed")
	case !pledge.PerSeat && r.Setup != nil: // only a receipt from before there were such dice has no setup
		return errSharedDice
	case !slices.Contains(pledge.Seeds, r.Seed) || !slices.EqualFunc(pledge.Seeds, r.Players, func(seed string, c dice.Commitment) bool { return dice.CommitTo(seed) == c }):
		return errors.New("the seeds are not those that were committed to before yours was revealed")
	}
	if agreed := r.agreedRules(); !sameRules(agreed, record.Rules().String()) {
		return fmt.Errorf("the game's rules are %q, not %q as agreed", record.Rules(), agreed)
	}
	return nil
}

func checkShown(played, shown []variant.Action) error {
	for _, a := range shown {
		if a.Number < 1 || a.Number > len(played) {
			return fmt.Errorf("the record lacks action %d", a.Number)
		}
		if p := played[a.Number-1]; p.Seat != a.Seat || p.Kind != a.Kind || p.Roll != a.Roll || p.Move != a.Move || p.By != cmp.Or(a.By, p.By) {
			return fmt.Errorf("action %d of the record is not the one that you were shown", a.Number)
		}
	}
	return nil
}

// checkResult compares what a status says of a game with the record's own view.
func checkResult(record variant.View, played []variant.Action, s Status) error {
	sameSeat := func(a, b variant.SeatView) bool {
		return a.Seat == b.Seat && a.Name == b.Name && a.Rank == b.Rank && a.Won == b.Won && a.Resigned == b.Resigned &&
			a.Score == b.Score && a.Home == b.Home && slices.Equal(a.Places, b.Places)
	}
	switch v := s.View; {
	case v.Winner != record.Winner || v.Turn != record.Turn:
		return fmt.Errorf("the status does not name %v as the winner, as the record does", record.Winner)
	case s.Stage != Ended || v.Phase != record.Phase || v.Number != record.Number || v.Position != record.Position || !slices.EqualFunc(v.Seats, record.Seats, sameSeat):
		return errors.New("the status has another result than the record")
	case codeOf(s.Ending) != codeOf(played[len(played)-1].Reason):
		return errors.New("the status gives another reason for the ending than the record")
	}
	return nil
}

func codeOf(reason *variant.Reason) string { return cmp.Or(reason, new(variant.Reason)).Code }

// admitNewcomers gives a bot's seat to whoever has it in the record, if the setup
// lets a person take one over. It changes no list or map that it had.
func (r *Receipt) admitNewcomers(record *variant.Game) {
	names, bots := map[board.Seat]string{}, maps.Clone(r.Bots)
	maps.Copy(names, r.Names)
	for seat := range r.Bots {
		if holder, _ := record.HeldBy(seat); r.Setup.TakeOver && holder == variant.ByPerson {
			r.People, names[seat] = append(slices.Clip(r.People), seat), record.Name(seat)
			delete(bots, seat)
		}
	}
	r.Names, r.Bots = names, bots
}

func (r *Receipt) checkLabels(record *variant.Game) error {
	for _, seat := range record.Rules().Seats() {
		holder, bot := record.HeldBy(seat)
		switch name := record.Name(seat); {
		case name != r.Names[seat] && name != "": // a host may erase a person
			return fmt.Errorf("the record names %v's player %q, not %q", seat, name, r.Names[seat])
		case bot != r.Bots[seat] || (holder == variant.ByPerson) != slices.Contains(r.People, seat):
			return fmt.Errorf("the record does not say who held %v at the start", seat)
		}
	}
	if !maps.Equal(record.Tags(), r.Setup.Tags) {
		return errors.New("the record's tags are not those of the table's setup")
	}
	return nil
}
