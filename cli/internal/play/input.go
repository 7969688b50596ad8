package play

import (
	"bufio"
	"context"
	"io"
)

// readLine reports false at the end of the input, or on Ctrl-C. A goroutine
// does the reading, since a read cannot be interrupted.
func (s *session) readLine(ctx context.Context) (line string, ok bool) {
	if s.lines == nil {
		lines := make(chan string)
		s.lines = lines
		go sendLines(ctx, s.in, lines)
	}
	select {
	case line, ok = <-s.lines:
	case <-ctx.Done():
	}
	return line, ok
}

func sendLines(ctx context.Context, in io.Reader, lines chan<- string) {
	defer close(lines)
	reader := bufio.NewReader(in)
	for {
		start, more, err := reader.ReadLine()
		if err != nil {
			return
		}
		line := string(start)
		// The start of an overlong line is enough to refuse it.
		for more && err == nil {
			_, more, err = reader.ReadLine()
		}
		select {
		case lines <- line:
		case <-ctx.Done():
			return
		}
	}
}
