package host

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// A Local is a game that people and bots play on one device. While it is
// [Local.Waiting], a person acts by calling the Game. Otherwise [Local.Step]
// plays on, one action at a time, so that a front end can show each.
//
// It keeps nothing but its fields, which may change between calls. It is not
// safe for concurrent use.
type Local struct {
	Game *variant.Game
	// Bots has the bots of seats in play. A seat without one is a person's,
	// unless variant.WithBot names a bot for it, which ai.Parse must then know.
	Bots map[board.Seat]ai.Bot
	// Rand is for the bots. With a seeded one, and seeded dice, a game repeats.
	// It may be nil.
	Rand *rand.Rand
	// AutoRoll has Step roll for people too, and OnlyMove has it play a
	// person's move when there is no other.
	AutoRoll, OnlyMove bool
}

var (
	errNoGame  = errors.New("host: there is no game")
	errWaiting = errors.New("host: a person has to act")
)

// Waiting reports whether a person has to act.
func (l *Local) Waiting() bool { return l.check() == nil && l.waitsAt(l.Game.State()) }

// check says why the game cannot be played.
func (l *Local) check() error {
	if !l.hasGame() {
		return errNoGame
	}
	for _, seat := range slices.Sorted(maps.Keys(l.Bots)) {
		if err := checkSeat(l.Game.Rules(), seat); err != nil && l.Bots[seat] != nil {
			return fmt.Errorf("host: a bot cannot sit down: %w", err)
		}
	}
	return nil
}

// botAt returns the bot that plays a seat, or nil.
func (l *Local) botAt(seat board.Seat) ai.Bot {
	holder, text := l.Game.HeldBy(seat)
	if l.Bots[seat] != nil || holder != variant.ByBot {
		return l.Bots[seat]
	}
	return ai.BotFunc(func(ctx context.Context, t ai.Turn) (variant.Move, error) {
		bot, err := ai.Parse(text)
		if err != nil {
			return variant.Move{}, err
		}
		return bot.Choose(ctx, t)
	})
}

func (l *Local) hasGame() bool { return l.Game != nil && l.Game.Rules() != variant.Rules{} }

func (l *Local) waitsAt(s variant.State) bool {
	switch r := l.Game.Rules(); {
	case s.Phase() == variant.Over || l.botAt(s.Turn()) != nil || r.Stuck(s):
		return false
	case s.Phase() == variant.Rolling:
		return !l.AutoRoll
	default:
		return !l.OnlyMove || !forced(r, s)
	}
}

// forced reports whether the seat whose turn it is has exactly one move.
func forced(r variant.Rules, s variant.State) bool {
	return s.Phase() == variant.Moving && len(r.AppendMoves(nil, s)) == 1
}

// Step plays one action that needs no person: a roll, a bot's move or an only
// move. It ends a stuck game on score, with variant.ErrStuck as the action's
// Reason. It fails, and changes nothing, if the game is over or waits for a
// person, or if a bot fails or has a seat that is not in play. When ctx ends, a
// bot plays its best move so far.
func (l *Local) Step(ctx context.Context) (variant.Action, error) {
	if err := l.check(); err != nil {
		return variant.Action{}, err
	}
	s := l.Game.State()
	switch {
	case s.Phase() == variant.Over:
		return variant.Action{}, variant.ErrOver
	case l.waitsAt(s):
		return variant.Action{}, errWaiting
	case l.Game.Rules().Stuck(s):
		return l.Game.Apply(ending(variant.ErrStuck, variant.ByHost))
	}
	bot, by := l.botAt(s.Turn()), variant.ByBot
	if bot == nil {
		by = variant.ByHost
	}
	a, err := choose(ctx, l.Game, bot, l.Rand)
	if err != nil {
		return variant.Action{}, err
	}
	a.By = by
	return l.Game.Apply(a)
}

// choose returns the roll, or the move, that a bot makes for the seat whose
// turn it is. The bot is not asked about an only move.
func choose(ctx context.Context, g *variant.Game, bot ai.Bot, random *rand.Rand) (a variant.Action, err error) {
	a = variant.Action{Seat: g.State().Turn(), Kind: variant.RollAction}
	moves := g.Moves()
	if len(moves) > 0 {
		a.Kind, a.Move = variant.MoveAction, moves[0]
	}
	if len(moves) < 2 {
		return a, nil
	}
	if random == nil {
		random = rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	}
	if a.Move, err = bot.Choose(ctx, ai.Turn{Rules: g.Rules(), State: g.State(), Moves: moves, Rand: random}); err == nil {
		_, err = g.Preview(a.Move)
	}
	if err != nil {
		return a, fmt.Errorf("host: %v's bot: %w", a.Seat, err)
	}
	return a, nil
}

// ending returns the action that ends a game on score. why is a variant.Reason.
func ending(why error, by variant.Actor) variant.Action {
	return variant.Action{Seat: board.NoSeat, Kind: variant.EndAction, By: by, Reason: reasonOf(why)}
}

// CanUndo reports whether [Local.Undo] has a choice to go back to.
func (l *Local) CanUndo() bool {
	_, ok := l.lastChoice()
	return ok
}

// Undo goes back to the last position that waited for a person, or returns
// variant.ErrNoUndo. The dice stay as they fell.
func (l *Local) Undo() error {
	earlier, ok := l.lastChoice()
	if !ok {
		return variant.ErrNoUndo
	}
	*l.Game = *earlier
	return nil
}

func (l *Local) lastChoice() (*variant.Game, bool) {
	if !l.hasGame() || !l.hasPeople() {
		return nil, false
	}
	for earlier := l.Game.Clone(); earlier.Undo() == nil; {
		if l.waitsAt(earlier.State()) {
			return earlier, true
		}
	}
	return nil, false
}

func (l *Local) hasPeople() bool {
	for _, seat := range l.Game.Rules().Seats() {
		if l.botAt(seat) == nil {
			return true
		}
	}
	return false
}

// CanRedo reports whether [Local.Redo] has something to play again.
func (l *Local) CanRedo() bool {
	if !l.hasGame() {
		return false
	}
	_, err := l.Game.Clone().Redo()
	return err == nil
}

// Redo plays again what one [Local.Undo] took back, and returns its events, or
// variant.ErrNoRedo.
func (l *Local) Redo() ([]variant.Event, error) {
	if !l.hasGame() {
		return nil, variant.ErrNoRedo
	}
	events, err := l.Game.Redo()
	for err == nil && !l.Waiting() {
		more, none := l.Game.Redo()
		if none != nil {
			break
		}
		events = append(events, more...)
	}
	return events, err
}
