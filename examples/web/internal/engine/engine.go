// Package engine is all that the page asks of the library. It turns requests
// into calls on a [variant.Game], and their results into plain data to draw.
// It offers every game that the program imports, and has nothing to do with
// WebAssembly, so ordinary tests can run it.
package engine

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/variant"
)

// An Engine holds the game being played. The zero Engine has none yet.
type Engine struct {
	session *session
	online  mirror
}

// A request holds the arguments of any method.
type request struct {
	Variant string            `json:"variant"`
	Preset  string            `json:"preset"`
	Options map[string]string `json:"options"`
	Seats   []board.Seat      `json:"seats"`
	Rules   string            `json:"rules"`
	Record  string            `json:"record"`
	Players players           `json:"players"`
	Move    variant.Move      `json:"move"`
	Theme   svg.Theme         `json:"theme"`
}

type reply struct {
	Result any    `json:"result,omitempty"`
	Error  string `json:"error,omitempty"`
}

// Call runs a method on a JSON request. The reply has a "result" or an "error",
// and after an error the game is as it was.
func (e *Engine) Call(method string, body []byte) []byte {
	result, err := e.call(method, body)
	if err == nil {
		if body, err = json.Marshal(reply{Result: result}); err == nil {
			return body
		}
	}
	body, _ = json.Marshal(reply{Error: err.Error()}) // a string always encodes
	return body
}

func (e *Engine) call(method string, body []byte) (any, error) {
	if method, ok := strings.CutPrefix(method, "online-"); ok {
		return e.online.call(method, body)
	}
	var req request
	if err := json.Unmarshal(body, &req); err != nil {
		return nil, err
	}
	switch method {
	case "catalogue":
		return newCatalogue()
	case "compose":
		return compose(req), nil
	case "guide":
		return newGuide(req.Rules, req.Theme)
	case "players":
		return playersOf(req.Record)
	case "review":
		return newReview(req)
	case "begin":
		s, err := begin(req)
		if err != nil {
			return nil, err
		}
		e.session = s
		return s.look(req.Theme)
	}
	if e.session == nil {
		return nil, errors.New("no game has begun")
	}
	return e.session.call(method, req)
}

func (s *session) call(method string, req request) (any, error) {
	switch method {
	case "look":
		return s.look(req.Theme)
	case "scenery":
		return newScenery(s.Game.Rules(), req.Theme), nil
	case "roll":
		return s.do(variant.RollAction, variant.Move{})
	case "move":
		return s.do(variant.MoveAction, req.Move)
	case "step":
		return s.step()
	case "hint":
		return s.hint()
	case "undo":
		return s.undo(req.Theme)
	case "redo":
		return s.redo(req.Theme)
	}
	return nil, fmt.Errorf("there is no method %q", method)
}
