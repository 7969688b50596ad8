package arena

import (
	"fmt"
	"io"
	"time"

	"github.com/homeward-go/homeward/cli/internal/command"
)

// A progress rewrites one line of a terminal, or adds a line to a log now and then.
type progress struct {
	w            io.Writer
	terminal     bool
	openEnded    bool // a test may stop at any time
	every        time.Duration
	began, shown time.Time
	width        int
}

func newProgress(w io.Writer) *progress {
	p := &progress{w: w, every: 10 * time.Second, began: time.Now(), shown: time.Now()}
	if command.IsTerminal(w) {
		p.terminal, p.every = true, 200*time.Millisecond
	}
	return p
}

func (p *progress) update(played, total int) {
	if time.Since(p.shown) < p.every {
		return
	}
	p.shown = time.Now()
	left := time.Duration(float64(p.shown.Sub(p.began)) * float64(total-played) / float64(played))
	line := fmt.Sprintf("%d of %d games, %v to go", played, total, left.Round(time.Second))
	if p.openEnded {
		line = fmt.Sprintf("%d games, no verdict yet", played)
	}
	if !p.terminal {
		fmt.Fprintln(p.w, line)
		return
	}
	p.width = max(p.width, len(line))
	fmt.Fprintf(p.w, "\r%-*s", p.width, line)
}

func (p *progress) clear() {
	if p.width > 0 {
		fmt.Fprintf(p.w, "\r%*s\r", p.width, "")
	}
}
