package arena

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/variant"
)

var errClosed = errors.New("the program has been closed")

// A Program is a bot in any language. It reads a line of JSON for each turn and
// answers with one; docs/bots.md gives the protocol.
//
// It is safe for concurrent use, since it runs as many processes as there are
// turns to answer at once. One that fails or is too late is killed, and another
// takes its place.
type Program struct {
	cmd *exec.Cmd

	mu     sync.Mutex
	idle   []*process
	live   map[*process]bool
	closed bool
}

// NewProgram returns a bot that runs copies of cmd, with its Path, Args, Env,
// Dir and Stderr. Their standard error is by default that of this process; any
// other must be safe for concurrent use. Nothing starts before it is needed.
// Call [Program.Close] when done.
func NewProgram(cmd *exec.Cmd) *Program {
	if cmd == nil {
		cmd = &exec.Cmd{} // which fails to start, with an error that says why
	}
	return &Program{cmd: cmd, live: map[*process]bool{}}
}

// String returns the command line.
func (p *Program) String() string {
	if len(p.cmd.Args) == 0 {
		return filepath.Base(p.cmd.Path)
	}
	return strings.Join(p.cmd.Args, " ")
}

// Choose asks a process for its move. Past the deadline of ctx, it waits half a
// second more for the answer.
func (p *Program) Choose(ctx context.Context, t ai.Turn) (variant.Move, error) {
	if t.Rules == (variant.Rules{}) || len(t.Moves) == 0 {
		return variant.Move{}, errors.New("there is no move to choose")
	}
	bot, err := p.reserve(ctx)
	if err != nil {
		return variant.Move{}, err
	}
	return bot.Choose(ctx, t)
}

// reserve sets a process aside, starting one if none is idle. The bot that it
// returns must be asked exactly once.
func (p *Program) reserve(ctx context.Context) (ai.Bot, error) {
	proc, err := p.take(ctx)
	if err != nil {
		return nil, err
	}
	return ai.BotFunc(func(ctx context.Context, t ai.Turn) (variant.Move, error) {
		m, err := proc.choose(ctx, t)
		p.release(proc, err == nil)
		return m, err
	}), nil
}

// Close ends the processes. It closes their input, and kills any that is still
// running two seconds later. The error is always nil.
func (p *Program) Close() error {
	p.mu.Lock()
	live := slices.Collect(maps.Keys(p.live))
	p.live, p.idle, p.closed = nil, nil, true
	p.mu.Unlock()

	each(len(live), func(i int) { live[i].stop(exitTime) })
	return nil
}

// prepare starts processes until there are n.
func (p *Program) prepare(ctx context.Context, n int) error {
	p.mu.Lock()
	faults := make([]error, max(0, n-len(p.live)))
	p.mu.Unlock()
	each(len(faults), func(i int) {
		var proc *process
		if proc, faults[i] = p.start(ctx); faults[i] == nil {
			p.release(proc, true)
		}
	})
	return cmp.Or(faults...)
}

// each calls do with every number below n at once, and waits for them all.
func each(n int, do func(i int)) {
	var group sync.WaitGroup
	for i := range n {
		group.Add(1)
		go func() {
			defer group.Done()
			do(i)
		}()
	}
	group.Wait()
}

func (p *Program) take(ctx context.Context) (*process, error) {
	p.mu.Lock()
	if last := len(p.idle) - 1; last >= 0 {
		defer p.mu.Unlock()
		proc := p.idle[last]
		p.idle = p.idle[:last]
		return proc, nil
	}
	p.mu.Unlock()
	return p.start(ctx)
}

func (p *Program) start(ctx context.Context) (*process, error) {
	proc, err := p.launch()
	if err != nil {
		return nil, err
	}
	if err := proc.greet(ctx); err != nil {
		p.release(proc, false)
		return nil, err
	}
	return proc, nil
}

// launch holds the lock, so that Close misses no process.
func (p *Program) launch() (*process, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed {
		return nil, errClosed
	}
	proc, err := startProcess(p.cmd)
	if err == nil {
		p.live[proc] = true
	}
	return proc, err
}

// release puts a process back for the next turn if it is sound, or else ends it.
func (p *Program) release(proc *process, sound bool) {
	if !sound {
		proc.stop(0)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if !sound {
		delete(p.live, proc)
	} else if !p.closed {
		p.idle = append(p.idle, proc)
	}
}
