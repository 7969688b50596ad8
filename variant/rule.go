package variant

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
)

// A Rule changes a game through a few hooks. Set the ones that you need.
//
// A move is worked out in this order. Joins says which tokens go along. The
// token takes its steps, each where Step lets it. Obstacles and Steer may make
// it stop elsewhere. It touches down, and Land says what that does, which may
// send it on to be steered and to land again. Obstacles and Allow may refuse
// the finished path, and Duty may prefer others to it. Each hook sees the state
// as it was before the move, and what the same hook of earlier rules made of it.
//
// Hooks must be pure functions of their arguments, safe to call from many
// goroutines, and blind to the order of a seat's tokens and of a roll's faces.
// They run for moves that are only considered, and must not call the methods of
// Rules that roll, list or play moves.
type Rule struct {
	// Sentences state the rule for players. They change nothing in play.
	Sentences []Sentence

	// Base returns the place where a seat's tokens begin, and where a capture
	// or a penalty sends them. By default that is the yard. It is asked once.
	Base func(b *board.Board, seat board.Seat) board.Place

	// Counts returns the counts that a roll gives. By default each die gives one.
	Counts func(r Rules, s State, roll dice.Roll, counts Counts) Counts

	// Throw says what else a roll means, once every Counts has been asked.
	Throw func(r Rules, s State, t Throw) Throw

	// Joins reports whether the seat's other tokens on p.From() move as one
	// with this token, and share its fate. It is asked only if there are any.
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

	// Land says what touching down at p.To() does. By default the token
	// captures every rival there unless the cell is safe, and takes the
	// board's shortcut from there unless it came by one.
	Land func(r Rules, s State, p Path, l Landing) Landing

	// Allow returns nil, or why the move is illegal. See NewReason.
	Allow func(r Rules, s State, p Path) error

	// Duty returns nil if the move meets a duty, or else the reason to give.
	// While any legal move meets it, only those are legal. The duties of
	// earlier rules come first. A game has at most eight.
	Duty func(r Rules, s State, p Path) error

	// Strict makes the Duty cost the rest of the turn when some move would
	// meet it, but every such move is illegal.
	Strict bool

	// Finished is asked after each move whether the seat that owns the token
	// has finished early. A seat with every token home has finished anyway. If
	// the game goes on, the seat's other tokens go back to the yard for good.
	Finished func(r Rules, s State, seat board.Seat) bool

	// EndTurn is asked whenever the turn has passed, to s.Turn().
	EndTurn func(r Rules, s State, end TurnEnd) TurnEnd

	// Score returns a seat's score; see Rules.Score for the default. The
	// furthest token, for a penalty, is the one that would score most alone.
	Score func(r Rules, s State, seat board.Seat, score int) int

	// Forks must be set if Step may give several places, or Land a Fork. Each
	// way is then a move, up to MaxWays. Of legal ways that end on one place,
	// only the first is.
	Forks bool

	// Bonus is the count, of 1 to 63 steps, that Landing.Bonus earns.
	Bonus int

	// Facts are the rule's own, which the state keeps and its text shows.
	Facts []Fact

	// Remember asks the state to keep what the engine knows of earlier moves.
	Remember Memory

	// Watch makes the rule fast, by promising what its hooks look at. Leave
	// it out until the rule works.
	Watch Watch

	// Mode is one of Facts, a set of seats. In spite of Watch, the hooks about
	// a move may ask whether it holds the token's seat: the engine keeps their
	// answers for both cases. A game stays fast with one such fact.
	Mode Fact
}

// A Throw is what one roll means.
type Throw struct {
	Roll   dice.Roll // changing it does nothing
	Counts Counts
	// Repeats says that the roll earns another, and makes a run.
	Repeats bool
	// Keep adds Counts to State.Kept, and the seat rolls again before it moves.
	// The first roll that is not kept is played together with those.
	Keep bool
	// Whole says that if the dice cannot all be spent, none is.
	Whole bool
}

// A Landing is what one touchdown does.
type Landing struct {
	// Captures go back to their yards, or their Base. A token that is home
	// never does.
	Captures TokenSet
	// Next, unless it is Stay, sends the token on to the place To.
	Next Motion
	To   board.Place
	// Bonus earns the rule's Bonus, at most once in a move. A bonus is lost
	// if four counts are already unspent.
	Bonus bool
	// Again earns another roll.
	Again bool
	// Memo is the state's memo after the landing. The rules of one game share it.
	Memo uint32
	// Note, if set, is logged as an event about the token, after its captures.
	// It must be a kind of the rule's own.
	Note EventKind
	// Facts are the state's facts after the landing.
	Facts Facts
	// Fork offers the seat a second way: every Land is asked about this
	// touchdown again with Second set, and that answer makes another move.
	Fork, Second bool
}

// A TurnEnd is what the end of a turn does.
type TurnEnd struct {
	Seat board.Seat // whose turn it was
	// Facts are the state's facts from now on.
	Facts Facts
	// SendBack has tokens that go back as if captured.
	SendBack TokenSet
	// Over ends the game: on score, or with Ranks if any is set. A seat
	// without a rank then comes last. Seats may share a rank.
	Over  bool
	Ranks Ranks
	// Why, if set, is the reason of the events that SendBack and Over give.
	Why error
}
