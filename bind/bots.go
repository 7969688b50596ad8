package bind

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/variant"
)

// A namedBot is read only when it has to choose, since a record may name one that is not built in.
type namedBot string

func (name namedBot) Choose(ctx context.Context, t ai.Turn) (variant.Move, error) {
	bot, err := ai.Parse(string(name))
	if err != nil {
		return variant.Move{}, coded(codeBot, err)
	}
	move, err := bot.Choose(ctx, t)
	return move, coded(codeBot, err)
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

type botOptions struct {
	TimeLimit timeLimit `json:"timeLimit,omitempty"`
}

func (g *game) step(a arguments) (any, error) {
	var args struct {
		Options botOptions `json:"options,omitempty"`
	}
	if err := a.decode(&args); err != nil {
		return nil, err
	}
	l := g.local()
	if l.Waiting() {
		return nil, errWaiting
	}
	ctx, cancel := args.Options.TimeLimit.context()
	defer cancel()
	return played(l.Step(ctx))
}

func (g *game) choose(a arguments) (any, error) {
	var args struct {
		Bot     namedBot   `json:"bot"`
		Options botOptions `json:"options,omitempty"`
	}
	if err := a.decode(&args); err != nil {
		return nil, err
	}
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

// analyse has the analyst that the arguments ask for do some work.
func analyse(a arguments, work func(context.Context, ai.Analyst) (any, error)) (any, error) {
	var args struct {
		Options struct {
			botOptions
			Depth int `json:"depth,omitempty"`
		} `json:"options,omitempty"`
	}
	if err := a.decode(&args); err != nil {
		return nil, err
	}
	ctx, cancel := args.Options.TimeLimit.context()
	defer cancel()
	result, err := work(ctx, ai.Analyst{Depth: args.Options.Depth})
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return nil, errTimeUp
	case err != nil:
		return nil, badArgument("options", err)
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

func (g *game) chances(a arguments) (any, error) {
	return analyse(a, func(ctx context.Context, analyst ai.Analyst) (any, error) {
		chances, err := analyst.Chances(ctx, g.Rules(), g.State())
		return g.bySeat(chances), err
	})
}

func (g *game) rank(a arguments) (any, error) {
	if err := g.checkMoving(); err != nil {
		return nil, err
	}
	return analyse(a, func(ctx context.Context, analyst ai.Analyst) (any, error) {
		ranked, err := analyst.Rank(ctx, g.Rules(), g.State())
		var list []object
		for _, m := range ranked {
			list = append(list, object{"move": m.Move, "chances": g.bySeat(m.Chances), "loss": m.Loss})
		}
		return list, err
	})
}
