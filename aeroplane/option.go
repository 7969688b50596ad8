package aeroplane

import (
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
	"github.com/homeward-go/homeward/variant/stock"
)

// An Option is a preset or a house rule. Of two that set one thing, the later wins.
type Option variant.Option

func set[T any](key string, values ...T) Option {
	return Option(variant.Set(key, strings.Join(variant.Values(values...), ",")))
}

func unwrap(opts ...Option) []variant.Option {
	plain := make([]variant.Option, len(opts))
	for i, opt := range opts {
		plain[i] = variant.Option(opt)
	}
	return plain
}

// Players sets how many seats play. By default there is one on every arm.
func Players(n int) Option { return set("players", n) }

// Seats sets which two or more seats play, in place of [Players].
func Seats(seats ...board.Seat) Option { return set("seats", seats...) }

// Tokens sets how many planes each seat has, from 1 to 6.
func Tokens(n int) Option { return set("tokens", n) }

// Again sets what earns another roll. With no cause, nothing does.
func Again(causes ...stock.Cause) Option {
	if len(causes) == 0 {
		return set("again", "never")
	}
	return set("again", causes...)
}

// ThirdRoll sets what the third repeating roll in a row costs.
func ThirdRoll(p stock.Penalty) Option { return set("third", p) }

// Finish sets what a count does that overshoots the goal.
func Finish(f stock.Finish) Option { return set("finish", f) }

// Tries gives a seat with nothing to move up to n rolls in a turn, from 1 to 3.
func Tries(n int) Option { return set("tries", n) }

// HeadStart sets whether each seat begins with one of its planes on place 0.
func HeadStart(on bool) Option { return set("head-start", on) }

// PlayOn sets whether the game goes on until every seat has a rank.
func PlayOn(on bool) Option { return set("play-on", on) }

// Teams sets whether opposite seats are partners. It needs a seat on every arm.
func Teams(on bool) Option { return set("teams", on) }

// ToWin sets how many of a seat's planes must come home. By default all must.
func ToWin(n int) Option { return set("to-win", n) }

// Rounds ends the game on score after n rounds, from 1 to 250.
func Rounds(n int) Option { return set("rounds", n) }

// Bank sets whether the count of a repeating roll is kept, and the seat rolls
// again before it moves.
func Bank(on bool) Option { return set("bank", on) }

// BankAll is Bank(true), and besides, the roll that a move earns is made at once.
func BankAll() Option { return set("bank", "all") }

// RollOff sets whether the seats roll to see who begins. It does not go with [Rounds].
func RollOff(on bool) Option { return set("roll-off", on) }

// Decline sets whether a seat that could move may give up its counts instead.
func Decline(on bool) Option { return set("decline", on) }

// With adds a rule of your own. To give the result a text, see [Register].
func With(rule variant.Rule) Option { return Option(variant.With(rule)) }

// OnBoard plays on a board of your own. To give the result a text, see [Register].
func OnBoard(b *board.Board) Option { return Option(variant.OnBoard(b)) }

// The causes for [Again].
const (
	OnSix     = stock.OnSix
	OnCapture = stock.OnCapture
	OnGoal    = stock.OnGoal
)

// The penalties for [ThirdRoll].
const (
	NoPenalty      = stock.NoPenalty
	LoseTurn       = stock.LoseTurn
	LoseLastMoved  = stock.LoseLastMoved
	LoseLastOnRing = stock.LoseLastOnRing
	LoseMoved      = stock.LoseMoved
	LoseFurthest   = stock.LoseFurthest
	LoseAll        = stock.LoseAll
)

// The ways to [Finish].
const (
	Exact    = stock.Exact
	Bounce   = stock.Bounce
	AnyCount = stock.AnyCount
)
