package variant

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
)

// A Rule changes a game through a few hooks. Set the ones that you need.
//
// A move is worked out in this order. The token takes its steps. Steer may make
// it stop elsewhere. It touches down, and Land says what that does, which may
// send it on to be steered and to land again. Allow may refuse the finished
// path, and Duty may prefer others to it. Each hook sees the state as it was
// before the move, and what the same hook of earlier rules made of it.
//
// Hooks must be pure functions of their arguments, safe to call from many
// goroutines, and blind to the order of a seat's tokens and of a roll's faces.
// They run for moves that are only considered, and must not call the methods of
// Rules that roll, list or play moves.
type Rule struct {
	// Counts returns the counts that a roll gives. By default each die gives one.
	Counts func(r Rules, s State, roll dice.Roll, counts Counts) Counts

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
	// has finished early. A seat with every token home has finished anyway.
	Finished func(r Rules, s State, seat board.Seat) bool

	// Bonus is the count, of 1 to 63 steps, that Landing.Bonus earns.
	Bonus int

	// Remember asks the state to keep facts that the hooks need.
	Remember Memory

	// Watch makes the rule fast, by promising what its hooks look at. Leave
	// it out until the rule works.
	Watch Watch
}

// A Landing is what one touchdown does.
type Landing struct {
	// Captures go back to their yards. A token that is home never does.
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
	Note EventKind
}

// A Watch is a rule's promise that, while none of the things named is on the
// board, its hooks treat a move as they would on an empty board. The engine
// then asks them once for each place and count when the rules are made, and
// again only when such a thing is there. The zero Watch promises nothing, and
// the hooks are asked about every move.
//
// Duty may always ask whether the mover has a token waiting; Counts may look at
// only that and the roll. Land is always asked again when a flight is played.
// Package varianttest checks the promise.
type Watch uint16

// The things that a rule can watch. Combine them with |.
const (
	// WatchNothing says that only the seat, the place and the count matter.
	WatchNothing Watch = 1 << iota
	// WatchPlayed is for a Land that only captures, earns or notes something.
	// It is asked again whenever a move is played that meets a token.
	WatchPlayed
	// WatchOwn is a token of the same seat where the move lands.
	WatchOwn
	// WatchOthers is a token of another seat where the move lands.
	WatchOthers
	// WatchSafe is WatchOthers, but only on a safe cell.
	WatchSafe
	// WatchCompany is a token of the same seat on the cell that the move leaves.
	WatchCompany
	// WatchStacks is two tokens of one seat on a cell that the move passes or lands on.
	WatchStacks
	// WatchNeighbours is a token on such a cell, with another of its seat on
	// the next or the previous place of that seat's route.
	WatchNeighbours
	// WatchBarriers is WatchStacks, with the promise that Allow refuses a
	// step past or onto one on the ring or a column, which spares asking.
	// No Steer may cut such a step short.
	WatchBarriers
	// WatchRivalBarriers is the same, for a rule to which only a rival's stack matters.
	WatchRivalBarriers
)
