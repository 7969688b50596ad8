package engine

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/variant"
)

// A mirror is this device's copy of a game that a host keeps. It plays only
// what the host has sent, and checks each action by the rules as it does.
type mirror struct{ session *session }

// An onlineRequest holds the arguments of any method of a mirror.
type onlineRequest struct {
	Status  host.Status      `json:"status"`
	Actions []variant.Action `json:"actions"`
	Mine    []board.Seat     `json:"mine"` // the seats that this device plays
	Players players          `json:"players"`
	Theme   svg.Theme        `json:"theme"`
	Receipt host.Receipt     `json:"receipt"`
	Record  string           `json:"record"`
}

// A ticket is a receipt, and its commitment.
type ticket struct {
	Receipt    *host.Receipt    `json:"receipt"`
	Commitment *dice.Commitment `json:"commitment"`
}

// A diceVerdict says whether a game's dice were "fair", "unproven" or "false", and
// why if they were not fair.
type diceVerdict struct {
	Dice string `json:"dice"`
	Why  string `json:"why,omitempty"`
}

func (m *mirror) call(method string, body []byte) (any, error) {
	var req onlineRequest
	if err := json.Unmarshal(body, &req); err != nil {
		return nil, err
	}
	switch method {
	case "ticket":
		receipt, err := host.NewReceipt()
		return ticket{receipt, receipt.Commitment()}, err
	case "reveal":
		_, err := req.Receipt.Reveal(req.Status)
		return req.Receipt, err
	case "verify":
		return verify(req), nil
	case "begin":
		s, err := follow(req)
		if err != nil {
			return nil, err
		}
		m.session = s
		return s.look(req.Theme)
	}
	if m.session == nil {
		return nil, errors.New("no game has begun")
	}
	switch method {
	case "scenery":
		return newScenery(m.session.Game.Rules(), req.Theme), nil
	case "play":
		events, err := replay(m.session.Game, req.Actions)
		if err != nil {
			return nil, err
		}
		return m.session.update(events)
	}
	return nil, fmt.Errorf("there is no online method %q", method)
}

// follow returns a table's game after some actions.
func follow(req onlineRequest) (*session, error) {
	r, err := variant.Parse(req.Status.Setup.Rules)
	if err != nil {
		return nil, err
	}
	g, err := variant.NewGame(r)
	if err != nil {
		return nil, err
	}
	// The session never steps. It needs to know only which seats do not wait here.
	elsewhere := map[board.Seat]ai.Bot{}
	for _, seat := range r.Seats() {
		if !slices.Contains(req.Mine, seat) {
			elsewhere[seat] = ai.Random{}
		}
	}
	_, err = replay(g, req.Actions)
	return &session{host.Local{Game: g, Bots: elsewhere, OnlyMove: req.Status.Setup.OnlyMove}}, errors.Join(err, req.Players.seat(g))
}

func replay(g *variant.Game, actions []variant.Action) (events []variant.Event, _ error) {
	for _, a := range actions {
		done, err := g.Apply(a)
		if err != nil {
			return nil, fmt.Errorf("the server's action %d: %w", a.Number, err)
		}
		events = append(events, done.Events...)
	}
	return events, nil
}

func verify(req onlineRequest) diceVerdict {
	record, err := variant.Load(strings.NewReader(req.Record))
	if err == nil && req.Status.Secret == nil {
		err = errors.New("the server has not revealed its secret")
	}
	if err == nil {
		err = req.Receipt.Verify(record, *req.Status.Secret, req.Actions)
	}
	switch {
	case err == nil:
		return diceVerdict{Dice: "fair"}
	case errors.Is(err, host.ErrUnseeded), errors.Is(err, host.ErrUnvouched):
		return diceVerdict{"unproven", err.Error()}
	}
	return diceVerdict{"false", err.Error()}
}
