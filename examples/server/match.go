package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// A match is a game and the people at it. It never changes once it is shared:
// a change makes a new match, so readers need no lock, and a change that cannot
// be saved is simply dropped.
type match struct {
	secret  dice.Secret
	people  []person
	started bool
	game    *variant.Game
}

type person struct {
	Seat board.Seat `json:"seat"`
	Name string     `json:"name"`
	Seed string     `json:"seed"`
	// TokenHash lets the server know a token without storing it.
	TokenHash string `json:"tokenHash"`
}

func hashToken(token string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(token))) }

// A change is one step in the life of a match, and one line of its journal.
// The rolls are not in it, since they follow from the secret and the seeds.
type change struct {
	Rules    string            `json:"rules,omitempty"`
	Secret   *dice.Secret      `json:"secret,omitempty"`
	Person   *person           `json:"person,omitempty"`
	Start    bool              `json:"start,omitempty"`
	Requests []variant.Request `json:"requests,omitempty"`
}

var (
	errStarted    = refusal{http.StatusConflict, "started", "the game has started"}
	errNotStarted = refusal{http.StatusConflict, "not-started", "the game has not started"}
	errSeatTaken  = refusal{http.StatusConflict, "seat-taken", "the seat is taken"}
	errStopped    = refusal{http.StatusConflict, "stopped", "the game was stopped for being too long"}
	errNoToken    = refusal{http.StatusUnauthorized, "unauthorised", "send the token of your seat, as Authorization: Bearer <token>"}
)

func newMatch(c change) (match, error) {
	rules, err := variant.Parse(c.Rules)
	if err != nil {
		return match{}, err
	}
	return match{secret: *c.Secret}.deal(rules)
}

// deal sets the game up afresh, with the names and seeds of the people so far.
func (m match) deal(rules variant.Rules) (_ match, err error) {
	var opts []variant.GameOption
	var seeds []string
	for _, p := range m.people {
		opts, seeds = append(opts, variant.WithName(p.Seat, p.Name)), append(seeds, p.Seed)
	}
	m.game, err = variant.NewGame(rules, append(opts, variant.WithDice(dice.Verifiable(m.secret, seeds...)))...)
	return m, err
}

// apply returns the match after a change. It may alter m.game.
func (m match) apply(c change) (match, error) {
	switch {
	case m.started && (c.Start || c.Person != nil):
		return m, errStarted
	case c.Person != nil && m.taken(c.Person.Seat):
		return m, errSeatTaken
	case c.Person != nil:
		m.people = append(slices.Clip(m.people), *c.Person)
		return m.deal(m.game.Rules())
	case !m.started && !c.Start:
		return m, errNotStarted
	}
	m.started = true
	for _, req := range c.Requests {
		if _, err := m.game.Do(req); err != nil {
			return m, err
		}
	}
	return m, nil
}

// playBots plays the empty seats until it is a person's turn, and returns what they did.
func (m match) playBots(ctx context.Context, bot ai.Bot, lim limits) (played []variant.Request, err error) {
	g, random := m.game, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	for m.started && !m.ended(lim) && !m.taken(g.State().Turn()) {
		req := variant.Request{Number: g.Number() + 1, Seat: g.State().Turn(), Kind: variant.RollAction}
		if moves := g.Moves(); len(moves) > 0 {
			req.Kind = variant.MoveAction
			if req.Move, err = bot.Choose(ctx, ai.Turn{Rules: g.Rules(), State: g.State(), Moves: moves, Rand: random}); err != nil {
				return nil, err
			}
		}
		if _, err = g.Do(req); err != nil {
			return nil, err
		}
		played = append(played, req)
	}
	return played, nil
}

func (m match) ended(lim limits) bool {
	return m.game.State().Phase() == variant.Over || m.game.Number() >= lim.actions
}

func (m match) taken(seat board.Seat) bool {
	return slices.ContainsFunc(m.people, func(p person) bool { return p.Seat == seat })
}

// seatOf returns the seat that a token belongs to.
func (m match) seatOf(token string) (board.Seat, error) {
	i := slices.IndexFunc(m.people, func(p person) bool { return p.TokenHash == hashToken(token) })
	if i < 0 {
		return board.NoSeat, errNoToken
	}
	return m.people[i].Seat, nil
}
