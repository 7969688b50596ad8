package host

import "time"

// A Clock tells a [Host] the time. Give one in [Config] so that a test need not
// sleep; package hosttest has one.
type Clock interface {
	Now() time.Time
	// AfterFunc calls f once d has passed, unless stop is called first. It does
	// not call f before it returns.
	AfterFunc(d time.Duration, f func()) (stop func())
}

type systemClock struct{}

func (systemClock) Now() time.Time { return time.Now() }

func (systemClock) AfterFunc(d time.Duration, f func()) func() {
	timer := time.AfterFunc(d, f)
	return func() { timer.Stop() }
}

const (
	// retryTime is the pause after the store has failed.
	retryTime = time.Second
	// courtesy is how long a process leaves a table to the one that changed it
	// last. Both may try to act, but it would waste the thinking of one.
	courtesy = time.Second
)

// setTimer has the table woken when it next has something to do, but after a
// pause if that is not zero. The caller holds t.mu.
func (t *Table) setTimer(pause time.Duration) {
	if t.stop != nil {
		t.stop()
		t.stop = nil
	}
	m, err := t.current()
	if err != nil || t.visitors > 0 {
		return
	}
	now := t.host.now()
	if at := m.wakes(now, t.host.config.MaxActions); pause == 0 {
		if at == 0 {
			return
		}
		if pause = time.Duration(max(at-now, 0)) * time.Millisecond; t.foreign {
			pause += courtesy
		}
	}
	t.stop = t.host.config.Clock.AfterFunc(pause, t.wake)
}

// wake does whatever is due, and tries again later if the store fails.
func (t *Table) wake() {
	if t.enter() != nil {
		return
	}
	var pause time.Duration
	defer func() { t.exit(pause) }()
	m, err := t.read(t.host.life)
	if err == nil {
		_, err = t.settle(t.host.life, m.match)
	}
	if _, gone := t.current(); err != nil && gone == nil {
		t.host.report(err)
		pause = retryTime
	}
}

// enter begins a call that may play on. The host does not close before its exit.
func (t *Table) enter() error {
	if err := t.host.begin(); err != nil {
		return err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.visitors++
	t.setTimer(0)
	return nil
}

func (t *Table) exit(pause time.Duration) {
	defer t.host.busy.Done()
	t.mu.Lock()
	defer t.mu.Unlock()
	t.visitors--
	t.setTimer(pause)
}
