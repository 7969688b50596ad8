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

// A moment is a time in Unix milliseconds, or a length of time in milliseconds.
// Zero is none.
type moment int64

const (
	second moment = 1000
	minute        = 60 * second
	hour          = 60 * minute
	day           = 24 * hour

	// retryTime is the pause after the store has failed.
	retryTime = second
)

func momentOf(t time.Time) moment { return moment(t.UnixMilli()) }

func lengthOf(d time.Duration) moment { return moment(d.Milliseconds()) }

func (m moment) duration() time.Duration { return time.Duration(m) * time.Millisecond }

// after returns none if d is zero, which in a Setup is no limit.
func (m moment) after(d time.Duration) moment {
	if d == 0 {
		return 0
	}
	return m + lengthOf(d)
}

func (m moment) reached(now moment) bool { return m != 0 && m <= now }

func (m moment) utc() time.Time { return time.UnixMilli(int64(m)).UTC() }

func (m moment) time() *time.Time {
	if m == 0 {
		return nil
	}
	t := m.utc()
	return &t
}

// earliest returns the first moment that is not none.
func earliest(moments ...moment) (first moment) {
	for _, m := range moments {
		if first == 0 || m != 0 && m < first {
			first = m
		}
	}
	return first
}

// A timer is one pending call on the host's clock. Host.mu guards it.
type timer struct {
	at   moment
	stop func()
}

// callBy has f called at a moment, unless the timer is set for an earlier one.
// The caller holds h.mu, and f is called without it.
func (h *Host) callBy(t *timer, at moment, f func()) {
	if at == 0 || t.at.reached(at) || h.life.Err() != nil {
		return
	}
	t.cancel()
	t.at = at
	t.stop = h.config.Clock.AfterFunc(max(at-h.now(), 0).duration(), func() {
		h.mu.Lock()
		current := t.at == at
		if current {
			t.cancel()
		}
		h.mu.Unlock()
		if current {
			f()
		}
	})
}

func (t *timer) cancel() {
	if t.stop != nil {
		t.stop()
	}
	*t = timer{}
}
