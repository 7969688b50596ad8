// Package bind is the Go side of the JavaScript package: it runs a method on
// arguments in JSON. It has nothing to do with WebAssembly, so ordinary tests
// can run it. js/lib/types.js describes what it takes and returns.
package bind

import (
	"encoding/json"
	"fmt"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant"
)

// Protocol changes when js/lib can no longer use an engine that was built
// before. js/lib/bridge.js has the same number.
const Protocol = 1

// An Engine holds the games that JavaScript has. The zero Engine has none.
type Engine struct {
	games  map[handle]*game
	last   handle
	parsed map[string]variant.Rules
}

// A handle stands for a game. None is used twice.
type handle int64

// A request is a call. Subject is what the method is called on, and never comes
// from the package's user: a handle, a rule text or a printer.
type request struct {
	Subject json.RawMessage `json:"subject"`
	Args    arguments       `json:"args"`
}

type reply struct {
	Result any    `json:"result"`
	Error  *fault `json:"error,omitempty"`
}

// Call runs a method. The reply has a "result" or an "error", and after an
// error nothing has changed.
func (e *Engine) Call(method string, body []byte) (answer []byte) {
	refuse := func(err error) []byte {
		f := faultOf(err)
		text, _ := json.Marshal(reply{Error: &f}) // a fault always encodes
		return text
	}
	defer func() {
		if cause := recover(); cause != nil {
			answer = refuse(coded(codePanic, fmt.Errorf("the engine panicked in %s: %v", method, cause)))
		}
	}()
	var req request
	if err := words.CheckJSON(body); err != nil {
		return refuse(coded(codeArgument, fmt.Errorf("%s: a text has half of a surrogate pair", method)))
	}
	err := json.Unmarshal(body, &req)
	if err == nil {
		answer, err = e.call(method, req)
	}
	if err != nil {
		return refuse(err)
	}
	return answer
}

func (e *Engine) call(method string, req request) ([]byte, error) {
	if run, ok := engineMethods[method]; ok {
		return encode(run(e, req.Args))
	}
	if run, ok := gameMethods[method]; ok {
		return e.callGame(run, req)
	}
	if run, ok := rulesMethods[method]; ok {
		var text string
		if err := json.Unmarshal(req.Subject, &text); err != nil {
			return nil, err
		}
		r, err := e.rules(text)
		if err != nil {
			return nil, err
		}
		return encode(run(r, req.Args))
	}
	if run, ok := printerMethods[method]; ok {
		p, err := e.printer(req.Subject)
		if err != nil {
			return nil, err
		}
		return encode(run(p, req.Args))
	}
	return nil, fmt.Errorf("there is no method %q", method)
}

// callGame runs a method on a copy of the game, which takes the game's place
// only once the answer is ready. So even a panic changes nothing.
func (e *Engine) callGame(run func(*game, arguments) (any, error), req request) ([]byte, error) {
	var h handle
	if err := json.Unmarshal(req.Subject, &h); err != nil {
		return nil, err
	}
	g, ok := e.games[h]
	if !ok {
		return nil, errFreed
	}
	g = g.clone()
	result, err := run(g, req.Args)
	if made, ok := result.(*game); ok && err == nil {
		result = e.hold(made)
	}
	answer, err := encode(result, err)
	if err == nil {
		e.games[h] = g
	}
	return answer, err
}

func encode(result any, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	return json.Marshal(reply{Result: result})
}

func (e *Engine) hold(g *game) handle {
	if e.games == nil {
		e.games = map[handle]*game{}
	}
	e.last++
	e.games[e.last] = g
	return e.last
}

// rules parses a text. JavaScript holds rules only as their text, so there is
// nothing to free; keeping the latest spares building a board at each call.
func (e *Engine) rules(text string) (variant.Rules, error) {
	const kept = 32
	if r, ok := e.parsed[text]; ok {
		return r, nil
	}
	r, err := variant.Parse(text)
	if err != nil {
		return r, coded(codeRules, err)
	}
	if e.parsed == nil || len(e.parsed) == kept {
		e.parsed = map[string]variant.Rules{}
	}
	e.parsed[text] = r
	return r, nil
}

var engineMethods = map[string]func(*Engine, arguments) (any, error){
	"newGame":      (*Engine).newGame,
	"loadGame":     (*Engine).loadGame,
	"free":         (*Engine).free,
	"liveGames":    func(e *Engine, _ arguments) (any, error) { return len(e.games), nil },
	"rules":        (*Engine).describeRules,
	"variants":     listVariants,
	"themes":       listThemes,
	"seats":        listSeats,
	"languages":    listLanguages,
	"match":        matchLanguage,
	"addCatalogue": addCatalogue,
	"checkWords":   checkLanguage,
	"newReceipt":   newReceipt,
	"reveal":       reveal,
	"verifyDice":   verifyDice,
}

func (e *Engine) free(a arguments) (any, error) {
	var h handle
	err := a.decodeOne("game", &h)
	delete(e.games, h)
	return nil, err
}

// allSeats returns every seat that a board can have.
func allSeats() (seats []board.Seat) {
	for seat := range board.Seat(board.MaxSeats) {
		seats = append(seats, seat)
	}
	return seats
}
