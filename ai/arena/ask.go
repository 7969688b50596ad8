package arena

import (
	"context"
	"errors"
	"fmt"
	"path"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/variant"
)

// An answer is a bot's move, or why it forfeits.
type answer struct {
	move   variant.Move
	took   time.Duration
	cause  Cause
	detail string
}

// ask has a bot choose on a goroutine of its own, which can be left behind.
// The answer means nothing if ctx has ended.
func ask(ctx context.Context, bot ai.Bot, t ai.Turn, limit time.Duration) answer {
	if program, ok := bot.(*Program); ok {
		// Replacing a process that has died is no part of the time for a move.
		var err error
		if bot, err = program.reserve(ctx); err != nil {
			return answer{cause: Failed, detail: err.Error()}
		}
	}
	thinking, stop := context.WithTimeout(ctx, limit)
	defer stop()
	answers := make(chan answer, 1)
	go choose(thinking, bot, t, answers)

	var a answer
	select {
	case a = <-answers:
	case <-thinking.Done():
		late := time.NewTimer(grace)
		defer late.Stop()
		select {
		case a = <-answers:
		case <-late.C:
			a = answer{cause: TimedOut, took: limit + grace}
		case <-ctx.Done():
			a.cause = TimedOut
		}
	}
	if a.took > limit+grace {
		a.cause = TimedOut
	}
	if a.cause == TimedOut {
		a.detail = fmt.Sprintf("no move within %v", limit)
	}
	return a
}

func choose(ctx context.Context, bot ai.Bot, t ai.Turn, answers chan<- answer) {
	a := answer{cause: Panicked, detail: "the bot ended its goroutine"}
	began := time.Now()
	defer func() {
		if p := recover(); p != nil {
			a.detail = fmt.Sprint(p) + panicSite()
		}
		a.took = time.Since(began)
		answers <- a
	}()
	switch m, err := bot.Choose(ctx, t); {
	case err == nil:
		a = answer{move: m}
	case errors.Is(err, errIllegal):
		a = answer{cause: Illegal, detail: err.Error()}
	case errors.Is(err, context.DeadlineExceeded) && ctx.Err() != nil:
		a = answer{cause: TimedOut}
	default:
		a = answer{cause: Failed, detail: err.Error()}
	}
}

// panicSite says, in a deferred call, where the panic began. A whole stack
// would hold addresses, which differ from run to run.
func panicSite() string {
	var callers [16]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers[:])])
	for more := true; more; {
		var f runtime.Frame
		if f, more = frames.Next(); !strings.HasPrefix(f.Function, "runtime.") && !strings.HasPrefix(f.Function, "internal/") {
			return fmt.Sprintf(" (%s:%d)", path.Base(f.File), f.Line)
		}
	}
	return ""
}

var errIllegal = errors.New("not a legal move")

// among returns the answer if its move is legal, and otherwise a forfeit.
func (a answer) among(legal []variant.Move, t ai.Turn) answer {
	if slices.Contains(legal, a.move) {
		return a
	}
	// The list has one move for tokens that nothing tells apart, and any will do.
	ways, err := t.Rules.FindAll(t.State, a.move.Token(), a.move.Counts())
	if slices.Contains(ways, a.move) {
		return a
	}
	a.cause, a.detail = Illegal, fmt.Sprintf("%q is %v", a.move, errIllegal)
	if err != nil && a.move != (variant.Move{}) {
		a.detail += ": " + err.Error()
	}
	return a
}

// shorten bounds what a bot may write into a result.
func shorten(detail string) string {
	const most = 500
	if len(detail) > most {
		detail = detail[:most] + "…"
	}
	return strings.ToValidUTF8(detail, "?")
}
