//go:build !homeward_nobots

package bind

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/bind/internal/call"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/variant"
)

func init() {
	checkBot = func(text string) error {
		_, err := ai.Parse(text)
		return call.Coded(call.CodeBot, err)
	}
	addPart("bots", call.Table{
		"game.waiting":       reading(func(g *game, _ call.None) (any, error) { return g.local().Waiting(), nil }),
		"game.step":          changing((*game).step),
		"game.canUndoChoice": reading(func(g *game, _ call.None) (any, error) { return g.local().CanUndo(), nil }),
		"game.undoChoice":    changing(func(g *game, _ call.None) (any, error) { return nil, g.local().Undo() }),
		"game.redoChoice":    changing(func(g *game, _ call.None) (any, error) { return g.local().Redo() }),
		"game.choose":        reading((*game).choose),
		"game.rank":          reading((*game).rank),
		"game.chances":       reading((*game).chances),
		"game.review":        reading((*game).review),
	})
}

var (
	errWaiting = call.Coded("waiting", errors.New("a person has to act"))
	errTimeUp  = call.Coded("time-limit", errors.New("the analysis did not finish within its time limit"))
)

// A namedBot is read only when it has to choose, since a record may name one that is not built in.
type namedBot string

func (name namedBot) Choose(ctx context.Context, t ai.Turn) (variant.Move, error) {
	bot, err := ai.Parse(string(name))
	if err != nil {
		return variant.Move{}, call.Coded(call.CodeBot, err)
	}
	move, err := bot.Choose(ctx, t)
	return move, call.Coded(call.CodeBot, err)
}

// random depends only on the seed and the action's number, so that a call that
// fails, or only asks, changes no later choice.
func (g *game) random() *rand.Rand {
	return rand.New(rand.NewPCG(uint64(g.botSeed), uint64(g.Number())))
}

// local has the bots that hold seats play them.
func (g *game) local() *host.Local {
	l := &host.Local{Game: g.Game, Bots: map[board.Seat]ai.Bot{}, Rand: g.random(), AutoRoll: g.autoRoll, OnlyMove: g.onlyMove}
	for _, seat := range g.Rules().Seats() {
		if holder, bot := g.HeldBy(seat); holder == variant.ByBot {
			l.Bots[seat] = namedBot(bot)
		}
	}
	return l
}

// A timeLimit is in milliseconds. The zero timeLimit is none.
type timeLimit float64

func (l *timeLimit) UnmarshalJSON(data []byte) error {
	err := json.Unmarshal(data, (*float64)(l))
	if err == nil && *l <= 0 {
		return errors.New("it must be above 0")
	}
	return err
}

func (l timeLimit) context() (context.Context, context.CancelFunc) {
	const year = 365 * 24 * 3600 * 1000
	if l == 0 {
		return context.WithCancel(context.Background())
	}
	return context.WithTimeout(context.Background(), time.Duration(float64(min(l, year))*float64(time.Millisecond)))
}

type botOptions struct {
	TimeLimit timeLimit `json:"timeLimit,omitempty"`
}

func (g *game) step(args struct {
	Options botOptions `json:"options,omitempty"`
}) (any, error) {
	l := g.local()
	if l.Waiting() {
		return nil, errWaiting
	}
	ctx, cancel := args.Options.TimeLimit.context()
	defer cancel()
	return played(l.Step(ctx))
}

func (g *game) choose(args struct {
	Bot     namedBot   `json:"bot"`
	Options botOptions `json:"options,omitempty"`
}) (any, error) {
	if err := g.checkMoving(); err != nil {
		return nil, err
	}
	ctx, cancel := args.Options.TimeLimit.context()
	defer cancel()
	return args.Bot.Choose(ctx, ai.Turn{Rules: g.Rules(), State: g.State(), Moves: g.Moves(), Rand: g.random()})
}

func (g *game) checkMoving() error {
	return map[variant.Phase]error{variant.Rolling: variant.ErrMustRoll, variant.Over: variant.ErrOver}[g.State().Phase()]
}

type analysisArgs struct {
	Options struct {
		botOptions
		Depth int `json:"depth,omitempty"`
	} `json:"options,omitempty"`
}

// analyse has the analyst that the arguments ask for do some work.
func analyse(args analysisArgs, work func(context.Context, ai.Analyst) (any, error)) (any, error) {
	ctx, cancel := args.Options.TimeLimit.context()
	defer cancel()
	result, err := work(ctx, ai.Analyst{Depth: args.Options.Depth})
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return nil, errTimeUp
	case err != nil:
		return nil, call.BadArgument("options", err)
	}
	return result, nil
}

func (g *game) bySeat(chances ai.Chances) map[board.Seat]float64 {
	of := map[board.Seat]float64{}
	for _, seat := range g.Rules().Seats() {
		of[seat] = chances[seat]
	}
	return of
}

func (g *game) chances(args analysisArgs) (any, error) {
	return analyse(args, func(ctx context.Context, analyst ai.Analyst) (any, error) {
		chances, err := analyst.Chances(ctx, g.Rules(), g.State())
		return g.bySeat(chances), err
	})
}

func (g *game) rank(args analysisArgs) (any, error) {
	if err := g.checkMoving(); err != nil {
		return nil, err
	}
	return analyse(args, func(ctx context.Context, analyst ai.Analyst) (any, error) {
		ranked, err := analyst.Rank(ctx, g.Rules(), g.State())
		var list []object
		for _, m := range ranked {
			list = append(list, object{"move": m.Move, "chances": g.bySeat(m.Chances), "loss": m.Loss})
		}
		return list, err
	})
}
