package arena

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	"github.com/homeward-go/homeward/internal/words"
)

const (
	maxLine  = 64 << 10
	exitTime = 2 * time.Second
)

// A process is one running copy of a program.
type process struct {
	cmd    *exec.Cmd
	input  io.WriteCloser
	output *os.File
	lines  *bufio.Scanner
	exited chan struct{}

	asked    int  // the last request's id
	observes bool // it has asked for observations
}

func startProcess(model *exec.Cmd) (*process, error) {
	cmd := &exec.Cmd{
		Path: model.Path, Args: model.Args, Env: model.Env, Dir: model.Dir, Err: model.Err,
		Stderr: model.Stderr, SysProcAttr: ownGroup(), WaitDelay: grace,
	}
	if cmd.Stderr == nil {
		cmd.Stderr = os.Stderr
	}
	// Wait would close a pipe from StdoutPipe before its last line is read.
	output, theirs, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirs.Close()
	cmd.Stdout = theirs
	input, err := cmd.StdinPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		output.Close()
		return nil, err
	}
	p := &process{cmd: cmd, input: input, output: output, lines: bufio.NewScanner(output), exited: make(chan struct{})}
	p.lines.Buffer(nil, maxLine)
	go func() {
		_ = cmd.Wait() // its state says how it ended
		kill(cmd.Process)
		close(p.exited)
	}()
	return p, nil
}

// stop closes the process's input, and kills it unless it ends in time.
func (p *process) stop(patience time.Duration) {
	p.input.Close()
	if !p.exitsWithin(patience) {
		kill(p.cmd.Process)
		<-p.exited
	}
	p.output.Close()
}

func (p *process) exitsWithin(patience time.Duration) bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(patience):
		return false
	}
}

// exchange writes a line and reads the reply. After an error the process must
// be stopped, which frees the goroutine that may still be waiting on it.
func (p *process) exchange(ctx context.Context, request any) (reply, error) {
	type outcome struct {
		reply
		err error
	}
	done := make(chan outcome, 1)
	go func() {
		// A process that no longer reads is explained by what it last wrote.
		_ = json.NewEncoder(p.input).Encode(request)
		r, err := p.read()
		done <- outcome{r, err}
	}()
	select {
	case o := <-done:
		return o.reply, o.err
	case <-ctx.Done():
	}
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		select {
		case o := <-done:
			return o.reply, o.err
		case <-time.After(grace):
		}
	}
	return reply{}, fmt.Errorf("the program did not answer: %w", ctx.Err())
}

func (p *process) read() (r reply, err error) {
	for p.lines.Scan() {
		line := bytes.Trim(p.lines.Bytes(), " \t\r\ufeff")
		if len(line) == 0 {
			continue
		}
		if err := json.Unmarshal(line, &r); err != nil {
			return r, fmt.Errorf("the program wrote %s, which is no answer (other output belongs on standard error): %w", words.Quote(string(line)), err)
		}
		return r, nil
	}
	switch {
	case errors.Is(p.lines.Err(), bufio.ErrTooLong):
		return r, fmt.Errorf("the program wrote a line of over %d KiB", maxLine>>10)
	case p.exitsWithin(exitTime):
		return r, fmt.Errorf("the program ended: %v", p.cmd.ProcessState)
	}
	return r, errors.New("the program closed its output")
}
