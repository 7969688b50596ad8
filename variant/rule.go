package variant

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
)

// A Rule changes a game through a few hooks. Set the ones that you need.
//
// A move is worked out in this order. Joins says which tokens go along. The
// token takes its steps, each where Step lets it. Obstacles and Steer may make
// it stop elsewhere. It touches down, and Land may send it on, to be steered and
// to land again. Capture says who is taken. Obstacles and Allow may refuse the
// finished path, and Duty may prefer others to it. Once it is played, AfterMove
// says what comes of it. Each hook sees the state as it was before the move.
//
// Hooks must be pure functions of their arguments, safe to call from many
// goroutines, and blind to the order of a seat's tokens and of a roll's faces.
// They run for moves that are only considered, and must not call the methods of
// Rules that roll, list or play moves.
//
// A rule needs no promises to be fast. When the rules are made, the engine tries
// the hooks on an empty board and notes what they ask of [Rules.Finds],
// [Rules.Meets] and [Rules.TokensAt]. It asks again only when a token stands
// there. A hook that reads the State itself is asked every time that it might:
// during those trials the read panics, and the hook must not recover from that.
type Rule struct {
	// Sentences state the rule for players. They change nothing in play.
	Sentences []Sentence

	// Base returns the place where a seat's tokens begin, and where a capture
	// or a penalty sends them. By default that is the yard. It is asked once.
	Base func(b *board.Board, seat board.Seat) board.Place

	// Dice returns the dice that the seat would throw in this state. They may
	// differ from Spec.Dice in weights and in number, but show no other face.
	Dice func(r Rules, s State, set dice.Set) dice.Set

	// Counts returns the counts that a roll gives. By default each die gives one.
	Counts func(r Rules, s State, roll dice.Roll, counts Counts) Counts

	// AfterRoll says what else a roll does, before its counts are played. A
	// roll that earns another makes a run, as one of the option again does.
	AfterRoll func(r Rules, s State, roll dice.Roll, counts Counts) Change

	// Offers are moves beside those of one token by one count.
	Offers []Offer

	// Joins reports whether the seat's other tokens on p.From(), which may be
	// the yard, move as one with this token and share its fate.
	Joins func(r Rules, s State, p Path) bool

	// Step returns the places to which the next step may lead from p.To(), or
	// why the token cannot go on. Left counts the steps still to take, this one
	// included, and is negative for a count that goes back; entering is one
	// step. By default next is the next or the previous place of the route. If
	// it stays empty at the route's end, the option finish decides.
	Step func(r Rules, s State, p Path, left int, next Places) (Places, error)

	// Obstacles are shapes of tokens that bar a move or make it slip on.
	Obstacles []Obstacle

	// Steer is asked when the token is about to stop at p.To(). It returns p,
	// or a path that stops elsewhere, in which case every Steer is asked again.
	Steer func(r Rules, s State, p Path) Path

	// Land says where the token goes after touching down at p.To(). By default
	// it takes the board's shortcut from there, unless it came by one.
	Land func(r Rules, s State, p Path, l Landing) Landing

	// Capture returns the tokens that a path takes, beside the rivals wherever
	// it touches down on a cell that is not safe, and those that it spares. A
	// token that any rule spares stays, and so does one that is home.
	Capture func(r Rules, s State, p Path) (take, spare TokenSet)

	// Allow returns nil, or why the move is illegal. See NewReason.
	Allow func(r Rules, s State, p Path) error

	// Duty returns nil if the move meets a duty, or else the reason to give.
	// While any legal move meets it, only those are legal. The duties of
	// earlier rules come first. A game has at most eight. They do not bind a
	// move that spends no count.
	Duty func(r Rules, s State, p Path) error

	// Strict makes the Duty cost the rest of the turn when some move would
	// meet it, but every such move is illegal.
	Strict bool

	// AfterMove says what comes of a move that has taken a token along a path.
	AfterMove func(r Rules, s State, p Path) Change

	// Finished is asked after each move whether the seat that owns the token
	// has finished early. A seat with every token home has finished anyway. If
	// the game goes on, the seat's other tokens go back to the yard for good.
	Finished func(r Rules, s State, seat board.Seat) bool

	// AfterTurn says what happens once the turn has passed from a seat to
	// s.Turn(). It gives no bonus or roll.
	AfterTurn func(r Rules, s State, seat board.Seat) Change

	// Score returns a seat's score; see Rules.Score for the default. The
	// furthest token, for a penalty, is the one that would score most alone.
	Score func(r Rules, s State, seat board.Seat, score int) int

	// Forks must be set if Step may give several places, or Land a Fork. Each
	// way is then a move. Of legal ways that end on one place, only the first is.
	Forks bool

	// Facts are the rule's own, which the state keeps and its text shows.
	Facts []Fact

	// Remember asks the state to keep what the engine knows of earlier play.
	Remember Memory
}

// A Landing says where a token goes from a place where it has touched down.
type Landing struct {
	// Next, unless it is Stay, sends the token on to the place To.
	Next Motion
	To   board.Place
	// Note, if set, is logged as an event about the token, after its captures.
	// It must be a kind of the rule's own.
	Note EventKind
	// Fork offers the seat a second way: every Land is asked about this
	// touchdown again with Second set, and that answer makes another move.
	Fork, Second bool
}
